"""The texts that an issue offers, and the diagnosis that they add up to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from bot.issue import Issue, is_marked
from classifiers.diagnosis import TITLE_LINE, Diagnosis
from classifiers.logs.prose import Look, look_of
from classifiers.whose.signs import Sign

MAX_FOLLOW_UPS = 20
# Below this a finding is more a guess than a cause, and should not displace another source's.
BELIEVED_CONFIDENCE = 0.6
NO_PROBLEM = -1

SourceKind = Literal["body", "comment", "attachment", "gist", "job", "file"]


@dataclass(frozen=True, slots=True)
class Source:
    """Where a log came from. Names are untrusted text; the URL is one that we built or checked."""

    kind: SourceKind = "body"
    # A file's, an archive member's or a job's name.
    name: str = ""
    url: str = ""
    # For a job: the failed step, and the other jobs that failed alike.
    step: str = ""
    alike: tuple[str, ...] = ()
    # Which post holds or links it: 0 for the body, then its place among the issue's comments, from 1.
    post: int = 0


@dataclass(frozen=True, slots=True)
class Diagnosed:
    source: Source
    diagnosis: Diagnosis
    # Kinds of live-looking credential in the text, such as "GitHub token".
    credentials: tuple[str, ...] = ()

    @property
    def is_believed(self) -> bool:
        """Whether it shows a real cause. An error in the title is seldom whole, so it does not count."""
        cause = self.diagnosis.cause
        return bool(
            cause
            and cause.confidence >= BELIEVED_CONFIDENCE
            and not cause.cascade
            and cause.line != TITLE_LINE
        )


@dataclass(frozen=True, slots=True)
class Unread:
    """A source that could not be read. The reason is our own phrase, such as "it has expired"."""

    source: Source
    reason: str


@dataclass(frozen=True)
class Report:
    diagnosed: tuple[Diagnosed, ...] = ()
    unread: tuple[Unread, ...] = ()
    title: str = ""
    # The answers of an issue form, by heading.
    fields: Mapping[str, str] = field(default_factory=dict)
    # The reporter's last word is that it is solved.
    solved: bool = False
    # For each follow-up, the post that raised the problem which it is about: 0 for the body, or NO_PROBLEM.
    problems: Mapping[int, int] = field(default_factory=dict)
    # What shows whose failure it is. None where nothing failed, or a log has no report around it.
    signs: tuple[Sign, ...] | None = None

    @cached_property
    def best(self) -> Diagnosed:
        """The source whose finding the comment leads with.

        That is a real cause of the latest problem that the reporter has presented, with a fix if there is one.
        """
        with_logs = {each.source.post for each in self.diagnosed if _is_linked(each) and each.diagnosis.cause}
        candidates = (
            each for each in self.diagnosed if not (each.source.post in with_logs and _is_remark(each))
        )
        return max(candidates, key=self._usefulness, default=Diagnosed(Source(), Diagnosis()))

    def _usefulness(self, each: Diagnosed) -> tuple[bool, bool, bool, int, bool, int, float]:
        cause, post = each.diagnosis.cause, each.source.post
        if cause is None:
            return False, False, False, 0, False, -post, 0.0
        problem, believed = self.problems.get(post, 0), each.is_believed
        has_fix = believed and bool(cause.fix)
        return True, not cause.cascade, believed, problem, has_fix, -post, round(cause.confidence, 1)


def _is_linked(each: Diagnosed) -> bool:
    return each.source.kind not in ("body", "comment")


def _is_remark(each: Diagnosed) -> bool:
    """A line such as "the nightly build failed with exit code 1" only announces the log that its post links."""
    cause = each.diagnosis.cause
    if cause is None or _is_linked(each) or cause.signature or len(cause.context) > 2:
        return False
    return look_of(cause.text) is not Look.OUTPUT or "://" in cause.text or "exit code" in cause.text


def reporter_posts(issue: Issue) -> list[tuple[Source, str]]:
    """Return the body and the reporter's latest comments, with what those only quote from above left blank."""
    posts = [(Source("body", url=issue.url), issue.body)]
    if not any(each.author == issue.author for each in issue.comments):
        return posts
    said = {_unquoted(line) for line in issue.body.split("\n")}
    for place, comment in enumerate(issue.comments, 1):
        lines = comment.body.split("\n")
        if comment.author == issue.author and not is_marked(comment.body):
            own = ("" if line.startswith(">") and _unquoted(line) in said else line for line in lines)
            posts.append((Source("comment", url=comment.url, post=place), "\n".join(own)))
        said.update(map(_unquoted, lines))
    return posts[:1] + posts[1:][-MAX_FOLLOW_UPS:]


def text_behind(issue: Issue, diagnosed: Diagnosed) -> str:
    """Return a post's text. Of a linked log only the lines around the cause are kept, so the others are blank."""
    cause = diagnosed.diagnosis.cause
    if cause is None or not _is_linked(diagnosed):
        return dict(reporter_posts(issue)).get(diagnosed.source, "")
    kept = dict(cause.context) or {cause.line: cause.text}
    return "\n" * (min(kept) - 1) + "\n".join(kept.get(at, "") for at in range(min(kept), max(kept) + 1))


def _unquoted(line: str) -> str:
    return line.lstrip("> ").rstrip()
