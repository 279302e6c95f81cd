"""The lines that name earlier issues: each one's title, why it matches, and how it ended."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime

from bot.issue import Likeness, RelatedIssue, Resolution
from classifiers.text.markdown import code_span

_MAX_TITLE_CHARS = 120
_MAX_LIKENESSES = 3
_TITLED = re.compile(
    r"(?m)^(?P<lead>- |This failure is tracked in )(?P<named>#(?P<number>\d{1,10}) (`+).+?\4(?!`))"
)
_LIKENESSES: dict[Likeness, str] = {
    "test": "the same failing test",
    "error": "the same error",
    "similar error": "a similar error",
    "title": "a similar title",
    "text": "a similar description",
    "gpu": "the same GPU",
    "time": "a date within days of this one",
}
# Each makes the other not worth saying.
_IMPLIED: dict[Likeness, Likeness] = {"error": "similar error", "title": "text"}
_COMMENT_URL = re.compile(r"https?://[\w.:-]+(?:/[\w.-]+){2}/issues/\d+#issuecomment-\d+", re.ASCII)


def word_repeats(related: Sequence[RelatedIssue], filed_at: datetime | None) -> str:
    """`filed_at` is when the new issue was opened."""
    if not related:
        return ""
    lead = "an earlier issue" if len(related) == 1 else "earlier issues"
    return "\n".join([f"This looks like {lead}:\n", *(_line(each, filed_at) for each in related)])


def word_tracking(tracking: RelatedIssue | None, filed_at: datetime | None) -> str:
    """Where the tracking issue could not be read, nothing is said of how it stands."""
    if tracking is None:
        return ""
    ending = f" {_ending(tracking.resolution, filed_at)}" if tracking.resolution else ""
    return f"This failure is tracked in {_named(tracking)}.{ending}"


def without_stale_titles(text: str, title_of: Callable[[int], str]) -> str:
    """Leave only the number of each named issue whose title is no longer the one that the text gives."""

    def current(found: re.Match[str]) -> str:
        number = int(found["number"])
        is_current = found["named"] == _named(RelatedIssue(number, 0, False, title=title_of(number)))
        return found[0] if is_current else f"{found['lead']}#{number}"

    return _TITLED.sub(current, text)


def _named(link: RelatedIssue) -> str:
    title = " ".join(link.title.split())
    title = title if len(title) <= _MAX_TITLE_CHARS else title[: _MAX_TITLE_CHARS - 1] + "…"
    return f"#{link.number} {code_span(title)}" if title else f"#{link.number}"


def _line(link: RelatedIssue, filed_at: datetime | None) -> str:
    return f"- {_named(link)} has {word_likeness(link)}. {_ending(link.resolution or Resolution(link.state), filed_at)}"


def word_likeness(link: RelatedIssue) -> str:
    shares = link.shares or (("error",) if link.same_error else ("text",))
    implied = {_IMPLIED.get(each) for each in shares}
    *others, last = [_LIKENESSES[each] for each in shares if each not in implied][:_MAX_LIKENESSES]
    return f"{', '.join(others)} and {last}" if others else last


def _ending(ending: Resolution, filed_at: datetime | None) -> str:
    day = ending.at and f"{ending.at:%Y-%m-%d}"
    on = f" on {day}" if day else ""
    match ending.kind:
        case "open" if ending.as_of:
            return f"On {ending.as_of:%Y-%m-%d} it was still open{f', since {day}' if day else ''}."
        case "open":
            return f"It has been open since {day}." if day else "It is still open."
        case "fixed":
            commit = ending.commit if re.fullmatch("[0-9a-f]{7,64}", ending.commit) else "a commit"
            fixed = f"It was fixed by {f'#{ending.number}' if ending.number else commit}{on}"
            is_back = ending.at and filed_at and ending.at < filed_at
            return (
                f"{fixed}, so if this build has that fix, **the failure is back**."
                if is_back
                else f"{fixed}."
            )
        case "duplicate":
            return f"It was closed as a duplicate{f' of #{ending.number}' if ending.number else ''}{on}."
        case "answered":
            linked = _COMMENT_URL.fullmatch(ending.answer_url)
            where = (
                f"[this comment]({ending.answer_url})" if linked else f"its comment number {ending.number}"
            )
            return f"It was answered in {where}, and closed{on}."
        case "not planned":
            return f"It was closed as not planned{on}."
        case "closed":
            return f"It was closed{on}." if on else "It is closed."
