"""How much we read for one issue, or one watched run. GitHub's own limit on an attachment is 25 MB."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    links: int = 10
    jobs_per_run: int = 10
    download_bytes: int = 128 << 20
    # All the members of one archive together. A worker needs memory for much else, so this is half of a local file's.
    unpacked_bytes: int = 128 << 20
    members: int = 1_000
    redirects: int = 5
    download_seconds: float = 60
    issue_seconds: float = 180
    # How long after its start a linked job is waited for. GitHub stops a job on its own runners then.
    running_job_seconds: float = 6 * 3600
    # No further log of a watched run is started once any of these is reached.
    run_logs: int = 300
    run_bytes: int = 1 << 30
    run_seconds: float = 600


class Unreadable(Exception):
    """The message is our own phrase, fit for a comment, such as "it has expired"."""


class Unreachable(Unreadable):
    """It may well be readable in a moment."""
