"""`issue_comment`: a follow-up, a command, or one of our own comments. It is sorted as its issue would be."""

from typing import Any

from pydantic import BaseModel

from bot.issue import is_marked
from bot.service.handlers.issues import IssuePayload, sort_issue
from bot.service.notices import Handler, Id
from bot.settings import ServiceSettings
from bot.triage.commands import may_hold_command


class _Comment(BaseModel):
    id: Id
    body: str | None = None


class _Payload(IssuePayload):
    comment: _Comment

    def details(self, settings: ServiceSettings) -> dict[str, Any]:
        body = self.comment.body or ""
        command = self.action == "created" and may_hold_command(body)
        return super().details(settings) | {"command": command, "marked": is_marked(body)}


ISSUE_COMMENT = Handler("issue_comment", _Payload, sort_issue, actions={"created", "edited", "deleted"})
