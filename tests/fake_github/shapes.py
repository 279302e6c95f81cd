"""The fake's objects as GitHub's JSON, with every field that its OpenAPI description requires."""

import hashlib
import zlib
from collections import Counter

_USER_URLS = (
    "avatar events followers following gists organizations received_events repos starred subscriptions"
)
_REPOSITORY_URLS = (
    "archive assignees blobs branches clone collaborators comments commits compare contents contributors "
    "deployments downloads events forks git git_commits git_refs git_tags hooks issue_comment issue_events "
    "issues keys labels languages merges milestones notifications pulls releases ssh stargazers statuses "
    "subscribers subscription svn tags teams trees"
)
_REPOSITORY_COUNTS = (
    "forks forks_count network_count open_issues open_issues_count size stargazers_count subscribers_count "
    "watchers watchers_count"
)
_REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "eyes", "rocket")
_LONG_AGO = "2020-01-01T00:00:00Z"


def stamp(moment):
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def _identity(number, url):
    return {"id": number, "node_id": f"N_{number}", "url": url}


def _urls(base, names):
    return {f"{name}_url": f"{base}/{name}" for name in names.split()}


def user(github, login):
    name = login.removesuffix("[bot]")
    url = f"{github.api_url}/users/{name}"
    return {
        **_identity(zlib.crc32(login.encode()), url),
        **_urls(url, _USER_URLS),
        "login": login,
        "type": "User" if name == login else "Bot",
        "html_url": f"{github.url}/{name}",
        "gravatar_id": "",
        "site_admin": False,
    }


def profile(github, login):
    return {
        **user(github, login),
        **dict.fromkeys(("name", "company", "blog", "location", "email", "hireable", "bio")),
        **dict.fromkeys(("public_repos", "public_gists", "followers", "following"), 0),
        **dict.fromkeys(("created_at", "updated_at"), _LONG_AGO),
    }


def repository(github, each):
    owner, name = each.name.split("/")
    url = f"{github.api_url}/repos/{each.name}"
    return {
        **_identity(each.id, url),
        **_urls(url, _REPOSITORY_URLS),
        **dict.fromkeys(_REPOSITORY_COUNTS.split(), 0),
        **dict.fromkeys(("description", "homepage", "language", "license", "mirror_url")),
        **dict.fromkeys(("fork", "archived", "disabled", "has_projects", "has_wiki", "has_pages"), False),
        **dict.fromkeys(("has_downloads", "has_discussions"), False),
        **dict.fromkeys(("created_at", "updated_at", "pushed_at"), _LONG_AGO),
        "name": name,
        "full_name": each.name,
        "owner": user(github, owner),
        "private": each.private,
        "visibility": "private" if each.private else "public",
        "html_url": f"{github.url}/{each.name}",
        "default_branch": each.default_branch,
        "has_issues": True,
        "topics": [],
    }


def brief_repository(each):
    name = each.name.split("/")[1]
    return {
        "id": each.id,
        "node_id": f"N_{each.id}",
        "name": name,
        "full_name": each.name,
        "private": each.private,
    }


def push(github, owner):
    """Of one commit that changes every file."""
    person = {"name": "Maintainer", "email": "maintainer@example.com"}
    commit = {
        **dict.fromkeys(("id", "tree_id"), "2" * 40),
        **dict.fromkeys(("author", "committer"), person),
        "distinct": True,
        "message": "A change",
        "timestamp": _LONG_AGO,
        "url": f"{github.url}/{owner.name}/commit/{'2' * 40}",
        "added": [],
        "removed": [],
        "modified": list(owner.files),
    }
    return {
        **dict.fromkeys(("created", "deleted", "forced"), False),
        "ref": f"refs/heads/{owner.default_branch}",
        "base_ref": None,
        "before": "1" * 40,
        "after": commit["id"],
        "compare": commit["url"],
        "commits": [commit],
        "head_commit": commit,
        "pusher": person,
    }


def hook(github, owner):
    url = f"{github.api_url}/repos/{owner.name}/hooks/1"
    return {
        "id": 1,
        "type": "Repository",
        "name": "web",
        "active": True,
        "events": github.app.events,
        "config": {
            "url": owner.webhook_url or "",
            "content_type": "form",
            "secret": "********",
            "insecure_ssl": "0",
        },
        "last_response": {"code": None, "status": "unused", "message": None},
        **dict.fromkeys(("created_at", "updated_at"), _LONG_AGO),
        **dict.fromkeys(("url", "test_url", "ping_url"), url),
    }


def _reactions(url, contents):
    counts = Counter(contents)
    return {
        "url": f"{url}/reactions",
        "total_count": counts.total(),
        **{name: counts[name] for name in _REACTIONS},
    }


def label(github, owner, each):
    return {
        **_identity(each.id, f"{github.api_url}/repos/{owner.name}/labels/{each.id}"),
        "name": each.name,
        "color": each.colour,
        "description": each.description,
        "default": False,
        "archived_at": "2026-01-01T00:00:00Z" if each.archived else None,
        "archived_by": None,
    }


def labels_of(github, each):
    return [label(github, each.repository, each.repository.labels[name.lower()]) for name in each.labels]


