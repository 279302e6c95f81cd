"""Repositories, their files and people's roles."""

import base64

from tests.fake_github import shapes
from tests.fake_github.routing import Reply, error, page, route

REPOSITORY = "/repos/<owner>/<name>"
_PERMISSIONS = {"maintain": "write", "triage": "read"}


@route("GET", "/user")
def get_user(github, request):
    if request.caller.kind == "anonymous":
        return error(401, "Requires authentication")
    if request.caller.kind != "user":
        return error(403, "Resource not accessible by integration")
    return shapes.profile(github, request.caller.login)


@route("GET", REPOSITORY)
def get_repository(github, request, repository):
    data = shapes.repository(github, repository)
    if request.caller.kind == "user":
        ranks = ["read", "triage", "write", "maintain", "admin"]
        rank = ranks.index(repository.roles.get(request.caller.login, "write"))
        names = ["pull", "triage", "push", "maintain", "admin"]
        data["permissions"] = {name: index <= rank for index, name in enumerate(names)}
    return data


@route("GET", f"{REPOSITORY}/collaborators/<login>/permission")
def get_permission(github, request, repository, login):
    role = repository.roles.get(login, "none" if repository.private else "read")
    user = {**shapes.user(github, login), "role_name": role}
    return {"permission": _PERMISSIONS.get(role, role), "role_name": role, "user": user}


@route("GET", "/orgs/<organisation>/members/<login>")
def check_membership(github, request, organisation, login):
    owned = (each for each in github.repositories if each.name.startswith(f"{organisation}/"))
    return Reply(204) if any(login in each.organisation_members for each in owned) else error(404)


@route("GET", f"{REPOSITORY}/contents/<path:path>", needs="contents")
def get_contents(github, request, repository, path):
    files = {
        name: data.encode() if isinstance(data, str) else data for name, data in repository.files.items()
    }
    if path in files:
        encoded = {"encoding": "base64", "content": base64.encodebytes(files[path]).decode()}
        return {**shapes.content(github, repository, path, files[path]), **encoded}
    inside = (name.removeprefix(f"{path}/") for name in files if name.startswith(f"{path}/"))
    entries = sorted({f"{path}/{name.split('/')[0]}" for name in inside})
    return [shapes.content(github, repository, name, files.get(name)) for name in entries] or error(404)


@route("GET", f"{REPOSITORY}/actions/workflows/<file>", needs="actions")
def get_workflow(github, request, repository, file):
    if repository.workflow_created_at is None:
        return error(404)
    return {
        "id": 1,
        "node_id": "W_1",
        "name": file,
        "path": f".github/workflows/{file}",
        "state": "active",
        **dict.fromkeys(("created_at", "updated_at"), shapes.stamp(repository.workflow_created_at)),
        **dict.fromkeys(("url", "html_url", "badge_url"), github.api_url + request.path),
    }


@route("GET", f"{REPOSITORY}/hooks")
def list_hooks(github, request, repository):
    if repository.roles.get(request.caller.login) != "admin":
        return error(404)
    return [shapes.hook(github, repository)] if repository.webhook_url else []


@route("GET", f"{REPOSITORY}/hooks/<int:hook_id>/deliveries")
def list_hook_deliveries(github, request, repository, hook_id):
    return page(github, request, github.attempts[::-1], shapes.attempt)
