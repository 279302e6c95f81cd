"""The list of repositories, each one's pages, and the page of each issue."""

import time
from collections.abc import Callable
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import ColumnElement, Connection, Table, func, select

from bot.display.failure import RUN_STATES, describe_failure
from bot.history.runs.ledger import recent_hits
from bot.history.runs.rates import rates_of
from bot.planning.runs.issue_text import report_of, summary_of
from bot.repository.fetching import SIGNATURE_FOLDER
from bot.service.db.database import Database
from bot.service.db.review_tables import reviews
from bot.service.db.run_tables import tallies
from bot.service.db.tables import issues, jobs, repositories, repository_files
from bot.service.enrolment import of_issue
from bot.service.labels import label_records
from bot.service.muting import muted_signatures, unmute
from bot.service.ready_drafts import ready_drafts
from bot.service.review.comments import comment_key
from bot.service.review.drafts import find_draft
from bot.service.review.trust import distrust, trust, trusted
from bot.service.runs import load_ledger, load_notes
from bot.service.web import records
from bot.service.web.listing import AnyRow, list_items, list_rows, query_of
from bot.service.web.rendering import ID, tell
from bot.triage.tallying import tally_key
from bot.workflow import DAY_SECONDS
from classifiers.text.markdown import printable
from classifiers.whose import Ownership

RUN_DAYS = 30
_PATH = "/repositories/<owner>/<name>"


def _count(table: Table, condition: ColumnElement[bool], name: str) -> ColumnElement[int]:
    own = select(func.count()).where(table.c.repository_id == repositories.c.id, condition)
    return own.correlate(repositories).scalar_subquery().label(name)


_REPOSITORIES = (
    select(repositories.c.id, repositories.c.name, repository_files.c.faults)
    .add_columns(
        _count(issues, issues.c.checked_at.is_not(None), "issues"),
        _count(issues, issues.c.outcome == "commented", "commented"),
        _count(reviews, reviews.c.state == "waiting", "waiting"),
    )
    .outerjoin_from(repositories, repository_files)
    .order_by(func.lower(repositories.c.name), repositories.c.id.desc())
)


def find_repository(connection: Connection, name: str) -> AnyRow | None:
    named = func.lower(repositories.c.name) == printable(name).lower()
    return connection.execute(_REPOSITORIES.where(named)).first()


def _issues(connection: Connection, repository_id: int) -> dict[str, Any]:
    outcome = query_of("outcome") or None
    counted = (
        select(issues.c.outcome, func.count()).filter_by(repository_id=repository_id).group_by("outcome")
    )
    return {
        "issues": records.list_issues(connection, repository_id, outcome),
        "outcome": outcome,
        "outcomes": sorted((name, count) for name, count in connection.execute(counted) if name),
    }


def _failures(connection: Connection, repository_id: int) -> dict[str, Any]:
    failures = records.list_recurring(records.recurring_failures(connection, repository_id))
    return {"failures": failures, "days": records.RECURRING_DAYS, "limit": records.MAX_GROUPED_ISSUES}


def _runs(connection: Connection, repository_id: int) -> dict[str, Any]:
    now = time.time()
    ledger = load_ledger(connection, repository_id, now - RUN_DAYS * DAY_SECONDS)
    rates = rates_of(ledger)
    failures = sorted(ledger.failures, key=lambda each: ([*RUN_STATES].index(each.state), -len(each.hits)))
    kinds = {"test": rates.tests, "job": rates.jobs, "runner": rates.runners}
    flakes = [(kind, rate) for kind, own in kinds.items() for rate in own if rate.flakes]
    unfiled = load_notes(connection, repository_id).unfiled
    drafts = select(reviews.c.key, reviews.c.id, reviews.c.state).where(
        reviews.c.repository_id == repository_id, reviews.c.key.in_([each.key for each in unfiled])
    )
    return {
        "days": RUN_DAYS,
        "run_count": len(ledger.runs),
        "failures": list_items(
            "failures",
            failures,
            lambda each: [
                each.cause.identity.text,
                each.cause.text,
                summary_of(each),
                each.state,
                *(f"#{issue.number}" for issue in each.issues),
                *(hit.job.name for hit in each.hits),
            ],
        ),
        "states": RUN_STATES,
        "summary_of": summary_of,
        "drafts": {row.key: row for row in connection.execute(drafts)},
        "hits_of": lambda failure: recent_hits(failure.hits, now),
        "cause_of": lambda failure: describe_failure(report_of(failure), Ownership()),
        "flakes": list_items("flakes", flakes, lambda each: [each[0], each[1].name]),
        "unfiled": list_items("unfiled", unfiled, lambda each: [each.title, each.body]),
        "suspects": rates.suspect_runners,
    }


