"""Which error an issue is about, going by its title and by what the reporter writes around the logs."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from classifiers.ranking.candidates import Candidate, words_of
from classifiers.ranking.timeline import Timeline
from classifiers.text.lines import Lines

# Evidence that later stages ask about.
IN_TITLE = "quoted in the title"
_NAMED, _IN_NAMED_TEST = "named in the title", "in the test that the title names"
TITLED = frozenset((IN_TITLE, _NAMED, _IN_NAMED_TEST))
LEFT_BEHIND = "the reporter got past it"
BACKGROUND = "part of the system's description"
ILLUSTRATION = "shown only as an example"

# GitHub's own limit.
MAX_TITLE_CHARS = 256
_MIN_SHARED_WORDS, _QUOTING_WORDS = 2, 3
_WORD_WEIGHT, _MAX_TITLE_WEIGHT = 1.5, 7.0
_PLAIN_WEIGHT = 3.5
_TEST_REPORT_LINES = 80
_LINES_PER_NAME = 6

# A symbol, test or file: `sort_keys`, `testConsoleScripts`, `zlib.h`. A product such as `PyTorch` has one hump.
_NAME = re.compile(
    r"\b(?:[^\W_]+_\w+|\w*[a-z][A-Z]\w*[a-z][A-Z]\w*|[Tt]est[A-Z]\w+|\w\w+\.(?:h|hpp|so|dll|py|c|cc|cpp|cmake)\b)"
)
_TAGS = re.compile(r"^(?:\[[^\]]{1,30}\]:? *)+")
_PROPOSAL = re.compile(
    r"(?i)(?:\[[^\]]{1,30}\]:? *){0,2}?\W*(?:(?:feature(?: request)?|feat|enhancement|proposal|rfc|idea|suggestion)"
    r"(?:\([^)]*\))? *[\]:]|(?:feature request|tracking issue)\b)"
)
_FAILURE_WORDS = re.compile(
    r"(?i)fail|error|crash|panic|\bhang|\bbroke|\bbreaks|fault|\bice\b|time[sd]? ?out|flak|freez|stuck|abort"
    r"|assert|regress|missing|cannot|can't|unable|\bnot\b|n't\b|\boom\b|undefined|unexpected"
    r"|\bbug\b|problem|wrong|incorrect|invalid|corrupt|garbl|garbage|leak|deadlock|\brace\b|overflow|exception"
)
_BACKGROUND = re.compile(
    r"(?i)(?:#+ |\*\*|<summary>).{0,40}(?:output of|environment|system (?:info|details|config)|versions\b)"
)
_ILLUSTRATION = re.compile(
    r"(?i)\b(?:made-up|hypothetical|mock-?up)\b"
    r"|^\W*(?:expected|desired|ideal|proposed) (?:output|behaviou?r|result)s?\W*$"
    r"|\b(?:would|should|could) (?:instead )?(?:look|read|print|say|be) (?:something |more )?like\b"
)
_MOVED_ON = re.compile(
    r"(?i)\b(?:(?:fixed|solved|resolved|bypassed|g[eo]t(?:ting)? (?:past|around)|work(?:ed|ing) around) "
    r"(?:this|that|it|the (?:first|above|previous))\b|(?:that|this|which)(?: one| error)? (?:is|was|got) "
    r"(?:now )?(?:fixed|solved|resolved|gone)|(?:that|this|which)(?: one| error)? went away|g[eo]ts? (?:a \w+ )?further"
    r"|now (?:I|we)(?:'m| am| are)? (?:get|see|hit|stuck)|(?:I|we) now (?:get|see|hit)|now (?:it )?(?:fails|stops|dies)"
    r"|so (?:I|we) (?:went for|switched to|moved to|installed|upgraded|downgraded))"
)
_IN_VAIN = re.compile(r"(?i)\b(?:not|never|cannot|how|unable to|tr(?:y|ied|ying) to)\b|n't\b")


def is_proposal(title: str) -> bool:
    """
    >>> is_proposal("[Feature]: Say which file is missing"), is_proposal("Feature detection fails")
    (True, False)
    """
    return bool(_PROPOSAL.match(title))


def tells_of_a_failure(title: str) -> bool:
    """
    >>> tells_of_a_failure("The installer hangs"), tells_of_a_failure("Use shared objects")
    (True, False)
    """
    return bool(_FAILURE_WORDS.search(title))


def without_tags(title: str) -> str:
    """
    >>> without_tags("[Issue]: [Windows] OSError: [Errno 28] No space left")
    'OSError: [Errno 28] No space left'
    """
    return _TAGS.sub("", title)


def lines_naming(lines: Lines, title: str) -> Iterator[int]:
    """The first lines that hold each test, symbol or file of the title, which a long log would crowd out."""
    for name in islice(dict.fromkeys(_NAME.findall(title)), 4):
        found = islice(re.finditer(re.escape(name.encode()), lines.data), _LINES_PER_NAME)
        yield from (lines.number_at(each.start()) for each in found)


def weigh_title(candidates: Sequence[Candidate], title: str) -> None:
    """Favour the errors that the title quotes or names, and those of a test that it names.

    The candidates are in order of their lines.
    """
    pairs, names = set(pairwise(words_of(title))), set(_NAME.findall(title))
    named_test_ends = 0
    for each in candidates:
        named = [name for name in names if name in each.text and re.search(_whole(name), each.text)]
        if each.has("test-start"):
            named_test_ends = each.number + _TEST_REPORT_LINES if named else 0
        if _states_an_error(each):
            shared = len(
                {word for pair in pairs.intersection(pairwise(words_of(each.text))) for word in pair}
            )
            # A failed command repeats the names of its files, and a sentence the title's words.
            is_plain = each.match or each.header or any(rule.weight >= _PLAIN_WEIGHT for rule in each.rules)
            if shared >= _QUOTING_WORDS or (is_plain and (named or shared >= _MIN_SHARED_WORDS)):
                label = IN_TITLE if shared >= _QUOTING_WORDS else _NAMED
                each.evidence[label] = min(_MAX_TITLE_WEIGHT, _WORD_WEIGHT * (shared + 2 * bool(named)))
            elif each.number <= named_test_ends and not each.has("names-test"):
                each.evidence[_IN_NAMED_TEST] = 2 * _WORD_WEIGHT
        if each.has("names-test") and not each.has("test-start"):
            named_test_ends = 0


def weigh_prose(lines: Lines, candidates: Sequence[Candidate], timeline: Timeline) -> None:
    """Demote the logs that a form asks for, those given as examples, and those that the reporter got past."""
    spans = dict.fromkeys(each.span for each in candidates if each.role != "noise")
    past = max((span.start for span in list(spans)[1:] if _moves_on(lines, span.start, timeline)), default=0)
    for span in spans:
        above = [lines.raw(number).strip() for number in range(max(1, span.start - 4), span.start)]
        introduction = next((line for line in reversed(above) if line and not line.startswith("```")), "")
        evidence = {BACKGROUND: -3.0} if any(map(_BACKGROUND.match, above)) else {}
        if _ILLUSTRATION.search(introduction):
            evidence[ILLUSTRATION] = -3.0
        for each in candidates if evidence or span.start < past else ():
            if each.span is span and each.role != "noise":
                each.evidence.update(evidence)
                if span.start < past and IN_TITLE not in each.evidence:
                    each.evidence[LEFT_BEHIND] = -6.0


def _states_an_error(candidate: Candidate) -> bool:
    """A reporter's own sentences repeat the title too, so a line on its own must have an error's form."""
    if candidate.role not in ("cause", "header") or candidate.has("symptom"):
        return False
    is_alone = candidate.span.start == candidate.span.end
    return bool(candidate.match) or not is_alone or candidate.has("exception", "compiler", "error-label")


def _moves_on(lines: Lines, start: int, timeline: Timeline) -> bool:
    """Whether the words between this log and the one before say that the earlier error is behind the reporter."""
    for number in range(start - 1, max(0, start - 12), -1):
        if timeline.in_log(number):
            break
        if (found := _MOVED_ON.search(text := lines[number])) and not _IN_VAIN.search(
            text, max(0, found.start() - 25), found.start()
        ):
            return True
    return False


def _whole(name: str) -> str:
    """Not part of a longer name, nor a folder."""
    return rf"(?<!\w){re.escape(name)}(?![^\W_]|[/\\])"
