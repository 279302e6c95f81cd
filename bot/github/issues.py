"""Reading and writing one repository's issues. No redirect is followed out of the repository."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import quote

from bot.github.client import Client
from bot.github.errors import Gone, Moved, PassingFault, Refused
from bot.github.payloads import (
    Json,
    comment_from_json,
    event_from_json,
    format_time,
    issue_from_json,
    repository_name,
)
from bot.issue import Comment, Event, Issue

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Labels:
    names: tuple[str, ...] = ()
    # These exist too, but cannot be added to an issue.
    archived: tuple[str, ...] = ()


class Issues:
    def __init__(self, client: Client, repository: str, repository_id: int = 0) -> None:
        self.client = client
        self.repository = repository
        self.repository_id = repository_id

    @property
    def path(self) -> str:
        return f"/repos/{self.repository}"

    def get(self, number: int) -> Json:
        """Raise Moved if the issue was transferred. If its repository was renamed, take up the new name."""
        try:
            data = self.client.get(f"{self.path}/issues/{number}", follow=False)
        except Moved as moved:
            # Both cases redirect to a repository's id, which only a transfer changes.
            repository_id = self.repository_id or self.client.get(self.path)["id"]
            if not moved.location.endswith(f"/repositories/{repository_id}/issues/{number}"):
                raise
            data = self.client.get(moved.location, follow=False)
            self.repository = repository_name(data) or self.repository
        if not isinstance(data, dict) or "number" not in data:
            raise PassingFault(f"the answer for issue {number} is no issue. Check the API URL.")
        return data

    def read(self, number: int) -> Issue:
        """The issue as it is now, with its comments and events."""
        return issue_from_json(
            self.get(number),
            repository=self.repository,
            repository_id=self.repository_id,
            comments=self.comments(number),
            events=self.events(number),
        )

    def check_access(self) -> None:
        """Raise Refused if it is the whole tracker that is out of reach, which someone may yet mend."""
        try:
            self.client.get(f"{self.path}/issues", per_page=1)
        except Gone as error:
            remedy = f"Check that {self.repository} has issues, and that the token or App has access to them"
            raise Refused(f"{error}. {remedy}", error.status) from error

    def comments_since(self, moment: datetime) -> tuple[Comment, ...]:
        """The comments on any issue that were written or edited since."""
        listed = self.client.items(f"{self.path}/issues/comments", since=format_time(moment))
        return tuple(map(comment_from_json, listed))

    def comments(self, number: int) -> tuple[Comment, ...]:
        listed = self.client.items(f"{self.path}/issues/{number}/comments", follow=False)
        return tuple(map(comment_from_json, listed))

    def events(self, number: int) -> tuple[Event, ...]:
        return tuple(map(event_from_json, self._optional_list(f"issues/{number}/events", follow=False)))

    def labels(self) -> tuple[str, ...]:
        """The names of the repository's labels that can be added."""
        return self.all_labels().names

    def all_labels(self) -> Labels:
        listed = list(self._optional_list("labels"))
        return Labels(
            tuple(label["name"] for label in listed if not label.get("archived_at")),
            tuple(label["name"] for label in listed if label.get("archived_at")),
        )

    def default_branch(self) -> str:
        with suppress(Gone, KeyError):
            return str(self.client.get(self.path)["default_branch"])
        return "main"

    def role(self, login: str) -> str:
        """Return admin, maintain, write, triage, read or none. A custom role counts as the one it extends."""
        try:
            data = self.client.get(f"{self.path}/collaborators/{quote(login, safe='')}/permission")
        except (Gone, Refused) as error:
            # A token that may not ask must not let any stranger's command stop the issue's triage.
            if error.status == 401:
                raise
            return "none"
        # `permission` calls triage "read", and so comes last.
        if data.get("role_name") in ("admin", "maintain", "write", "triage", "read"):
            return str(data["role_name"])
        may_triage = ((data.get("user") or {}).get("permissions") or {}).get("triage")
        return "triage" if may_triage and data["permission"] == "read" else str(data["permission"])

    def is_member(self, login: str) -> bool:
        """Whether they belong to the organisation, as far as these credentials may know."""
        try:
            self.client.request(
                "GET", f"/orgs/{self.repository.partition('/')[0]}/members/{quote(login, safe='')}"
            )
        except (Gone, Refused):
            return False
        return True

    def open_issue(self, title: str, body: str, labels: tuple[str, ...]) -> Json:
        """A label that GitHub turns down must not cost the issue."""
        try:
            return dict(self._write("POST", "issues", title=title, body=body, labels=labels))
        except Refused as error:
            if error.status != 422 or not labels:
                raise
        return self.open_issue(title, body, ())

    def post_comment(self, number: int, body: str) -> Comment:
        return comment_from_json(self._write("POST", f"issues/{number}/comments", body=body))

    def edit_comment(self, comment_id: int, body: str) -> None:
        self._write("PATCH", f"issues/comments/{comment_id}", body=body)

    def delete_comment(self, comment_id: int) -> None:
        self._delete(f"issues/comments/{comment_id}")

    def create_label(self, name: str, colour: str, description: str) -> None:
        try:
            self._write("POST", "labels", name=name, color=colour, description=description)
        except Refused as error:
            if error.status != 422:  # it exists; any other objection comes again when it is added
                raise

    def delete_unused_label(self, name: str) -> bool:
        """Return whether it is gone. The filter splits at commas, so a name with one counts as in use."""
        if "," in name or self.client.get(f"{self.path}/issues", labels=name, state="all", per_page=1):
            return False
        self._delete(f"labels/{quote(name, safe='')}")
        return True

    def add_labels(self, number: int, names: tuple[str, ...]) -> None:
        self._write("POST", f"issues/{number}/labels", labels=names)

    def remove_label(self, number: int, name: str) -> None:
        self._delete(f"issues/{number}/labels/{quote(name, safe='')}")

    def reactors(self, comment_id: int, content: str) -> set[str]:
        """Who gave a comment this reaction."""
        listed = self._optional_list(f"issues/comments/{comment_id}/reactions", content=content)
        return {each["user"]["login"] for each in listed if each["user"]}

    def react(self, comment_id: int, content: str) -> None:
        with suppress(Gone, Refused):
            self._write("POST", f"issues/comments/{comment_id}/reactions", content=content)

    def _optional_list(self, path: str, **options: Any) -> Iterator[Any]:
        """Triage can do without these, which a proxy may withhold. If the issue has gone, the next write says so."""
        try:
            yield from self.client.items(f"{self.path}/{path}", **options)
        except (Gone, Refused) as error:
            if isinstance(error, Moved) or error.status == 401:
                raise
            log.warning("going on without a list: %s", error)

    def _write(self, method: str, path: str, **fields: Any) -> Any:
        return self.client.request(method, f"{self.path}/{path}", body=fields or None).json()

    def _delete(self, path: str) -> None:
        try:
            self._write("DELETE", path)
        except Moved:
            raise
        except Gone:
            pass  # which is what we wanted
