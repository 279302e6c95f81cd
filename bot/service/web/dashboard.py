"""The dashboard, and the few things that an operator can do from it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from bot.service.audience import forget_by_name, restore_by_name
from bot.service.db.database import Database
from bot.service.db.tables import issues, jobs, repositories, repository_files
from bot.service.queue.jobs import replay
from bot.service.web import records
from bot.service.web.listing import list_items, list_rows
from bot.service.web.rendering import ID, plural, tell
from bot.service.web.repository import find_repository
from bot.service.web.status import queue_status
from classifiers.text.markdown import printable

_FAILING = (
    select(jobs, repositories.c.name.label("repository"))
    .outerjoin(repositories, repositories.c.id == jobs.c.repository_id)
    .where(jobs.c.error.is_not(None) | jobs.c.parked_at.is_not(None))
    .order_by(jobs.c.parked_at.is_(None), jobs.c.id)
)
_FAULTY = (
    select(repositories.c.name, repository_files.c.faults)
    .join(repository_files)
    .where(repository_files.c.faults.is_not(None))
    .order_by(repositories.c.name)
)


def dashboard_routes(database: Database) -> Blueprint:
    routes = Blueprint("dashboard", __name__)

    @routes.get("/dashboard")
    def show() -> str:
        with database.read() as connection:
            faults = [(row.name, fault) for row in connection.execute(_FAULTY) for fault in row.faults]
            unmatched, examples = records.list_unmatched(connection)
            return render_template(
                "dashboard.html",
                status=queue_status(connection),
                jobs=list_rows(
                    "jobs", connection, _FAILING, [jobs.c.kind, jobs.c.error, records.named(jobs)]
                ),
                faults=list_items("faults", faults, lambda each: each),
                issues=records.list_issues(connection),
                signatures=records.list_signatures(connection),
                unmatched=unmatched,
                examples=examples,
                repository_count=connection.scalar(select(func.count(repositories.c.id))),
            )

    @routes.post("/jobs/replay")
    @routes.post(f"/jobs/<{ID}:job_id>/replay")
    def replay_jobs(job_id: int | None = None) -> ResponseReturnValue:
        with database.write() as connection:
            number = replay(connection, None if job_id is None else [job_id])
        if not number:
            return tell("There was no parked job to replay.", "dashboard.show", ok=False)
        return tell(f"Replaying {plural(number, 'job')}.", "dashboard.show")

    @routes.get("/repositories/forget")
    def confirm_forgetting() -> ResponseReturnValue:
        with database.read() as connection:
            repository = find_repository(connection, _typed_name())
            if repository is None:
                return _no_such_repository()
            count = connection.scalar(select(func.count()).where(issues.c.repository_id == repository.id))
        return render_template("forget.html", repository=repository, count=count)

    @routes.post("/repositories/forget")
    def forget() -> ResponseReturnValue:
        with database.write() as connection:
            found = forget_by_name(connection, _typed_name())
        return (
            tell(f"Removed all data of {_typed_name()}.", "dashboard.show")
            if found
            else _no_such_repository()
        )

    @routes.post("/repositories/restore")
    def restore() -> ResponseReturnValue:
        name = _typed_name()
        with database.write() as connection:
            found = restore_by_name(connection, name)
        message = f"New issues of {name} are served again." if found else f"{name} was not forgotten."
        return tell(message, "dashboard.show", ok=found)

    return routes


def _typed_name() -> str:
    return printable(request.values.get("name", "")[:200]).strip()


def _no_such_repository() -> ResponseReturnValue:
    return tell(f"No repository is named {_typed_name()}. Nothing was removed.", "dashboard.show", ok=False)
