"""Building, signing and sending webhook deliveries. The fake sends none by itself, unless it `announces`."""

import hmac
import json
import threading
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
    # Whether opening, editing, unlabelling or closing an issue through the API is delivered, as on GitHub.
    announces = False

    def __init__(self):
        self.attempts = []
        self.guids = set()

    def announce(self, action, issue, request):
        if self.announces:
            delivery = self.delivery("issues", action, issue, sender=request.caller.login)
            threading.Thread(target=delivery.send, daemon=True).start()

    def delivery(self, event, action=None, subject=None, *, sender=None, form=False, **fields):
        """Describe a Comment, Issue, Repository or Installation as it is now. `fields` change the payload."""
        payload = {"action": action} if action else {}
        author = (
            getattr(subject, "author", "maintainer") if action in ("opened", "created", "edited") else None
        )
        payload["sender"] = shapes.user(self, sender or author or "maintainer")
        payload |= _particulars(self, event, action, subject)
        if isinstance(subject, Comment):
            payload["comment"], subject = shapes.comment(self, subject), subject.issue
        if isinstance(subject, Issue):
            payload["issue"], subject = shapes.issue(self, subject), subject.repository
        if isinstance(subject, Installation):
            payload["installation"] = shapes.installation(self, subject)
        elif subject is not None:
            payload["repository"] = shapes.repository(self, subject)
            if subject.installation_id:
                payload["installation"] = {"id": subject.installation_id, "node_id": "I_1"}
        payload |= fields
        if "installation" in fields and fields["installation"] is None:  # as from a repository's own webhook
            del payload["installation"]
        recording.delivery(event, payload)
        return Delivery(self, event, payload, form)


def _particulars(github, event, action, subject):
    """The fields that only some events have."""
    match event, action:
        case "issues", "opened" if subject.events and subject.events[0].kind == "transferred":
            everywhere = (each for owner in github.repositories for each in owner.issues.values())
            old = next(each for each in everywhere if each.moved_to is subject)
            return {"changes": _other_end(github, "old", old)}
        case "issues", "transferred":
            return {"changes": _other_end(github, "new", subject.moved_to or subject)}
        case "repository", "renamed":
            former = [subject.name, *subject.former_names][-1]
            return {"changes": {"repository": {"name": {"from": former.split("/")[1]}}}}
        case "repository", "transferred":
            former = [subject.name, *subject.former_names][-1]
            return {"changes": {"owner": {"from": {"user": shapes.user(github, former.split("/")[0])}}}}
        case _, "edited":
            return {"changes": {}}
        case "installation", _:
            return {"repositories": _repositories_of(github, subject)}
        case "installation_repositories", _:
            lists = {"repositories_added": [], "repositories_removed": []}
            return lists | {"repository_selection": "selected", "requester": None}
        case "push", _:
            return shapes.push(github, subject)
        case "meta", _:
            return {"hook_id": 1, "hook": shapes.hook(github, subject)}
        case "star", _:
            return {"starred_at": shapes.stamp(now())}
    return {}


def _other_end(github, end, issue):
    return {
        f"{end}_issue": shapes.issue(github, issue),
        f"{end}_repository": shapes.repository(github, issue.repository),
    }


def _repositories_of(github, installation):
    owned = (each for each in github.repositories if each.installation_id == installation.id)
    return [shapes.brief_repository(each) for each in owned]
