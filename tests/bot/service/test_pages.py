"""The pages, in Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.service.web.home import EXAMPLES
from tests.bot.service.harness import MISSING_HEADER, PASSWORD

SETTINGS = {"MAX_ATTEMPTS": 1}
MARKUP = "<img src=x onerror=alert(1)> [a](javascript:alert(1))"
UNKNOWN = (
    "```\n$ make\n/src/{}/gear.c:{}:3: error: sprocket<flange> is misaligned\nmake: *** [all] Error 1\n```"
)
SIGNATURE = """\
- id: acme.old-sdk
  title: The Acme SDK is too old
  category: version-mismatch
  match: 'acme_init: unsupported ABI (?P<abi>\\d+)'
  fix: Install SDK 4 or later. <script>alert(1)</script> ![logo](/static/icon.svg)
  examples:
    match: ['acme_init: unsupported ABI 3']
"""
OLD_SDK = "```\n$ ./acme\nacme_init: unsupported ABI 2\n```"


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium")
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not installed")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(chromium, running):
    """Logged in. Anything loaded from elsewhere, or blocked by the content policy, fails the test."""
    with chromium.new_context(base_url=running.url) as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(90_000)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(running.url) or faults.append(request.url))
        page.goto("/")
        page.get_by_label("Admin password").fill(PASSWORD)
        page.get_by_role("button", name="Log in").click()
        page.wait_for_url(f"{running.url}/")
        yield page
        assert faults == []


def test_the_home_page_shows_a_pasted_logs_comment_as_github_would(page):
    page.get_by_label("Log or issue text").fill(
        MISSING_HEADER.replace("/src/acme", MARKUP) + "</textarea><h3>"
    )
    page.get_by_role("button", name="Diagnose").click()

    expect(page.locator(".markdown pre").first).to_contain_text(MARKUP)
    expect(page.locator(".labelled")).to_contain_text("missing-dependency")
    expect(page.locator(".markdown img, h3")).to_have_count(0)
    expect(page.locator(".markdown details pre")).to_be_hidden()
    page.get_by_text("Context", exact=True).click()
    expect(page.locator(".markdown details pre")).to_be_visible()

    for name, title in EXAMPLES.items():
        page.get_by_role("link", name=title).click()
        expect(page.locator("#result")).to_contain_text(
            "No comment" if name == "passing-build" else "would comment"
        )

    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    page.get_by_role("button", name="Log out").click()
    page.goto("/dashboard")
    expect(page.get_by_label("Admin password")).to_be_visible()


def test_the_dashboard_shows_what_was_done_and_what_needs_attention(page, running, own, new_repository):
    own.files = {".github/buildmedic/acme.yml": SIGNATURE, ".github/buildmedic.yml": "coment: false\n"}
    trial, broken = new_repository(), new_repository()
    trial.files = {".github/buildmedic/acme.yml": SIGNATURE, ".github/buildmedic.yml": "dry_run: true\n"}
    running.github.fail(500, path=f"{broken.name}/issues/1$", times=None)
    running.open_issue(trial, OLD_SDK, title="Held back")
    stuck = running.open_issue(broken)
    liked, *_ = (running.open_issue(own, title=MARKUP) for _ in range(3))
    wrong, unlabelled = (running.open_issue(own, OLD_SDK) for _ in range(2))
    running.open_issue(own, "Could it support RISC-V?", title="A question")
    for place in ((("ada", 7)), ("bob", 90)):
        running.open_issue(own, UNKNOWN.format(*place))
    running.settle()
    liked.comments[0].react("+1"), wrong.comments[0].react("-1"), liked.close()
    unlabelled.remove_label("version-mismatch")
    running.deliver("issues", "closed", liked)
    running.deliver("issues", "unlabeled", unlabelled)
    running.deliver("issue_comment", "created", wrong.comment("/buildmedic wrong", "maintainer"))
    running.settle()

    page.goto("/")
    expect(page.locator("#held .markdown")).to_contain_text("Install SDK 4 or later. <script>")
    expect(page.locator("#held .markdown img")).to_have_count(0)

    page.get_by_role("link", name="Dashboard").click()
    expect(page.locator("#issues tr", has_text="A question")).to_contain_text("no failure was found")
    expect(page.locator("#issues tr", has_text=MARKUP)).to_contain_text(["commented"] * 3)
    expect(page.locator("#faults")).to_contain_text(".github/buildmedic.yml:1")
    expect(page.locator("#unmatched tbody td")).to_contain_text(["sprocket<flange>", "2"])
    records = page.locator("#signatures tbody tr")
    expect(records.nth(0).locator("td")).to_have_text([f"acme.old-sdk {own.name}", "2", "0", "1", "1", "1"])
    expect(records.filter(has_not_text="acme.old-sdk").locator(".number")).to_have_text(
        ["3", "1", "0", "0", "0"]
    )
    page.set_viewport_size({"width": 380, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 380

    running.github.heal()
    expect(page.locator("#parked tbody")).to_contain_text("GitHub answered 500")
    page.get_by_role("button", name="Replay", exact=True).click()
    expect(page.get_by_role("status")).to_have_text("Replaying 1 job.")
    running.settle()
    assert len(stuck.comments) == 1

    page.get_by_label("Repository", exact=True).fill(own.name.upper())
    page.get_by_role("button", name="Forget").click()
    expect(page.get_by_role("status")).to_contain_text("Removed")
    expect(page.locator("#issues")).not_to_contain_text("A question")
