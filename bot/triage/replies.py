"""What we answer to commands."""

from collections.abc import Sequence

from bot.github.issues import Issues
from bot.history.recall import History
from bot.issue import Issue
from bot.planning.actions import Plan, RemoveLabel
from bot.triage.commands import Command, mark_reply
from bot.triage.job import Outcome
from bot.triage.learning import learn_reply
from bot.triage.store import Store
from classifiers.text.markdown import code_block, code_span
from classifiers.text.redaction import redact
from classifiers.text.yamlfile import Fault

_MAX_FAULTS = 5

_HELP = (
    "The commands are `/buildmedic retry`, `/buildmedic wrong`, `/buildmedic learn <fix>`, "
    "`/buildmedic duplicate #N` and `/buildmedic unmute SIGNATURE`. Give one in a new comment."
)
_WRONG = "Noted as wrong. The automatic diagnosis and its labels stay withdrawn until `/buildmedic retry`."


def write_reply(command: Command, outcome: Outcome, issues: Issues, store: Store, history: History) -> str:
    if command.verb == "learn" and outcome.issue:
        text = learn_reply(outcome.issue, outcome.report, command.argument, issues, history)
    elif command.verb == "unmute":
        text = _unmute_reply(command.argument, issues.repository_id, store)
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


def _unmute_reply(argument: str, repository_id: int, store: Store) -> str:
    name = "".join(argument.split()[:1]).strip("`'\".,").lower()
    if name and store.unmute(repository_id, name):
        return f"{code_span(name)} speaks again in this repository. Its earlier rejections no longer count."
    if muted := sorted(store.muted_signatures(repository_id)):
        return f"Name one of the signatures that are muted here: {', '.join(map(code_span, muted))}."
    return "No signature is muted in this repository."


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
