"""Finding, in a solved issue, the answer that solved it."""

import re

from bot.issue import MAINTAINER_ASSOCIATIONS, Issue, is_marked

_ADVICE = re.compile(
    r"(?i)`|\b(?:fix(?:ed)?|workaround|install|upgrade|update|downgrade|set|use|try|add|remove|run|rebuild|supported)\b"
)
_NO_ADVICE = re.compile(
    r"(?i)\b(?:clos(?:e|ing)\b.{0,60}(?:inactiv|no response|stale)|still (?:an? )?(?:issue|relevant|see|need)"
    r"|(?:provide|share|post|attach) (?:the|your|more)|(?:latest|recent) .{0,40}\?|internal ticket"
    r"|i (?:also )?(?:have|get|am having|see) (?:an?|the same|this) (?:problem|issue|error)|same here)"
)
_THANKS = re.compile(r"(?i)\b(?:works|worked|working now|solved|fixed|resolved|did the trick)\b")
_NOT_YET = re.compile(r"(?i)\b(?:still|not|same error|doesn'?t|didn'?t)\b")


def find_answer(issue: Issue) -> str | None:
    """Return the maintainer's advice that the reporter confirmed, or else their last. None if the issue is open."""
    if issue.state != "closed":
        return None
    comments = [each for each in issue.comments if not (each.author_is_bot or is_marked(each.body))]
    # An export may not say who is a maintainer. Then anyone but the reporter counts.
    roles_known = any(each.author_association != "NONE" for each in comments)
    answer = None
    for comment in comments:
        text = comment.body
        if comment.author == issue.author:
            if answer and _THANKS.search(text) and not _NOT_YET.search(text):
                break
            continue
        may_answer = comment.author_association in MAINTAINER_ASSOCIATIONS or not roles_known
        if may_answer and _ADVICE.search(text) and not _NO_ADVICE.search(text):
            answer = text
    return answer
