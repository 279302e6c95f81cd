"""Reading the reporter's environment from an issue or a log. A wrong fact is worse than none."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

from classifiers.environment import names
from classifiers.environment.clues import CLUES, LABELS, Clue, Trust
from classifiers.environment.facts import FACTS, LINUX_PLATFORMS
from classifiers.environment.names import compiled
from classifiers.knowledge.gpus import capability_of, gfx_of
from classifiers.logs.extraction import is_raw_log
from classifiers.logs.forms import form_fields
from classifiers.logs.prose import Look, look_of
from classifiers.text.cleaning import has_log_prefix
from classifiers.text.lines import Lines, LiteralSet

# Tools announce themselves at the start of a log, and the failure's own paths are at its end.
_HEAD_BYTES = 96 * 1024
_TAIL_BYTES = 32 * 1024
# For each literal, this many lines are tried from either end.
_LOG_LINES_PER_END = 3
_ISSUE_LINES_PER_END = 15
_MAX_ANSWER_CHARS = 200
_MAX_CLUE_CHARS = 1_000

_LABELLED = (
    r"[\n|][ \t>*•-]{0,8}([A-Za-z][A-Za-z. ]{1,35})(?:\([^()\n]{1,40}\))?[*`]{0,2} ?[:|]"
    r"[* \t]{0,30}([^\s|][^\n|]{0,199})"
)
_COMMENT = rb"(?s)<!--(?:(?!<!--|-->).)*+-->"
# What follows these words is wished for, required or past, and not what the reporter runs.
_ASIDE = (
    r"(?i)(?:\b(?:requires?|required|needs?|supports?|supported|since|before|until|from|than|unlike|e\.g|previously"
    r"|will|would|should|if|plans?|not (?:on|in|using|with)|work(?:s|ed|ing)? (?:fine |well )?(?:on|in|with|under))\b"
    r"|[<>]=).*?(?=[,;:]|[.!?] | to | but |$)"
    r"|(?<!\S)\S++(?: v?[\d.]++)?(?:(?<=\d\+)| (?:or|and) (?:later|newer|above|higher|earlier)|\+| support\b)"
    r"|https?://\S+"
)
_READERS: dict[str, Callable[[str], list[str]]] = {
    "os": names.systems_in,
    "gpu": names.gpus_in,
    "gfx": names.gfx_in,
    "compiler": names.compilers_in,
    "arch": names.architectures_in,
}
# The graphics built into desktop processors, which rocminfo lists beside the card that does the work.
_DESKTOP_GRAPHICS = ("gfx1036",)

_Found = dict[str, dict[Trust, list[str]]]


def read_facts(lines: Lines, fields: Mapping[str, str] | None = None) -> dict[str, str]:
    """Return the facts that the input shows beyond reasonable doubt. Pass its form's `fields` if they are known."""
    found: _Found = defaultdict(lambda: defaultdict(list))
    is_log = is_raw_log(lines)
    if not is_log:
        lines = _without_comments(lines)
        for fact, answer in _answers(lines.data[:_HEAD_BYTES].decode(errors="replace"), fields):
            _note_answer(found, fact, answer)
    for clue, numbers in _candidates(lines, is_log):
        if any(trust < clue.trust and _agreed(values) for trust, values in found[clue.fact].items()):
            continue
        for number in numbers:
            found[clue.fact][clue.trust] += _follow(clue, lines, number)
    if not found:
        return {}
    facts = {fact: value for fact in FACTS if fact in found and (value := _settle(found[fact]))}
    _derive_platform(facts, found)
    _derive_compilers(facts)
    _derive_gpu(facts, found)
    return facts


