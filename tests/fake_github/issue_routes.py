"""Issues, comments, reactions and labels."""

from datetime import datetime
from functools import partial

from tests.fake_github import shapes
from tests.fake_github.routing import Reply, error, page, route

ISSUES = "/repos/<owner>/<name>/issues"
ISSUE = f"{ISSUES}/<int:number>"
COMMENT = f"{ISSUES}/comments/<int:comment_id>"
MAX_COMMENT_CHARS = 65_536


def _issue(github, request, repository, number):
    issue = repository.issues.get(number)
    if issue is None:
        raise error(404)
    if issue.deleted:
        raise error(410, "This issue was deleted")
    if moved := issue.moved_to:
        rest = request.path.partition(f"/issues/{number}")[2]
        raise github.redirect(request, f"/repositories/{moved.repository.id}/issues/{moved.number}{rest}")
    return issue


def _comments(repository):
    return (comment for issue in repository.live_issues() for comment in issue.comments)


def _comment(repository, comment_id):
    for comment in _comments(repository):
        if comment.id == comment_id:
            return comment
    raise error(404)


def _invalid(resource, code, field):
    return error(422, "Validation Failed", errors=[{"resource": resource, "code": code, "field": field}])


def _comment_body(request):
    body = request.json["body"]
    if not body.strip() or len(body) > MAX_COMMENT_CHARS:
        raise _invalid("IssueComment", "unprocessable", "body")
    return body


def _listed(request, items, direction):
    if since := request.query.get("since"):
        since = datetime.fromisoformat(since)
        items = (each for each in items if each.updated_at >= since)
    key = "updated_at" if request.query.get("sort") == "updated" else "created_at"
    descending = request.query.get("direction", direction) == "desc"
    return sorted(items, key=lambda each: (getattr(each, key), each.id), reverse=descending)


@route("GET", ISSUES, needs="issues")
def list_issues(github, request, repository):
    state = request.query.get("state", "open")
    issues = (each for each in repository.live_issues() if state in ("all", each.state))
    if labels := request.query.get("labels"):
        issues = (
            each for each in issues if set(labels.lower().split(",")) <= set(map(str.lower, each.labels))
        )
    return page(github, request, _listed(request, issues, "desc"), partial(shapes.issue, github))


@route("GET", ISSUE, needs="issues")
def get_issue(github, request, repository, number):
    return shapes.issue(github, _issue(github, request, repository, number))


@route("GET", f"{ISSUE}/events", needs="issues")
def list_events(github, request, repository, number):
    events = _issue(github, request, repository, number).events
    return page(github, request, events, partial(shapes.event, github, repository))


@route("GET", f"{ISSUE}/comments", needs="issues")
def list_comments(github, request, repository, number):
    comments = _issue(github, request, repository, number).comments
    return page(github, request, comments, partial(shapes.comment, github))


@route("GET", f"{ISSUES}/comments", needs="issues")
def list_all_comments(github, request, repository):
    return page(
        github, request, _listed(request, _comments(repository), "asc"), partial(shapes.comment, github)
    )


@route("POST", f"{ISSUE}/comments", needs="issues")
def create_comment(github, request, repository, number):
    issue = _issue(github, request, repository, number)
    if issue.locked:
        return error(403, "Unable to create comment because issue is locked.")
    return Reply(201, shapes.comment(github, issue.comment(_comment_body(request), request.caller.login)))


@route("GET", COMMENT, needs="issues")
def get_comment(github, request, repository, comment_id):
    return shapes.comment(github, _comment(repository, comment_id))


@route("PATCH", COMMENT, needs="issues")
def edit_comment(github, request, repository, comment_id):
    comment = _comment(repository, comment_id)
    comment.edit(_comment_body(request))
    return shapes.comment(github, comment)


@route("DELETE", COMMENT, needs="issues")
def delete_comment(github, request, repository, comment_id):
    _comment(repository, comment_id).delete(request.caller.login)
    return Reply(204)


@route("GET", f"{COMMENT}/reactions", needs="issues")
def list_reactions(github, request, repository, comment_id):
    wanted = request.query.get("content")
    reactions = [each for each in _comment(repository, comment_id).reactions if wanted in (None, each[1])]
    return page(github, request, reactions, lambda each: shapes.reaction(github, *each))


@route("POST", f"{COMMENT}/reactions", needs="issues")
def react(github, request, repository, comment_id):
    comment, login, content = _comment(repository, comment_id), request.caller.login, request.json["content"]
    status = 200 if (login, content) in comment.reactions else 201
    comment.react(content, login)
    return Reply(status, shapes.reaction(github, login, content))


@route("GET", "/repos/<owner>/<name>/labels", needs="issues")
def list_labels(github, request, repository):
    return page(github, request, list(repository.labels.values()), partial(shapes.label, github, repository))


@route("POST", "/repos/<owner>/<name>/labels", needs="issues")
def create_label(github, request, repository):
    name, description = request.json["name"], request.json.get("description")
    if name.lower() in repository.labels:
        return _invalid("Label", "already_exists", "name")
    if len(name) > 50 or len(description or "") > 100:
        return _invalid("Label", "invalid", "name")
    label = repository.add_label(name, request.json.get("color", "ededed"), description)
    return Reply(201, shapes.label(github, repository, label))


@route("DELETE", "/repos/<owner>/<name>/labels/<path:label>", needs="issues")
def delete_label(github, request, repository, label):
    if (deleted := repository.labels.pop(label.lower(), None)) is None:
        return error(404)
    for issue in repository.issues.values():
        issue.labels[:] = [name for name in issue.labels if name != deleted.name]
    return Reply(204)


@route("POST", f"{ISSUE}/labels", needs="issues")
def add_labels(github, request, repository, number):
    issue = _issue(github, request, repository, number)
    known = [repository.labels.get(name.lower()) for name in request.json["labels"]]
    if any(label and label.archived for label in known):
        return _invalid("Label", "invalid", "name")
    for name in request.json["labels"]:
        issue.add_label(name, request.caller.login)
    return shapes.labels_of(github, issue)


@route("DELETE", f"{ISSUE}/labels/<path:label>", needs="issues")
def remove_label(github, request, repository, number, label):
    issue = _issue(github, request, repository, number)
    if label.lower() not in map(str.lower, issue.labels):
        return error(404, "Label does not exist")
    issue.remove_label(label, request.caller.login)
    github.announce("unlabeled", issue, request)
    return shapes.labels_of(github, issue)
