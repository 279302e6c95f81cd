"""Building, signing and sending webhook deliveries. The fake sends none by itself, except when asked to redeliver."""

import hmac
import json
import uuid
from dataclasses import dataclass, field
from datetime import datetime
from urllib.parse import urlencode

import requests

from tests.fake_github import recording, shapes
from tests.fake_github.state import Comment, Installation, Issue, next_id, now


@dataclass
class Delivery:
    github: object = field(repr=False)
    event: str
    payload: dict = field(repr=False)
    form: bool = False
    guid: str = field(default_factory=lambda: str(uuid.uuid4()))

    @property
    def body(self):
        text = json.dumps(self.payload)
        return (urlencode({"payload": text}) if self.form else text).encode()

    @property
    def headers(self):
        digest = hmac.new(self.github.webhook_secret.encode(), self.body, "sha256").hexdigest()
        return {
            "Content-Type": "application/x-www-form-urlencoded" if self.form else "application/json",
            "X-GitHub-Event": self.event,
            "X-GitHub-Delivery": self.guid,
            "X-Hub-Signature-256": f"sha256={digest}",
        }

    def send(self, url=None):
        """Post it, by default to `app.webhook_url`. Return the status, or 0 if nothing answered."""
        try:
            url = url or self.github.app.webhook_url
            status = requests.post(url, data=self.body, headers=self.headers, timeout=30).status_code
        except requests.RequestException:
            status = 0
        return self.note(status)

    def note(self, status=0):
        """Put it in the App's list of deliveries without sending it: by default, as one that was lost."""
        self.github.attempts.append(Attempt(self, status, self.guid in self.github.guids))
        self.github.guids.add(self.guid)
        return status


@dataclass
class Attempt:
    delivery: Delivery
    status: int
    redelivery: bool
    id: int = field(default_factory=next_id)
    delivered_at: datetime = field(default_factory=now)


class Webhooks:
    webhook_secret = "test-webhook-secret"

    def __init__(self):
        self.attempts = []
        self.guids = set()

    def delivery(self, event, action=None, subject=None, *, sender=None, form=False, **fields):
        """Describe a Comment, Issue, Repository or Installation as it is now. `fields` go into the payload."""
        payload = {"action": action} if action else {}
        author = (
            getattr(subject, "author", "maintainer") if action in ("opened", "created", "edited") else None
        )
        if isinstance(subject, Comment):
            payload["comment"], subject = shapes.comment(self, subject), subject.issue
        if isinstance(subject, Issue):
            payload["issue"], subject = shapes.issue(self, subject), subject.repository
        if isinstance(subject, Installation):
            payload["installation"] = shapes.installation(self, subject)
            payload["repositories"] = [
                {
                    "id": each.id,
                    "name": each.name.split("/")[1],
                    "full_name": each.name,
                    "private": each.private,
                }
                for each in self.repositories
                if each.installation_id == subject.id
            ]
        elif subject is not None:
            payload["repository"] = shapes.repository(self, subject)
            if subject.installation_id:
                payload["installation"] = {"id": subject.installation_id, "node_id": "I_1"}
            if event == "push":
                commit = {"added": [], "removed": [], "modified": list(subject.files)}
                payload |= {"ref": f"refs/heads/{subject.default_branch}", "commits": [commit]}
        payload["sender"] = shapes.user(self, sender or author or "maintainer")
        recording.delivery(event, payload | fields)
        return Delivery(self, event, payload | fields, form)
