"""Whether a tracker is one in which a team files its own failures, or one to which users bring theirs."""

from collections.abc import Iterable

from bot.history.related.entry import Entry

# How many of the issues before a new one are looked at.
RECENT_ISSUES = 200
_MIN_OWN = 5
# Only the plainest of a project's own failures are counted, so a fifth of those means most in all.
_OWN_SHARE = 0.2


def is_teams_tracker(recent: Iterable[Entry]) -> bool:
    settled = [entry.is_own for entry in recent if entry.has_cause]
    return sum(settled) >= max(_MIN_OWN, _OWN_SHARE * len(settled))
