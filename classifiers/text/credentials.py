"""Credentials of a known form or in a known place: masking them, and noticing those that look live."""

import re
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from classifiers.text.lines import LiteralSet
from classifiers.text.secret_shapes import hides_nothing, pattern

MASK = "[redacted]"
# For each literal, this many places are examined in each block.
_MAX_PLACES_PER_BLOCK = 100
_BLOCK_BYTES = 1 << 20
_BEFORE_BYTES = 60
_AFTER_BYTES = 1_500


class _Kind(NamedTuple):
    name: str
    # Every match holds one of these lower-case texts, separated by `|`.
    literals: str
    # The secret is the group `secret`, or else the whole match.
    pattern: str
    # Whether finding one is worth telling its owner. Signed links expire, and are meant to be shared.
    is_reported: bool = True
    # Whether only its place gives it away, so that it may as well be a plain word.
    is_free_form: bool = False


# A token may follow an escape, a colour code or a flag, as in `\nghp_...`, `%3Aghp_...`, `[1mghp_...` or `-pghp_...`.
_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nt])|(?<=%[0-9A-F]{2})|(?<=[\[\d]m)|(?<=\s-[A-Za-z]))"
_JWT = r"eyJ[\w-]{8,}+\.[\w-]{8,}+(?:\.[\w-]*+)?"
_SECRET_NAME = (
    r"(?:pass(?:word|wd|phrase)|[_-]pass|[_-]pwd|(?<=;)pwd|(?-i:Pwd|_PAT)|secret|token|credentials?|_auth"
    r"|(?:api|access|secret|private|account|auth|license|signing|encryption|master)[_-]?key)"
)
_NAMES = "pass|pwd|secret|token|credential|_auth|key|_pat"
_VALUE = (
    r"""(?P<secret>(?<=\\")[^"\n]{1,500}(?=\\")|(?<=")(?:\\"|[^"\n]){1,500}(?=")|(?<=')[^'\n]{1,500}(?=')"""
    r"""|[^\s"'`]++(?:["'`]\w[^\s"'`]*+)*+)"""
)


def _token(name: str, literals: str, form: str) -> _Kind:
    return _Kind(name, literals, f"{_START}(?:{form})")


