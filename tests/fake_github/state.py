"""What the fake holds, and what people can do to it."""

import itertools
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

next_id = itertools.count(1001).__next__


def now():
    return datetime.now(UTC).replace(microsecond=0)


@dataclass
class Label:
    name: str
    colour: str = "ededed"
    description: str | None = None
    archived: bool = False
    id: int = field(default_factory=next_id)


@dataclass
class Event:
    kind: str
    actor: str
    label: str | None = None
    # The commit that closed the issue, and its repository's name.
    commit: tuple | None = None
    id: int = field(default_factory=next_id)
    created_at: datetime = field(default_factory=now)


@dataclass(eq=False)
class Comment:
    issue: "Issue" = field(repr=False)
    body: str
    author: str
    id: int = field(default_factory=next_id)
    created_at: datetime = field(default_factory=now)
    updated_at: datetime = field(default_factory=now)
    reactions: list = field(default_factory=list)  # (login, content)
    hidden_as: str | None = None  # such as "off-topic"

    def edit(self, body):
        self.body, self.updated_at = body, now()
        self.issue.touch()

    def delete(self, actor="maintainer"):
        self.issue.comments.remove(self)
        if actor != self.author:
            self.issue.events.append(Event("comment_deleted", actor))
        self.issue.touch()

    def react(self, content, login="reporter"):
        if (login, content) not in self.reactions:
            self.reactions.append((login, content))


@dataclass(eq=False)
class Issue:
    repository: "Repository" = field(repr=False)
    number: int
    title: str
    body: str | None
    author: str
    created_at: datetime
    updated_at: datetime
    state: str = "open"
    state_reason: str | None = None
    closed_at: datetime | None = None
    duplicate_of: "Issue | None" = None
    # For a pull request.
    merged_at: datetime | None = None
    mentioned_by: list = field(default_factory=list, repr=False)
    locked: bool = False
    is_pull_request: bool = False
    deleted: bool = False
    moved_to: "Issue | None" = None
    labels: list = field(default_factory=list)  # names
    comments: list = field(default_factory=list)
    events: list = field(default_factory=list)
    id: int = field(default_factory=next_id)

    def touch(self):
        """Tests are quicker than GitHub's one-second clock, so each change moves it on."""
        self.updated_at = max(now(), self.updated_at + timedelta(seconds=1))

    def edit(self, body):
        self.body = body
        self.touch()

    def comment(self, body, author="reporter"):
        comment = Comment(self, body, author)
        self.comments.append(comment)
        self.touch()
        return comment

    def add_label(self, name, actor="maintainer"):
        """Like GitHub, this creates an unknown label, in grey."""
        name = (self.repository.labels.get(name.lower()) or self.repository.add_label(name)).name
        if name not in self.labels:
            self.labels.append(name)
            self._note("labeled", actor, name)

    def remove_label(self, name, actor="maintainer"):
        name = self.repository.labels[name.lower()].name
        self.labels.remove(name)
        self._note("unlabeled", actor, name)

    def close(self, actor="maintainer", reason="completed", *, commit=None):
        self.state, self.state_reason = "closed", reason
        self._note("closed", actor)
        self.closed_at, self.events[-1].commit = self.updated_at, commit

    def fix_by(self, pull_request):
        """Merge a pull request that closes it."""
        self.mentioned_by.append(pull_request)
        self.close()
        pull_request.merged_at = self.closed_at

    def reopen(self, actor="maintainer"):
        self.state, self.state_reason, self.closed_at = "open", "reopened", None
        self._note("reopened", actor)

    def lock(self, actor="maintainer"):
        self.locked = True
        self._note("locked", actor)

    def delete(self):
        self.deleted = True

    def transfer(self, repository, actor="maintainer"):
        self.moved_to = repository.open_issue(self.body, self.title, self.author, created_at=self.created_at)
        self.moved_to._note("transferred", actor)
        return self.moved_to

    def _note(self, kind, actor, label=None):
        self.events.append(Event(kind, actor, label))
        self.touch()


@dataclass(eq=False)
class Repository:
    name: str  # owner/name
    private: bool = False
    installation_id: int | None = 1
    default_branch: str = "main"
    id: int = field(default_factory=next_id)
    issues: dict = field(default_factory=dict, repr=False)  # by number
    labels: dict = field(default_factory=dict)  # by name in lower case
    files: dict = field(default_factory=dict, repr=False)  # path to text or bytes
    roles: dict = field(default_factory=lambda: {"maintainer": "maintain"})  # login to role_name
    # Members whose membership is private.
    hidden_members: set = field(default_factory=set)
    # Members of the owning organisation who have no role here.
    organisation_members: set = field(default_factory=set)
    former_names: list = field(default_factory=list)
    # The URL of its own webhook, as used with a token. None if there is none.
    webhook_url: str | None = None
    # When the triage workflow was added. None if there is none.
    workflow_created_at: datetime | None = None

    def open_issue(
        self,
        body,
        title="Build fails",
        author="reporter",
        *,
        labels=(),
        created_at=None,
        number=None,
        **fields,
    ):
        number = number or next(reversed(self.issues), 0) + 1
        created_at = created_at or now()
        issue = self.issues[number] = Issue(
            self, number, title, body, author, created_at, created_at, **fields
        )
        for name in labels:
            issue.add_label(name, author)
        return issue

    def add_label(self, name, colour="ededed", description=None):
        label = self.labels[name.lower()] = Label(name, colour, description)
        return label

    def rename(self, name):
        self.former_names.append(self.name)
        self.name = name

    def live_issues(self):
        return [issue for issue in list(self.issues.values()) if not (issue.deleted or issue.moved_to)]

    def association(self, login):
        if login == self.name.split("/")[0]:
            return "OWNER"
        return "COLLABORATOR" if login in self.roles.keys() - self.hidden_members else "NONE"


def _all_permissions():
    return {
        "issues": "write",
        "pull_requests": "write",
        "contents": "read",
        "actions": "read",
        "checks": "read",
        "metadata": "read",
    }


@dataclass
class Installation:
    id: int
    account: str
    suspended: bool = False
    permissions: dict = field(default_factory=_all_permissions)
    created_at: datetime = field(default_factory=now)
    updated_at: datetime = field(default_factory=now)


@dataclass
class App:
    id: int = 4242
    slug: str = "buildmedic-test"
    permissions: dict = field(default_factory=_all_permissions)
    events: list = field(
        default_factory=lambda: ["issues", "issue_comment", "push", "repository", "workflow_run"]
    )
    webhook_url: str = ""
    # What `buildmedic setup` posted, and the one-time code that it was given.
    manifest: dict | None = None
    manifest_code: str | None = None


@dataclass(frozen=True)
class Caller:
    kind: str  # anonymous, user, app or installation
    login: str | None = None
    installation_id: int | None = None
