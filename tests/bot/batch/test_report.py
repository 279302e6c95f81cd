import csv
import re

import pytest
from playwright.sync_api import expect

from classifiers.diagnosis import CATEGORIES
from tests.bot.batch.samples import (
    MISSING_HEADER,
    START,
    UNKNOWN,
    closed,
    decided_backlog,
    reply,
    row,
    unknown_failure,
)
from tests.browser import accessibility_faults, overflow_pixels
from tests.helpers import fenced, signature_yaml

MARKUP = "</script><img src=x onerror=\"document.title='broken'\"><!--"
FORM = "### Operating System\n\n{}\n\n### Log\n\n"
PHONE = {"width": 390, "height": 700}


@pytest.fixture
def report(chromium, batch, out):
    """Open the report on some rows, offline. Any script error, or request beyond the file, fails the test."""
    context, problems = chromium.new_context(offline=True), []
    page = context.new_page()
    page.on("pageerror", problems.append)
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: "/report.html" in request.url or problems.append(request.url))

    def show(source, *options, at=""):
        batch(source, *options)
        page.goto("about:blank")
        page.goto(f"{(out / 'report.html').as_uri()}#{at}")
        return page

    yield show
    context.close()
    assert problems == []


def backlog():
    return [
        row(1, FORM.format("Ubuntu 22.04") + MISSING_HEADER, "First zlib report", state="closed"),
        row(2, FORM.format("Ubuntu 24.04") + MISSING_HEADER, state="closed"),
        row(3, FORM.format("Fedora 40") + MISSING_HEADER),
        row(40, unknown_failure("/home/ada/w/table.c", 3)),
        row(41, unknown_failure("lib/table.c", 99)),
        row(42, MISSING_HEADER.replace("zlib", "png")),
        row(43, title="How do I cite this?"),
    ]


