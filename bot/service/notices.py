"""Reading a webhook's payload down to the few ids that the inbox keeps."""

from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from bot.issue import is_marked
from bot.settings import ServiceSettings
from bot.triage.commands import may_hold_command
from classifiers.text.markdown import printable
from classifiers.text.redaction import redact

# GitHub's own limit is 256 KiB.
MAX_BODY_CHARACTERS = 1 << 20

_ACTIONS: dict[str, frozenset[str] | None] = {
    "issues": frozenset({
        "opened", "edited", "reopened", "closed", "labeled", "unlabeled", "unlocked", "deleted",
        "transferred",
    }),
    "issue_comment": frozenset({"created", "edited", "deleted"}),
    "installation": frozenset({"created", "deleted", "suspend", "unsuspend", "new_permissions_accepted"}),
    "installation_repositories": frozenset({"added", "removed"}),
    "repository": frozenset({"renamed", "transferred", "deleted", "edited", "privatized", "publicized"}),
    "meta": frozenset({"deleted"}),
    "push": None,
    "ping": None,
}  # fmt: skip
USED_EVENTS = frozenset(_ACTIONS)

Id = Annotated[int, Field(ge=1, lt=2**63, strict=True)]


class Malformed(ValueError):
    """Names the faulty field, and never its value."""


class Ignored(Exception):
    """The delivery is sound, and asks nothing of us. The message says why."""


class Repository(BaseModel):
    id: Id
    # Names go into API paths, so `..` is no name.
    full_name: str = Field(pattern=r"^[A-Za-z0-9][\w.-]*/(\.?[\w-]|\.\.[\w.-])[\w.-]*$", max_length=200)


class IssueText(BaseModel):
    """What a dry run without credentials works from. The title and body are redacted."""

    title: str
    body: str
    author: str
    author_association: str
    url: str
    labels: list[str]
    locked: bool


class Notice(BaseModel):
    """A stored format: add only optional fields."""

    version: Literal[1] = 1
    event: str
    action: str = ""
    sender: str = ""
    installation_id: int | None = None
    repositories: list[Repository] = []
    number: int | None = None
    state: Literal["open", "closed"] = "open"
    updated_at: float = 0
    transferred_in: bool = False
    # The comment may hold a command.
    command: bool = False
    # The comment carries a marker like ours.
    marked: bool = False
    # A push changed the repository's settings or signatures.
    changes_files: bool = False
    text: IssueText | None = None


class _Account(BaseModel):
    login: str = ""


class _Installation(BaseModel):
    id: Id
    account: _Account | None = None


class _Label(BaseModel):
    name: str


class _Issue(BaseModel):
    number: Id
    title: str | None = None
    body: str | None = None
    html_url: str | None = None
    user: _Account | None = None
    author_association: str | None = None
    state: Literal["open", "closed"] | None = None
    locked: bool | None = None
    labels: list[_Label] | None = None
    updated_at: AwareDatetime | None = None
    pull_request: dict[str, Any] | None = None


class _Comment(BaseModel):
    id: Id
    body: str | None = None


class _Commit(BaseModel):
    added: list[str] | None = None
    modified: list[str] | None = None
    removed: list[str] | None = None


class _Home(Repository):
    default_branch: str | None = None


class _Payload(BaseModel):
    action: str = ""
    sender: _Account | None = None
    installation: _Installation | None = None
    repository: _Home | None = None
    repositories: list[Repository] | None = None
    repositories_added: list[Repository] | None = None
    repositories_removed: list[Repository] | None = None
    issue: _Issue | None = None
    comment: _Comment | None = None
    changes: dict[str, Any] | None = None
    ref: str | None = None
    commits: list[_Commit] | None = None


def read_notice(event: str, data: object, settings: ServiceSettings) -> Notice:
    if not isinstance(data, dict):
        raise Malformed("the payload is not a JSON object")
    if event not in _ACTIONS:
        raise Ignored("buildmedic does not use this event")
    try:
        payload = _Payload.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Malformed(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from None
    _require_parts(event, payload)
    if reason := _reason_to_ignore(event, payload, settings):
        raise Ignored(reason)
    fields: dict[str, Any] = {
        "event": event,
        "action": payload.action if _ACTIONS[event] else "",
        "sender": _plain(payload.sender.login) if payload.sender else "",
        "installation_id": payload.installation.id if payload.installation else None,
        "repositories": _repositories(payload),
    }
    if payload.issue and payload.repository and event in ("issues", "issue_comment"):
        fields |= _issue_fields(payload, payload.issue)
        if not settings.has_credentials:
            fields["text"] = _text(payload.issue)
    if event == "push":
        paths = (path for commit in payload.commits or () for _, listed in commit for path in listed or ())
        fields["changes_files"] = any(path.lower().startswith(".github/buildmedic") for path in paths)
    return Notice(**fields)


def _require_parts(event: str, payload: _Payload) -> None:
    parts = {
        "issues": ("action", "repository", "issue"),
        "issue_comment": ("action", "repository", "issue", "comment"),
        "installation": ("action", "installation"),
        "installation_repositories": ("action", "installation"),
        "repository": ("action", "repository"),
        "push": ("repository",),
    }
    for part in parts.get(event, ()):
        if not getattr(payload, part):
            raise Malformed(f"{part}: this event needs the field")


def _reason_to_ignore(event: str, payload: _Payload, settings: ServiceSettings) -> str | None:
    actions, repository = _ACTIONS[event], payload.repository
    if actions is not None and payload.action not in actions:
        return "buildmedic does not use this action"
    if payload.issue and payload.issue.pull_request is not None:
        return "pull requests are left alone"
    if event in ("ping", "meta") and repository is None:
        return "pong" if event == "ping" else "no repository is named"
    if event == "push" and repository and payload.ref != f"refs/heads/{repository.default_branch}":
        return "only the default branch holds settings"
    account = payload.installation.account if payload.installation else None
    owner = repository.full_name if repository else account.login if account else ""
    # Data is removed for any owner, since the list may have been wider when it was stored.
    removes = payload.action in ("deleted", "removed", "transferred") and event != "issue_comment"
    if not settings.allows(owner) and not removes:
        return "the owner is not in BUILDMEDIC_ALLOWED_OWNERS"
    return None


def _repositories(payload: _Payload) -> list[Repository]:
    if payload.repository:
        return [payload.repository]
    changed = payload.repositories_removed if payload.action == "removed" else payload.repositories_added
    return changed or payload.repositories or []


def _issue_fields(payload: _Payload, issue: _Issue) -> dict[str, Any]:
    comment = payload.comment
    return {
        "number": issue.number,
        "state": issue.state or "open",
        "updated_at": issue.updated_at.timestamp() if issue.updated_at else 0,
        "transferred_in": "old_issue" in (payload.changes or {}),
        "command": bool(comment and payload.action == "created" and may_hold_command(comment.body)),
        "marked": bool(comment and is_marked(comment.body or "")),
    }


def _text(issue: _Issue) -> IssueText:
    body = (issue.body or "")[:MAX_BODY_CHARACTERS].encode(errors="replace").decode()
    return IssueText(
        title=_plain(redact((issue.title or "")[:1024])),
        body=redact(body),
        author=_plain(issue.user.login) if issue.user else "",
        author_association=_plain(issue.author_association or "NONE"),
        url=_plain(issue.html_url or ""),
        labels=[_plain(label.name) for label in (issue.labels or [])[:100]],
        locked=bool(issue.locked),
    )


def _plain(text: str) -> str:
    return printable(text[:300])
