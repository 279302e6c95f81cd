"""`/buildmedic duplicate #N`: the only way in which the bot closes an issue."""

import re

from bot.github.errors import Gone, Refused
from bot.github.issues import Issues
from bot.issue import Issue

_USAGE = "Name an issue of this repository after the command, in a new comment: `/buildmedic duplicate #123`."


def close_as_duplicate(issues: Issues, issue: Issue, argument: str) -> str:
    """Return the reply. Closing again does no harm, so a run that was cut off can repeat this."""
    own = re.escape(issue.repository)
    named = re.match(
        rf"(?i)(?:of +)?(?:#|{own}#|https?://[^/\s]+/{own}/issues/)?([1-9]\d{{0,9}})(?![\w-]|\.\d)", argument
    )
    if not named:
        return _USAGE
    number = int(named[1])
    if number == issue.number:
        return "Nothing was closed: an issue cannot be a duplicate of itself."
    try:
        original = issues.get(number)
    except Gone:
        return f"Nothing was closed: this repository has no issue {number}."
    if original.get("pull_request"):
        return f"Nothing was closed: #{number} is a pull request."
    if original.get("state_reason") == "duplicate":
        return (
            f"Nothing was closed: #{number} was itself closed as a duplicate. Name the issue that it repeats."
        )
    path = f"{issues.path}/issues/{issue.number}"
    # An older Enterprise Server does not know the first reason.
    for reason in (
        {"state_reason": "duplicate", "duplicate_issue_id": original["id"]},
        {"state_reason": "not_planned"},
    ):
        try:
            issues.client.request("PATCH", path, body={"state": "closed", **reason})
        except Refused as error:
            if error.status == 401:
                raise
            if error.status != 422:
                break
        else:
            return f"Duplicate of #{number}\n\nClosed at a maintainer's request. Please follow that issue."
    return "Nothing was closed: GitHub refused. The bot needs permission to write issues."
