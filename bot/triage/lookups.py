"""What triage asks GitHub besides the issue, and may keep for a while: labels, and who is a member."""

import threading
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from cachetools import TTLCache

from bot.github.client import PAGE_SIZE
from bot.github.issues import Issues, Labels
from bot.issue import MAINTAINER_ASSOCIATIONS, Issue
from bot.triage.commands import COMMANDING_ROLES

_MAX_ROLE_LOOKUPS = 10

Answer = TypeVar("Answer")


class Lookups:
    """Threads may share it."""

    def __init__(self) -> None:
        self._kept: TTLCache[Hashable, Any] = TTLCache(maxsize=4096, ttl=600)
        self._lock = threading.Lock()

    def labels(self, issues: Issues) -> Labels:
        """They are kept only where listing them takes several requests."""
        key = issues.repository_id
        return self._ask(key, issues.all_labels, keep=lambda labels: len(labels.names) > PAGE_SIZE)

    def expire_labels(self, repository_id: int) -> None:
        with self._lock:
            self._kept.pop(repository_id, None)

    def with_authors_role(self, issues: Issues, issue: Issue) -> Issue:
        """GitHub shows Apps and workflows a member whose membership is private as any outsider."""
        login = issue.author
        if issue.author_association in MAINTAINER_ASSOCIATIONS or login.endswith("[bot]"):
            return issue
        is_member = bool(self._maintainers(issues, [login])) or self._ask(
            (issues.repository_id, "member", login), lambda: issues.is_member(login)
        )
        return replace(issue, author_association="MEMBER") if is_member else issue

    def with_commenters_roles(self, issues: Issues, issue: Issue) -> Issue:
        """One maintainer's reply is enough to keep us quiet, so ask only while none is plain to see."""
        others = [each for each in issue.comments if each.author != issue.author and not each.author_is_bot]
        if any(each.author_association in MAINTAINER_ASSOCIATIONS for each in others):
            return issue
        members = self._maintainers(issues, (each.author for each in others))
        comments = (
            replace(each, author_association="MEMBER") if each.author in members else each
            for each in issue.comments
        )
        return replace(issue, comments=tuple(comments))

    def _maintainers(self, issues: Issues, logins: Iterable[str]) -> set[str]:
        def role(login: str) -> str:
            return self._ask((issues.repository_id, "role", login), lambda: issues.role(login))

        asked = list(dict.fromkeys(logins))[:_MAX_ROLE_LOOKUPS]
        return {login for login in asked if role(login) in COMMANDING_ROLES}

    def _ask(
        self, key: Hashable, ask: Callable[[], Answer], keep: Callable[[Answer], bool] = lambda answer: True
    ) -> Answer:
        with self._lock:
            answer: Answer | None = self._kept.get(key)
        if answer is None:
            answer = ask()
            if keep(answer):
                with self._lock:
                    self._kept[key] = answer
        return answer
