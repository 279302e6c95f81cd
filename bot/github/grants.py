"""What the service needs from GitHub. The App's manifest and `doctor` read this, and a test holds the docs to it."""

from collections.abc import Iterable

# The least that it needs, each with its reason.
PERMISSIONS = {
    "issues": ("write", "to comment and label"),
    "contents": ("read", "to read .github/buildmedic.yml and your signatures"),
    "actions": ("read", "to read the logs of runs that an issue links, or that you watch"),
    "checks": ("read", "to read why a job was stopped"),
    "pull_requests": ("write", "to comment on a pull request whose run fails, if you turn that on"),
    "metadata": ("read", "which GitHub requires of every App"),
}
# Without these, issues are still triaged, and only what concerns runs is left undone.
OPTIONAL_PERMISSIONS = frozenset({"actions", "checks", "pull_requests"})

# Each event's name in GitHub's settings, and what it is for.
APP_EVENTS = {
    "issues": ("Issues", "to triage an issue when it is opened or edited"),
    "issue_comment": ("Issue comments", "to read answers and commands"),
    "push": ("Pushes", "to notice at once that settings or signatures changed"),
    "repository": ("Repositories", "to follow a repository that is renamed, made private or deleted"),
    "workflow_run": ("Workflow runs", "to watch runs, if you turn that on"),
}
# An App is always told when it is uninstalled, but a repository's webhook must ask to hear of its own end.
WEBHOOK_EVENTS = APP_EVENTS | {"meta": ("Meta", "to forget a repository when its webhook is deleted")}
REQUIRED_EVENTS = frozenset({"issues", "issue_comment"})


def permission_name(name: str) -> str:
    """As GitHub's settings show it, such as "Pull requests: write"."""
    return f"{name.replace('_', ' ').capitalize()}: {PERMISSIONS[name][0]}"


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


ALL_PERMISSIONS = listed(map(permission_name, PERMISSIONS))
ALL_WEBHOOK_EVENTS = listed(name for name, _ in WEBHOOK_EVENTS.values())
