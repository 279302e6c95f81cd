"""Turning one error line into a pattern for the same error on other machines, and an impersonal example."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from classifiers.logs.prose import mentions_failure

_MAX_FIXED_CHARS = 160
_MAX_VARIABLES = 8
_STOP = r"\s'\"`()<>\[\],;:="
_SOURCE_ENDING = re.compile(r"\.(?:[cm]|cc|cpp|cxx|cu|hip|rs|go|py|java|[jt]sx?|o|obj)$")
_PART = re.compile(
    rf"""
      (?P<url>\b[a-z][a-z+]{{1,9}}://[^\s'"`<>)]*[^\s'"`<>).,:;])
    | (?P<secret>\[redacted\])
    | (?P<account>(?<![\w.+-])[\w.+-]+@[A-Za-z][\w-]*(?:\.[\w-]+)*)
    | (?P<path>(?<![^{_STOP}])(?:
          (?:[A-Za-z]:|\.\.?)?\\?(?:[\w.()+~-]+(?:\ [A-Z(][\w.()+-]*){{0,3}}\\+)+[^{_STOP}]*
        | (?:[A-Za-z]:)?[^{_STOP}]*/[^{_STOP}]*[\w+]
        | [\w.+-]+\.[A-Za-z+]{{1,6}}(?=\ *:\d|\(\d|"?[,:]?\ (?:on\ |at\ )?line[ :]\d)
      ))(?P<place>(?::\d+){{1,2}}|\(\d+(?:,\d+)*\)|:\[\d+,\d+\])?
    | (?P<host>(?<![\w.-])(?:[a-z\d][a-z\d-]*\.){{2,}}(?:com|net|org|edu|gov|dev|cloud)(?![\w-]|\.\w))
    | (?P<ip>\b\d{{1,3}}(?:\.\d{{1,3}}){{3}}\b|\b(?:[0-9a-f]{{1,4}}::?){{3,7}}[0-9a-f]{{1,4}}\b)
    | (?P<pci>\b[0-9a-f]{{4}}:[0-9a-f]{{2}}:[0-9a-f]{{2}}\.\d\b)
    | (?P<code>(?i:\b(?:error|errno|code|status|signal|http)(?:\ code)?[ :=(]{{0,3}})
          -?(?:0x[0-9a-fA-F]{{1,8}}|\d{{1,5}})\b(?!\.\d) | (?<=[ (=])-\d{{1,4}}\b(?!\.\d))
    | (?P<hex>\b0x[0-9a-fA-F]+\b)
    | (?P<digest>\b(?=[a-fA-F-]*\d)(?![CE]\d+\b)(?:[0-9a-f]{{4,}}(?:-[0-9a-f]{{4,}})*|[0-9A-F]{{8,}})\b(?!\.\d))
    | (?P<version>\d+(?:\.\d+)+(?:[-+~]?[a-z]*\d\w*|\+\w+|(?<=\w)\.\d+)*)
    | (?P<number>(?<![A-Za-z_\d])\d+)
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
    "space": (r"\s+", None),
}
_SUGGESTION = re.compile(r"(?i)[;,.]? \(?did you mean\b.*")
_PERSON = re.compile(
    r"(?:/home/|/Users/|\\Users\\)([\w.-]{3,40})|^\W?([\w.-]{3,40})@([\w.-]{3,60})[: ][~/]", re.MULTILINE
)


@dataclass(frozen=True, slots=True)
class _Piece:
    pattern: str
    example: str
    fixed: bool = False


@dataclass(frozen=True, slots=True)
class Generalised:
    pattern: str
    example: str
    # The words that stay the same, with … for the rest, for a title or an id.
    message: str


def personal_names(text: str) -> set[str]:
    """User and host names that the text gives away in home folders and prompts."""
    names = {name for found in _PERSON.findall(text) for name in found if name}
    return names - {"user", "root", "runner", "build", "test", "ubuntu", "docker", "admin", "localhost"}


def generalise(line: str, names: Collection[str] = ()) -> Generalised:
    pieces = list(_pieces(_SUGGESTION.sub("", line), names))
    worded = [
        at for at, piece in enumerate(pieces) if piece.fixed and re.search(r"[^\W\d]{2}", piece.example)
    ]
    if not worded:
        return Generalised("", "".join(piece.example for piece in pieces), "")
    # Lines often start with counters, clocks and progress bars, so begin shortly before the complaint.
    complaint = next((at for at in worded if mentions_failure(pieces[at].example)), worded[0])
    variables = [at for at in range(complaint) if not pieces[at].fixed and pieces[at].example.strip()]
    later = [at for at in worded if at > variables[-1]] if len(variables) > 1 else []
    if sum(len(pieces[at].example) for at in later) >= 20:
        worded = later
    kept: list[_Piece] = []
    room = _MAX_FIXED_CHARS
    for piece in pieces[worded[0] : worded[-1] + 1]:
        text = piece.example if kept else piece.example.lstrip(" :])'\",;.=*#-")
        if piece.fixed and len(text) > room:
            kept.append(_fixed(text[:room].rpartition(" ")[0] or text[:room]))
            break
        if not piece.fixed and sum(not each.fixed for each in kept) == _MAX_VARIABLES:
            break
        kept.append(_fixed(text) if piece.fixed else piece)
        room -= len(text) if piece.fixed else 0
    kept[-1] = _fixed(kept[-1].example.rstrip(" :([<.,")) if kept[-1].fixed else kept[-1]
    return Generalised(
        "".join(piece.pattern for piece in kept),
        "".join(piece.example for piece in pieces),
        " ".join(
            "".join(
                piece.example if piece.fixed or piece.example.isspace() else "…" for piece in kept
            ).split()
        ),
    )


def impersonal(text: str, names: Collection[str]) -> str:
    for name in sorted(names, key=len, reverse=True)[:50]:
        text = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", "user", text)
    return text


def _fixed(text: str) -> _Piece:
    return _Piece(re.sub(r"[\\.^$*+?()\[\]{}|]", r"\\\g<0>", text), text, fixed=True)


def _pieces(line: str, names: Collection[str], *, paths: bool = True) -> Iterator[_Piece]:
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
            yield _Piece(pattern, stand_in or found[0])
    yield from _words(line[position:], names)


def _words(text: str, names: Collection[str]) -> Iterator[_Piece]:
    start = 0
    for word in re.finditer(r"[\w-]+(?:\.[\w-]+)*", text):
        if word[0] in names:
            yield from (_fixed(text[start : word.start()]), _Piece(r"\S+", "user"))
            start = word.end()
    if text[start:]:
        yield _fixed(text[start:])


def _is_incidental(found: re.Match[str]) -> bool:
    """Unlike `/dev/kfd`, `hip/hip_runtime.h` or `I/O`, which are the same on every machine."""
    path = found["path"]
    if found["place"] or not re.search(r"[/\\]", path):
        return True
    if re.fullmatch(r"/dev/[a-z/]+|\\?(?:[A-Z]\w+\\)+[A-Z]\w+", path):  # a device, or a PHP class
        return False
    return not re.fullmatch(r"[\w+-]+/[\w.+-]+", path) or bool(_SOURCE_ENDING.search(path))


def _path(found: re.Match[str], names: Collection[str]) -> Iterator[_Piece]:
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
    if is_subject and name and not is_random and not found["place"]:
        yield _Piece(".*?" if "\\" in found["path"] else r"\S*?", "/path/to/")
        yield from _pieces(name, names, paths=False)
    else:
        yield _Piece(".+?", f"/path/to/{impersonal(name, names)}{found['place'] or ''}")
