"""When the next write may go. Callers keep the times of earlier ones, in memory or in a database."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from bot.github.errors import RateLimited

HOUR_SECONDS = 3600


def hourly_turn(times: Sequence[float], per_hour: int) -> float:
    """Return when one more fits an hourly allowance above 0. `times` are those of the others, oldest first."""
    return times[-per_hour] + HOUR_SECONDS if len(times) >= per_hour else 0


@dataclass(frozen=True, slots=True)
class Pace:
    # GitHub asks for a second between writes, and allows 500 an hour.
    interval_seconds: float = 1
    per_hour: int | None = 500

    @classmethod
    def of(cls, writes_per_minute: float | None, per_hour: int = 500) -> Self:
        """A stated rate replaces both limits."""
        return cls(60 / writes_per_minute, None) if writes_per_minute else cls(per_hour=per_hour)

    def next_turn(self, times: Sequence[float]) -> float:
        """`times` are those of the latest writes, oldest first. The last `per_hour` of them are enough."""
        spaced = times[-1] + self.interval_seconds if times else 0
        return max(spaced, hourly_turn(times, self.per_hour) if self.per_hour else 0)


class Pacer:
    """Keeps one process to a pace."""

    def __init__(
        self,
        pace: Pace,
        earlier: Iterable[float] = (),
        clock: Callable[[], float] = time.time,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._pace, self._clock, self._sleep = pace, clock, sleep
        self._times = sorted(min(each, clock()) for each in earlier)

    def before_write(self) -> None:
        """Sleep out the interval, but raise RateLimited for the hourly allowance."""
        now = self._clock()
        turn = self._pace.next_turn(self._times)
        if turn > now + self._pace.interval_seconds:
            raise RateLimited(turn - now)
        if turn > now:
            self._sleep(turn - now)
        self._times.append(self._clock())