def issue(github, each):
    base = f"{github.api_url}/repos/{each.repository.name}"
    url = f"{base}/issues/{each.number}"
    pull_request = dict.fromkeys(("url", "html_url", "diff_url", "patch_url"), f"{base}/pulls/{each.number}")
    pull_request["merged_at"] = each.merged_at and stamp(each.merged_at)
    return {
        **_identity(each.id, url),
        **_urls(url, "labels comments events"),
        **({"pull_request": pull_request} if each.is_pull_request else {}),
        "repository_url": base,
        "html_url": f"{github.url}/{each.repository.name}/issues/{each.number}",
        "number": each.number,
        "title": each.title,
        "body": each.body,
        "user": user(github, each.author),
        "author_association": each.repository.association(each.author),
        "state": each.state,
        "locked": each.locked,
        "labels": labels_of(github, each),
        "comments": len(each.comments),
        "assignee": None,
        "assignees": [],
        "active_lock_reason": None,
        "reactions": _reactions(url, ()),
        "milestone": None,
        "created_at": stamp(each.created_at),
        "updated_at": stamp(each.updated_at),
        "closed_at": stamp(each.closed_at or each.updated_at) if each.state == "closed" else None,
        "state_reason": each.state_reason,
    }


def comment(github, each):
    owner, number = each.issue.repository, each.issue.number
    url = f"{github.api_url}/repos/{owner.name}/issues/comments/{each.id}"
    return {
        **_identity(each.id, url),
        "html_url": f"{github.url}/{owner.name}/issues/{number}#issuecomment-{each.id}",
        "issue_url": f"{github.api_url}/repos/{owner.name}/issues/{number}",
        "body": each.body,
        "user": user(github, each.author),
        "author_association": owner.association(each.author),
        "created_at": stamp(each.created_at),
        "updated_at": stamp(each.updated_at),
        "minimized": {"reason": each.hidden_as} if each.hidden_as else None,
        "performed_via_github_app": None,
        "reactions": _reactions(url, (content for _, content in each.reactions)),
    }


def reaction(github, login, content):
    return {
        "id": 1,
        "node_id": "N_1",
        "user": user(github, login),
        "content": content,
        "created_at": _LONG_AGO,
    }


def event(github, owner, each):
    sha, name = each.commit or (None, None)
    return {
        **_identity(each.id, f"{github.api_url}/repos/{owner.name}/issues/events/{each.id}"),
        "commit_id": sha,
        "commit_url": sha and f"{github.api_url}/repos/{name}/commits/{sha}",
        "performed_via_github_app": None,
        **({"label": {"name": each.label, "color": "ededed"}} if each.label else {}),
        "event": each.kind,
        "actor": user(github, each.actor),
        "created_at": stamp(each.created_at),
    }


def content(github, owner, path, data):
    """`data` is None for a folder."""
    url = f"{github.api_url}/repos/{owner.name}/contents/{path}"
    blob = path.encode() if data is None else b"blob %d\0%b" % (len(data), data)
    return {
        "type": "dir" if data is None else "file",
        "name": path.rpartition("/")[2],
        "path": path,
        "size": len(data or b""),
        "sha": hashlib.sha1(blob).hexdigest(),
        "url": url,
        **dict.fromkeys(("git_url", "html_url", "download_url")),
        "_links": {"self": url, "git": None, "html": None},
    }


def app(github):
    return {
        "id": github.app.id,
        "node_id": "A_1",
        "slug": github.app.slug,
        "name": github.app.slug,
        "owner": user(github, "acme"),
        "description": None,
        "external_url": github.url,
        "html_url": f"{github.url}/apps/{github.app.slug}",
        "permissions": github.app.permissions,
        "events": github.app.events,
        **dict.fromkeys(("created_at", "updated_at"), _LONG_AGO),
    }


def installation(github, each):
    return {
        "id": each.id,
        # The description asks for the fields of a user and of an enterprise at once.
        "account": {
            **user(github, each.account),
            **dict.fromkeys(("name", "slug"), each.account),
            **dict.fromkeys(("created_at", "updated_at"), _LONG_AGO),
        },
        "app_id": github.app.id,
        "app_slug": github.app.slug,
        "target_id": 1,
        "target_type": "Organization",
        "repository_selection": "selected",
        "access_tokens_url": f"{github.api_url}/app/installations/{each.id}/access_tokens",
        "repositories_url": f"{github.api_url}/installation/repositories",
        "html_url": f"{github.url}/settings/installations/{each.id}",
        "permissions": each.permissions,
        "events": github.app.events,
        "single_file_name": None,
        "created_at": stamp(each.created_at),
        "updated_at": stamp(each.updated_at),
        "suspended_at": stamp(each.updated_at) if each.suspended else None,
        "suspended_by": None,
    }


def attempt(each):
    return {
        "id": each.id,
        "guid": each.delivery.guid,
        "delivered_at": stamp(each.delivered_at),
        "redelivery": each.redelivery,
        "duration": 0.01,
        "status": "OK" if 200 <= each.status < 300 else f"Invalid HTTP Response: {each.status}",
        "status_code": each.status,
        "event": each.delivery.event,
        "action": each.delivery.payload.get("action"),
        "installation_id": each.delivery.payload.get("installation", {}).get("id"),
        "repository_id": each.delivery.payload.get("repository", {}).get("id"),
    }


def job_background(github):
    """The required fields of an Actions job that nothing reads."""
    return {
        **_urls(github.api_url, "run check_run"),
        **dict.fromkeys(("workflow_name", "head_branch", "runner_id", "runner_name")),
        **dict.fromkeys(("runner_group_id", "runner_group_name")),
        **dict.fromkeys(("created_at", "started_at", "completed_at"), _LONG_AGO),
        "node_id": "J_1",
        "head_sha": "0" * 40,
        "url": github.api_url,
        "labels": [],
    }
