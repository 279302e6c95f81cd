"""Logging in, and trying a log."""

import pytest
import requests
from playwright.sync_api import expect

from bot.service.web.home import EXAMPLES
from tests.bot.service.harness import MISSING_HEADER
from tests.bot.service.web.samples import MARKUP
from tests.browser import accessibility_faults


def test_a_pasted_logs_comment_shows_as_github_would_and_in_sight_on_a_phone(page, check_layout):
    page.set_viewport_size({"width": 390, "height": 640})
    page.get_by_label("Log or issue text").fill(
        MISSING_HEADER.replace("/src/acme", MARKUP) + "</textarea><h3>"
    )
    page.get_by_role("button", name="Diagnose").click()

    expect(page.locator(".byline")).to_be_in_viewport()
    expect(page.locator(".markdown pre").first).to_contain_text(MARKUP)
    expect(page.locator(".failure mark")).to_contain_text(MARKUP)
    expect(page.locator(".labelled")).to_contain_text("missing-dependency")
    expect(page.locator(":is(.markdown, .failure) img, h3")).to_have_count(0)
    check_layout()

    for name, title in EXAMPLES.items():
        page.get_by_role("link", name=title).click()
        expect(page.locator("#result")).to_contain_text(
            "No comment" if name == "passing-build" else "would comment"
        )
    page.go_back()
    expect(page.locator("#result")).to_contain_text("would comment")


def test_a_long_paste_is_not_sent_back(page):
    form = {
        "csrf_token": page.locator("#paste [name=csrf_token]").input_value(),
        "text": "```\n" + "compiling one more file\n" * 20_000 + MISSING_HEADER[4:],
    }
    answer = page.request.post("/", multipart=form).text()
    assert "openssl/ssl.h" in answer and len(answer) < 20_000


def test_a_paste_outlives_its_session(page, log_in):
    page.get_by_label("Log or issue text").fill(MISSING_HEADER)
    other = page.context.new_page()
    other.goto("/")
    other.get_by_role("button", name="Log out").click()
    expect(other.get_by_label("Admin password")).to_be_visible()
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("alert")).to_contain_text("Your session has ended")

    log_in(other)
    page.get_by_role("button", name="Diagnose").click()

    expect(page.locator("#result")).to_contain_text("would comment")


def test_logging_in_leads_where_you_were_going_in_each_of_two_tabs(visitor, running, log_in):
    other = visitor.context.new_page()
    visitor.goto("/dashboard?issues=zlib%20header")
    other.goto("/review")
    assert accessibility_faults(visitor) == []
    visitor.get_by_label("Admin password").fill("wrong")
    visitor.keyboard.press("Enter")
    expect(visitor.get_by_role("alert")).to_have_text("That is not the password.")

    log_in(other), log_in(visitor)

    assert (visitor.url, other.url) == (
        f"{running.url}/dashboard?issues=zlib%20header",
        f"{running.url}/review",
    )


@pytest.mark.parametrize(
    "wanted", ["//example.com", "/\\example.com", "https://example.com", "/\t/example.com"]
)
def test_logging_in_never_leads_to_another_site(running, wanted):
    query = {"token": running.web.access.link_token(), "next": wanted}
    assert requests.get(f"{running.url}/login", query, allow_redirects=False).headers["Location"] == "/"
