"""From a delivery to the comment, with the service running as an App."""

import shutil
from datetime import timedelta

from tests.bot.service.harness import MISSING_HEADER, MISSING_ZLIB, ROOT
from tests.fake_github.state import now

ON_POSTGRES = True

SIGNATURE = """\
- id: acme.old-sdk
  title: The Acme SDK is too old
  category: version-mismatch
  match: 'acme_init: unsupported ABI (?P<abi>\\d+)'
  fix: ABI {abi} is no longer supported. Install SDK 4 or later.
  examples:
    match: ['acme_init: unsupported ABI 3']
"""
OLD_SDK = "```\n$ ./acme\nacme_init: unsupported ABI 2\n```"


def requests_to(service, repository):
    return [each for each in service.github.requests if each.path.startswith(f"/repos/{repository.name}/")]


def test_a_new_issue_gets_one_comment_and_its_label(running, own):
    issue = running.open_issue(own)
    running.settle()

    assert [each.author for each in issue.comments] == [running.github.app_login]
    assert "openssl/ssl.h" in issue.comments[0].body
    assert issue.labels == ["missing-dependency"]
    assert own.labels["missing-dependency"].description


def test_a_typical_new_issue_costs_at_most_eight_requests(running, own):
    running.open_issue(own)
    running.settle()

    assert 0 < len(requests_to(running, own)) <= 8


def test_a_repeated_delivery_changes_nothing(running, own):
    issue = own.open_issue(MISSING_HEADER)
    delivery = running.deliver("issues", "opened", issue, form=True)
    running.settle()
    made = len(requests_to(running, own))

    assert delivery.send() == 202
    running.settle()
    assert len(requests_to(running, own)) == made

    running.deliver("issues", "opened", issue)
    running.settle()
    assert {each.method for each in requests_to(running, own)[made:]} == {"GET"}
    assert len(issue.comments) == 1


def test_the_comment_follows_edits_and_is_withdrawn_when_it_no_longer_holds(running, own):
    issue = running.open_issue(own)
    running.settle()
    for body, expected in ((MISSING_ZLIB, "zlib.h"), ("Never mind, it works.", "Withdrawn")):
        issue.edit(body)
        running.deliver("issues", "edited", issue)
        running.settle()

        assert len(issue.comments) == 1
        assert expected in issue.comments[0].body


def test_an_edit_during_a_run_earns_another_run(running, own):
    issue = own.open_issue(MISSING_HEADER)

    def edit(_):
        issue.edit(MISSING_ZLIB)
        guid = running.deliver("issues", "edited", issue).guid
        running.wait_for(lambda: running.rows("deliveries", guid=guid, outcome="queued"))

    running.github.before(edit, method="POST", path=f"{own.name}/issues/1/comments")
    running.deliver("issues", "opened", issue)
    running.settle()

    assert ["zlib.h" in each.body for each in issue.comments] == [True]


def test_the_deliveries_that_our_writes_cause_cost_nothing(running, own):
    issue = running.open_issue(own)
    running.settle()
    made = len(requests_to(running, own))

    running.deliver("issue_comment", "created", issue.comments[0])
    running.deliver("issues", "labeled", issue, sender=running.github.app_login)
    running.settle()

    assert len(requests_to(running, own)) == made


def test_an_old_issue_is_left_alone_until_a_maintainer_asks(running, own):
    issue = own.open_issue(MISSING_HEADER, created_at=now() - timedelta(days=400))
    running.deliver("issues", "edited", issue)
    running.deliver("issue_comment", "created", issue.comment("/buildmedic retry", "stranger"))
    running.settle()
    assert (len(issue.comments), issue.labels) == (1, [])

    running.deliver("issue_comment", "created", issue.comment("/buildmedic retry", "maintainer"))
    running.settle()
    assert any("openssl/ssl.h" in each.body for each in issue.comments)


def test_a_transfer_is_no_new_report(running, own, new_repository):
    original = running.open_issue(own)
    running.settle()
    moved = original.transfer(new_repository())

    running.deliver("issues", "transferred", original)
    running.deliver("issues", "opened", moved)
    running.deliver("issues", "edited", moved)
    running.settle()

    assert (moved.comments, moved.labels) == ([], [])
    assert not running.rows("issues", repository_id=own.id)
    assert running.rows("index_entries", repository_id=moved.repository.id)


def test_issues_closed_locked_or_deleted_before_their_turn_are_left_alone(running, own):
    issues = [own.open_issue(MISSING_HEADER) for _ in range(3)]
    deliveries = [running.github.delivery("issues", "opened", each) for each in issues]
    issues[0].close(), issues[1].lock(), issues[2].delete()

    assert [each.send() for each in deliveries] == [202] * 3
    running.settle()

    assert {each.method for each in requests_to(running, own)} == {"GET"}


def test_a_renamed_repository_keeps_its_issues(running, own):
    issue = running.open_issue(own)
    running.settle()
    issue.edit(MISSING_ZLIB)
    late = running.github.delivery("issues", "edited", issue)
    own.rename(f"{own.name}-renamed")

    late.send()
    running.settle()

    assert ["zlib.h" in each.body for each in issue.comments] == [True]
    assert running.rows("repositories", id=own.id)[0].name == own.name


def test_a_repository_webhook_works_with_an_apps_credentials(running, own):
    issue = own.open_issue(MISSING_HEADER)
    running.deliver("issues", "opened", issue, installation=None)
    running.settle()

    assert len(issue.comments) == 1


