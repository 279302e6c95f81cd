"""A repository's pages, and an issue's."""

import time
from unittest import mock

from playwright.sync_api import expect
from sqlalchemy import update

from bot.history.labels.summary import LabelRecord
from bot.history.runs.store import NOTES_JSON, Notes, Unfiled
from bot.service.db.database import put
from bot.service.db.run_tables import run_watches
from bot.service.db.tables import index_entries, issues, muted
from bot.service.runs import note_run
from bot.workflow import Cause, JobResult, WorkflowRun
from classifiers.identity import Identity
from classifiers.signatures.loading import parse_signatures
from tests.bot.service.web.samples import MARKUP, UNKNOWN
from tests.bot.triage.watched import SSL, WATCH_ALL, ZLIB, report, watch
from tests.browser import accessibility_faults


def test_a_list_is_searched_and_paged_and_its_view_survives_reload_and_back(page, running, own, check_layout):
    running.open_issue(own, title=MARKUP + "x" * 150)
    running.settle()
    with running.database.write() as connection:
        for number in range(2, 62):
            title = f"{'Odd 100%' if number % 2 else 'Even'} report"
            row = {"title": title, "outcome": "silent", "checked_at": time.time()}
            put(connection, issues, repository_id=own.id, number=number, **row)
    page.get_by_role("link", name="Repositories").click()
    page.get_by_role("link", name=own.name).click()
    pager, search = page.locator(".pager p"), page.get_by_label("Search issues")
    expect(pager).to_have_text("1 to 25 of 61")

    page.keyboard.press("/")
    page.keyboard.type('REPORT "odd 100%"\n')
    page.get_by_role("link", name="Next").click()
    page.reload()
    expect(pager).to_contain_text("26 to 30 of 30 found")
    page.go_back()
    expect(pager).to_contain_text("1 to 25 of 30 found")
    page.go_back()
    expect(pager).to_have_text("1 to 25 of 61")
    expect(search).to_have_value("")

    page.get_by_role("link", name="Commented 1").click()
    expect(page.locator(".rows .outcome")).to_have_text(["commented"])
    check_layout()
    for query, found in {
        "issues=openssl/ssl.h": 1,
        "issues=_": 0,
        "issues_page=99": 11,
        "issues_page=x": 25,
    }.items():
        page.goto(f"/repositories/{own.name.upper()}?{query}")
        expect(page.locator(".rows li")).to_have_count(found)
    page.keyboard.type("jj\n")
    expect(page.locator(".crumbs")).to_contain_text("#60")


def test_recurring_failures_lead_to_their_issues_and_closing_keeps_the_reason_for_silence(
    page, running, own, check_layout
):
    own.files[".github/buildmedic.yml"] = "fotter: Bye\n"
    first = running.open_issue(own, UNKNOWN.format("ada", 7), title="First")
    running.settle()
    running.open_issue(own, UNKNOWN.format("bob", 90), title=MARKUP)
    running.open_issue(own)
    running.settle()
    first.close()
    running.deliver("issues", "closed", first)
    running.settle()

    page.goto(f"/repositories/{own.name}/failures")
    expect(page.locator("#faults")).to_contain_text("fotter")
    expect(page.locator(".fold summary")).to_contain_text(
        ["sprocket<flange> is misaligned no signature 2 issues· 1 open"]
    )
    check_layout()
    page.get_by_role("link", name="#1 First").click()
    expect(page.locator("#verdict")).to_contain_text(
        "in plain sight and no fix is known. Since then: the issue is closed"
    )
    expect(page.locator(".failure dt").first).to_have_text("Whose")
    page.get_by_role("link", name=MARKUP).click()
    assert page.locator(".comment").get_by_role("link", name="#1").get_attribute("href").endswith("/issues/1")
    check_layout()


def test_an_issue_that_was_only_indexed_counts_as_open_until_it_is_closed(page, running, own):
    for place in (("ada", 7), ("bob", 90)):
        running.open_issue(own, UNKNOWN.format(*place))
    running.settle()
    first = {"repository_id": own.id, "number": 1}
    for state, open_count in (("open", 2), ("closed", 1)):
        with running.database.write() as connection:
            connection.execute(update(issues).filter_by(**first).values(checked_at=None))
            connection.execute(update(index_entries).filter_by(**first).values(state=state))
        page.goto(f"/repositories/{own.name}/failures")
        expect(page.locator(".fold summary")).to_contain_text(f"2 issues· {open_count} open")