# Known forms go first, since they may reach past the end of a free-form value.
_KINDS = (
    _Kind(
        "private key",
        "private key",
        r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
        r"(?P<secret>(?:(?:\s|\\[nr]|[>\"',])++(?:[A-Za-z0-9+/=]{16,}+"
        r"|[\w-]{4,20}+: [^\n\\]*+|[\w+/=]{1,15}+(?=(?:\s|\\n)++-----END)))++)",
    ),
    _token(
        "GitHub token",
        "ghp_|gho_|ghu_|ghs_|ghr_|github_pat_",
        rf"ghs_\d{{1,20}}_{_JWT}|gh[pousr]_\w{{20,}}+(?:[.-][\w-]{{8,}}+)*+|github_pat_\w{{20,}}+",
    ),
    # Its length gives it away even where interleaved output has glued it to a word.
    _Kind("GitHub token", "ghp_|gho_|ghu_|ghs_|ghr_", r"gh[pousr]_[A-Za-z0-9]{36,}+"),
    _token("GitLab token", "glpat-|glrt-|gldt-|glcbt-|glptt-", r"gl(?:pat|rt|dt|cbt|ptt)-[\w.-]{20,}+"),
    _token("Google credential", "aiza|ya29.|gocspx-", r"AIza[\w-]{35}|ya29\.[\w.-]{20,}+|GOCSPX-[\w-]{20,}+"),
    _token("Slack token", "xox|xapp-", r"(?:xox[abceprs]|xapp)-\d[\w-]{10,}+"),
    _Kind("Slack webhook", "hooks.slack.com/", r"hooks\.slack\.com/\w{1,20}/(?P<secret>[\w/]{20,}+)"),
    _token("npm token", "npm_", r"npm_[A-Za-z0-9]{36,}+"),
    _token("PyPI token", "pypi-ag", r"pypi-Ag[\w-]{30,}+"),
    _token("Hugging Face token", "hf_", r"hf_[A-Za-z0-9]{30,}+\b"),
    _token("Docker token", "dckr_pat_", r"dckr_pat_[\w-]{20,}+"),
    _token("API key", "sk-", r"sk-(?:(?:proj|ant|svcacct)-[\w-]{30,}+|[A-Za-z0-9]{32,}+)"),
    _token("Stripe key", "k_live_", r"[sr]k_live_\w{20,}+"),
    _Kind(
        "signed link",
        "sig|jwt=|token=|credential=|key=|keyid=",
        r"(?i)(?:[?&]|&amp;)(?:(?:x-amz-|x-goog-)?(?:signature|credential|security-token)"
        r"|awsaccesskeyid|sig|jwt|token|key)="
        r"(?P<secret>[^\s&\"'<>)\]`]{8,}+)",
        is_reported=False,
    ),
    _token("AWS access key", "akia|asia", r"A[KS]IA[A-Z0-9]{16}\b"),
    _Kind("JSON web token", "eyj", rf"(?<![\w-])(?<![\w-]\.){_JWT}"),
    _Kind(
        "password in a URL",
        "://",
        r"://[^\s/:@]{0,200}+:(?P<secret>[^\s/\"'`]{1,2000})@(?=[\w\[])",
        is_free_form=True,
    ),
    # Generated passwords hold slashes. What starts with a port is a path.
    _Kind(
        "password in a URL",
        "://",
        r"://[\w.-]{1,200}+:(?!\d*+/|[$<{%])(?P<secret>[\w+=-]++/[\w+=/-]{0,200}+)@(?=\w)",
        is_free_form=True,
    ),
    _Kind("token in a URL", "://", r"://(?P<secret>[\w-]{20,200}+)@", is_free_form=True),
    _Kind(
        "authorization header",
        "authorization|cookie",
        r"(?i)(?:authorization[\"']? ?[:=] ?[\"']?(?:(?:basic|bearer|token|digest|negotiate) ++|(?=[\w+/=.-]{20}))"
        r"|cookie: [\w-]{1,60}=)(?P<secret>[^\s\"'`]++)",
        is_free_form=True,
    ),
    _Kind("authorization header", "bearer ", r"Bearer (?P<secret>[\w+/=.~-]{20,}+)", is_free_form=True),
    _Kind(
        "password or token",
        _NAMES,
        rf"(?i){_SECRET_NAME}(?:(?:[\"']|:STRING)?[ \t]{{0,40}}[:?]?=>? ?(?!=)|\\?[\"']: ?"
        rf"|: (?=[\"']|\S{{1,500}}+ *(?:$|[\r\n])|[a-z]{{0,40}}\d))[ \t]{{0,40}}+(?:\\?[\"'])?{_VALUE}",
        is_free_form=True,
    ),
    # Maven's settings, and `.netrc`.
    _Kind(
        "password or token", _NAMES, rf"(?i){_SECRET_NAME}>(?P<secret>[^<\n]{{1,500}})</", is_free_form=True
    ),
    _Kind(
        "password or token",
        "machine ",
        r"machine \S++ ++login \S++ ++password ++(?P<secret>\S++)",
        is_free_form=True,
    ),
    _Kind(
        "password or token",
        _NAMES,
        rf"(?i)(?<!\S)--?[a-z-]{{0,30}}?{_SECRET_NAME} ++(?!-)[\"']?{_VALUE}",
        is_free_form=True,
    ),
    _Kind(
        "password or token",
        "login |sshpass |mysql|curl ",
        r"(?:\b(?:login|sshpass|mysql\w{0,5})\b[^\n|;&]{0,200}? -p ?"
        r"|curl [^\n|;]{0,200}?(?:-u|--user) ?[\"']?[\w.@-]{1,100}:)"
        rf"[\"']?{_VALUE}",
        is_free_form=True,
    ),
)

# After "token: " a parser names what it met, and after "password: " a sentence may go on.
_NOT_AN_ASSIGNMENT = (
    r"(?i)(?:(?:unexpected|invalid|unknown|expected|illegal|bad|near|next|found|before|at) token"
    r"|[a-z] [a-z]+): [\"']?$"
)
_PLACEHOLDER = (
    r"(?i)example|x{5}|0{8}|your|dummy|sample|placeholder|redacted|change.?me|fake|123456|abcdef|\.\.\.|…|\*\*"
    r"|secret|passw|token|test"
)
# A type, a call or a subscript, as in `private_key: &[u8;32]` or `token=sha256(seed)`.
_CODE = r"^[&*]?[\w:.]*(?:\[[\w;:]*\]|\([\w,.&*]*\)|<[\w,:]*>)[,;)]*$"

# A finding's context is redacted line by line, so a key's body must be known without its header.
_KEY_LINE = (
    r"(?m)^(?=.{0,69}[A-Z])(?=.{0,69}[g-z])(?=.{0,69}\d)(?!(?:.{0,30}/){5})"
    r"[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?(?=\r?$)"
)
# The token that jwt.io shows as its example ends so.
_JWT_IO_SIGNATURE_END = "adQssw5c"
_URL_WITH_USER = re.compile(rb"://[^\s/@]{1,2000}+@")


def mask_credentials(text: str) -> str:
    """Replace each one, and keep the number of lines."""
    return pattern(_KEY_LINE).sub(MASK, _redacted(text, len(_KINDS)))


def mask_private_keys(text: str) -> str:
    return _redacted(text, 1)


