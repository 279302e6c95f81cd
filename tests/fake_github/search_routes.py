"""Searching issues, their timelines, and editing and closing them."""

import re
import shlex

from tests.fake_github import shapes
from tests.fake_github.issue_routes import ISSUE, _invalid, _issue
from tests.fake_github.routing import error, page, route

MAX_QUERY_CHARS = 256


@route("GET", "/search/issues")
def search(github, request):
    """Every term must occur as a word of the title or the body. Without `repo:`, all repositories are searched."""
    words = shlex.split(request.query.get("q", ""))
    names = [word.removeprefix("repo:") for word in words if word.startswith("repo:")]
    terms = [word.lower() for word in words if ":" not in word]
    if not {"is:issue", "is:pull-request"} & set(words) or len(" ".join(terms)) > MAX_QUERY_CHARS:
        return error(422, "Validation Failed")
    hits = [
        each
        for repository in github.repositories
        if repository.name in names or not names
        for each in repository.live_issues()
        if each.is_pull_request != ("is:issue" in words)
        and set(terms) <= set(re.findall(r"\w+", f"{each.title} {each.body}".lower()))
    ]
    reply = page(github, request, hits, lambda each: {**shapes.issue(github, each), "score": 1}, key="items")
    reply.body |= {"incomplete_results": False, "search_type": "lexical"}
    return reply


@route("GET", f"{ISSUE}/timeline", needs="issues")
def timeline(github, request, repository, number):
    """Its events and the pull requests that mention it, without its comments."""
    issue = _issue(github, request, repository, number)
    mentions = [
        {
            "event": "cross-referenced",
            "created_at": shapes.stamp(each.created_at),
            "updated_at": shapes.stamp(each.created_at),
            "source": {"type": "issue", "issue": shapes.issue(github, each)},
        }
        for each in issue.mentioned_by
    ]
    return page(
        github, request, [*mentions, *(shapes.event(github, repository, each) for each in issue.events)]
    )


@route("PATCH", ISSUE, needs="issues")
def update(github, request, repository, number):
    issue, fields = _issue(github, request, repository, number), request.json
    if "body" in fields:
        issue.edit(fields["body"])
        github.announce("edited", issue, request)
    if fields.get("state") == "closed":
        originals = [each for each in repository.live_issues() if each.id == fields.get("duplicate_issue_id")]
        if "duplicate_issue_id" in fields and not originals:
            return _invalid("Issue", "invalid", "duplicate_issue_id")
        issue.close(request.caller.login, fields.get("state_reason", "completed"))
        issue.duplicate_of = next(iter(originals), None)
        github.announce("closed", issue, request)
    return shapes.issue(github, issue)
