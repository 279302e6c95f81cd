"""Naming the tests that failed, and those that were running when a run crashed or timed out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from classifiers.diagnosis import Ending, FailedTest
from classifiers.text.lines import Lines, LiteralSet
from classifiers.text.markdown import printable
from classifiers.text.redaction import redact

MAX_TESTS = 50
MAX_NAME_CHARS = 200
_MAX_LINES_READ = 1000
_MAX_STOPS = 12
# How far above a stop a test may have started, and how many tests may run side by side.
_REACH_BYTES = 1 << 20
_MAX_PARALLEL = 32

_PYTEST_ID = r"[\w./\\-]{1,300}\.py::[\w:]{1,300}(?:\[.{0,300}?\](?= |'|$))?"
_GTEST_ID = r"[\w/]{1,200}\.[\w/]{1,400}"
_JAVA_CLASS = r"(?:[a-z_]\w*\.){0,20}[A-Z][\w$]*"
_MAVEN = r"^(?:\[ERROR\] +)?"

# Lines that give a test's result, under a text that each of them holds. `how` says how the test ended, and
# `owner` goes before the name.
_RESULTS = {
    # pytest, then Gradle and cargo
    "failed ": [rf"(?:^|\] )FAILED (?:\[[\d.]+s\] )?(?P<name>{_PYTEST_ID})(?: - (?P<how>Failed: Timeout))?"],
    "error ": [rf"(?:^|\] )ERROR (?P<name>{_PYTEST_ID})"],
    " failed": [
        rf"^(?P<name>{_PYTEST_ID}) (?:<- \S+ )?FAILED\b",
        rf"^(?P<owner>{_JAVA_CLASS}) > (?:[^>]{{1,200}} > )*?(?P<name>[^>]{{1,200}}?)(?: > \[.*)? FAILED$",
        r"^test (?:\[[\w-]+\] )?(?P<name>\S+(?: - .{1,200}\(line \d+\))?)(?: - [a-z ]+)? \.\.\. FAILED\b",
    ],
    "crashed while running": [rf"(?P<how>crashed) while running '(?P<name>{_PYTEST_ID})"],
    # GoogleTest
    "failed  ]": [rf"\[  FAILED  \] (?P<name>{_GTEST_ID})"],
    "[ failed ]": [rf"\[ FAILED \] (?P<name>{_GTEST_ID})"],
    # CTest
    ".***": [r"Test +#\d+: (?P<name>.{1,300}?) ?\.+\*\*\*(?P<how>Failed|Timeout|Exception|Not Run(?! \())"],
    "aborted***": [r"Test +#\d+: (?P<name>.{1,300}?) ?\.+\w+ (?P<how>aborted)\*\*\*"],
    **{
        f" ({how.lower()})": [rf"^\d+ - (?P<name>.{{1,300}}?) \((?P<how>{how})\)"]
        for how in ("Failed", "Timeout", "SEGFAULT", "ILLEGAL", "Subprocess aborted", "Child aborted")
    },
    # Go, lit and unittest
    "fail: ": [
        r"^--- FAIL: (?P<name>\S+)",
        r"^FAIL: (?P<name>\S[^:]{0,80} :: \S+)",
        r"^FAIL: (?P<name>test\w*) \((?P<owner>[\w.]+?)(?:\.(?P=name))?\)",
    ],
    "error: test": [r"^ERROR: (?P<name>test\w*) \((?P<owner>[\w.]+?)(?:\.(?P=name))?\)"],
    **{
        f"{how.lower()}: ": [rf"^(?P<how>{how}): (?P<name>\S[^:]{{0,80}} :: \S+)"]
        for how in ("TIMEOUT", "XPASS", "UNRESOLVED")
    },
    "*** test '": [r"\* TEST '(?P<name>\S[^:]{0,80} :: \S+)' FAILED \*"],
    # cargo and nextest
    " stdout ----": [r"^---- (?:\[[\w-]+\] )?(?P<name>\S+(?: - .{1,200}\(line \d+\))?) stdout ----"],
    "s] ": [r"^(?P<how>FAIL|TIMEOUT|SIG[A-Z]+) \[ *[\d.]+s\] (?:\([^)]*\) )?\S+ (?P<name>\S+)$"],
    # PHPUnit, RSpec and Jest
    "test::": [r"^\d+\) (?:\w+\\)*(?P<name>\w+Test::\w+)"],
    "rspec ./": [r"^rspec \./\S+ # (?P<name>.{1,300})"],
    " › ": [r"^● (?P<name>.{1,200} › .{1,200})"],
    # ScalaTest, xUnit and XCTest
    " *** failed ***": [r"^(?:\[info\] +)?- (?P<name>.{1,300}?) \*\*\* FAILED \*\*\*"],
    " [fail]": [r"^(?:\[xUnit\.net [\d:.]+\] +)?(?P<name>\w+(?:\.\w+)+)(?:\(.{0,300}\))? \[FAIL\]$"],
    "' failed (": [r"^Test Case '(?:-\[)?(?:\w+\.)??(?P<owner>\w+)[ .](?P<name>\w+)\]?' failed \("],
    # JUnit under Maven, since and before Surefire 3
    " <<< ": [
        rf"{_MAVEN}(?P<name>\w+(?:\[.{{0,200}}\])?)\((?P<owner>{_JAVA_CLASS})\) +Time elapsed",
        rf"{_MAVEN}(?P<name>{_JAVA_CLASS}\.\w+(?:[(\[{{]\S.{{0,200}}?)?) +(?:-- )?Time elapsed",
    ],
}
# Lines under which tests are listed.
_LISTS: dict[str, tuple[str, str, Ending]] = {
    "running tests:": (r"running tests:$", r"(Test\S*) \(\d", "timed out"),
    "failed tests (": (r"Failed Tests \(\d+\):$", r"(\S[^:]{0,80} :: \S+)$", "failed"),
    "failing tests (": (r"Failing Tests \(\d+\):$", r"(\S[^:]{0,80} :: \S+)$", "failed"),
    "[error] failures:": (r"\[ERROR\] Failures:$", rf"\[ERROR\] +({_JAVA_CLASS}\.\w+)[:> ]", "failed"),
    "[error] errors:": (r"\[ERROR\] Errors:$", rf"\[ERROR\] +({_JAVA_CLASS}\.\w+)[:> ]", "failed"),
    "crashed tests:": (r"\[ERROR\] Crashed tests:$", rf"\[ERROR\] +({_JAVA_CLASS})$", "crashed"),
}
_TIMEOUTS = (
    "has timed out", "timed out after", "***timeout", "+ timeout +", "exceeded the maximum execution time",
    "the operation was canceled", "no output has been received", "timeout has been exceeded",
)  # fmt: skip
_CRASHES = (
    "segmentation fault", "segfault", "core dumped", "fatal python error", "fatal exception", "sigsegv",
    "sigabrt", "sigill", "sigbus", "aborted", "memory access fault", "illegal instruction", "sanitizer:",
    "terminate called", "has overflowed its stack",
)  # fmt: skip


class _Runner(NamedTuple):
    """How a runner says that a test starts, and what shows that it has ended."""

    marker: bytes
    start: str
    # With `{}` for the name.
    end: str
    parallel: bool = False


_RUNNERS = (
    _Runner(b"[ RUN ", rf"\[ RUN +\] ({_GTEST_ID})", r" (?:OK|FAILED|SKIPPED) +\] {}(?![\w/])"),
    _Runner(b"=== RUN ", r"^=== RUN +(\S+)", r"--- (?:PASS|FAIL|SKIP): {} "),
    _Runner(b".py::", rf"^({_PYTEST_ID})", r"{}(?s:.{{0,4000}}?)\b(?:PASSED|FAILED|SKIPPED|X[FP]A)"),
    _Runner(b" ... ", r"^test (\S+) \.\.\.", r"test {} \.\.\. (?:ok|FAILED|ignored|bench)"),
    _Runner(b" has been running", r"^test (\S+) has been running", r"test {} \.\.\. (?:ok|FAILED)", True),
    _Runner(b" Start ", r"^Start +\d+: (\S+)$", r"#\d+: {} ?\.", True),
    _Runner(b"Running ", rf"^\[INFO\] Running ({_JAVA_CLASS})$", r"Tests run: .{{0,200}} in {}", True),
)
_RUNNERS_BY_TEXT = {runner.marker.decode().lower(): runner for runner in _RUNNERS}
# A stack names the test when the runner has not: Python's frame, or the frame that Go's runner called.
_PYTHON_FRAME = re.compile(r'File "(?:[^"]*[/\\])?(\w*test\w*\.py)", line \d+,? in (test\w*)$')
_GO_FRAME = re.compile(r"\.(Test\w+)(?:\.func[\d.]+)?\(")
_STACK_LINES = 80

# Mocha numbers its failures under their count, and gives each suite's name a line of its own.
_MOCHA_COUNT, _MOCHA_DEPTH = " failing", 8

_TEXTS = (*_RESULTS, *_LISTS, _MOCHA_COUNT, *_TIMEOUTS, *_CRASHES, *_RUNNERS_BY_TEXT)
TEST_LITERALS = LiteralSet(_TEXTS)
_SUMMARY_OF_A_RUNNER = re.compile(r"Test +#\d+: |^\d+ - ")


def find_failing_tests(lines: Lines, cause_line: int = 0) -> tuple[FailedTest, ...]:
    """Return them in the order in which they first appear. `cause_line` may lie in a test that has no result."""
    found = {_TEXTS[place]: numbers for place, numbers in lines.find(TEST_LITERALS).items()}
    tests = [*_results(lines, found), *_listed(lines, found), *_numbered(lines, found.get(_MOCHA_COUNT, ()))]
    stops: dict[int, Ending] = {cause_line: "failed"} if cause_line else {}
    endings: tuple[tuple[Sequence[str], Ending], ...] = ((_CRASHES, "crashed"), (_TIMEOUTS, "timed out"))
    for texts, ending in endings:
        numbers = sorted({number for text in texts for number in found.get(text, ())})
        stops |= dict.fromkeys(numbers[-_MAX_STOPS:], ending)
    runners = [runner for text, runner in _RUNNERS_BY_TEXT.items() if text in found]
    for number, ending in stops.items():
        tests += _running(lines, runners, number, ending)
    if not tests:
        tests += [test for number, ending in stops.items() for test in _on_the_stack(lines, number, ending)][
            :1
        ]
    return _distinct(tests)


def _results(lines: Lines, found: dict[str, list[int]]) -> Iterator[FailedTest]:
    for text in _RESULTS.keys() & found.keys():
        for number in found[text][:_MAX_LINES_READ]:
            line = lines[number].removeprefix("##[error]")
            if match := next(filter(None, (re.search(each, line) for each in _RESULTS[text])), None):
                parts = match.groupdict()
                name = ".".join(filter(None, (parts.get("owner"), parts["name"])))
                yield FailedTest(name, number, _ending(parts.get("how") or ""))


def _ending(how: str) -> Ending:
    if "timeout" in how.lower():
        return "timed out"
    return "crashed" if re.search("Exception|SEG|SIG|ILLEGAL|aborted|crashed", how) else "failed"


def _listed(lines: Lines, found: dict[str, list[int]]) -> Iterator[FailedTest]:
    for text in _LISTS.keys() & found.keys():
        heading, item, ending = _LISTS[text]
        for first in (number for number in found[text][:_MAX_STOPS] if re.match(heading, lines[number])):
            for number in range(first + 1, min(first + MAX_TESTS, len(lines)) + 1):
                if not (match := re.match(item, lines[number])):
                    break
                yield FailedTest(match[1], number, ending)


def _numbered(lines: Lines, counts: Sequence[int]) -> Iterator[FailedTest]:
    for first in [
        number for number in counts[:_MAX_LINES_READ] if re.fullmatch(r"\d+ failing", lines[number])
    ][:_MAX_STOPS]:
        place, count = 1, min(int(lines[first].split()[0][:9]), MAX_TESTS)
        for number in range(first + 1, min(first + _MAX_LINES_READ, len(lines)) + 1):
            if place <= count and lines[number].startswith(f"{place}) "):
                below = [lines[each] for each in range(number, min(number + _MOCHA_DEPTH, len(lines) + 1))]
                if depth := next((at for at, line in enumerate(below, 1) if line.endswith(":")), 0):
                    yield FailedTest(" ".join(below[:depth]).removeprefix(f"{place}) ")[:-1], number)
                place += 1


def _running(lines: Lines, runners: Sequence[_Runner], stop: int, ending: Ending) -> Iterator[FailedTest]:
    """The tests that had started by this line, and never gave a result."""
    data, end = lines.data, lines.offset(stop + 1)
    # An error that stops nothing, or another test's result, says nothing of what runs beside it.
    stops_all = ending != "failed" and not _SUMMARY_OF_A_RUNNER.search(lines[stop])
    for runner in (each for each in runners if stops_all or each is _RUNNERS[0]):
        place = end
        for _ in range(_MAX_PARALLEL if runner.parallel else 1):
            if (place := data.rfind(runner.marker, max(0, end - _REACH_BYTES), place)) < 0:
                break
            number = lines.number_at(place)
            if match := re.search(runner.start, lines[number]):
                after = data[lines.offset(number) : end + _REACH_BYTES]
                if not re.search(runner.end.format(re.escape(match[1])).encode(), after):
                    yield FailedTest(match[1], number, ending)


def _on_the_stack(lines: Lines, stop: int, ending: Ending) -> Iterator[FailedTest]:
    for number in range(stop, min(stop + _STACK_LINES, len(lines))):
        line = lines[number]
        if ending != "failed" and (frame := _PYTHON_FRAME.match(line)):
            yield FailedTest("::".join(frame.groups()), number, ending)
        elif line.startswith("testing.tRunner(") and (frame := _GO_FRAME.search(lines[max(1, number - 2)])):
            yield FailedTest(frame[1], number - 2, "crashed" if ending == "failed" else ending)


def _distinct(tests: Iterable[FailedTest]) -> tuple[FailedTest, ...]:
    by_name: dict[str, FailedTest] = {}
    for test in sorted(tests, key=lambda each: each.line):
        first = by_name.setdefault(test.name, test)
        if first.ending == "failed":
            by_name[test.name] = FailedTest(test.name, first.line, test.ending)
    # Go fails a test along with its subtest, and Maven's summary repeats a name without its package.
    repeats = {name[:slash] for name in by_name for slash in range(len(name)) if name[slash] == "/"}
    repeats |= {
        short[1] for name in by_name if (short := re.match(r"(?:[a-z_]\w*\.)+([A-Z][\w$]*\.\w+)", name))
    }
    kept = [test for test in by_name.values() if test.name not in repeats][:MAX_TESTS]
    return tuple(
        FailedTest(printable(redact(test.name))[:MAX_NAME_CHARS], test.line, test.ending) for test in kept
    )
