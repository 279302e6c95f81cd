"""Keeping `apply` and `undo` within GitHub's limits on writes: 80 a minute and 500 an hour."""

import time
from collections.abc import Callable, Iterable

from bot.github.errors import RateLimited

_HOUR_SECONDS = 3600
_GAP_SECONDS = 1.0
# Short of the limit, since a service may be writing with the same credentials.
_WRITES_PER_HOUR = 400


class Pacer:
    def __init__(
        self,
        writes_per_minute: float | None,
        earlier: Iterable[float] = (),
        clock: Callable[[], float] = time.time,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        """A stated rate replaces the default pacing. `earlier` are the times of other runs' writes."""
        self._gap_seconds = 60 / writes_per_minute if writes_per_minute else _GAP_SECONDS
        self._per_hour = None if writes_per_minute else _WRITES_PER_HOUR
        self._times = sorted(earlier)
        self._clock, self._sleep = clock, sleep

    def before_write(self) -> None:
        if self._per_hour:
            check_hourly(self._times, self._per_hour, self._clock())
        if self._times:
            self._sleep(min(self._gap_seconds, max(0, self._times[-1] + self._gap_seconds - self._clock())))
        self._times.append(self._clock())


def check_hourly(times: list[float], per_hour: int, now: float) -> None:
    """Raise RateLimited if one more would exceed the allowance. `times` are in order."""
    if len(times) >= per_hour and (wait_seconds := times[-per_hour] + _HOUR_SECONDS - now) > 0:
        raise RateLimited(wait_seconds)
