"""Asking the reporter for exactly what is missing, and only in a report of a failure."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.evidence.report import Report
from bot.issue import MAINTAINER_ASSOCIATIONS, Issue
from bot.planning.questions import CAPTURE_COMMANDS, FACT_QUESTIONS
from classifiers.diagnosis import Finding
from classifiers.ranking.topic import tells_of_a_failure

_IMAGE = re.compile(r"!\[[^\]\n]{0,200}\]\(|<img\s")
# Words just before a picture which say that it shows a message, not a glitch or a chart.
_SHOWS_AN_ERROR = re.compile(
    r"(?i)\b(?:errors?|traceback|exception)\b|\b(?:fail(?:s|ed|ing)?|crash(?:es|ed)?) (?:with|as follows|like this)"
)
# A title that speaks of an error without giving its text.
_TITLE_OF_AN_ERROR = re.compile(r"(?i)(?<!\*)\b(?:errors?|exception)\b(?!\s*[:*\"'`(\[])")
# A title about how errors look, or about something else that happens after one.
_ABOUT_ERRORS = re.compile(
    r"(?i)\b(?:in|of|for|after|on) (?:\w+ )?errors?\b(?! \w)"
    r"|\berror (?:messages|codes|handling|output|reporting|pages?)\b"
    r"|\bcolou?r|^\W*(?:consider|improve|add|show|better|allow|make)"
)
# The reporter has typed the message out: in quotes, or as the title.
_QUOTES_AN_ERROR = re.compile(r"(?i)\b(?:error|message|says)\b[^\n.'\"`]{0,30}\s['\"`“][^\n'\"`]{20}")
_NAMES_AN_ERROR = re.compile(r"(?i)\b(?:failed to|unable to|cannot|could not|does not exist|not found)\b")
_NO_FAILURE = re.compile(r"(?i)\b(?:feature|documentation|docs?|typo|question|request|website|proposal)\b")
_LINKED_LOG = re.compile(r"/files/\d+/|gist\.github|/actions/runs/|pastebin\.|paste\.|hastebin\.")
_ANSWERED = "answered"


@dataclass(frozen=True, slots=True)
class Request:
    kind: str
    markdown: str


def find_request(
    issue: Issue, report: Report, cause: Finding | None, form: Mapping[str, str]
) -> Request | None:
    """`cause` is the finding that the comment would show, if any."""
    if issue.author.endswith("[bot]"):
        return None
    posts = [issue.title, issue.body, *(each.body for each in issue.comments if each.author == issue.author)]
    if cause is not None:
        return _fact_request(cause, form, posts)
    followed = any(each.source.kind not in ("body", "comment") for each in report.diagnosed)
    if report.unread or (not followed and any(_LINKED_LOG.search(text) for text in posts)):
        return None  # what we would ask for may well be there
    found = report.best.diagnosis.cause
    if found is not None:
        return _lines_request(found) if found.cascade and not _announces_a_message(issue, report) else None
    return None if followed else _text_request(issue)


def settle(
    request: Request | None, asked: tuple[str, ...], *, answered: bool, may_ask: bool
) -> tuple[Request | None, tuple[str, ...]]:
    """Ask once: keep a request up until it is answered, and make none after that."""
    if not asked:
        return (request, (request.kind,)) if request and may_ask else (None, ())
    if request and asked == (request.kind,) and not answered:
        return request, asked
    return None, (asked[0], _ANSWERED)


def is_answer(request: Request, issue: Issue, report: Report, asked_in: int) -> bool:
    """Whether a reply after comment number `asked_in` holds what was asked for, even if we cannot use it."""
    replies = [each for each in report.diagnosed if each.source.post > asked_in]
    if request.kind in FACT_QUESTIONS:
        return any(re.search(r"\d", issue.comments[each.source.post - 1].body) for each in replies)
    return any(each.diagnosis.logs for each in replies)


def _fact_request(cause: Finding, form: Mapping[str, str], posts: Sequence[str]) -> Request | None:
    for name, (question, heading, signs) in FACT_QUESTIONS.items():
        if name not in cause.deciding_facts or any(re.search(heading, each, re.IGNORECASE) for each in form):
            continue
        if name == "rocm" and cause.category == "packaging":
            continue  # the installation failed, so there is no installed version to look up
        if not any(re.search(signs, text, re.IGNORECASE) for text in posts):
            return Request(name, f"**One detail would narrow this down.** {question}")
    return None


def _announces_a_message(issue: Issue, report: Report) -> bool:
    """After a line like `Meson encountered an error:` comes the message, even if we cannot read it."""
    best = report.best
    if best.source.kind not in ("body", "comment"):
        return False
    lines = (issue.comments[best.source.post - 1].body if best.source.post else issue.body).split("\n")
    logged = (line for span in best.diagnosis.logs for line in lines[span.start - 1 : span.end - 1])
    return any(line.rstrip().lower().endswith("error:") for line in logged)


def _lines_request(cascade: Finding) -> Request | None:
    tool = (cascade.signature or "").partition(".")[0]
    by_text = (command for pattern, command in CAPTURE_COMMANDS.values() if re.search(pattern, cascade.text))
    command = CAPTURE_COMMANDS[tool][1] if tool in CAPTURE_COMMANDS else next(by_text, None)
    if command is None:
        return None
    return Request(
        "lines",
        "The error itself is printed further up. Could you post the lines above this one? "
        f"To capture them all, run this and attach `build.log`:\n\n```sh\n{command} > build.log 2>&1\n```",
    )


def _text_request(issue: Issue) -> Request | None:
    if issue.author_association in MAINTAINER_ASSOCIATIONS or _NO_FAILURE.search(issue.title):
        return None
    if _ABOUT_ERRORS.search(issue.title) or (issue.title and not tells_of_a_failure(issue.title)):
        return None
    if _NAMES_AN_ERROR.search(issue.title) or _QUOTES_AN_ERROR.search(issue.body):
        return None
    for image in list(_IMAGE.finditer(issue.body))[:10]:
        lead_in = issue.body[max(0, image.start() - 400) : image.start()].strip().rpartition("\n")[2]
        if _SHOWS_AN_ERROR.search(lead_in[-150:]) or _TITLE_OF_AN_ERROR.search(issue.title):
            return Request(
                "text",
                "**Could you paste the error as text?** It seems to be only in a screenshot, which cannot be "
                "searched or matched with known failures. Please include the command that you ran.",
            )
    return None
