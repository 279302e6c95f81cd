"""If a repository may have asked for silence, nothing is written until that is clear."""

import pytest

from tests.bot.triage.harness import OLD_SDK, SETTINGS


def triage(bot, repository):
    bot.restart()
    return bot.opened(repository.open_issue(OLD_SDK))


def assert_held(outcome, github):
    assert (outcome.status, github.writes) == ("dry-run", [])
    assert outcome.reason.startswith("nothing is written, because ")
    assert "Nothing is written, because " in outcome.faults[0].message


def test_a_dry_run_pushed_with_a_typo_beats_the_last_good_file_until_it_is_mended(bot, github, repository):
    repository.files[SETTINGS] = "footer: Hi"
    triage(bot, repository)
    github.requests.clear()
    repository.files[SETTINGS] = "dry_run: true\nfoter: Hi"
    assert_held(triage(bot, repository), github)

    repository.files[SETTINGS] = "footer: Hi"
    assert triage(bot, repository).status == "applied"


@pytest.mark.parametrize(
    "files",
    [
        {SETTINGS: "dry-run: true"},
        {SETTINGS: "#" * 300_000},
        {SETTINGS: "", ".github/buildmedic.yaml": "dry_run: true"},
        {".github/buildmedic/settings.yml": "dry_run: true"},
        {SETTINGS: "extends: acme/missing"},
        {SETTINGS: "extends: acme/secret"},
        {SETTINGS: "extends: acme/faulty"},
    ],
    ids=["misspelt", "oversized", "two files", "misplaced", "missing set", "private set", "faulty set"],
)
def test_files_that_cannot_be_used_hold_every_write(bot, github, repository, files):
    github.add_repository("acme/secret", private=True).files[SETTINGS] = "dry_run: true"
    github.add_repository("acme/faulty").files[SETTINGS] = "dry_run:true"
    repository.files |= files

    assert_held(triage(bot, repository), github)


@pytest.mark.parametrize("source", ["acme/missing", "acme/faulty"])
def test_a_repositorys_own_word_on_dry_run_settles_it(bot, github, repository, source):
    github.add_repository("acme/faulty").files[SETTINGS] = "dry_run:true"
    repository.files[SETTINGS] = f"extends: {source}\ndry_run: false"

    assert triage(bot, repository).status == "applied"


@pytest.mark.parametrize(("status", "path"), [(403, "/contents/"), (404, "/buildmedic.yml$")])
@pytest.mark.parametrize("was_read_before", [False, True])
def test_settings_that_may_not_be_read_hold_every_write(
    bot, github, repository, status, path, was_read_before
):
    repository.files[SETTINGS] = "footer: Hi"
    if was_read_before:
        triage(bot, repository)
        github.requests.clear()
    repository.files[SETTINGS] = "dry_run: true"
    github.fail(status, path=path, times=None)

    assert_held(triage(bot, repository), github)


def test_a_command_ignored_during_a_dry_run_gains_no_force(bot, repository):
    repository.files[SETTINGS] = "dry_run: true"
    issue = repository.open_issue(OLD_SDK)
    issue.comment("/buildmedic wrong", "stranger")
    bot.opened(issue)
    del repository.files[SETTINGS]
    repository.roles["stranger"] = "write"
    bot.restart()

    assert bot.changed(issue).commands == ()