def read_title_facts(title: str) -> dict[str, str]:
    """A title is a person's words, whatever tags and error messages it holds."""
    facts = read_facts(Lines(title.encode(errors="replace"))) if title else {}
    # Elsewhere "windows" may be a plain noun, but in a title a capital, a tag or a runner's name settles it.
    words = compiled(r"\bWindows\b|(?<=[\[(])windows\b|\bwindows(?=-latest|:)").sub(" on windows", title)
    words = compiled(_ASIDE).sub(" ", words)
    if "os" not in facts and (system := _agreed(names.systems_in(words))):
        platform = names.platform_of(system)
        if _families({platform}) == {"linux"} or not compiled("(?i)wsl|linux").search(words):
            facts |= {"os": system, "platform": platform}
    return facts


def combine_facts(known: Mapping[str, str], own: Mapping[str, str]) -> dict[str, str]:
    """A text's own facts go before those known from elsewhere.

    But a path such as `/home/runner`, which shows no more than `linux`, does not overrule a named system.
    """
    facts = {**known, **own}
    if "os" in known and "os" not in own and "platform" in own:
        platform = names.platform_of(known["os"])
        if own["platform"] == "linux" and not (platform == "windows" and "wsl" in facts):
            facts["platform"] = platform
        elif _families({platform}) != _families({own["platform"]}):
            del facts["os"]
    return facts


def _without_comments(lines: Lines) -> Lines:
    """A template's comments hold example answers."""
    if lines.data.find(b"<!--", 0, _HEAD_BYTES) < 0:
        return lines
    head, tail = (lines.data[start:end] for start, end in _ends(lines.data))
    return Lines(re.sub(_COMMENT, b"", head) + b"\n" + tail)


def _ends(data: bytes) -> list[tuple[int, int]]:
    head = min(len(data), _HEAD_BYTES)
    return [(0, head), (max(head, len(data) - _TAIL_BYTES), len(data))]


def _answers(text: str, fields: Mapping[str, str] | None) -> Iterator[tuple[str, str]]:
    fields = form_fields(text) if fields is None else fields
    answered = [(label, re.sub(_COMMENT.decode(), "", answer)) for label, answer in fields.items()]
    for label, answer in (*answered, *compiled(_LABELLED).findall("\n" + text)):
        words = [word for word in label.lower().rstrip(":").split() if word not in ("version", "versions")]
        if fact := LABELS.get(" ".join(words)):
            yield fact, answer[:_MAX_ANSWER_CHARS].strip()


def _note_answer(found: _Found, fact: str, answer: str) -> None:
    for part in [answer] if fact in _READERS else _own_versions(fact, answer):
        found[fact][Trust.STATED] += _values_in(fact, part)
    if fact == "gpu":
        found["gfx"][Trust.STATED] += names.gfx_in(answer)
    elif fact == "os":
        found["arch"][Trust.STATED] += names.architectures_in(answer)
        found["wsl"][Trust.STATED] += ["yes"] * ("wsl" in answer.lower())
        found["platform"][Trust.MENTIONED] += ["linux"] * ("linux" in answer.lower())


def _own_versions(fact: str, answer: str) -> list[str]:
    """Answers name other things' versions too. The fact's own comes first, or follows its name."""
    labels = "|".join(re.escape(label) for label, named in LABELS.items() if named == fact)
    pattern = rf"(?ai)(?:(?:^|, |\) )[`*(\"' ]*v?|(?:{labels})[ a-z:=-]{{0,12}})({names.VERSION}|\d\d?$)"
    return compiled(pattern).findall(answer)


def _values_in(fact: str, text: str) -> list[str]:
    if fact in _READERS:
        return _READERS[fact](text)
    if fact in ("java", "xcode", "gcc", "clang") and (major := re.fullmatch(r"v?([0-9]{1,2})", text)):
        return [major[1]]
    versions = names.versions_in(compiled(r"\((?:Ubuntu|Debian|Red Hat)[^)]*\)").sub("", text))
    if fact == "rocm":
        # HIP's version, such as 6.3.42131, has a build number where ROCm's has its patch level.
        return [re.sub(r"\.\d{3,}$", "", version) for version in versions]
    return [version.removeprefix("1.") for version in versions] if fact == "java" else versions


