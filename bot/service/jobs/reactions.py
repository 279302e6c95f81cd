"""Polling our comments for reactions and for being hidden, neither of which causes a delivery."""

import time

from sqlalchemy import Connection, select, update

from bot.github.errors import Gone
from bot.github.payloads import comment_from_json
from bot.service.db.tables import issues, repositories
from bot.service.enrolment import forget_issue, of_issue
from bot.service.jobs.triage import TRIAGE
from bot.service.muting import note_dismissal
from bot.service.outcomes import next_poll_at, save_thumbs
from bot.service.queue.jobs import submit, submit_each
from bot.service.queue.kind import Done, Kind, Round, Run


def _poll(run: Run) -> Done:
    lease = run.lease
    this = of_issue(issues, lease.repository_id, lease.number)
    with lease.database.read() as connection:
        row = connection.execute(select(issues).where(this)).first()
    comment = None
    try:
        if row and row.comment_id:
            comment = comment_from_json(
                run.client.get(f"/repos/{lease.repository}/issues/comments/{row.comment_id}")
            )
    except Gone as error:
        if error.status == 410:  # the issue was deleted, and we missed the delivery
            return Done(lambda connection: forget_issue(connection, lease.repository_id, lease.number))

    def save(connection: Connection) -> None:
        due_at = None
        if row and comment:
            save_thumbs(connection, lease, row.signature, comment.thumbs_up, comment.thumbs_down)
            note_dismissal(connection, lease.repository_id, lease.number, comment.hidden)
            due_at = next_poll_at(row.commented_at, run.settings)
        elif row and row.enrolled and row.outcome == "commented":  # it was deleted, and we have not heard
            submit(connection, TRIAGE, lease.repository_id, lease.number)
        connection.execute(update(issues).where(this).values(reactions_due_at=due_at))

    return Done(save)


def _schedule(connection: Connection, due: Round) -> None:
    commented = select(issues.c.repository_id, issues.c.number).join_from(issues, repositories)
    submit_each(connection, REACTIONS, commented.where(issues.c.reactions_due_at <= time.time()))


REACTIONS = Kind("reactions", _poll, schedule=_schedule)
