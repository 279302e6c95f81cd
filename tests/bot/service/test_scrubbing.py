"""Text that is scrubbed or deleted on GitHub leaves the database, and the database's files."""

import stat
import subprocess
from pathlib import Path

import pytest

from bot.service.db.database import open_database
from bot.service.jobs.sweep import SWEEP_SECONDS
from tests.bot.service.harness import MISSING_HEADER
from tests.bot.triage.watched import ZLIB, report, watch

LOG = "```\n$ make\n/src/gear.c:7:3: error: sprocket<wellington> is misaligned\nmake: *** [all] Error 1\n```"


def files_of(service):
    return sorted(Path(str(service.database)).parent.glob("buildmedic.db*"))


def is_on_disk(service, word):
    """Closing a SQLite file would drop this process's locks on it, so another process reads it."""
    return subprocess.run(["grep", "-qia", word, *files_of(service)], check=False).returncode == 0


@pytest.mark.parametrize("state", ["open", "closed", "locked", "skipped"])
def test_the_title_and_error_go_when_they_are_edited_out_whatever_the_state(running, own, state):
    own.files[".github/buildmedic.yml"] = "skip_labels: [no-bot]\n"
    issue = running.open_issue(own, LOG, title="Wellington breaks")
    running.settle()
    {
        "open": lambda: None,
        "closed": issue.close,
        "locked": issue.lock,
        "skipped": lambda: issue.add_label("no-bot"),
    }[state]()
    running.deliver("issues", "labeled", issue)
    running.settle()
    assert "wellington" in running.rows("issues", repository_id=own.id)[0].error_line
    assert is_on_disk(running, "wellington")
    keys = running.rows("index_keys", repository_id=own.id)

    issue.title = "Removed"
    issue.edit("Removed.")
    running.deliver("issues", "edited", issue)
    running.settle()

    assert "wellington" not in running.everything_stored().lower()
    assert keys and not {*keys} & {*running.rows("index_keys", repository_id=own.id)}
    running.skip(2)
    running.wait_for(lambda: not is_on_disk(running, "wellington"))


def test_the_error_goes_with_the_comment_that_held_it(running, own):
    issue = own.open_issue("It fails.")
    comment = issue.comment(LOG)
    running.deliver("issues", "opened", issue)
    running.settle()
    assert running.rows("issues", repository_id=own.id)[0].error_line

    issue.close()
    issue.comments.remove(comment)
    running.deliver("issue_comment", "deleted", comment)
    running.settle()

    assert running.rows("issues", repository_id=own.id)[0].error_line is None


def test_a_deleted_issue_is_not_linked_even_before_it_is_purged(running, own):
    first = running.open_issue(own, MISSING_HEADER)
    running.settle()
    first.delete()

    second = running.open_issue(own, MISSING_HEADER)
    running.settle()

    assert "#1" not in second.comments[0].body


def stored_of(service, repository):
    tables = ("issues", "reviews", "tracked_issues")
    return repr(
        [tuple(row) for table in tables for row in service.rows(table, repository_id=repository.id)]
    ).lower()


@pytest.mark.parametrize("state", ["open", "closed", "reworded", "held"])
@pytest.mark.parametrize("change", ["edited", "deleted"])
def test_a_title_leaves_the_comments_and_drafts_that_name_its_issue(running, own, state, change):
    own.files[".github/buildmedic.yml"] = f"review: {state == 'held'}"
    first = running.open_issue(own, MISSING_HEADER, title="Wellington breaks")
    running.settle()
    second = running.open_issue(own, MISSING_HEADER)
    running.settle()
    assert "#1 `wellington breaks`" in stored_of(running, own)
    if state == "closed":
        second.close()
    elif state == "reworded":
        second.comments[0].edit(second.comments[0].body + "\nSee the FAQ too.")

    first.title, first.deleted = "Removed", change == "deleted"
    running.deliver("issues", change, first)
    running.settle()

    said = "".join(each.body for each in second.comments)
    assert "wellington" not in stored_of(running, own) + said.lower()
    assert ("libssl-dev" in said, "FAQ" in said) == (state != "held", state == "reworded")


@pytest.mark.parametrize("how", ["edited", "closed and edited", "no longer watched"])
def test_the_error_leaves_what_is_kept_for_watched_runs(running, own, how):
    ci, issue = watch(running.github, own), report(own, LOG.strip("`"))
    ci.run({"linux": ZLIB}).delivery().send(f"{running.url}/webhook")
    running.settle()
    assert "wellington" in stored_of(running, own)

    if how == "no longer watched":
        own.files.clear()
        running.deliver("push", subject=own)
    elif how == "closed and edited":
        issue.close()
    issue.edit("Removed.")
    running.deliver("issues", "edited", issue)
    running.settle()

    assert "wellington" not in stored_of(running, own)


def test_only_their_owner_can_read_the_databases_files_old_or_new(running):
    files = files_of(running)
    assert len(files) >= 6 and {stat.S_IMODE(each.stat().st_mode) for each in files} == {0o600}
    for each in files:
        if ".queue" not in each.name:
            each.chmod(0o644)

    open_database(running.database_url).close()

    assert {stat.S_IMODE(each.stat().st_mode) for each in files} == {0o600}


def test_an_issue_whose_deletion_was_missed_is_purged_and_lost_access_purges_nothing(
    local, github, repository
):
    hidden = github.add_repository("acme/hidden")
    local.serve()
    deleted, moved, kept = (local.open_issue(repository, title=f"Report {each}") for each in "ABC")
    local.open_issue(hidden, title="Report D")
    local.settle()
    deleted.delete(), moved.transfer(github.add_repository("acme/other"))
    github.fail(404, path="/repos/acme/hidden", times=None)

    local.skip(SWEEP_SECONDS + 1)
    local.wait_for(lambda: local.rows("repositories", id=repository.id)[0].swept_at)
    local.wait_for(lambda: any(each.attempts for each in local.rows("jobs", kind="sweep")))

    assert sorted(row.title for row in local.rows("issues")) == ["Report C", "Report D"]
    assert [row.number for row in local.rows("index_entries", repository_id=repository.id)] == [kept.number]
    local.skip(2)
    local.wait_for(lambda: not is_on_disk(local, "Report A"))