def _redacted(text: str, count: int) -> str:
    """Mask the first `count` kinds."""
    lowered = text.lower()
    for place in sorted({place for place, literal in _literals_of_first(count) if literal in lowered}):
        text = _masked(text, _KINDS[place])
    return text


@cache
def _literals_of_first(count: int) -> list[tuple[int, str]]:
    return [(place, each) for place, kind in enumerate(_KINDS[:count]) for each in kind.literals.split("|")]


def _masked(text: str, kind: _Kind) -> str:
    parts, end = [], 0
    for start, stop in _secrets(text, kind):
        parts += [text[end:start], MASK, "\n" * text.count("\n", start, stop)]
        end = stop
    return "".join([*parts, text[end:]])


def _secrets(text: str, kind: _Kind) -> list[tuple[int, int]]:
    spans = []
    for found in pattern(kind.pattern).finditer(text):
        start, end = found.span(found.lastgroup or 0)
        value = text[start : min(end, start + _AFTER_BYTES)]
        if kind.is_free_form and (hides_nothing(value) or _is_wording(text, start, value)):
            continue
        if not value.startswith(MASK[:-1]):
            spans.append((start, end))
    return spans


def _is_wording(text: str, start: int, value: str) -> bool:
    before = text[max(0, start - _BEFORE_BYTES) : start]
    if value.isdecimal() and before.rstrip(" =:").endswith(" token"):  # a language model's, by its number
        return True
    is_plain = value.rstrip(".,").isalpha() or "token" in before[-10:].lower()
    return is_plain and not _looks_random(value) and bool(pattern(_NOT_AN_ASSIGNMENT).search(before))


def _looks_random(value: str) -> bool:
    mixes = any(map(str.isdigit, value)) and any(map(str.isalpha, value))
    return mixes and len(set(value)) >= 9 and " " not in value


@cache
def _literals() -> tuple[LiteralSet, list[list[_Kind]]]:
    """Common words are narrowed to the forms that precede a value, so that few places need a look."""
    narrowed = {
        _NAMES: "password=|password: |passwd=|secret=|secret: |token=|token: "
        "|_key=|_key: |apikey|--password |--token ",
        "login |sshpass |mysql|curl ": "sshpass |docker login |curl -u ",
    }
    kinds: dict[str, list[_Kind]] = {}
    for kind in _KINDS:
        if kind.is_reported and kind.literals != "://":  # `_URL_WITH_USER` finds those faster.
            for literal in narrowed.get(kind.literals, kind.literals).split("|"):
                kinds.setdefault(literal, []).append(kind)
    return LiteralSet(list(kinds)), list(kinds.values())


def find_credentials(data: bytes) -> tuple[str, ...]:
    """Name the kinds of live-looking credential in UTF-8 text."""
    literals, kinds_of = _literals()
    names: set[str] = set()
    for hits in literals.scan(data):
        for literal in np.flatnonzero(np.bincount(hits.literals)).tolist():
            starts = hits.starts[hits.literals == literal][:_MAX_PLACES_PER_BLOCK].tolist()
            _note_live(data, starts, kinds_of[literal], names)
    in_urls = [kind for kind in _KINDS if kind.literals == "://"]
    for block in range(0, len(data), _BLOCK_BYTES):
        urls = _URL_WITH_USER.finditer(data, block, block + _BLOCK_BYTES + _AFTER_BYTES)
        _note_live(data, [url.start() for url in islice(urls, _MAX_PLACES_PER_BLOCK)], in_urls, names)
    return tuple(dict.fromkeys(kind.name for kind in _KINDS if kind.name in names))


def _note_live(data: bytes, starts: list[int], kinds: list[_Kind], names: set[str]) -> None:
    for kind in kinds:
        if kind.name not in names and any(_is_live_at(data, start, kind) for start in starts):
            names.add(kind.name)


def _is_live_at(data: bytes, place: int, kind: _Kind) -> bool:
    near = data[max(0, place - _BEFORE_BYTES) : place].rpartition(b"\n")[2]
    after = data[place : place + _AFTER_BYTES]
    if kind.name != "private key":
        after = after.partition(b"\n")[0]
    text = (near + after).decode(errors="replace")
    if not _secrets(text, kind):
        return False
    # A secret has the name of the first kind that it fits, and what is part of a signed link is no leak.
    text = _redacted(text, _KINDS.index(kind))
    values = (text[start:end] for start, end in _secrets(text, kind))
    return any(_is_live(value, kind) for value in values)


def _is_live(value: str, kind: _Kind) -> bool:
    if kind.name in ("private key", "JSON web token"):
        # These are long enough to hold a placeholder's letters by chance.
        return len(set(value)) > 30 and not value.endswith(_JWT_IO_SIGNATURE_END)
    if kind.is_free_form and pattern(_CODE).search(value):
        return False
    is_random = _looks_random(value) if kind.is_free_form else len(set(value)) >= 10
    return is_random and not pattern(_PLACEHOLDER).search(value)
