"""The dashboard, and the few things that an operator can do from it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from bot.service.audience import forget_by_name, restore_by_name
from bot.service.db.database import Database
from bot.service.db.tables import repositories
from bot.service.queue.jobs import list_jobs, replay
from bot.service.web import reports
from classifiers.text.markdown import printable


def dashboard_routes(database: Database) -> Blueprint:
    routes = Blueprint("dashboard", __name__)

    @routes.get("/dashboard")
    def show() -> str:
        with database.read() as connection:
            return render_template(
                "dashboard.html",
                status=reports.queue_status(connection),
                issues=reports.recent_issues(connection),
                parked=list_jobs(connection, parked_only=True, limit=reports.MAX_ROWS),
                faults=reports.file_faults(connection),
                unmatched=reports.unmatched_errors(connection),
                signatures=reports.signature_records(connection),
                repository_count=connection.scalar(select(func.count(repositories.c.id))),
            )

    @routes.post("/jobs/replay")
    @routes.post("/jobs/<int(max=9223372036854775807):job_id>/replay")
    def replay_jobs(job_id: int | None = None) -> ResponseReturnValue:
        with database.write() as connection:
            number = replay(connection, None if job_id is None else [job_id])
        return _done(f"Replaying {number} job{'' if number == 1 else 's'}.")

    @routes.post("/repositories/forget")
    def forget() -> ResponseReturnValue:
        name = _typed_name()
        with database.write() as connection:
            found = forget_by_name(connection, name)
        return _done(f"Removed all data of {name}." if found else f"No repository is named {name}.")

    @routes.post("/repositories/restore")
    def restore() -> ResponseReturnValue:
        name = _typed_name()
        with database.write() as connection:
            found = restore_by_name(connection, name)
        return _done(f"New issues of {name} are served again." if found else f"{name} was not forgotten.")

    return routes


def _typed_name() -> str:
    return printable(request.form.get("name", "")[:200]).strip()


def _done(message: str) -> ResponseReturnValue:
    flash(message)
    return redirect(url_for("dashboard.show"), 303)