def _signatures(connection: Connection, repository_id: int) -> dict[str, Any]:
    return {
        "signatures": records.list_signatures(connection, repository_id),
        "trusted": trusted(connection, repository_id),
        "muted": list_items(
            "muted", muted_signatures(connection, repository_id), lambda each: [each.signature]
        ),
    }


def _drafts(connection: Connection, repository_id: int) -> dict[str, Any]:
    offers = ready_drafts(connection, repository_id)
    return {
        "offers": list_items("offers", offers, lambda each: [each.draft.yaml]),
        "folder": SIGNATURE_FOLDER,
    }


def _labels(connection: Connection, repository_id: int) -> dict[str, Any]:
    found = label_records(connection, repository_id)
    lists = {
        name: list_items(
            name,
            [each for each in found or () if each.enabled == enabled],
            lambda each: [each.label, each.how],
        )
        for name, enabled in (("enabled", True), ("disabled", False))
    }
    return {"is_read": found is not None, **lists}


# Each has a template of its name, to which its function gives the values.
TABS: dict[str, tuple[str, Callable[[Connection, int], dict[str, Any]]]] = {
    "issues": ("Issues", _issues),
    "failures": ("Recurring failures", _failures),
    "runs": ("Runs and flakes", _runs),
    "signatures": ("Signatures", _signatures),
    "drafts": ("Signatures to write", _drafts),
    "labels": ("Labels", _labels),
}


def repository_routes(database: Database) -> Blueprint:
    routes = Blueprint("repository", __name__)

    @routes.get("/repositories")
    def index() -> str:
        with database.read() as connection:
            listed = list_rows("repositories", connection, _REPOSITORIES, [repositories.c.name])
        return render_template("repositories.html", repositories=listed)

    @routes.get(_PATH)
    @routes.get(f"{_PATH}/<any({', '.join(TABS)}):tab>")
    def show(owner: str, name: str, tab: str = "issues") -> str:
        with database.read() as connection:
            repository = _repository(connection, owner, name)
            values = TABS[tab][1](connection, repository.id)
        return render_template(f"repository/{tab}.html", repository=repository, tabs=TABS, tab=tab, **values)

    @routes.get(f"{_PATH}/issues/<{ID}:number>")
    def issue(owner: str, name: str, number: int) -> str:
        with database.read() as connection:
            repository = _repository(connection, owner, name)
            found = connection.execute(
                records.select_issues(repository.id).where(issues.c.number == number)
            ).first()
            failing = select(jobs.c.error).where(
                of_issue(jobs, repository.id, number), jobs.c.error.is_not(None)
            )
            draft = find_draft(connection, repository_id=repository.id, key=comment_key(number))
            failures = (
                records.recurring_failures(connection, repository.id) if found and found.identity else ()
            )
            return render_template(
                "issue.html",
                repository=repository,
                number=number,
                issue=found,
                draft=draft,
                tally=connection.execute(
                    select(tallies).where(of_issue(tallies, repository.id, number))
                ).first(),
                tally_draft=find_draft(connection, repository_id=repository.id, key=tally_key(number)),
                error=connection.scalar(failing),
                alike=next(
                    (each for each in failures if number in (row.number for row in each.issues)), None
                ),
            )

    @routes.post(f"{_PATH}/signatures/<any(trust, distrust, unmute):action>")
    def change_signature(owner: str, name: str, action: str) -> ResponseReturnValue:
        signature, ok = printable(request.form["signature"][:200]), True
        with database.write() as connection:
            repository = _repository(connection, owner, name)
            if action == "unmute":
                ok = unmute(connection, repository.id, signature)
                message = f"{signature} speaks here again." if ok else f"{signature} was not muted."
            elif action == "distrust":
                distrust(connection, repository.id, signature)
                message = f"Comments from {signature} wait for review again."
            elif ok := trust(connection, repository.id, signature):
                message = (
                    f"{signature} now posts without review. Drafts that already wait still need a decision."
                )
            else:
                message = f"{signature} has not been approved often enough to be trusted."
        return tell(message, "repository.show", ok=ok, owner=owner, name=name, tab="signatures")

    return routes


def _repository(connection: Connection, owner: str, name: str) -> AnyRow:
    return find_repository(connection, f"{owner}/{name}") or abort(
        404, "The service knows no such repository."
    )