def visit(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def listed(page):
    return expect(page.locator(".title .name"))


def issue(page, number):
    return page.locator(".issue").filter(has=page.locator(f".title .name:text-is('#{number}')"))


def save(page, out):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save for apply").click()
    download.value.save_as(path := out / download.value.suggested_filename)
    return path


def test_the_overview_counts_the_backlog_and_ranks_clusters_by_open_issues(report):
    page = report(backlog())

    expect(page.locator("#figures b")).to_have_text(["7", "6", "2", "67%"])
    expect(page.locator("#covered .number")).to_have_text(["4 of 4", "0 of 2"])
    unknown, known = page.locator(".cluster").all()
    expect(unknown.locator("summary")).to_contain_text(re.compile("gizmo quota.*2 open0 closednew.*draft"))
    expect(known.locator("summary")).to_contain_text(re.compile("zlib.h.*1 open2 closed.*Ubuntu ×2"))
    known.locator("summary").click()
    expect(issue(page, 1).get_by_role("link", name="First zlib")).to_have_attribute(
        "href", "https://github.com/acme/widgets/issues/1"
    )


def test_each_issue_of_a_cluster_shows_only_its_own_fix(report):
    page = report(backlog(), at="view=issues")
    issue(page, 3).get_by_role("link", name="2 more with this error, 2 closed").click()
    expect(page.locator(".markdown")).to_have_count(0)

    for number, own, other in [(3, "dnf install", "apt"), (2, "apt", "dnf")]:
        issue(page, number).get_by_role("button", name="Show the fix").click()
        expect(issue(page, number).locator(".markdown")).to_contain_text(own)
        expect(issue(page, number)).not_to_contain_text(other)


def test_a_mixed_cluster_takes_no_members_title_or_answer(report, tmp_path):
    own = {"match": "lib/.*gizmo quota", "title": "Too many gizmos", "fix": "Use fewer."}
    (tmp_path / "own.yml").write_text(
        signature_yaml(own | {"examples": {"match": ["lib/a.c: error: gizmo quota"]}})
    )
    rows = [
        row(1, FORM.format("Ubuntu 24.04") + unknown_failure()),
        row(2, FORM.format("Fedora 40") + unknown_failure("lib/table.c")),
    ]
    page = report(rows, "--signatures", "own.yml")

    expect(page.locator("summary")).to_contain_text("answer for 1 of 2")
    expect(page.locator("summary")).not_to_contain_text("Too many gizmos")
    page.get_by_label("Platform").select_option("Fedora")
    expect(page.locator("summary")).to_contain_text("Too many gizmos")


def test_a_fix_that_is_not_worth_posting_is_no_answer(report):
    own = f"https://github.com/acme/widgets/actions/runs/7\n\n{MISSING_HEADER}"
    rows = [row(1, own, "[CI] The nightly build fails"), row(2, MISSING_HEADER.replace("zlib", "png"))]
    page = report(rows, at="view=answered")
    listed(page).to_have_text(["#2"])

    visit(page, "All issues")
    issue(page, 1).get_by_role("button").click()
    expect(issue(page, 1)).to_contain_text(
        "Nothing is worth posting, because the failure is the project's own"
    )
    expect(issue(page, 1).locator(".fix")).to_have_count(0)


def test_the_three_decisions_are_listed_with_their_grounds(report):
    page = report(decided_backlog())
    expect(page.locator(".decision b")).to_have_text(["1", "1", "1", "1"])

    for name, number, grounds in [
        ("Repeats", 2, "Repeats #1 .*has been open since 2024-01-02"),
        ("Fixed elsewhere", 4, "Same failure as #3 .*was fixed by #77 on 2024-01-20"),
        ("Waiting for information", 5, "Asked on 2024-01-20, with no reply: Could you attach the whole log"),
        ("Has an answer", 4, "has an answer"),
    ]:
        visit(page, name)
        listed(page).to_have_text([f"#{number}"])
        expect(issue(page, number)).to_contain_text(re.compile(grounds))


def test_a_closed_sibling_shows_how_it_ended_and_labels_that_are_there_are_not_offered(report):
    rows = [
        row(1, MISSING_HEADER, **closed("Fixed by #77.")),
        row(2, MISSING_HEADER, labels=["Missing-Dependency"]),
    ]
    page = report(rows, at="view=issues")

    page.get_by_role("link", name="1 more with this error, 1 closed, 1 fixed or answered").click()

    expect(issue(page, 1)).to_contain_text("It was fixed by #77 on 2024-01-20.")
    expect(issue(page, 2).locator(".proposal .chip")).to_have_text(["comment"])


def test_search_finds_words_phrases_numbers_and_pasted_lines(report):
    page = report(backlog())
    line = "lib/table.c:99:5: error: widget table overflowed its gizmo quota"

    for query, names in [
        ("QUOTA gizmo", ["#41", "#40"]),
        ('"gizmo quota"', ["#41", "#40"]),
        ('"quota gizmo"', []),
        ("“do I cite” how", ["#43"]),
        ("#4", []),
        ("#42", ["#42"]),
        (line, ["#41"]),
        (UNKNOWN.format("/home/ada/w/table.c", 3), ["#40"]),
        (f"2024-02-11T08:00:01Z  {line}", ["#41"]),
    ]:
        page.get_by_label("Search").fill(query)
        listed(page).to_have_text(names)

    page.get_by_label("Search").fill("w/table.c:8:1: error: widget table overflowed its gizmo quota")
    expect(page.locator("#found")).to_contain_text("closest errors")
    expect(issue(page, 40)).to_be_visible()


def test_filters_narrow_the_lists_and_the_clusters_counts_and_ranks(report):
    page = report(backlog(), at="view=issues")

    for label, value, names in [
        ("State", "closed", ["#2", "#1"]),
        ("Platform", "Fedora", ["#3"]),
        ("Platform", "Linux", ["#40", "#3", "#2", "#1"]),
        ("Category", "compile-error", ["#41", "#40"]),
        ("Diagnosis", "none", ["#43"]),
    ]:
        page.get_by_label(label).select_option(value)
        listed(page).to_have_text(names)
        page.get_by_role("button", name="Clear").click()

    visit(page, "Overview")
    page.get_by_label("Platform").select_option("Linux")
    expect(page.locator("#figures b").first).to_have_text("4")
    expect(page.locator("summary .error")).to_contain_text(["zlib.h", "gizmo"])
    expect(page.locator(".counts")).to_have_text(["1 open2 closed", "1 open0 closed"])


def test_a_system_has_one_name_and_linux_includes_them_all(report):
    bodies = [
        FORM.format("Arch Linux"),
        fenced("$ sudo pacman -S zlib"),
        FORM.format("Gentoo"),
        FORM.format("Windows 11"),
    ]
    page = report([row(number, body + "\n" + MISSING_HEADER) for number, body in enumerate(bodies, 1)])

    options = page.locator("#platform optgroup option").all_text_contents()
    assert sorted(options) == ["Arch Linux (2)", "Gentoo (1)", "Linux (3)", "Windows (1)"]


def test_reload_back_and_forward_keep_the_view_and_its_numbers(report):
    page = report(backlog())
    total = expect(page.locator("#figures b").first)
    page.get_by_label("State").select_option("closed")
    visit(page, "All issues")
    page.get_by_label("Search").press_sequentially("first")
    issue(page, 1).get_by_role("button", name="Show the fix").click()

    page.reload()
    listed(page).to_have_text(["#1"])
    expect(page.locator(".fix")).to_be_visible()
    expect(page.get_by_label("Search")).to_have_value("first")

    page.go_back()
    listed(page).to_have_text(["#2", "#1"])
    page.go_back()
    total.to_have_text("2")
    page.go_back()
    total.to_have_text("7")
    expect(page.get_by_label("State")).to_have_value("")
    page.go_forward()
    page.locator("summary").click()
    page.goto("about:blank")
    page.go_back()
    total.to_have_text("2")
    expect(page.get_by_label("State")).to_have_value("closed")
    listed(page).to_have_text(["#2", "#1", "#3"])


def test_an_address_that_fits_no_view_shows_the_overview(report):
    page = report(backlog(), at="view=constructor&category=none&diagnosis=toString&rows=x&open=%")

    expect(page.locator("#figures b").first).to_have_text("7")


def test_the_timeline_keeps_its_latest_bars_when_the_window_narrows(report):
    page = report(backlog())

    page.set_viewport_size(PHONE)

    width = page.locator("#timeline").evaluate("(node) => node.clientWidth")
    expect(page.locator("#timeline svg")).to_have_attribute("width", str(width))


def test_the_timeline_names_every_category_and_is_read_by_keyboard(report, tmp_path):
    own = [
        {
            "id": f"own.{name}",
            "match": f"acme_{name} broke",
            "category": name,
            "fix": None,
            "examples": {"match": [f"error: acme_{name} broke"]},
        }
        for name in CATEGORIES
    ]
    (tmp_path / "own.yml").write_text(signature_yaml(*own))
    rows = [row(number, fenced(f"error: acme_{name} broke")) for number, name in enumerate(CATEGORIES, 1)]
    page = report(rows, "--signatures", "own.yml")
    assert sorted(page.locator("#timeline .legend span").all_text_contents()) == sorted(
        f"{name} 1" for name in CATEGORIES
    )

    timeline = page.get_by_role("slider")
    timeline.press("Home")
    timeline.press("ArrowRight")

    expect(timeline).to_have_attribute("aria-valuetext", "2024-01-03: 1 version-mismatch")
    expect(page.locator("#timeline")).to_contain_text(re.compile("2024-01-03: 1 failure.*version-mismatch 1"))


def test_ticked_and_edited_rows_survive_a_reload_and_are_what_apply_writes(
    report, run, repository, use_github, out
):
    use_github()
    repository.add_label("duplicate")
    first, second, third = (
        repository.open_issue(MISSING_HEADER.replace("zlib", name), created_at=START)
        for name in ("zlib", "png", "bzlib")
    )
    words = '=1+1;@you, "naïve"\n\n- a list'
    page = report("acme/widgets", at="view=issues")
    page.get_by_label("Tick #1").check()
    issue(page, 2).get_by_role("button", name="Show the fix").click()
    page.get_by_role("button", name="Edit").click()
    page.get_by_label("Comment on #2").fill(words)
    page.get_by_label("Labels").fill("")

    page.reload()
    page.get_by_role("link", name="See them").click()
    listed(page).to_have_text(["#2", "#1"])
    page.get_by_label("Label to add").fill("duplicate")
    page.get_by_role("button", name="Add to all").click()
    expect(page.locator("#ticked")).to_have_text("2 issues ticked 3 labels, 2 comments")
    path = save(page, out)
    expect(page.locator("#saved pre")).to_have_text("buildmedic apply decisions.csv --comments")

    assert "Name the one that you reviewed" in run("apply", out, "--yes", status=2).output
    run("apply", path, "--comments", "--yes")
    assert [sorted(each.labels) for each in (first, second, third)] == [
        ["duplicate", "missing-dependency"],
        ["duplicate"],
        [],
    ]
    assert (
        "zlib.h" in first.comments[0].body and second.comments[0].body.endswith(words) and not third.comments
    )


def test_ticking_all_follows_the_filters_and_no_saved_cell_is_a_formula(report, out):
    titles = ["=SUM(1;-2) report", "@report", "Another"]
    page = report(
        [row(number, MISSING_HEADER, title) for number, title in enumerate(titles, 1)],
        at="view=issues&q=report",
    )

    page.get_by_label("Tick all 2 open issues").check()

    with save(page, out).open(encoding="utf-8-sig", newline="") as stream:
        assert [each["title"] for each in csv.DictReader(stream)] == ["'@report", "'=SUM(1;'-2) report"]


def test_nothing_is_offered_that_apply_would_refuse(report):
    page = report(
        [row(1, MISSING_HEADER, comments=[reply("Looking.")]), row(2, MISSING_HEADER, locked=True)],
        at="view=issues&open=1",
    )
    expect(issue(page, 2)).to_contain_text("Left alone, because the conversation is locked")
    expect(page.get_by_label("Tick #2")).to_have_count(0)

    page.get_by_label("Tick #1").check()

    expect(page.locator(".editor")).to_contain_text("because a maintainer has already replied")
    expect(page.locator(".fix")).to_be_visible()
    expect(page.locator("#ticked")).to_contain_text("1 label, 0 comments")


def test_a_drafted_signature_passes_check_and_covers_its_cluster(report, run, batch, tmp_path):
    page = report(backlog(), at="view=drafts")
    (tmp_path / "draft.yml").write_text(page.locator(".draft").inner_text())

    run("signatures", "check", "draft.yml")

    results = batch(backlog(), "--signatures", "draft.yml")
    assert all(results[number]["findings"][0]["signature"].startswith("local.") for number in (40, 41))


def test_a_draft_with_an_answer_comes_first_and_names_its_source(report):
    rows = decided_backlog()
    rows[2] |= closed("You need to run `ninja clean` and then set `FLANGE=1`. That fixes it.")
    rows[2]["comments"].append(reply("Thanks, that fixed it!", "reporter", "NONE"))
    page = report(rows, at="view=drafts")

    expect(page.locator(".answer")).to_have_text(["draft with fix from #3", "draft signature"])
    expect(page.locator(".members")).to_contain_text("Its fix is the answer in #3")


def test_closed_siblings_stay_when_only_open_issues_are_asked_for(report):
    page = report(backlog(), "--state", "open")

    expect(page.locator("#figures b").first).to_have_text("5")
    expect(page.locator(".cluster .closed")).to_have_text(["0 closed", "2 closed"])


def test_issue_text_stays_text(report, tmp_path):
    own = {
        "match": "acme_init: unsupported ABI (?P<abi>.+)",
        "fix": "Not {abi}. ![x](x.png) <b>a</b> [b](javascript:1)",
    }
    (tmp_path / "own.yml").write_text(signature_yaml(own))
    asked = {"user": {"login": "ada"}, "body": f"Please attach {MARKUP}", "html_url": "javascript:1"}
    odd = {"html_url": "javascript:1//github.com/a/b/issues/1", "labels": [MARKUP], "comments": [asked]}
    rows = [row(number, fenced(f"acme_init: unsupported ABI {MARKUP}"), MARKUP, **odd) for number in (1, 2)]
    page = report(rows, "--signatures", "own.yml", "--label", MARKUP, at="view=issues&open=1+2")

    expect(page.locator(".title bdi")).to_have_text([MARKUP] * 2)
    expect(page.locator("q")).to_contain_text(["onerror"] * 2)
    expect(page.locator(".markdown")).to_contain_text(["onerror"] * 2)
    expect(page.locator("header")).to_contain_text(MARKUP)
    assert page.locator("img, .markdown b, [href^=javascript]").count() == 0 and page.title() != "broken"


def test_focus_moves_to_added_rows_and_stays_clear_of_the_bars(report):
    page = report([row(number) for number in range(1, 121)], at="view=issues")
    page.set_viewport_size(PHONE)
    expect(page.locator(".issue")).to_have_count(50)

    page.get_by_role("button", name="Show more (70 left)").press("Enter")

    expect(page.get_by_label("Tick #70")).to_be_focused()
    page.keyboard.press("Space")
    is_in_sight = """() => {
        const box = (node) => node.getBoundingClientRect(), focus = box(document.activeElement);
        return focus.top >= box(byId("filters")).bottom && focus.bottom <= box(byId("tray")).top;
    }"""
    page.wait_for_function("() => parseInt(document.documentElement.style.scrollPaddingBottom) > 40")
    for key in ["Tab"] * 20 + ["Shift+Tab"] * 40:
        page.keyboard.press(key)
        assert page.evaluate(is_in_sight)
    page.reload()
    expect(page.locator(".issue")).to_have_count(100)


def test_a_folders_report_offers_nothing_to_apply(report, tmp_path):
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs" / "night.log").write_text(MISSING_HEADER)
    page = report(tmp_path / "logs", at="view=answered&open=1")

    expect(page.locator(".title bdi")).to_have_text("night.log")
    expect(page.locator(".fix")).to_be_visible()
    assert "apply" not in page.locator("body").inner_text() and page.get_by_role("checkbox").count() == 0


def test_a_source_without_dates_says_so(report):
    expect(report([{"number": 1, "body": MISSING_HEADER}]).locator("#timeline")).to_have_text(
        "The source gives no dates."
    )


@pytest.mark.parametrize(("size", "scheme"), [({"width": 1280, "height": 800}, "light"), (PHONE, "dark")])
def test_it_passes_axe_and_fits_the_screen(report, size, scheme):
    page = report([*decided_backlog(), row(9, MISSING_HEADER, "x" * 200)])
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.locator("summary").first.click()
    assert accessibility_faults(page) == [] and overflow_pixels(page) == 0

    visit(page, "All issues")
    issue(page, 9).get_by_role("button", name="Show the fix").click()
    page.get_by_label("Tick #9").check()
    assert accessibility_faults(page) == [] and overflow_pixels(page) == 0
