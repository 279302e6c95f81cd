"""Secrets of no known form. They show by the name that they are given, or by looking generated."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache

Span = tuple[int, int]
pattern: Callable[[str], re.Pattern[str]] = cache(re.compile)

# The words of a name that make its value a secret. The weak ones have other meanings too.
_STRONG = (
    r"\w*(?:passw(?:or)?d|passphrase|passcode|secret|apikey|(?:store|key|ssh|db|admin|root|user)(?:pass|pwd?))s?"
    r"|credentials?|creds|psk|dsn"
)
_WEAK = r"\w*token|pass|pwd?|pat|key|auth|salt|cookie|otp|pin|bearer|webhook|sk"
_STAGE = r"prod\w*|dev\w*|stag\w*|test|live|ci|old|new|value|base|b?\d+"
# A name that ends so says something about a secret, and does not hold it.
_ABOUT = (
    r"file(?:name)?|path|dir|name|type|size|len(?:gth)?|count|ids?|limit|timeout|ttl|enabled|helper|provider|method"
    r"|mode|env|var|header|prefix|stdin|sock|rate|manager|store|required|expiry|source|format|version|error"
)
_KEYS_THAT_OPEN_NOTHING = (
    r"cache|primary|foreign|sort|public|pub|partition|lookup|restore|config|registry|dispatch"
)

# Values that hide nothing: masks, variables, calls, files in the usual places, and plain settings.
_NO_SECRET = (
    r"(?i)\*+\W*|\[(?:redacted|secure|masked|hidden|filtered)\].*|%\w+%\W*|<[\w/| -]*>\W*|<[a-z]+|\{\{.*|\{\w*\}\W*"
    r"|\$(?:[{(].*|env:\w+|\d|(?-i:[A-Z_]+\d?|[a-z_]*(?:pass|password|token|secret|key)))\W*"
    r"|(?:~|\.\.?|/(?:etc|run|var|home|users|root|tmp|usr|opt|mnt|dev))/[\w./@-]*\W*"
    r"|(?:none|null|nil|true|false|yes|no|on|off|read|write|str|string|\d{1,3}(?:\.\d+)?)\W*"
    r"|[\w.]+[(\[].*[(\])],?|\W{1,3}"
)
# A quote that a letter or digit follows is part of the value.
_VALUE = (
    r"""(?:\\?"(?P<double>(?:[^"\n]|(?<=\\)"(?=\w)){1,500}?)\\?"(?!(?<=\\")\w)|'(?P<single>[^'\n]{1,500})'"""
    r"""|["'`]?(?P<bare>[^\s"'`]++(?:["'`]\w[^\s"'`]*+)*+))"""
)
_NAMED = (
    r"(?<![\w.-])(?P<name>[\w.-]{2,100}+)(?=(?P<sign>"
    # A declaration with its type, and a pair that gives the name and the value a field each.
    r"""(?:\[\d*\]|: ?[&\w'\[\] ]{1,20}?) ?= ?(?=["'])|["'],? ["']?[Vv]alue["']?[=:] ?"""
    r"""|(?:\\?["']\]?|:[A-Z]{4,8})?[ \t]{0,40}(?:[:?]?=>?(?![=~])|:(?=[ \t"']))[ \t]{0,40}"""
    r"""|["'], ?(?=["'])|[ \t]{1,40}(?![-=:]))""" + _VALUE + ")"
)
_DECLARES = r"(?:\b(?:ENV|ARG|define|setenv|setx|set|export)(?: -\w+)? +\S*|\b(?:set|SET)\()$"
_SHORT_FLAG = {"-[pawk]": r"""(?<![^\s"'])-(?P<flag>[pPawk])(?:["'], ?| )?""" + _VALUE}
# Tools whose `-p` and the like take a password. Any other's does where a user is named too.
_TAKES_A_PASSWORD = {
    "p": r"""\b(?:twine|login|sshpass|mysql\w*|mariadb|mongo\w*|7z|keytool|security|signtool)\b"""
    r"""|(?<![^\s"'])(?:-[uU]|--user(?:name)?)[ "'=]""",
    "P": r"\b(?:zip|unzip|sqlcmd|ipmitool|mosquitto\w*)\b",
    "a": r"\bredis-cli\b",
    "w": r"\bldap(?:search|add|modify)\b",
    "k": r"\b(?:nuget|gem|choco) push\b",
}
_IN_OTHER_PLACES = {
    "echo ": r"\becho (?:-n )?"
    + _VALUE
    + r"(?= ?\|[^|]{1,200}?(?:--password-stdin|--with-token|sudo -S|--passphrase-fd))",
    # `user:password@host`, but not `image:tag@sha256:...` or `npm:name@1.2`.
    "@": r"(?<![\w/:.@-])(?!(?:npm|mailto|jsr|file|patch|workspace|pkg|uses|docker):)[\w.-]{1,60}+:(?!//|\d+:)"
    r"(?P<bare>[^\s\"'`@(]{1,200}+)(?<!/)@(?!sha\d+:|latest\b|v?\d+(?:\.\d+){0,2}(?![\d.])|[A-Z]+_|@)(?=\w)",
    "login |pass:|<<<": r"(?:\b(?:cargo|wandb|vault) login (?!-)(?=\S*\d)"
    r"|(?<=[ntd] )pass:|--(?:with-token|password-stdin) <<< ?)" + _VALUE,
    "/t/|/webhooks/": r"(?:\.anaconda\.org/t/|/api/webhooks/\d+/)(?P<bare>[\w-]++)",
    "-u|-auth": r"""(?<!\S)(?:-u|--user|--auth|--proxy-user)[ =]["']?[\w.@-]{1,100}+:(?!\d+\b|//)(?P<bare>[^\s"']++)""",
    "pass|secret| key|ed by": r"(?i)\b(?:password|passphrase|secret|api key|identified by)(?: is| was)? "
    r"(?=[\"']|[a-z]{0,30}\d\S*[a-z]|[a-z]{3,30}\d)" + _VALUE,
}

# Each name in a word has the rest of it for a value, so reading a word costs its length squared.
_ENDLESS_WORD = r"(?<!\S)\S{4001,}+"
_MIN_GENERATED_CHARS = 20
_MIN_ASSIGNED_CHARS = 10
_RUN = rf"[A-Za-z0-9+/_-]{{{_MIN_GENERATED_CHARS},}}+={{0,2}}"
_SYLLABLES = r"[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])"
_UNSPEAKABLE = r"(?i)[^aeiouy]{5}|^[^aeiouy]+$|q[^u]|[jz][^aeiouy]|x[^aeiouytpc]|[^aeiounbd]j"
_DIGEST_WORDS = (
    r"(?i)sha|hash|md5|sum\b|digest|commit|rev|ref\b|fingerprint|integrity|etag|uid|id\b|tag|version|cache"
)
# A digest in base 64, a store path of Nix, or a mangled name.
_NOT_GENERATED = r"_{1,3}[ZR][A-Z0-9]|sha\d{1,3}-|/nix/store/"
_BEFORE_NOT_GENERATED = r"(?i)(?:sha\d{1,3}[:=]|h1:|[?@$])$"
_TECHNICAL = (
    r"(?i)0x[\da-f]+|\d+[a-z]{1,3}|(?:gfx|sm_|python|sha|base|u?int|float|x86_|aarch|oauth)\d+\w{0,2}"
)


def hinted_matches(patterns: Mapping[str, str], line: str) -> Iterator[re.Match[str]]:
    """Each pattern's key is a hint in lower case, far quicker to find, without which a line cannot match."""
    folded = line.casefold()
    for hint, each in patterns.items():
        if pattern(hint).search(folded):
            yield from pattern(each).finditer(line)


def hides_nothing(value: str) -> bool:
    return bool(pattern(_NO_SECRET).fullmatch(value))


def shaped_secrets(line: str) -> list[Span]:
    """Where one line may hold a secret. The spans may overlap."""
    unread = [found.span() for found in pattern(_ENDLESS_WORD).finditer(line)]
    line = pattern(_ENDLESS_WORD).sub(lambda found: " " * len(found[0]), line) if unread else line
    spans = [*_named_values(line), *_flag_values(line)]
    spans += (found.span(found.lastgroup or 0) for found in hinted_matches(_IN_OTHER_PLACES, line))
    spans = [(start, end) for start, end in spans if not hides_nothing(line[start:end])]
    return [*unread, *spans, *_generated(line)]


def password_like_words(line: str) -> Iterator[re.Match[str]]:
    """Words that mix letters and digits, and are no file, path or number.

    >>> [found[0] for found in password_like_words("tool ann:hunter2 a1b2c3.txt -j16 0x7ffd10 x86_64")]
    ['hunter2']
    """
    for found in pattern(r"(?<![\w./\\-])(?<!::)[^\W_][\w!#$^&*+-]{5,}+(?![./\\]\w)").finditer(line):
        if _is_mixed(found[0]) and not pattern(_TECHNICAL).fullmatch(found[0]):
            yield found


def looks_generated(text: str) -> bool:
    """Whether letters and digits follow each other as by chance, and not as in words or numbers.

    >>> looks_generated("q7Rk2VxP9mZt"), looks_generated("hipMemcpy2DAsync"), looks_generated("gfx1100")
    (True, False, False)
    """
    text = pattern(r"[^A-Za-z0-9]").sub("", text)
    spoken = (each for each in pattern(_SYLLABLES).findall(text) if not pattern(_UNSPEAKABLE).search(each))
    # A size such as `128x128x32` changes between digits and letters as often as chance does.
    changes = len(pattern(r"[a-z]+|[A-Z]+|\d+(?:x\d+)*").findall(text))
    return sum(map(len, spoken)) < 0.55 * len(text) and changes >= max(4, 0.2 * len(text))


def _named_values(line: str) -> Iterator[Span]:
    for found in pattern(_NAMED).finditer(line):
        name, sign, group = found["name"], found["sign"].strip(" \t\\\"']"), found.lastgroup or 0
        value, is_flag = found[group], name.startswith("-")
        is_variable = name.isupper() and not name.startswith("--")
        if not sign and not is_flag and not (is_variable or "_" in name):
            continue
        if (
            not sign
            and not is_flag
            and not pattern(_DECLARES).search(line[max(0, found.start() - 60) : found.start()])
        ):
            continue
        if name == "PWD" or (sign == "," and not (is_flag or is_variable)):
            continue
        strength = _strength(name)
        # Unquoted after a colon, a sentence may go on. With spaces around `=`, source code is being quoted.
        is_loose = group == "bare" and (sign == ":" or (found["sign"] == " = " and not is_variable))
        if is_loose:
            is_last = not line[found.end(group) :].strip()
            is_wording = not is_variable and pattern(r"(?i)[a-z] $").search(line[: found.start()][-2:])
            is_secret = (
                is_last and not is_wording and strength >= 2 and (sign == ":" or not value.isidentifier())
            )
        else:
            is_secret = strength >= 2 or (strength == 1 and sign != ":" and (is_variable or _is_mixed(value)))
        if is_secret or (
            sign != "," and (strength or (sign and (is_variable or is_flag))) and _is_opaque(name, value)
        ):
            yield found.span(group)


@lru_cache(maxsize=1024)
def _strength(name: str) -> int:
    """2 for a name that surely means a secret, 1 for one that may, and else 0."""
    words = [word.lower() for word in pattern(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+").findall(name)]
    if (
        not words
        or pattern(_ABOUT).fullmatch(words[-1])
        or pattern(r"\.(?:[ch]|\w?pp|py|go|rs|[jt]s)$").search(name)
    ):
        return 0
    while len(words) > 1 and pattern(_STAGE).fullmatch(words[-1]):
        words.pop()
    is_variable = name.isupper()
    if any(map(pattern(_STRONG).fullmatch, words if is_variable else words[-2:])):
        return 2
    for place, word in enumerate(words):
        is_plain_key = (
            word == "key" and place and pattern(_KEYS_THAT_OPEN_NOTHING).fullmatch(words[place - 1])
        )
        if pattern(_WEAK).fullmatch(word) and not is_plain_key and (is_variable or place == len(words) - 1):
            return 2 if len(words) > 1 and (is_variable or word in ("key", "token", "pw")) else 1
    return int("token" in words or any(map(pattern(_STRONG).fullmatch, words)))


def _is_mixed(value: str) -> bool:
    return len(value) >= 6 and any(map(str.isdigit, value)) and any(map(str.isalpha, value))


def _is_opaque(name: str, value: str) -> bool:
    """A setting's value is masked on less evidence than a word that stands alone."""
    if len(value) < _MIN_ASSIGNED_CHARS or not pattern(r"[\w+=!#$%^&*~-]+").fullmatch(value):
        return False
    if pattern(r"[0-9a-fA-F-]+").fullmatch(value):
        return len(value) >= _MIN_GENERATED_CHARS and not pattern(_DIGEST_WORDS).search(name)
    longest = max(pattern(r"[-_=]").split(value), key=len)
    return len(longest) >= _MIN_ASSIGNED_CHARS and not longest.startswith("0x") and looks_generated(longest)


def _flag_values(line: str) -> Iterator[Span]:
    for found in hinted_matches(_SHORT_FLAG, line):
        start, end = found.span(found.lastgroup or 0)
        command = pattern(r"[|;&]").split(line[max(0, found.start() - 300) : found.start()])[-1]
        is_glued = start == found.end("flag") and line[start:end].isalpha()  # as in `-pthread`
        is_port = pattern(r"[\d.:]+").fullmatch(line[start:end]) and "twine" not in command
        if not (is_glued or is_port or line[start] == "-") and pattern(
            _TAKES_A_PASSWORD[found["flag"]]
        ).search(command):
            yield start, end


def _generated(line: str) -> Iterator[Span]:
    for found in pattern(_RUN).finditer(line):
        run, start = found[0], found.start()
        before = line[max(0, start - 8) : start]
        if pattern(_NOT_GENERATED).search(run) or pattern(_BEFORE_NOT_GENERATED).search(before):
            continue
        # In base 64, one character in 32 is a sign. In a path or a name, many more are.
        has_few_signs = len(pattern(r"[+/_-]").findall(run)) * 9 <= len(run)
        is_mixed_case = min(len(pattern(each).findall(run)) for each in ("[a-z]", "[A-Z]")) * 5 >= len(run)
        has_digest = pattern("[0-9a-fA-F]{32}").search(run)
        if has_few_signs and is_mixed_case and not has_digest and looks_generated(run):
            yield found.span()
            continue
        for piece in pattern(rf"[A-Za-z0-9]{{{_MIN_GENERATED_CHARS},}}").finditer(run):
            if _is_generated_piece(piece[0], run, line):
                yield start + piece.start(), start + piece.end()


def _is_generated_piece(piece: str, run: str, line: str) -> bool:
    if pattern(r"(?:0x|h)?[0-9a-fA-F]+").fullmatch(piece):
        # Commits and checksums have 40 or 64 digits, or say what they are. They name folders too.
        is_digest = len(piece) in (40, 64) or "/" in run or pattern(_DIGEST_WORDS).search(line)
        return len(piece) >= 32 and not is_digest and not piece.isdecimal()
    # Base 32 and base 36 spell syllables by chance, but no name runs on so long in one case.
    is_one_case = piece.islower() or piece.isupper()
    return looks_generated(piece) or (
        is_one_case and len(piece) >= 26 and len(pattern(r"\d+").findall(piece)) >= 2
    )
