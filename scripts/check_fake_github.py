"""Check the fake GitHub's answers against GitHub's own OpenAPI description.

    npm pack @octokit/openapi && tar xzf octokit-openapi-*.tgz
    python -m scripts.check_fake_github package/generated/api.github.com.json

It calls every API route of the fake, and exits 1 if a status or a body is not as described.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

import requests
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from bot.github.client import GitHub
from bot.settings import Credentials
from tests.fake_github import FakeGitHub
from tests.fake_github.linked_routes import Linked
from tests.fake_github.routing import ROUTES
from tests.fake_github.state import now

BODIES = {
    "comments": {"body": "Text"},
    "reactions": {"content": "rocket"},
    "labels": {"name": "new", "labels": ["bug"]},
}


def populate(github: FakeGitHub) -> dict[str, Any]:
    """Give every list an entry, and return a value for each parameter of a route."""
    repository = github.add_repository(workflow_created_at=now(), webhook_url=f"{github.url}/webhook")
    repository.roles[github.login] = "admin"
    repository.files[".github/buildmedic.yml"] = "dry_run: true"
    issue = repository.open_issue("A report", labels=["bug", "crash"])
    repository.open_issue(None, is_pull_request=True).close()
    comment = issue.comment("A comment")
    comment.react("+1")
    github.delivery("issues", "opened", issue).note(502)
    app = github.app
    app.webhook_url, app.manifest_code = repository.webhook_url, "code"
    hook = {"url": app.webhook_url}
    app.manifest = {
        "default_permissions": app.permissions,
        "default_events": app.events,
        "hook_attributes": hook,
    }
    linked = Linked(github)
    linked.run(repository, {"name": "build", "log": "A log"})
    job = linked.jobs[0][1]
    return {
        "owner": "acme",
        "name": "widgets",
        "number": 1,
        "label": "bug",
        "login": "maintainer",
        "code": "code",
        "comment_id": comment.id,
        "delivery_id": github.attempts[0].id,
        "hook_id": 1,
        "file": "triage.yml",
        "run_id": job["run_id"],
        "job_id": job["id"],
        "attempt": 1,
        "key": linked.gist({"build.log": "A log"}).rpartition("/")[2],
    }


def with_nulls(node: dict[str, Any]) -> dict[str, Any]:
    """OpenAPI 3.0 says `nullable` where JSON Schema has a type."""
    return {"anyOf": [{"type": "null"}, node]} if node.get("nullable") is True else node


def shape_of(path: str) -> str:
    return re.sub(r"<[^>]+>|\{[^}]+\}", "*", path)


def fault_of(description: dict[str, Any], method: str, rule: str, response: requests.Response) -> str | None:
    operations = (each for path, each in description["paths"].items() if shape_of(path) == shape_of(rule))
    operation = next((each[method.lower()] for each in operations if method.lower() in each), None)
    if operation is None:
        return "no such operation"
    expected = operation["responses"].get(str(response.status_code))
    if expected is None or response.status_code >= 400:
        return f"status {response.status_code}"
    if "$ref" in expected:
        expected = description["components"]["responses"][expected["$ref"].rpartition("/")[2]]
    if "content" not in expected:
        return "a body where none is described" if response.content else None
    schema = {**expected["content"]["application/json"]["schema"], "components": description["components"]}
    if response.json() == []:
        return "an empty list shows nothing"
    error = best_match(Draft202012Validator(schema).iter_errors(response.json()))
    return error and f"{error.json_path}: {error.message[-200:]}"


def call(method: str, rule: str, needs: str | None, content_path: str) -> requests.Response:
    with FakeGitHub() as github:
        values = populate(github) | {"path": content_path}
        app = GitHub(Credentials(github.api_url, app_id=str(github.app.id), private_key=github.private_key))
        headers = {"Authorization": f"token {github.token}"}
        if needs == "app" or rule.startswith("/installation"):
            headers = app.authorization(None if needs == "app" else 1)
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda found: str(values[found[1]]), rule)
        body = None if method == "GET" else BODIES.get(path.rpartition("/")[2], BODIES["comments"])
        url = f"{github.api_url}{path}?state=all&q=is:issue"
        return requests.request(method, url, json=body, headers=headers, allow_redirects=False, timeout=60)


def main(file: str) -> int:
    description = json.loads(Path(file).read_bytes(), object_hook=with_nulls)
    faults = answers = 0
    for route in ROUTES.iter_rules():
        _, rule, needs, is_api = route.endpoint
        [method] = (route.methods or set()) - {"HEAD"}
        content_paths = [".github", ".github/buildmedic.yml"] if "<path:path>" in rule else [""]
        for content_path in content_paths if is_api else []:
            fault = fault_of(description, method, rule, call(method, rule, needs, content_path))
            print(f"{method} {rule} {content_path}: {fault or 'ok'}")
            faults, answers = faults + bool(fault), answers + 1
    print(f"{answers - faults} of {answers} answers are as described.")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
