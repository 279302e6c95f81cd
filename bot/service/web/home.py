"""The home page: paste a log and see its comment, and what a dry run would have posted."""

from importlib.resources import files

from flask import Blueprint, abort, render_template, request
from werkzeug.exceptions import RequestEntityTooLarge

from bot.display.failure import describe_failure
from bot.evidence.gather import gather
from bot.issue import Issue
from bot.planning.plan import preview
from bot.service.db.database import Database
from bot.service.web.records import list_issues

MAX_PASTE_BYTES = 8 * 1024 * 1024
# A longer paste is not sent back in the form.
_MAX_ECHO_CHARS = 50_000

EXAMPLES = {
    "missing-header": "A missing header",
    "gpu-target": "An unsupported GPU",
    "pip-install": "A refused pip install",
    "cut-log": "A log cut too short",
    "passing-build": "A passing build",
}


def home_routes(database: Database) -> Blueprint:
    routes = Blueprint("home", __name__)

    @routes.route("/", methods=["GET", "POST"])
    def show() -> str:
        text, example = request.form.get("text"), request.args.get("example")
        if text is None and example is not None:
            if example not in EXAMPLES:
                abort(404)
            text = (files("bot.service.web") / "examples" / f"{example}.md").read_text(encoding="utf-8")
        plan = failure = None
        if text is not None:
            issue = Issue(body=text)
            report = gather(issue)
            plan = preview(report, issue=issue)
            failure = describe_failure(report, plan.ownership)
        with database.read() as connection:
            held = list_issues(connection, outcome="dry-run", name="held")
        return render_template(
            "home.html",
            text=text if len(text or "") <= _MAX_ECHO_CHARS else None,
            plan=plan,
            failure=failure,
            examples=EXAMPLES,
            example=example,
            held=held,
        )

    @routes.errorhandler(413)
    def refuse_long_paste(_: Exception) -> tuple[str, int]:
        message = (
            f"This page takes up to {MAX_PASTE_BYTES >> 20} MB. Give a longer log to buildmedic diagnose."
        )
        return render_template("error.html", error=RequestEntityTooLarge(message)), 413

    return routes
