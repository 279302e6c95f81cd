"""What there is to say about an issue, and whether any of it is worth a comment.

We comment only to add something: a fix that fits, an earlier issue with the same failure, a cause buried in
a long or linked log, a request for what is missing, or a warning about a credential.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.evidence.report import Diagnosed, Report
from bot.issue import Issue, RelatedIssue
from bot.planning.advice import advise
from bot.planning.requests import Request, find_request
from bot.repository.settings import RepositorySettings
from classifiers.diagnosis import TITLE_LINE, Finding
from classifiers.whose import Ownership

# A reader finds the cause unaided in a log of a couple of screens, or among its last lines.
LONG_LOG_LINES = 100
LAST_LINES = 10
FIRM_CONFIDENCE = 0.9
# So many characters of a message, found in the reporter's own words, show that they have seen it.
_QUOTED_CHARS = 25


@dataclass(frozen=True, slots=True)
class Content:
    """All that a comment may say."""

    report: Report
    # With only the advice that is worth posting.
    cause: Finding | None = None
    related: Sequence[RelatedIssue] = ()
    # The issue that the cause's signature names.
    tracking: RelatedIssue | None = None
    # The signature that names the cause, where it is muted and the cause is therefore left out.
    muted: str | None = None
    muted_signatures: Collection[str] = ()
    filed_at: datetime | None = None
    request: Request | None = None
    credentials: Sequence[str] = ()
    ownership: Ownership = field(default_factory=Ownership)
    # The reporter has not pointed at the cause, and a reader would have to dig for it.
    buried: bool = False
    # The reporter sent what an earlier request of ours asked for.
    supplied: bool = False

    @property
    def shows_cause(self) -> bool:
        """A line that stands in plain sight is quoted only to say something about it."""
        has_more = self.buried or self.supplied or self.request or self.tracking
        return bool(self.cause and (self.cause.fix or has_more))


def content_of(
    issue: Issue,
    report: Report,
    settings: RepositorySettings,
    related: Sequence[RelatedIssue],
    ownership: Ownership,
    was_asked: bool,
    muted_signatures: Collection[str] = (),
) -> Content:
    cause = report.best.diagnosis.cause
    if cause and (cause.cascade or cause.confidence < settings.min_confidence):
        cause = None
    muted = cause.signature if cause and cause.builtin and cause.signature in muted_signatures else None
    if muted:
        cause = None
    tracked = cause.issue if cause and cause.issue != issue.number else None
    tracking = next((each for each in related if each.tracks), RelatedIssue(tracked or 0, 1, True))
    cause = cause and advise(cause, issue, report, ownership, settings.advice)
    cause = cause and replace(cause, links=tuple(link for link in cause.links if link != issue.url))
    speaks = settings.advice != "never" and not report.solved
    # A team needs no telling how to report its own failure.
    asks = speaks and settings.ask_for_info and not (ownership.whose == "project" or muted)
    return Content(
        report,
        cause,
        related=[
            each for each in related if each.linkable and each.number != tracked and settings.related_issues
        ],
        tracking=tracking if tracked else None,
        muted=muted,
        muted_signatures=muted_signatures,
        filed_at=issue.created_at,
        request=find_request(issue, report, cause, report.fields) if asks else None,
        credentials=sorted({kind for each in report.diagnosed for kind in each.credentials}),
        ownership=ownership,
        buried=bool(speaks and cause and _is_buried(cause, issue, report, ownership)),
        supplied=was_asked,
    )


def reason_to_speak(content: Content) -> str | None:
    if cause := content.cause:
        if cause.fix:
            return "a fix is known"
        if content.tracking:
            return "an issue tracks this failure"
        if content.buried:
            return "the cause is buried in a long or linked log"
        if content.supplied:
            return "the reporter supplied the cause"
    if content.related:
        return "an earlier issue has this failure" + (
            f"; {_why_muted(content.muted)}" if content.muted else ""
        )
    if content.request:
        return "details are missing"
    return "the report holds a credential" if content.credentials else None


def reason_for_silence(content: Content, settings: RepositorySettings) -> str:
    diagnosis = content.report.best.diagnosis
    if content.muted:
        return _why_muted(content.muted)
    if content.cause is None:
        return "no cause is certain enough" if diagnosis.failed else "no failure was found"
    if not (diagnosis.cause and diagnosis.cause.fix):
        return "the cause is in plain sight and no fix is known"
    if settings.advice == "never":
        return "built-in advice is turned off"
    if content.report.solved:
        return "the reporter has solved it"
    if content.ownership.doubtful:
        return "the fix is a guess, and most failures in this tracker are the project's own"
    if content.ownership.whose == "project":
        return f"the failure is the project's own: {content.ownership.reasons[0]}"
    return "the report already holds the fix that is known"


def _why_muted(name: str) -> str:
    return (
        f"{name} is muted here, since maintainers kept rejecting it (`/buildmedic unmute {name}` undoes that)"
    )


def _is_buried(cause: Finding, issue: Issue, report: Report, ownership: Ownership) -> bool:
    best = report.best
    if cause.line == TITLE_LINE or "explained" in ownership.grounds or _is_quoted(cause, issue.title):
        return False
    if best.source.kind in ("attachment", "gist", "job"):
        posted = [each for each in report.diagnosed if each.source.kind in ("body", "comment")]
        return not (_is_quoted(cause, issue.body) or any(_names_a_cause(each) for each in posted))
    # Whoever pastes a long log of their own CI or crash has read it.
    if ownership.grounds or (ownership.whose != "unknown" and cause.confidence < FIRM_CONFIDENCE):
        return False
    return any(
        span.end - span.start >= LONG_LOG_LINES
        and span.start + LAST_LINES <= cause.line <= span.end - LAST_LINES
        for span in best.diagnosis.logs
    )


def _names_a_cause(posted: Diagnosed) -> bool:
    """Whether a post holds an error that says what is wrong, and not only that something died or timed out."""
    cause = posted.diagnosis.cause
    return bool(
        cause
        and cause.line != TITLE_LINE
        and not cause.cascade
        and cause.confidence >= FIRM_CONFIDENCE
        and cause.category not in ("crash", "resources", "ci-infrastructure")
    )


def _is_quoted(cause: Finding, text: str) -> bool:
    """Whether the text holds a stretch of the cause's message. Paths differ from one copy to the next."""
    words = [word for word in cause.text.lower().split() if "/" not in word and "\\" not in word]
    text, message = " ".join(text.lower().split()), " ".join(words)
    starts = range(0, max(1, len(message) - _QUOTED_CHARS + 1), 4)
    return len(message) >= _QUOTED_CHARS // 2 and any(
        message[at : at + _QUOTED_CHARS] in text for at in starts
    )
