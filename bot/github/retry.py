"""The one policy for trying again: how long to pause after a failure, and when to give up."""

from collections.abc import Callable
from dataclasses import dataclass
from time import sleep
from typing import TypeVar

from bot.github.errors import GitHubError, PassingFault, RateLimited

# A longer pause ends a command unless it was told to wait. Every command that waits can also resume.
SHORT_WAIT_SECONDS = 120
MAX_FAULTS = 4
# Doubling from a minute, these outlast GitHub's longest secondary limit, which is an hour.
MAX_LIMITS = 7
_LONGEST_FAULT_PAUSE_SECONDS = 600
_LONGEST_LIMIT_PAUSE_SECONDS = 3600

Result = TypeVar("Result")


def pause_after(error: Exception, failures: int) -> float:
    """Return the seconds to wait, given how many attempts failed before this one. Never less than GitHub asks."""
    growth = 2.0 ** min(failures, 20)
    if isinstance(error, RateLimited):
        backoff = min(error.wait_seconds * growth, _LONGEST_LIMIT_PAUSE_SECONDS) if error.secondary else 0
        return max(error.wait_seconds, backoff)
    asked = error.wait_seconds if isinstance(error, PassingFault) else 0
    return max(asked, min(growth, _LONGEST_FAULT_PAUSE_SECONDS))


@dataclass(frozen=True, slots=True)
class Retry:
    """For a process that can sleep. The service's queue takes `pause_after`, and waits without a thread."""

    # Sit out long rate limits too.
    wait: bool = False
    # Told of each rate limit that is sat out.
    announce: Callable[[str], object] = lambda message: None

    def __call__(self, attempt: Callable[[], Result]) -> Result:
        """Call `attempt`, which must be safe to repeat, until it succeeds or patience runs out."""
        faults = limits = 0
        while True:
            try:
                return attempt()
            except RateLimited as limit:
                limit.wait_seconds = seconds = pause_after(limit, limits)
                limits += 1
                if limits > MAX_LIMITS or (seconds > SHORT_WAIT_SECONDS and not self.wait):
                    raise
                self.announce(f"GitHub's rate limit is reached. Waiting {_duration(seconds)}.")
            except PassingFault as fault:
                seconds = pause_after(fault, faults)
                faults += 1
                if faults > MAX_FAULTS or seconds > SHORT_WAIT_SECONDS:
                    raise
            sleep(seconds)


def explain(error: GitHubError) -> str:
    """Say why a command stops, and how to go on."""
    if isinstance(error, RateLimited):
        return (
            f"GitHub's rate limit is reached. Progress is saved: run the same command in "
            f"{_duration(error.wait_seconds)} to resume, or add --wait."
        )
    if isinstance(error, PassingFault):
        return f"{error}. Progress is saved: run the same command to resume."
    return f"{error}. Check the name, and that BUILDMEDIC_GITHUB_TOKEN or the App has access."


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:.0f} minutes"