@cache
def _literals(is_log: bool) -> tuple[LiteralSet, list[Clue], list[list[int]]]:
    """In a raw log nobody mentions anything, so only signs with a fixed value are kept from that kind."""
    clues = [
        clue
        for clue in sorted(CLUES, key=lambda clue: clue.trust)
        if not (is_log and clue.trust is Trust.MENTIONED and clue.fact != "platform")
    ]
    users: dict[str, list[int]] = defaultdict(list)
    for place, clue in enumerate(clues):
        for literal in clue.literals.split("|"):
            users[literal].append(place)
    return LiteralSet(list(users)), clues, list(users.values())


def _candidates(lines: Lines, is_log: bool) -> Iterator[tuple[Clue, list[int]]]:
    literals, clues, users = _literals(is_log)
    per_end = _LOG_LINES_PER_END if is_log else _ISSUE_LINES_PER_END
    hits: dict[int, list[int]] = defaultdict(list)
    for start, end in _windows(lines.data):
        for block in literals.scan(lines.data[start:end]):
            numbers = lines.numbers_at(block.starts + start)
            for literal, number in zip(block.literals.tolist(), numbers.tolist(), strict=True):
                hits[literal].append(number)
    chosen: dict[int, set[int]] = defaultdict(set)
    for literal, found in hits.items():
        distinct = list(dict.fromkeys(found))
        for place in users[literal]:
            chosen[place].update(distinct[:per_end], distinct[-per_end:])
    for place in sorted(chosen):
        yield clues[place], sorted(chosen[place])


def _windows(data: bytes) -> list[tuple[int, int]]:
    """The parts to search. Travis lists every tool on its image, used or not, so that list is skipped."""
    windows = _ends(data)
    head = windows[0][1]
    list_end = data.find(b"travis_fold:end:system_info", 0, head)
    if list_end > 0 and (list_start := data.find(b"\ngit version", 0, list_end)) > 0:
        windows[:1] = [(0, list_start), (list_end, head)]
    return windows


def _follow(clue: Clue, lines: Lines, number: int) -> list[str]:
    if not clue.pattern:
        return [clue.value or ""]
    last = min(number + clue.following_lines, len(lines))
    text = "\n".join(lines[each][:_MAX_CLUE_CHARS] for each in range(number, last + 1))
    pattern = compiled(clue.pattern, re.ASCII)
    if clue.trust is Trust.MENTIONED and clue.fact != "platform":
        if not pattern.search(text) or not _is_written_by_a_person(lines, number):
            return []
        text = compiled(_ASIDE).sub(" ", text)
    values = []
    for match in pattern.finditer(text):
        if clue.value:
            values.append(clue.value.format(*match.groups()))
        else:
            values += _values_in(clue.fact, " ".join(filter(None, match.groups())))
    return values


def _is_written_by_a_person(lines: Lines, number: int) -> bool:
    raw, text = lines.raw(number), lines[number]
    if has_log_prefix(raw) or raw.startswith(("  ", "\t", "#")):
        return False
    look = look_of(text)
    is_plain = not compiled(r"[=_\\]|\S/\S*/|   |\t").search(text)
    return look in (Look.VOICE, Look.SENTENCE) or (look in (Look.WORDS, Look.DATA) and is_plain)


def _settle(by_trust: dict[Trust, list[str]]) -> str | None:
    """Take the most trusted source that agrees with itself. A lesser one may only choose among its values."""
    choices: list[str] = []
    for _, values in sorted(by_trust.items()):
        if choices:
            values = [value for value in values if any(_agreed([value, choice]) for choice in choices)]
        if agreed := _agreed(values):
            return agreed
        choices = choices or values
    minors = {value.rpartition(".")[0] for value in choices}
    return next((minor for minor in minors if "." in minor), None) if len(minors) == 1 else None


