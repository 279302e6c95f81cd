import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.bot.batch.samples import MISSING_HEADER, row, unknown_failure
from tests.helpers import fenced, signature_yaml

ATTACK = "</script><img src=x onerror=\"document.title='broken'\"><!--"


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def report(browser, batch, out):
    """Open the report on some rows, offline. Any script error, or request beyond the file, fails the test."""
    page, problems = browser.new_page(offline=True), []
    page.set_default_timeout(120_000)
    expect.set_options(timeout=60_000)
    page.on("pageerror", problems.append)
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: request.url.endswith("/report.html") or problems.append(request.url))

    def show(source, *options):
        batch(source, *options)
        page.goto((out / "report.html").as_uri())
        return page

    yield show
    page.close()
    assert problems == []


def backlog():
    form = "### Operating System\n\n{}\n\n### Log\n\n"
    return [
        row(1, form.format("Ubuntu 22.04") + MISSING_HEADER, "First zlib report", state="closed"),
        row(2, form.format("Ubuntu 24.04") + MISSING_HEADER, state="closed"),
        row(3, form.format("Fedora 40") + MISSING_HEADER),
        row(40, unknown_failure("/home/ada/w/table.c", 3)),
        row(41, unknown_failure("lib/table.c", 99)),
        row(42, MISSING_HEADER.replace("zlib", "png")),
        row(43, title="How do I cite this?"),
    ]


def test_clusters_are_ranked_by_open_issues_with_trend_platforms_fix_and_siblings(report):
    page = report(backlog())
    unknown, known = page.locator(".cluster").all()

    expect(unknown.locator("summary > *")).to_contain_text(
        ["1", "gizmo quota", "2", "0", "new", "", "draft ready"]
    )
    expect(known.locator("summary > *")).to_contain_text(
        ["2", "zlib.h", "1", "2", "last 2024-01", "Ubuntu ×2", "fix known"]
    )
    known.locator("summary").click()
    expect(known.locator(".fix")).to_contain_text("dnf")
    expect(known).to_contain_text("Closed siblings (2)")
    expect(known.get_by_role("link", name="First zlib")).to_have_attribute(
        "href", "https://github.com/acme/widgets/issues/1"
    )


def test_figures_and_charts_count_the_backlog(report):
    page = report(backlog())

    expect(page.locator("#figures b")).to_have_text(["7", "6", "2", "2", "67%"])
    expect(page.locator("#covered .number")).to_have_text(["4 of 4", "0 of 2"])
    assert "2024-01-02: 1 missing-dependency" in page.locator("#timeline rect title").all_text_contents()


def test_search_and_filters_narrow_everything(report):
    page = report(backlog())
    page.get_by_role("button", name="Issues").click()

    for narrow, names in [
        (lambda: page.get_by_label("Search").fill("GIZMO quota"), ["#41", "#40"]),
        (lambda: page.get_by_label("Search").fill("#4"), []),
        (lambda: page.get_by_label("State").select_option("closed"), ["#2", "#1"]),
        (lambda: page.get_by_label("Platform").select_option("Fedora"), ["#3"]),
        (lambda: page.get_by_label("Category").select_option("compile-error"), ["#41", "#40"]),
        (lambda: page.get_by_label("Diagnosis").select_option("none"), ["#43"]),
    ]:
        narrow()
        expect(page.locator(".issue a .muted")).to_have_text(names)
        expect(page.locator("#figures b").first).to_have_text(str(len(names)))
        page.get_by_role("button", name="Clear").click()

    page.get_by_role("button", name="png.h").click()
    expect(page.locator(".cluster .member")).to_contain_text(["#42"])


def test_a_drafted_signature_passes_check_and_covers_its_cluster(report, run, batch, tmp_path):
    page = report(backlog())
    page.get_by_role("button", name="Signatures to write").click()
    (tmp_path / "draft.yml").write_text(page.locator(".draft").inner_text())

    run("signatures", "check", "draft.yml")

    results = batch(backlog(), "--signatures", "draft.yml")
    assert all(results[number]["findings"][0]["signature"].startswith("local.") for number in (40, 41))


def test_closed_siblings_stay_when_only_open_issues_are_asked_for(report):
    page = report(backlog(), "--state", "open")

    expect(page.locator("#figures b").first).to_have_text("5")
    expect(page.locator(".cluster .closed")).to_have_text(["0", "2"])


def test_issue_text_stays_text(report, tmp_path):
    own = {
        "match": "acme_init: unsupported ABI (?P<abi>.+)",
        "fix": "Not {abi}. ![x](x.png) <b>a</b> [b](javascript:1)",
    }
    (tmp_path / "own.yml").write_text(signature_yaml(own))
    hostile = {"html_url": "javascript:alert(1)//github.com/a/b/issues/1", "labels": [ATTACK]}
    rows = [
        row(number, fenced(f"acme_init: unsupported ABI {ATTACK}"), ATTACK, **hostile) for number in (1, 2)
    ]
    page = report(rows, "--signatures", "own.yml", "--label", ATTACK)

    page.locator("summary").click()

    expect(page.locator(".member bdi")).to_have_text([ATTACK] * 2)
    expect(page.locator(".fix")).to_contain_text("onerror")
    expect(page.locator("header")).to_contain_text(ATTACK)
    assert page.locator("img, .fix b, [href^=javascript]").count() == 0 and page.title() != "broken"


def test_the_page_draws_a_page_of_issues_at_a_time(report):
    page = report([row(number) for number in range(1, 121)])
    page.get_by_role("button", name="Issues").click()
    expect(page.locator(".issue")).to_have_count(50)

    page.get_by_role("button", name="Show more (70 left)").click()

    expect(page.locator(".issue")).to_have_count(100)


def test_sources_without_dates_or_issues_are_shown(report, tmp_path):
    expect(report([{"number": 1, "body": MISSING_HEADER}]).locator("#timeline")).to_have_text(
        "The source gives no dates."
    )

    (tmp_path / "logs").mkdir()
    (tmp_path / "logs" / "night.log").write_text(MISSING_HEADER)
    page = report(tmp_path / "logs")
    page.locator("summary").click()
    expect(page.locator(".member bdi")).to_have_text("night.log")
