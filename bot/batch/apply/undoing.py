"""Taking back what one run added, and nothing that a person has touched since."""

from dataclasses import replace
from functools import partial

from bot.batch.apply.journal import Journal, Run, Step
from bot.batch.connection import Connection
from bot.batch.fingerprints import digest
from bot.github.errors import Gone, Refused
from bot.issue import Issue, Memory
from bot.planning.actions import Action, DeleteComment, Plan, RemoveLabel
from bot.planning.marker import edited_by_a_person, our_comments
from bot.triage.applying import ActionFailed, Applier, LabelsRefused
from bot.triage.commands import Commands
from bot.triage.remembering import reconcile
from bot.triage.store import Record


def undo_step(connection: Connection, journal: Journal, step: Step) -> str:
    """Return a note on each thing that stays."""

    def save(record: Record) -> None:
        step.record = record.to_json()
        journal.run.note(step)

    def remove() -> tuple[str, Memory]:
        record = journal.record_after(step)
        try:
            issue = connection.issues.read(step.number)
        except Gone:
            connection.issues.check_access()
            return "it was deleted or transferred", record.memory
        record = reconcile(record, issue, journal.run.login, Commands())
        planned = _plan(step, issue, record.memory, journal.run.login)
        try:
            Applier(connection.issues, save).apply(issue, planned, record)
        except (ActionFailed, LabelsRefused) as failure:
            raise Refused(f"#{step.number}: {failure}") from None
        return planned.reason, planned.memory

    before = Record.from_json(step.record_before) if step.record_before else Record()
    save(journal.record_after(step))
    # First, or the service would take the removals for a person's and act on them.
    journal.service.restore(step.number, before)
    note, memory = connection.retry(remove)
    # Our removals stay on record, or they would pass for a person's when the labels are wanted again.
    after = replace(before, memory=before.memory.knowing(memory))
    journal.service.restore(step.number, after)
    step.status = "undone"
    save(after)
    return note


def delete_created_labels(connection: Connection, run: Run) -> list[str]:
    """Delete the labels that the run created, and return those that stay because they are in use."""
    names = dict.fromkeys(name for step in run.steps.values() for name in step.created_labels)
    return [
        name for name in names if not connection.retry(partial(connection.issues.delete_unused_label, name))
    ]


def _plan(step: Step, issue: Issue, memory: Memory, login: str) -> Plan:
    actions: list[Action] = []
    notes = []
    for comment in our_comments(issue, login) if step.comment else ():
        if digest([comment.body]) == step.comment or not edited_by_a_person(comment):
            actions.append(DeleteComment(comment.id))
        else:
            notes.append("the comment stays, because a person edited it")
    for name in filter(issue.has_label, step.labels):
        if memory.changes(name) and not memory.touched_by_others(name, issue, login):
            actions.append(RemoveLabel(name))
            memory = memory.with_labels(memory.labels, {name: memory.changes(name) + 1})
        else:
            notes.append(f"{name!r} stays, because a person added it again")
    return Plan("; ".join(notes), actions=tuple(actions), memory=memory)
