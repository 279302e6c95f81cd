"""Reading which failure each of a repository's issues describes."""

import hashlib
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import islice

from bot.evidence.gather import Diagnoser, Follow, gather
from bot.evidence.links import find_links
from bot.evidence.report import Diagnosed, Report
from bot.github.errors import Gone
from bot.github.issues import Issues
from bot.github.payloads import Json, format_time, issue_from_json
from bot.history.runs.ledger import TrackedIssue
from bot.history.runs.memos import read_memo
from bot.history.runs.store import RunStore
from bot.issue import FILED_MARK, MAINTAINER_ASSOCIATIONS, Issue
from bot.workflow import DAY_SECONDS, KEPT_DAYS
from classifiers.identity import IDENTITY_VERSION, Identity, group, identify
from classifiers.identity.errors import telling_words

MAX_OPEN_ISSUES = 3_000
MAX_CLOSED_ISSUES = 300
# Each listing reaches back a little, for GitHub's lag and for clocks that differ.
_OVERLAP_SECONDS = 120
_SAVED_AT_ONCE = 100


@dataclass(slots=True)
class Tracker:
    issues: Issues
    store: RunStore
    diagnoser: Diagnoser
    follow: Follow
    login: str
    # For how many issues that paste no error the linked logs may still be read.
    follows_left: int = 30
    # Where nothing is kept, only the issues that may mention one of these are worth diagnosing.
    about: Collection[Identity] | None = None
    # Told of each issue that we opened.
    on_ours: Callable[[Issue], object] = lambda issue: None

    def refresh(self, now: float, tracking: Iterable[int] = ()) -> None:
        """Read what has changed since the last time, and any of these tracking issues that is not known yet."""
        known, since = self.store.load_issues(), self.store.load_notes().issues_read_at
        clues = None if self.about is None else {_clue(each) for each in self.about}
        with suppress(Gone):  # which means that the repository has issues turned off
            listed = self._changed(since)
            while batch := list(islice(listed, _SAVED_AT_ONCE)):
                read = (self._read(data, known.get(data["number"]), clues, now) for data in batch)
                changed = [each for each in read if each and each != known.get(each.number)]
                self.store.save_issues(changed)
                known |= {each.number: each for each in changed}
        for number in sorted({*tracking} - {*known}):
            found = TrackedIssue(number, disowned=True)
            with suppress(Gone):
                if not (issue := issue_from_json(data := self.issues.get(number))).is_pull_request:
                    found = _with_state(TrackedIssue(number), issue, data)
            self.store.save_issues([found])
        self.store.save_notes(replace(self.store.load_notes(), issues_read_at=now))

    def _changed(self, since: float | None) -> Iterator[Json]:
        def listed(limit: int, **query: str) -> Iterator[Json]:
            return islice(
                self.issues.client.items(f"{self.issues.path}/issues", follow=False, **query), limit
            )

        if since is not None:
            moment = format_time(datetime.fromtimestamp(since - _OVERLAP_SECONDS, UTC))
            yield from listed(MAX_OPEN_ISSUES, state="all", since=moment)
            return
        yield from listed(MAX_OPEN_ISSUES, state="open")
        yield from (closed := list(listed(MAX_CLOSED_ISSUES, state="closed", sort="updated")))
        if len(closed) == MAX_CLOSED_ISSUES:
            yield from listed(MAX_CLOSED_ISSUES, state="closed", creator=self.login)

    def _read(
        self, data: Json, known: TrackedIssue | None, clues: set[str] | None, now: float
    ) -> TrackedIssue | None:
        issue = issue_from_json(
            data, repository=self.issues.repository, repository_id=self.issues.repository_id
        )
        if issue.is_pull_request:
            return None
        text = f"{IDENTITY_VERSION}\n{issue.title}\n{issue.body}"
        digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()
        if issue.author.lower() == self.login.lower() and issue.body.startswith(FILED_MARK):
            self.on_ours(issue)
            known = known or read_memo(issue.body).issue
        if known and (known.ours or known.digest == digest):
            return _with_state(replace(known, number=issue.number), issue, data)
        lowered = text.lower()
        report = (
            gather(issue, self.diagnoser) if clues is None or any(each in lowered for each in clues) else None
        )
        identities = described(report) if report else ()
        is_recent = issue.created_at is None or issue.created_at.timestamp() > now - KEPT_DAYS * DAY_SECONDS
        follows = not identities and is_recent and self.follows_left > 0 and bool(find_links(issue))
        if follows:
            self.follows_left -= 1
            identities = described(gather(issue, self.diagnoser, self.follow))
        if not (identities or follows or known):
            return None
        return _with_state(TrackedIssue(issue.number, identities, digest=digest), issue, data)


def described(report: Report) -> tuple[Identity, ...]:
    """The failure that a report is surely about: the one that it pastes, or else the only one behind its links."""
    for kinds in (("body",), ("job", "attachment", "gist")):
        found = [_identity(each) for each in report.diagnosed if each.source.kind in kinds]
        if groups := group(found):
            sure = found[groups[0][0]]
            return (sure,) if sure and len(groups) == 1 else ()
    return ()


def _identity(diagnosed: Diagnosed) -> Identity | None:
    source = diagnosed.source
    return identify(diagnosed.diagnosis, job=source.name if source.kind == "job" else "", step=source.step)


def _clue(identity: Identity) -> str:
    """A word that any report of the failure is all but sure to hold."""
    text = " ".join(identity.tests[:1]).rpartition(".")[2] or identity.subject or identity.error
    # Normalising puts `N` for numbers, and a report may leave out the exception's class.
    words = telling_words(re.sub(r"\w*(?<![A-Z])N(?![a-z]{2})\w*|\w*(?:Error|Exception)\b", " ", text))
    return max(sorted(words), key=len, default="")


def _with_state(tracked: TrackedIssue, issue: Issue, data: Json) -> TrackedIssue:
    created_at = issue.created_at.timestamp() if issue.created_at else 0
    if issue.state == "open":
        return replace(tracked, created_at=created_at, closed_at=None, declined=False)
    closed_at, closer = issue.closed_at or issue.updated_at, (data.get("closed_by") or {}).get("login", "")
    # A reporter who gives up, or a robot that closes stale issues, has decided nothing for the project.
    is_outsider = closer == issue.author and issue.author_association not in MAINTAINER_ASSOCIATIONS
    decides = tracked.ours if is_outsider else not closer.endswith("[bot]")
    return replace(
        tracked,
        created_at=created_at,
        closed_at=closed_at.timestamp() if closed_at else 0,
        declined=issue.state_reason == "duplicate" or (issue.state_reason == "not_planned" and decides),
    )