def test_drafts_about_runs_are_reached_from_their_pages_which_then_show_the_decision(
    page, running, own, check_layout
):
    report(own, ZLIB)
    run = watch(running.github, own, f"review: true\n{WATCH_ALL}").run({"linux": ZLIB, "windows": SSL})
    run.delivery().send(f"{running.url}/webhook")
    running.settle()

    page.goto(f"/repositories/{own.name}/runs?failures=%231")
    expect(page.locator("#failures summary.row code")).to_have_text(["zlib.h: No such file or directory"])
    page.locator("#unfiled summary.row").click()
    page.get_by_role("link", name="Review the draft").click()
    expect(page.locator(".issue-title code")).to_have_text("openssl/ssl.h: No such file or directory")
    page.get_by_role("button", name="Reject").click()
    expect(page.get_by_role("status")).to_contain_text("Rejected")
    page.goto(f"/repositories/{own.name}/runs")
    expect(page.locator("#unfiled summary.row")).to_contain_text("a maintainer rejected it")

    page.goto(f"/repositories/{own.name}/issues/1")
    expect(page.locator("#tally")).to_contain_text("it is held for review")
    page.get_by_role("link", name="Review the draft").click()
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("status")).to_contain_text("Approved")
    running.settle()
    page.goto(f"/repositories/{own.name}/issues/1")
    expect(page.locator("#tally")).to_contain_text("It keeps this in its comment")
    expect(page.locator("main")).not_to_contain_text("has not triaged")
    check_layout(also_on_a_dark_phone=True)


def test_watched_runs_show_their_failures_and_flakes(page, running, own, check_layout):
    running.open_issue(own)
    running.settle()
    page.goto(f"/repositories/{own.name}/runs")
    expect(page.locator("#failures")).to_contain_text("No run has been watched")
    now, line = time.time(), f"AssertionError: {MARKUP}"
    cause = Cause(Identity(line, tests=("test_gear",)), line, "test-failure", line=7, tests=("test_gear",))
    jobs = (JobResult(1, "linux", now, "box", failed=True, cause="a"), JobResult(2, "linux", now, "box", 2))
    run = WorkflowRun(
        1,
        "Nightly",
        "n.yml",
        "abc",
        "",
        "default",
        "success",
        now,
        now,
        attempt=2,
        stage="done",
        jobs=jobs,
        causes={"a": cause},
    )
    with running.database.write() as connection:
        note_run(connection, own.id, run)
        notes = Notes(unfiled=(Unfiled("a", MARKUP, "It fails.", (), "the daily cap is reached"),))
        put(connection, run_watches, repository_id=own.id, notes=NOTES_JSON.dump_json(notes).decode())

    page.reload()

    expect(page.locator("#unfiled summary")).to_have_text(f"{MARKUP} the daily cap is reached")
    expect(page.locator("#failures summary")).to_contain_text(
        "1 hit in the last day, 1 in the week, 1 in the month flaky"
    )
    expect(page.locator(".failure mark")).to_have_text(line)
    expect(page.locator("#flakes tr", has_text="test_gear").locator(".number")).to_have_text(
        ["50%", "1", "1", "2"]
    )
    check_layout()


def test_a_recurring_failure_is_offered_as_a_signature_to_copy(page, running, own):
    for place in (("ada", 7), ("bob", 90)):
        running.open_issue(own, UNKNOWN.format(*place))
    running.settle()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"/repositories/{own.name}/drafts")
    expect(page.locator("#offers")).to_contain_text("It matches 2 of the 2 issues with this failure: #1, #2")

    page.get_by_role("button", name="Copy").click()

    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    (signature,) = parse_signatures(page.evaluate("navigator.clipboard.readText()").encode(), "copied.yml")
    expect(page.locator("#offers")).to_contain_text(f".github/buildmedic/{signature.id}.yml")
    assert accessibility_faults(page) == []


def test_a_muted_signature_is_switched_on_again_and_labels_show_their_precision(page, running, own):
    running.open_issue(own)
    running.settle()
    with running.database.write() as connection:
        put(connection, muted, repository_id=own.id, signature="c.example", since=time.time(), numbers=[1])
    page.goto(f"/repositories/{own.name}/signatures")
    expect(page.locator("#muted")).to_contain_text("after rejections on #1")
    page.get_by_role("button", name="Switch it on again").click()
    expect(page.get_by_role("status")).to_have_text("c.example speaks here again.")
    assert running.rows(muted.name, repository_id=own.id) == []

    records = [
        LabelRecord("gfx1151", "Named in the title", 9, 10),
        LabelRecord("bug", "Learned", 0, 0, "Unused"),
    ]
    with mock.patch("bot.service.web.repository.label_records", return_value=records):
        page.get_by_role("link", name="Labels").click()
        expect(page.locator("#enabled td")).to_have_text(["gfx1151 Named in the title.", "90%", "9 of 10"])
    expect(page.locator("#disabled td").first).to_have_text("bug Learned. Unused.")
    assert accessibility_faults(page) == []
