"""The normalised error: what is left of a cause once everything particular to one machine or run is gone."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from classifiers.diagnosis import Finding

MAX_LINE_CHARS = 600
MAX_KEY_CHARS = 200

_SOURCE_FILE = r"(?:[A-Za-z]:)?[^\s:()]+"
_DEVICE = r"(?:[0-9a-f]{4}:)?[0-9a-f]{2}:[0-9a-f]{2}\.\d"
# What tools put in front of a message: times, process ids, progress, the device, and the place in the source.
_PREFIX = re.compile(
    rf"""(?:\s+|\#\#\[(?:error|warning)\]|::error[^:]{{0,200}}::
      |(?:FAILED|ERROR)\ (?:\[[\d.]+s\]\ )?\S+\.py::.{{1,300}}?[ ]-[ ]
      |[A-Z]{{4,8}}\ +[\w.]+:\w+\.py:\d+\s
      |\[(?!(?i:error|fatal|warn\w*)\])[A-Za-z][\w+-]{{1,40}}\]:?\s
      |[>|*#$•×│-]+\s|\*\*(?=\w)
      |\[(?=[^\[\]]*\d)[^\[\]]{{1,60}}\]:?
      |[A-Z][a-z][a-z]\ +\d+\ \d\d:\d\d:\d\d\ \S+
      |kernel:|\[\[redacted\]:\d+\]
      |[\w-]+\ {_DEVICE}:(?:\ [a-z_]+:(?=\s))?
      |\d[\d:./,TZ+-]*(?:\ us:)?\s
      |[EWIF]\d{{4}}\s|E\s{{2,}}|[EWIF]\ (?=\S+:\d+\])
      |[^|]{{0,40}}\d%\|[^\]]*(?:it/s|s/it)\]?
      |(?::\d:)?{_SOURCE_FILE}\ *(?::\ ?(?:line\ )?\d+)+(?::\ \d+:\d+)?(?::|\]|\s+:)(?=\s)
      |{_SOURCE_FILE}\(\d+(?:,\d+)*\)\ ?:
      |\S*\(\.[^)\s]*\):
    )+""",
    re.VERBOSE,
)
# The message is the same whichever program or thread met it.
_PROGRAM = re.compile(
    r"^\S+: (?=error while loading shared|symbol lookup error|(?:fatal )?error: |\S+: version `)"
    r"|^(?:Thread \d+(?: \"[^\"]*\")?|Program) (?=received signal)"
)
_NAME = r"[\w.+@~-]+"
# Not `sys/types.h`, whose folder is part of its name, nor a device.
_FOLDERS = (
    r"(?<![^\s'(\[=,:<])(?!/dev/)"
    rf"(?:[A-Za-z]:|[~…](?=[/\\])|\.{{0,2}}(?=/)|{_NAME}(?=[/\\]{_NAME}[/\\]))(?:[/\\]+{_NAME})*[/\\]+"
)
# Digits inside a name stay, as in gfx1030 and C2065, and so does the number of an error.
_NUMBER = (
    r"(?i)(\b(?:errno|(?:win)?error|err|code|status|signal|returned)[ :=(]{1,3}-?\d{1,4}\b|[ (]-\d{1,4}\b|x86_64)"
    r"|(?<![A-Za-z\d])\d+"
)
_REPLACEMENTS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"[`‘’“”\"]", "'"),
    (r"\b(?:https?|ftp)://(?:[^\s/@]*@)?([\w.-]+)[^\s')\]]*", r"<\1>"),
    # Which of a package's parts CMake misses differs from one machine to the next.
    (r"(Could NOT find \S+) \(missing: .*", r"\1"),
    (r" \(required by [^)]*\)?|; did you mean .*|,? for process .*pid \d+", ""),
    (r"(?<=runner)(?::| (?=\S*\d))\s?\S+(?: \d+)?(?= has exceeded| lost communication)", ""),
    # A folder says where, and the file's name says what.
    (_FOLDERS, ""),
    (
        rf"\b(?:[0-9a-f]{{8}}(?:-[0-9a-f]{{4}}){{3}}-[0-9a-f]{{12}}|{_DEVICE}|[0-9a-f]{{4}}:[0-9a-f]{{4}})\b",
        "N",
    ),
    (r"\b0[xX][0-9a-fA-F]+\b|\(nil\)|\b(?=[a-fA-F]*\d)[0-9a-fA-F]{7,}\b", "N"),
    (r"\btmp(?=[a-z_]*\d)\w{6,8}\b|\bcc\w{6}(?=\.[os]\b)", "tmp"),
    (r"(\.so)(?:\.\d+)+", r"\1"),
    (r"(?<![A-Za-z\d])v?\d+(?:\.\d+)+(?:[-+~.]\w+)*", "N"),
    (_NUMBER, lambda found: found[1] or "N"),
    (r"\bN ?[KMGT]i?B\b", "N bytes"),
    (r"\s+", " "),
)
_COMPILED = [(re.compile(pattern), replacement) for pattern, replacement in _REPLACEMENTS]
_WORD = re.compile(r"[a-z][a-z\d_+]+")
# An error made only of these words says that something failed, and not what.
GENERIC_WORDS = frozenset(
    _WORD.findall(
        """
        abort aborted aborting access action actual address after agent all an and any are assert assertion
        assertionerror at attempt backtrace bad bash be been box bug build building bus by call called
        calledprocesserror can canceled cancelled cannot cc cc1 cc1plus check checks clang clang++ close cmake
        code collect2 command compilation compile compiler complete completed configuration configure
        configuring core corruption could crash denied dereference detected did directory double due dump dumped
        during equal equality err errno error errors exceeded exception exceptions execution exit exited
        expected explicit fail failed failure failures false fatal fault file first floating following for found
        free from g++ gcc general generated gmake got gpu handle hang has have hw illegal in incomplete
        instruction internal interrupt invalid invocation iot is its job kernel killed last ld likes line link
        linker linking main make maximum memory minute minutes mismatched most ninja no node non none not null
        number occurred of on one only operation or out overflow overflowed page paging panic panicked
        permission permitted point pointer present previous privilege problem process program protection pytest
        python read reason received recent recipe request result returned run runner running runtime
        runtimeerror scalars script seconds see segfault segmentation setup sh sigabrt sigbus sigill sigkill
        signal sigsegv smashing stack status step stop stopped sub subcommand subprocess successfully such
        supervisor syntax syntaxerror target task tensor terminate terminated test testing tests the these this
        thread time timed timeout to trace traceback trap true typeerror types unable unexpected unexpectedly
        unit unknown use value valueerror values was went were which while with write wrong zero zsh
        """
    )
)


# How grave a tool or a CI system calls it is no part of the error.
_SEVERITY = re.compile(
    r"(?i)^(?:(?:fatal error|error|fatal|err|exception|panic) ?:\s*|\[(?:error|fatal)\]:? *)+"
)
_ELLIPSIS = re.compile(r"\s*[\[(<]?(?:\.{3,}|…)[\])>]?\s*")
_NEXT_CLAUSE = re.compile(r"[.,;!] | \(| \[")
# What is left of a shortened line must name this much.
_MIN_WORDS_KEPT = 3


@dataclass(frozen=True, slots=True)
class ErrorKey:
    # Readable, and equal for two reports of one error.
    text: str
    # It names what failed, so that sharing it is evidence of a common cause. "Segmentation fault" does not.
    specific: bool

    @property
    def identity(self) -> str:
        return comparable(self.text)


def error_key(finding: Finding) -> ErrorKey:
    text = normalise(finding.text)
    telling = telling_words(text)
    # One word will do if it is a name: an error code's, a file's, a command's or one in quotes.
    named = len(telling) > 1 or any(
        len(word) > 8 or re.search(rf"{re.escape(word)}[.:']", text.lower()) for word in telling
    )
    return ErrorKey(text, named and not finding.cascade)


def telling_words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower())) - GENERIC_WORDS


def comparable(error: str) -> str:
    """Letter case and punctuation do not count, since retyping and Markdown change them."""
    return "".join(filter(str.isalnum, _SEVERITY.sub("", error).lower())) or error


def same_error(one: str, other: str) -> bool:
    """Whether two normalised errors are equal, or one is the other with nothing lost that names anything.

    >>> same_error("ImportError: libzstd.so: cannot open shared object", "libzstd.so: cannot open shared object")
    True
    >>> same_error("ImportError: libzstd.so: cannot open shared object", "cannot open shared object")
    False
    """
    return comparable(one) == comparable(other) or _abridges(one, other) or _abridges(other, one)


def _abridges(short: str, whole: str) -> bool:
    short, whole = _SEVERITY.sub("", short).lower(), _SEVERITY.sub("", whole).lower()
    kept, pieces = telling_words(short), _ELLIPSIS.split(short)
    if not kept or (len(pieces) > 1 and len(kept) < _MIN_WORDS_KEPT):
        return False
    places = [0]
    for piece in pieces:
        if (start := whole.find(piece, places[-1])) < 0:
            return False
        places += [start, start + len(piece)]
    before, after = whole[: places[1]], whole[places[-1] :]
    starts_well = not pieces[0] or not (before[-1:].isalnum() or _names_anything(before))
    ends_a_clause = len(kept) >= _MIN_WORDS_KEPT and bool(_NEXT_CLAUSE.match(after))
    ends_well = not pieces[-1] or ends_a_clause or not (after[:1].isalnum() or _names_anything(after))
    return starts_well and ends_well


def _names_anything(text: str) -> bool:
    """The class of the exception that carries a message does not."""
    return bool(telling_words(re.sub(r"[\w.]*(?:error|exception):", "", text)) or re.search(r"\d", text))


def without_prefix(line: str) -> str:
    """The message, without the time, the place in the source or the program that tools put in front of it."""
    text = line[:MAX_LINE_CHARS].strip()
    # GitHub's pages show `##[error]` as `Error: `, before whatever the tool printed.
    if text.startswith("Error: ") and _PREFIX.match(text, len("Error: ")):
        text = text.removeprefix("Error: ")
    if (prefix := _PREFIX.match(text)) and prefix.end() < len(text):
        text = text[prefix.end() :]
    return _PROGRAM.sub("", text)


@lru_cache(maxsize=1024)
def normalise(line: str) -> str:
    """
    >>> normalise("/home/ada/src/io.c:12:10: fatal error: zlib.h: No such file or directory")
    'fatal error: zlib.h: No such file or directory'
    """
    text = without_prefix(line)
    for pattern, replacement in _COMPILED:
        text = pattern.sub(replacement, text)
    if text.startswith("'") and text.rstrip(" .*").endswith("'") and text.count("'") == 2:
        text = text.replace("'", "")
    # An ellipsis stays, since it says that the line went on.
    text = text.strip(" .!*") + "…" * text.endswith("...")
    return (text if len(text) <= MAX_KEY_CHARS else text[: MAX_KEY_CHARS - 1] + "…") or line[:MAX_KEY_CHARS]
