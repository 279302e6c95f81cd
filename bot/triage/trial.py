"""`buildmedic doctor --live`: act as a reporter and a maintainer would, and see that the installation answers."""

import time
from collections.abc import Callable, Iterator
from time import sleep

from bot.github.checkup import Check
from bot.github.errors import GitHubError
from bot.github.issues import Issues
from bot.github.payloads import issue_from_json
from bot.github.retry import Retry
from bot.issue import Comment, Issue
from bot.planning.marker import our_comments, recall
from bot.repository.settings import RepositorySettings

_POLL_SECONDS = 3
_TITLE = "Trial of buildmedic: the build stops at an unknown type"
# The fix is an exact change to the code, which is posted even when a bot opens the issue. Each edit names another
# type, so that the label still fits and only the comment has to change.
_FIRST, _SECOND, _THIRD = "uint16_t", "uint32_t", "uint64_t"
_BODY = """\
`buildmedic doctor --live` opened this issue, and closes it when it is done. The failure is made up.

I ran `make` on Ubuntu 24.04 with GCC 13:

```
src/main.cpp:4:1: error: '{type_name}' does not name a type
make: *** [Makefile:12: main.o] Error 1
```
"""
_NO_ANSWER = (
    "Run `buildmedic doctor --repo {repository}`, and read the service's log. "
    "With the Action, look at the workflow's latest run. If it is only slow, raise --wait."
)


def obstacle(settings: RepositorySettings) -> str | None:
    """Name the setting under which a sound installation would not comment."""
    silencers = {
        "dry_run: true": settings.dry_run,
        "review: true": settings.review,
        "comment: false": not settings.comment,
        "advice: never": settings.advice == "never",
    }
    return next((name for name, is_set in silencers.items() if is_set), None)


class _Failed(Exception):
    pass


class Trial:
    def __init__(self, issues: Issues, wait_seconds: int) -> None:
        self._issues, self._wait_seconds = issues, wait_seconds
        self._number = 0

    def run(self, show: Callable[[Check], object]) -> None:
        """The issue is closed however this ends, even on Ctrl-C."""
        opened = self._issues.open_issue(_TITLE, _BODY.format(type_name=_FIRST), ())
        self._number = opened["number"]
        try:
            show(Check("ok", f"opened {opened['html_url']}"))
            for check in self._steps():
                show(check)
        except _Failed as failure:
            show(Check("fault", str(failure), _NO_ANSWER.format(repository=self._issues.repository)))
        finally:
            show(self._close())

    def _steps(self) -> Iterator[Check]:
        issue, comment, seconds = self._await_comment(_FIRST, "no comment came")
        yield Check("ok", f"{comment.author} commented after {seconds:.0f} s, and named the cause")
        labels = [name for name in recall(issue, comment.author).labels if name in issue.labels]
        if labels:
            yield Check("ok", f"it added the label {', '.join(labels)}")
        else:
            remedy = (
                "That is right if `label` or `create_labels` is off. A token's account needs the Write role."
            )
            yield Check("warning", "it added no label, so taking one off is not tried", remedy)

        self._update(body=_BODY.format(type_name=_SECOND))
        issue, edited, seconds = self._await_comment(_SECOND, "the comment did not follow an edit")
        if edited.id != comment.id or len(self._comments(issue)) > 1:
            remedy = "Only one installation may serve a repository. Is both a service and the Action set up?"
            yield Check("fault", "the issue has more than one comment from buildmedic", remedy)
            return
        yield Check("ok", f"after an edit of the issue, it edited the same comment in {seconds:.0f} s")

        if labels:
            Retry()(lambda: self._issues.remove_label(self._number, labels[0]))
            # Nothing shows that a label was left off, so cause a triage whose end can be seen.
            self._update(body=_BODY.format(type_name=_THIRD))
            issue, _, _ = self._await_comment(_THIRD, "the comment did not follow a second edit")
            if labels[0] in issue.labels:
                yield Check(
                    "fault", f"{labels[0]} was taken off, and came back", "See who added it, on the issue."
                )
            else:
                yield Check("ok", f"{labels[0]} was taken off, and stayed off after the next triage")

    def _await_comment(self, type_name: str, failure: str) -> tuple[Issue, Comment, float]:
        started = time.monotonic()
        while True:
            # Labels go on before the comment is written, so they are read after it.
            comments = Retry()(lambda: self._issues.comments(self._number))
            data = Retry()(lambda: self._issues.get(self._number))
            issue = issue_from_json(data, comments=comments)
            seconds = time.monotonic() - started
            if found := [each for each in self._comments(issue) if type_name in each.body]:
                return issue, found[0], seconds
            if seconds > self._wait_seconds:
                raise _Failed(f"{failure} within {self._wait_seconds} s")
            sleep(_POLL_SECONDS)

    def _comments(self, issue: Issue) -> list[Comment]:
        """A person's token may be trying an App or the Action, whose login it does not know."""
        own = self._issues.client.github.login()
        logins = dict.fromkeys([own, *(each.author for each in issue.comments if each.author_is_bot)])
        return [comment for login in logins for comment in our_comments(issue, login)]

    def _update(self, **fields: str) -> None:
        path = f"{self._issues.path}/issues/{self._number}"
        Retry()(lambda: self._issues.client.request("PATCH", path, body=fields))

    def _close(self) -> Check:
        try:
            self._update(state="closed", state_reason="not_planned")
        except GitHubError as error:
            return Check("fault", str(error), f"Close issue {self._number} by hand.")
        return Check("ok", f"closed issue {self._number}")
