"""Deciding on drafts in a browser."""

import pytest
from playwright.sync_api import expect

from bot.service.review.drafts import Proposal, find_draft, propose
from tests.bot.service.harness import MISSING_HEADER, MISSING_ZLIB
from tests.bot.service.web.samples import MARKUP


@pytest.fixture
def hold(page, running, own):
    """Open issues, and go to the first of their drafts."""
    own.files[".github/buildmedic.yml"] = "review: true\nrelated_issues: false\n"

    def hold(*bodies):
        issues = []
        for body in bodies:
            issues.append(running.open_issue(own, body))
            running.settle()
        page.goto(f"/repositories/{own.name}")
        page.get_by_role("link", name=f"Review {len(bodies)} draft").click()
        page.wait_for_load_state()
        page.keyboard.type("j\n")
        expect(page.locator("#edit")).to_be_visible()
        return issues

    return hold


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def test_drafts_are_approved_edited_and_rejected_by_keyboard_alone(page, running, own, hold, check_layout):
    prose = f"# Help\n\n{MARKUP} </div> [here](https://example.com) ![](https://example.com/a.png)\n\n"
    approved, edited, rejected = hold(prose + MISSING_HEADER, MISSING_HEADER, MISSING_ZLIB)
    expect(page.locator("#report")).to_contain_text(f"{MARKUP} </div> [here](https://example.com)")
    expect(page.locator("#report :is(a, img, h1)")).to_have_count(0)
    check_layout(also_on_a_dark_phone=True)
    report, comment = (page.locator(each).bounding_box() for each in ("#report", "#draft"))
    assert report["x"] + report["width"] < comment["x"] and abs(report["y"] - comment["y"]) < 10

    press(page, "j"), press(page, "k"), press(page, "a")
    expect(page.get_by_role("status")).to_have_text(f"Approved {own.name}#1.")
    page.reload()
    expect(page.locator(".crumbs")).to_contain_text(f"1 of 2 / {own.name}#2")
    page.keyboard.press("e"), page.keyboard.press("Control+a")
    page.keyboard.type("A **rare** case.")
    press(page, "Control+Enter")
    expect(page.locator(".comment strong")).to_have_text("rare")
    press(page, "a"), press(page, "r")
    expect(page.locator("main")).to_contain_text("No draft waits")
    running.settle()

    assert "openssl/ssl.h" in approved.comments[0].body and rejected.comments == []
    assert edited.comments[0].body.endswith("-->\nA **rare** case.")

    page.go_back()
    expect(page.locator("#decided")).to_contain_text("This draft was rejected")
    page.get_by_role("button", name="Take the rejection back").click()
    expect(page.get_by_role("status")).to_contain_text("taken back")
    running.settle()
    page.reload()
    expect(page.locator(".comment")).to_contain_text("zlib.h")
    expect(page.locator("#record")).to_contain_text("3 issues here: 1 approved, 1 edited, 0 rejected")


def test_a_page_that_is_out_of_date_approves_nothing_and_loses_no_edit(page, running, hold):
    (issue,) = hold(MISSING_HEADER)
    issue.edit(MISSING_ZLIB)
    running.deliver("issues", "edited", issue)
    running.settle()
    press(page, "a")
    expect(page.get_by_role("alert")).to_contain_text("has changed since you opened it")
    expect(page.locator(".comment")).to_contain_text("zlib.h")

    other = page.context.new_page()
    other.goto(page.url)
    for tab, text in ((other, "The first edit."), (page, "The second edit.")):
        tab.get_by_role("button", name="Edit").click()
        tab.get_by_label("Text, as Markdown").fill(text)
        tab.get_by_role("button", name="Save and preview").click()
        expect(tab.locator(".comment")).to_contain_text("The first edit.")
    expect(page.get_by_label("Text, as Markdown")).to_have_value("The second edit.")

    page.get_by_label("Text, as Markdown").fill(" ")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("alert")).to_contain_text("needs a text")
    other.get_by_role("button", name="Edit").click()
    other.get_by_role("button", name="Discard the edit").click()
    expect(other.locator(".comment")).to_contain_text("zlib.h")
    running.settle()
    assert issue.comments == []


def test_a_signature_is_trusted_from_its_record_and_reviewed_again(page, running, own, hold, check_layout):
    hold(*[MISSING_HEADER] * 3)
    for _ in range(3):
        expect(page.get_by_role("button", name="Trust it")).to_have_count(0)
        press(page, "a")
    page.goto(f"/repositories/{own.name}/signatures")

    for button, comments in (("Trust it to post", 1), ("Review it again", 0)):
        with page.expect_navigation():
            page.get_by_role("button", name=button).click()
        issue = running.open_issue(own)
        running.settle()
        assert len(issue.comments) == comments
    check_layout()


def test_a_new_issues_title_is_edited_too_and_single_keys_can_be_switched_off(page, running, own, hold):
    hold(MISSING_HEADER)
    with running.database.write() as connection:
        propose(
            connection,
            Proposal(own.id, "runs:1", "It fails.", ("read-files", 0), title=MARKUP),
            required=True,
        )
        name = find_draft(connection, repository_id=own.id, key="runs:1").name
    page.goto(f'/review?drafts={name.replace("#", "%23")} "it fails"')
    page.get_by_role("link", name=MARKUP).click()
    page.get_by_label("Decide with single keys").uncheck()
    page.keyboard.press("r")
    page.get_by_role("button", name="Edit").click()
    page.get_by_label("Title").fill("The nightly fails")

    press(page, "Enter")

    with running.database.read() as connection:
        draft = find_draft(connection, repository_id=own.id, key="runs:1")
    assert (draft.state, draft.final_title, draft.edit) == ("waiting", "The nightly fails", None)
