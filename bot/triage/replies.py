"""What we answer to commands."""

from collections.abc import Sequence
from urllib.parse import quote, urlencode

from bot.evidence.report import Report, text_behind
from bot.github.issues import Issues
from bot.issue import Issue
from bot.planning.actions import Plan, RemoveLabel
from bot.repository.fetching import SIGNATURE_FOLDER
from bot.triage.commands import Command, mark_reply
from bot.triage.job import Outcome
from classifiers.authoring.drafting import Draft, NoDraft, draft_signature
from classifiers.text.markdown import code_block, code_span
from classifiers.text.redaction import redact
from classifiers.text.yamlfile import Fault

# GitHub refuses addresses of about 8,000 characters, and a detour through its login page lengthens them.
MAX_LINK_CHARS = 6_000
_MAX_FAULTS = 5

_HELP = (
    "The commands are `/buildmedic retry`, `/buildmedic wrong`, `/buildmedic learn <fix>` and "
    "`/buildmedic duplicate #N`. Give one in a new comment."
)
_WRONG = "Noted as wrong. The automatic diagnosis and its labels stay withdrawn until `/buildmedic retry`."


def write_reply(command: Command, outcome: Outcome, issues: Issues) -> str:
    if command.verb == "learn" and outcome.issue:
        text = _learn_reply(outcome.issue, outcome.report, command.argument, issues)
    elif command.verb == "retry" and outcome.plan:
        text = _retry_reply(outcome.plan)
    elif command.verb == "wrong":
        text = _WRONG + _labels_left(outcome, issues.client.github.login())
    else:
        text = _HELP
    return mark_reply(command, text + _faults_note(outcome.faults))


def _labels_left(outcome: Outcome, login: str) -> str:
    issue, actions = outcome.issue or Issue(), outcome.plan.actions if outcome.plan else ()
    left = [
        code_span(name)
        for name in issue.labels
        if RemoveLabel(name) not in actions
        and any(each.actor.lower() == login.lower() for each in issue.label_events(name)[-1:])
    ]
    return f" Labels that buildmedic has no record of adding stay on: {', '.join(left)}." if left else ""


def _retry_reply(plan: Plan) -> str:
    if plan.comment:
        return "Triaged again. The diagnosis above is up to date."
    labels = f" Labels: {', '.join(map(code_span, plan.labels))}." if plan.labels else ""
    return f"Triaged again, with no comment: {plan.reason}.{labels}"


def _learn_reply(issue: Issue, report: Report, fix: str, issues: Issues) -> str:
    if not fix:
        return (
            "Write the fix after the command, in a new comment: `/buildmedic learn Install SDK 4 or later.`"
        )
    try:
        draft = _draft(issue, report, fix)
    except NoDraft as error:
        return (
            f"No signature could be drafted: {error}\n\n"
            "With a copy of the log, `buildmedic signatures new LOG --line N` drafts from any line."
        )
    branch = quote(issues.default_branch())
    new_file_url = f"{issues.client.github.credentials.web_url}/{issue.repository}/new/{branch}"
    fields = {"filename": f"{SIGNATURE_FOLDER}/{draft.id}.yml", "value": draft.yaml}
    url = f"{new_file_url}?{urlencode(fields, quote_via=quote)}"
    advice = f"[Review and commit it]({url}): the link opens a new file, already filled in."
    if len(url) > MAX_LINK_CHARS:
        url = url.partition("&value=")[0]
        advice = f"It is too long for a link, so copy it into [this new file]({url})."
    return (
        f"Here is a draft signature for this failure.\n\n{code_block(draft.yaml.rstrip(), 'yaml')}\n\n"
        f"{advice} It takes effect within a minute of reaching the default branch."
    )


def _draft(issue: Issue, report: Report, fix: str) -> Draft:
    group = issue.repository.rpartition("/")[2]
    cause = report.best.diagnosis.cause
    if cause is None:
        raise NoDraft("no failure was found in this issue.")
    text = text_behind(issue, report.best)
    return draft_signature(text, line=cause.line, fix=fix, group=group, category=cause.category)


def _faults_note(faults: Sequence[Fault]) -> str:
    """For maintainers who cannot see the server's dashboard."""
    if not faults:
        return ""
    lines = [redact(str(fault))[:500] for fault in faults[:_MAX_FAULTS]]
    if len(faults) > _MAX_FAULTS:
        lines.append(
            f"and {len(faults) - _MAX_FAULTS} more; `buildmedic signatures check .github` lists them"
        )
    return (
        "\n\n**This repository's buildmedic files have faults.** "
        "The last good version of each file, if there is one, stays in force.\n\n"
        + code_block("\n".join(lines))
    )