def _agreed(values: Sequence[str]) -> str | None:
    """The fullest value, if the others only leave off its end, as `Ubuntu 22.04` does of `Ubuntu 22.04.3`."""
    fullest = max(values, key=len, default="")
    agree = all(fullest == value or fullest.startswith((value + ".", value + " ")) for value in values)
    return fullest if fullest and agree else None


def _source_of(found: _Found, fact: str) -> Trust:
    return min((trust for trust, values in found[fact].items() if values), default=Trust.MENTIONED)


def _derive_platform(facts: dict[str, str], found: _Found) -> None:
    signs = set(found["platform"][Trust.IMPLIED])
    if "wsl" in facts:
        signs.discard("windows")
    shown = _families(signs)
    if "os" in facts:
        platform = names.platform_of(facts["os"])
        shown_families = shown or set(found["platform"][Trust.MENTIONED])
        is_doubtful = _source_of(found, "os") is Trust.MENTIONED and shown_families - _families({platform})
        if not is_doubtful and not (platform == "windows" and "wsl" in facts):
            facts["platform"] = platform
            return
        del facts["os"]
    facts.pop("platform", None)
    if "wsl" not in facts:
        signs |= {names.platform_of(system) for system in found["os"][Trust.STATED]}
        shown = _families(signs)
    if len(signs) == 1:
        facts["platform"] = signs.pop()
    elif shown == {"linux"} or (not signs and (found["platform"][Trust.MENTIONED] or "wsl" in facts)):
        facts["platform"] = "linux"


def _families(platforms: set[str]) -> set[str]:
    return {"linux" if platform in LINUX_PLATFORMS else platform for platform in platforms}


def _derive_compilers(facts: dict[str, str]) -> None:
    compilers = {"gcc": "GCC", "clang": "Clang", "msvc": "MSVC"}
    if "compiler" in facts:
        # Apple numbers its Clang differently from LLVM, so that one gives no `clang`.
        name, _, version = facts["compiler"].rpartition(" ")
        if name in compilers.values():
            facts.setdefault(name.lower(), version)
    elif len(known := [fact for fact in compilers if fact in facts]) == 1:
        facts["compiler"] = f"{compilers[known[0]]} {facts[known[0]]}"


def _derive_gpu(facts: dict[str, str], found: _Found) -> None:
    if "gfx" not in facts:
        cards = [gfx for gfx in found["gfx"][Trust.PRINTED] if gfx not in _DESKTOP_GRAPHICS]
        if gfx := _agreed(cards):
            facts["gfx"] = gfx
    is_amd = "gfx" in facts or "rocm" in facts or facts.get("gpu_vendor") == "amd"
    is_mentioned = _source_of(found, "gpu") is Trust.MENTIONED
    if gpu := facts.get("gpu"):
        is_nvidia = gpu.startswith(("GeForce", "NVIDIA"))
        target = None if is_nvidia else gfx_of(gpu)
        is_contradicted = is_amd if is_nvidia else target and target != facts.get("gfx", target)
        if is_mentioned and is_contradicted and (is_nvidia or _source_of(found, "gfx") < Trust.MENTIONED):
            del facts["gpu"]
        elif is_nvidia:
            is_amd = False
            if capability := capability_of(gpu):
                facts.setdefault("compute_capability", capability)
        else:
            is_amd = True
            # Under HSA_OVERRIDE_GFX_VERSION tools print the pretended target, so the product decides.
            if target and not found["gfx"][Trust.STATED]:
                facts["gfx"] = target
    if is_amd:
        facts["gpu_vendor"] = "amd"
        if _source_of(found, "cuda") is Trust.MENTIONED:
            facts.pop("cuda", None)
    elif facts.keys() & {"gpu", "nvidia_driver", "compute_capability"}:
        facts["gpu_vendor"] = "nvidia"
