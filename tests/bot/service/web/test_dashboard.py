"""The operator's page."""

from playwright.sync_api import expect

from tests.bot.service.web.samples import MARKUP, OLD_SDK, SIGNATURE, UNKNOWN

SETTINGS = {"MAX_ATTEMPTS": 2}
SPROCKET = """\
- id: acme.sprocket
  title: A sprocket is misaligned
  category: compile-error
  match: 'sprocket<flange> is misaligned'
  fix: Align it.
  examples:
    match: ['gear.c:1:1: error: sprocket<flange> is misaligned']
"""


def test_it_shows_what_was_done_and_what_needs_attention(page, running, own, new_repository, check_layout):
    own.files = {".github/buildmedic/acme.yml": SIGNATURE, ".github/buildmedic.yml": "fotter: Bye\n"}
    trial, broken = new_repository(), new_repository()
    trial.files = {".github/buildmedic/acme.yml": SIGNATURE, ".github/buildmedic.yml": "dry_run: true\n"}
    running.github.fail(500, path=f"{broken.name}/issues/1$", times=None)
    running.open_issue(trial, OLD_SDK, title="Held back")
    stuck = running.open_issue(broken)
    liked, *_ = (running.open_issue(own, title=MARKUP) for _ in range(3))
    wrong, unlabelled = (running.open_issue(own, OLD_SDK) for _ in range(2))
    running.open_issue(own, "Could it support RISC-V?", title="A question")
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
    expect(page.locator("#issues li", has_text="A question")).to_contain_text("no failure was found")
    expect(page.locator("#issues li", has_text=MARKUP)).to_contain_text(["commented"] * 3)
    expect(page.locator("#faults")).to_contain_text(".github/buildmedic.yml:1")
    records = page.locator("#signatures tbody tr")
    expect(records.first.locator("td")).to_have_text([f"acme.old-sdk {own.name}", "2 (100%)", *"200010101"])
    expect(records.filter(has_not_text="acme.old-sdk").locator("td.number")).to_have_text([*"0300000010"])
    check_layout(also_on_a_dark_phone=True)

    running.github.heal()
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.locator("#issues .why").first.bounding_box()["width"] > 80
    expect(page.locator("#jobs")).to_contain_text("GitHub answered 500")
    link = page.locator("#jobs").get_by_role("link", name=f"{broken.name}#1")
    assert link.get_attribute("href").endswith(f"/{broken.name}/issues/1")
    page.get_by_role("button", name="Replay", exact=True).click()
    expect(page.get_by_role("status")).to_have_text("Replaying 1 job.")
    running.settle()
    assert len(stuck.comments) == 1


def test_an_error_leaves_the_list_of_those_without_a_signature_when_it_gets_one(page, running, own):
    for place in (("ada", 7), ("bob", 90)):
        running.open_issue(own, UNKNOWN.format(*place))
    running.settle()
    page.goto("/dashboard")
    expect(page.locator("#unmatched .row")).to_contain_text(["sprocket<flange>"])
    expect(page.locator("#unmatched .aside")).to_have_text("2 issues")

    own.files[".github/buildmedic/gears.yml"] = SPROCKET
    running.deliver("push", None, own)
    running.settle()
    page.reload()

    expect(page.locator("#unmatched .row")).to_have_count(0)


def test_rejected_credentials_show_on_every_page_from_the_first_failure(page, running, own):
    expect(page.locator("#health")).to_have_text("Live")
    running.github.fail(401, message="Bad credentials", path=own.name, times=None)
    running.open_issue(own)
    running.wait_for(lambda: running.rows("jobs", repository_id=own.id, kind="triage", attempts=1))

    page.reload()

    expect(page.locator("#health")).to_have_text("Credentials rejected")
    expect(page.locator(".notice.bad")).to_contain_text("buildmedic doctor")
    page.locator("#health").click()
    expect(page.locator("#jobs")).to_contain_text("401 Bad credentials")


def test_forgetting_asks_first_and_a_typo_is_an_error(page, running, own, check_layout):
    running.open_issue(own, title="Soon forgotten")
    running.settle()

    def ask(name):
        page.goto("/dashboard")
        page.get_by_label("Repository to forget").fill(name)
        page.get_by_role("button", name="Forget").click()

    ask("acme/typo")
    expect(page.get_by_role("alert")).to_have_text("No repository is named acme/typo. Nothing was removed.")
    expect(page.locator(".notice.good")).to_have_count(0)
    ask(own.name.upper())
    expect(page.locator("main")).to_contain_text("record of 1 issue and")
    assert running.rows("issues", repository_id=own.id)
    check_layout()

    page.get_by_role("button", name="Forget it").click()

    expect(page.get_by_role("status")).to_contain_text("Removed")
    expect(page.locator("#issues")).not_to_contain_text("Soon forgotten")
    page.get_by_label("Repository to restore").fill(own.name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("served again")