def test_a_push_makes_the_repositorys_signatures_count_at_once(running, own):
    running.open_issue(own)
    running.settle()

    own.files[".github/buildmedic/acme.yml"] = SIGNATURE
    running.deliver("push", subject=own)
    issue = running.open_issue(own, OLD_SDK)
    running.settle()

    assert "Install SDK 4" in issue.comments[0].body


def test_a_broken_push_is_reported_at_once_and_the_last_good_file_stays_in_force(running, own):
    for text in (SIGNATURE, SIGNATURE.replace("title", "titel")):
        own.files[".github/buildmedic/acme.yml"] = text
        running.deliver("push", subject=own)
        running.settle()
    assert "titel" in str(running.rows("repository_files", repository_id=own.id)[0].faults)

    issue = running.open_issue(own, OLD_SDK)
    running.settle()

    assert "Install SDK 4" in issue.comments[0].body


def test_the_hourly_cap_puts_a_comment_off_for_an_hour(running, own):
    own.files[".github/buildmedic.yml"] = "max_comments_per_hour: 2\n"
    issues = [running.open_issue(own) for _ in range(3)]
    running.settle()

    assert sorted(len(each.comments) for each in issues) == [0, 1, 1]
    assert all(each.labels for each in issues)
    (job,) = running.rows("jobs", repository_id=own.id)
    assert job.due_at > now().timestamp() + 3000


def test_a_repeat_links_the_earlier_issue_in_its_present_state(running, own, new_repository):
    running.open_issue(new_repository(), number=2)
    first = running.open_issue(own)
    running.settle()
    stale = running.github.delivery("issues", "edited", first, sender=running.github.app_login)
    first.close()
    running.deliver("issues", "closed", first)
    stale.send()
    running.settle()

    second = running.open_issue(own, number=3)
    running.settle()
    assert "- #1 `Build fails` has the same error" in second.comments[0].body
    assert "It was closed on" in second.comments[0].body

    first.delete()
    running.deliver("issues", "deleted", first)
    running.deliver("issues", "edited", second)
    running.settle()
    assert "earlier issue" not in second.comments[0].body


def test_a_repositorys_trained_model_adds_its_labels(running, own, new_repository):
    other, broken = new_repository(), new_repository()
    (running.folder / "acme").mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/fixtures/label-model-0.1.npz", running.folder / f"{own.name}.npz")
    (running.folder / f"{broken.name}.npz").write_text("not a model")
    own.add_label("area: docs"), other.add_label("area: docs")

    issues = [running.open_issue(each, None, title="A typo in the tutorial chapter") for each in (own, other)]
    despite = running.open_issue(broken)
    running.settle()

    assert [each.labels for each in issues] == [["area: docs"], []]
    assert len(despite.comments) == 1


def test_secrets_and_issue_text_reach_neither_the_database_nor_the_logs(running, own):
    token = "ghp_" + "a1B2c3D4e5" * 3 + "f6G7h8"
    body = f"My cat Wellington broke it.\n```\nfatal: could not read from https://x:{token}@example.com/a.git\n```"
    running.github.fail(502, path=f"{own.name}/issues/1$", times=3)
    running.open_issue(own, body + "\n" + MISSING_HEADER, title=f"Fails with {token}")
    running.wait_for(lambda: running.rows("jobs", repository_id=own.id, attempts=1))
    while_waiting = running.everything_stored()
    running.settle()

    kept = while_waiting + running.everything_stored() + running.web.errors
    secrets = [
        token,
        "Wellington",
        running.github.webhook_secret,
        "PRIVATE KEY",
        "password-for-tests",
        "for tests",
    ]
    assert [each for each in (*secrets, *running.github.callers) if each in kept] == []


def test_logs_are_json_and_name_the_delivery_from_arrival_to_outcome(running, own):
    guid = running.deliver("issues", "opened", own.open_issue(MISSING_HEADER)).guid

    (done,) = running.wait_for(
        lambda: [each for each in running.web.logged("job done") if each["delivery"] == guid]
    )

    assert guid in [each["delivery"] for each in running.web.logged("delivery sorted")]
    assert (done["repository"], done["number"], done["outcome"]) == (own.name, 1, "applied")


def test_deleting_an_issue_or_uninstalling_removes_its_data(running, own, new_repository):
    own.files[".github/buildmedic/acme.yml"] = SIGNATURE
    other = new_repository()
    first, _ = running.open_issue(own, title="First of two"), running.open_issue(own, title="Second of two")
    running.open_issue(other, title="Elsewhere")
    running.settle()
    assert "First of two" in running.everything_stored()

    running.deliver("issues", "deleted", first)
    running.settle()
    for table in ("issues", "hits", "index_entries", "index_keys"):
        assert {row.number for row in running.rows(table, repository_id=own.id)} == {2}

    running.deliver("installation", "deleted", running.github.installations.pop(own.installation_id))
    running.settle()
    stored = running.everything_stored()
    assert [each for each in (own.name, "of two", "Elsewhere") if each in stored] == ["Elsewhere"]
    assert not running.rows("repository_files", repository_id=own.id)


def test_an_issue_deleted_during_its_run_leaves_nothing_behind(running, own):
    issue = own.open_issue(MISSING_HEADER)

    def delete(_):
        guid = running.deliver("issues", "deleted", issue).guid
        running.wait_for(lambda: running.rows("deliveries", guid=guid, outcome="removed"))

    running.github.before(delete, method="GET", path=f"{own.name}/labels")
    guid = running.deliver("issues", "opened", issue).guid
    running.wait_for(
        lambda: any(
            each.get("delivery") == guid and "dropped" in each["message"] for each in running.web.logs
        )
    )

    assert issue.comments == []
    assert not running.rows("issues", repository_id=own.id) + running.rows(
        "index_entries", repository_id=own.id
    )
