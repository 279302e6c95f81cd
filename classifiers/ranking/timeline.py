"""How a run went: its steps, and the notices of failure and success along the way."""

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from typing import Literal

from classifiers.diagnosis import LogSpan
from classifiers.ranking.rulebook import Mark

Outcome = Literal["failed", "passed", "unknown"]
NEVER = 1 << 40


class Timeline:
    def __init__(self, logs: tuple[LogSpan, ...]) -> None:
        self.logs = logs
        self.logged_lines = sum(span.end - span.start + 1 for span in logs)
        self._starts = [span.start for span in logs]
        self.marks: dict[Mark, list[int]] = defaultdict(list)

    def span_of(self, number: int) -> LogSpan | None:
        place = bisect_right(self._starts, number) - 1
        return self.logs[place] if place >= 0 and number <= self.logs[place].end else None

    def in_log(self, number: int) -> bool:
        return self.span_of(number) is not None

    def place(self, mark: Mark, number: int) -> None:
        if self.next(mark, number) != number:
            insort(self.marks[mark], number)

    def next(self, mark: Mark, number: int) -> int:
        """The first line from this one on that has the mark, or NEVER."""
        numbers = self.marks[mark]
        place = bisect_left(numbers, number)
        return numbers[place] if place < len(numbers) else NEVER

    def previous(self, mark: Mark, number: int) -> int:
        """The last line before this one that has the mark, or 0."""
        numbers = self.marks[mark]
        place = bisect_left(numbers, number)
        return numbers[place - 1] if place else 0

    @property
    def outcome(self) -> Outcome:
        """What the CI system itself said. A failed step may be tolerated, so a later pass overrides it."""
        failures = self.marks[Mark.STEP_FAILED][-1:] + self.marks[Mark.JOB_FAILED]
        passed = self.previous(Mark.JOB_PASSED, NEVER)
        # An issue may paste a passing run beside a failing one, so a pass speaks only for its own log.
        if passed > max(failures, default=0) and len(self.logs) == 1 and not self.marks[Mark.JOB_FAILED]:
            return "passed"
        return "failed" if failures else "unknown"

    def step_outcome(self, number: int) -> Outcome:
        failed = self.next(Mark.STEP_FAILED, number)
        moved_on = min(self.next(Mark.STEP_PASSED, number), self.next(Mark.STEP_STARTED, number + 1))
        if failed < moved_on:
            return "failed"
        return "passed" if moved_on < NEVER and self.marks[Mark.STEP_FAILED] else "unknown"

    def in_script(self, number: int) -> bool:
        """GitHub Actions prints a step's script and variables before running it."""
        start = self.previous(Mark.STEP_STARTED, number + 1)
        end = self.next(Mark.SCRIPT_ENDED, start)
        return start > 0 and number <= end < self.next(Mark.STEP_STARTED, start + 1)

    def in_cleanup(self, number: int) -> bool:
        start = self.previous(Mark.CLEANUP, number + 1)
        return start > 0 and self.span_of(start) is self.span_of(number)

    def end_of_work(self, span: LogSpan) -> int:
        """The last line of a log before its clean-up."""
        return min(span.end, self.next(Mark.CLEANUP, span.start + 1) - 1)
