"""Splitting one error line into what is the same on every machine and what varies, and making it impersonal."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

_STOP = r"\s'\"`()<>\[\],;:="
_SOURCE_ENDING = re.compile(r"\.(?:[cm]|cc|cpp|cxx|cu|hip|rs|go|py|java|[jt]sx?|o|obj)$")
_PART = re.compile(
    rf"""
      (?P<url>\b[a-z][a-z+]{{1,9}}://[^\s'"`<>)]*[^\s'"`<>).,:;])
    | (?P<secret>\[redacted\])
    | (?P<account>(?<![\w.+-])[\w.+-]+@[A-Za-z][\w-]*(?:\.[\w-]+)*)
    | (?P<path>(?<![^{_STOP}])(?:
          (?:[A-Za-z]:|\.\.?|[…~])?\\?/?(?:[\w.()+~-]+(?:\ [A-Z(][\w.()+-]*){{0,3}}\\+)+[^{_STOP}]*
        | (?:[A-Za-z]:)?[^{_STOP}]*/[^{_STOP}]*[\w+]
        | [\w.+-]+\.[A-Za-z+]{{1,6}}(?=\ *:\d|\(\d|"?[,:]?\ (?:on\ |at\ )?line[ :]\d)
      ))(?P<place>(?::\d+){{1,2}}|\(\d+(?:,\d+)*\)|:\[\d+,\d+\])?
    | (?P<host>(?<![\w.-])(?:[a-z\d][a-z\d-]*\.){{2,}}(?:com|net|org|edu|gov|dev|cloud)(?![\w-]|\.\w))
    | (?P<ip>\b\d{{1,3}}(?:\.\d{{1,3}}){{3}}\b|\b(?:[0-9a-f]{{1,4}}::?){{3,7}}[0-9a-f]{{1,4}}\b)
    | (?P<pci>\b[0-9a-f]{{4}}:[0-9a-f]{{2}}:[0-9a-f]{{2}}\.\d\b)
    | (?P<code>(?i:\b(?:(?:win)?error(?:_t)?|err(?:no)?|code|status|signal|http|returned|result)
          (?:\ code)?[ :=(]{{0,3}})-?(?:0x[0-9a-fA-F]{{1,8}}|\d{{1,5}})\b(?!\.\d)
        | (?<=[ (=])-\d{{1,4}}\b(?!\.\d) | (?<=\s)0$ | \bx86[_-]64\b | \b0x[cC8]0[0-9a-fA-F]{{6}}\b)
    | (?P<hex>\b0x[0-9a-fA-F]+\b)
    | (?P<digest>\b(?=[a-fA-F-]*\d)(?![CE]\d+\b)(?:[0-9a-f]{{4,}}(?:-[0-9a-f]{{4,}})*|[0-9A-F]{{8,}})\b(?!\.\d))
    | (?P<version>\d+(?:\.\d+)+(?:[-+~]?[a-z]*\d\w*|\+\w+|(?<=\w)\.\d+)*)
    | (?P<number>(?<![A-Za-z_\d])\d+)
    | (?P<unit>(?<=\d)\ ?(?:[KMGT]i?B|bytes)\b)
    | (?P<space>\s{{2,}}|\t)
    """,
    re.VERBOSE,
)
# kind: (its pattern, what the example shows instead, if the original may be personal)
_VARIABLE = {
    "url": (r"\S+", "https://example.com/path"),
    "secret": (r"\S+", "[redacted]"),
    "account": (r"\S+", "user@example.com"),
    "host": (r"\S+", "host.example.com"),
    "ip": (r"[\da-f.:]+", "192.0.2.1"),
    "pci": (r"[\da-f.:]+", None),
    "hex": (r"0x[\da-fA-F]+", None),
    "digest": (r"[\da-fA-F][\da-fA-F-]*", None),
    "version": (r"\d[\w.+~-]*", None),
    "number": (r"\d+", None),
    "unit": (r" ?\w+", None),
    "space": (r"\s+", None),
}
_SUGGESTION = re.compile(r"(?i)[;,.]? \(?did you mean\b.*| \(required by .*")
_PERSON = re.compile(
    r"(?:/home/|/Users/|\\Users\\)([\w.-]{3,40})|^\W?([\w.-]{3,40})@([\w.-]{3,60})[: ][~/]", re.MULTILINE
)


@dataclass(frozen=True, slots=True)
class Piece:
    pattern: str
    example: str
    fixed: bool = False

    @property
    def is_word(self) -> bool:
        return self.fixed and bool(re.match(r"\w", self.example))


def personal_names(text: str) -> set[str]:
    """User and host names that the text gives away in home folders and prompts."""
    names = {name for found in _PERSON.findall(text) for name in found if name}
    return names - {"user", "root", "runner", "build", "test", "ubuntu", "docker", "admin", "localhost"}


def split_line(line: str, names: Collection[str] = ()) -> tuple[Piece, ...]:
    """Each word that stays is a piece of its own. `names` are those of people and machines, which never stay."""
    pieces: list[Piece] = []
    for piece in _pieces(_SUGGESTION.sub("", line), names):
        pieces += map(fixed, re.findall(r"\w+|\W+", piece.example)) if piece.fixed else [piece]
    return tuple(pieces)


def impersonal(text: str, names: Collection[str]) -> str:
    for name in sorted(names, key=len, reverse=True)[:50]:
        text = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", "user", text)
    return text


def fixed(text: str) -> Piece:
    return Piece(re.sub(r"[\\.^$*+?()\[\]{}|]", r"\\\g<0>", text), text, fixed=True)


def _pieces(line: str, names: Collection[str], *, paths: bool = True) -> Iterator[Piece]:
    position = 0
    for found in _PART.finditer(line):
        if found["code"] or (found["path"] and not (paths and _is_incidental(found))):
            continue
        yield from _words(line[position : found.start()], names)
        position = found.end()
        if found["path"]:
            yield from _path(found, names)
        else:
            pattern, stand_in = _VARIABLE[found.lastgroup or ""]
            yield Piece(pattern, stand_in or found[0])
    yield from _words(line[position:], names)


def _words(text: str, names: Collection[str]) -> Iterator[Piece]:
    start = 0
    for word in re.finditer(r"[\w-]+(?:\.[\w-]+)*", text):
        if word[0] in names:
            yield from (fixed(text[start : word.start()]), Piece(r"\S+", "user"))
            start = word.end()
    if text[start:]:
        yield fixed(text[start:])


def _is_incidental(found: re.Match[str]) -> bool:
    """Unlike `/dev/kfd`, `hip/hip_runtime.h` or `I/O`, which are the same on every machine."""
    path = found["path"]
    if found["place"] or not re.search(r"[/\\]", path):
        return True
    if re.fullmatch(r"/dev/[a-z/]+|\\?(?:[A-Z]\w+\\)+[A-Z]\w+", path):  # a device, or a PHP class
        return False
    return not re.fullmatch(r"[\w+-]+/[\w.+-]+", path) or bool(_SOURCE_ENDING.search(path))


def _path(found: re.Match[str], names: Collection[str]) -> Iterator[Piece]:
    """Keep the last part where it is what the error is about: a missing file, say, but not a place in the code."""
    name = re.split(r"[/\\]", found["path"])[-1]
    rest = found.string[found.end() :]
    is_place = (
        found["place"] or _SOURCE_ENDING.search(name) or re.match(r"[\"']?,? (?:at |on )?line.\d| *:", rest)
    )
    is_subject = not is_place or re.match(
        r": (?:No such|cannot open|Permission|not found|command not found)", rest
    )
    is_random = re.search(r"tmp|[a-z]\d+[a-z]+\d|[A-Za-z]\d{5}", name) or impersonal(name, names) != name
    # Where a program panicked in its own source is the same for everyone, and tells one panic from another.
    is_panic = found["place"] and not rest and found.string.endswith("', ", 0, found.start())
    if is_panic and not is_random:
        yield from (Piece(r"\S*?", "/path/to/"), fixed(name), Piece(r":\d+", found["place"]))
    elif is_subject and name and not is_random and not found["place"]:
        yield Piece(".*?" if "\\" in found["path"] else r"\S*?", "/path/to/")
        yield from _pieces(name, names, paths=False)
    else:
        yield Piece(".+?", f"/path/to/{impersonal(name, names)}{found['place'] or ''}")
