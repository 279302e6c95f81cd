import json

from tests.bot.evidence.samples import CAUSE, LOG
from tests.fake_github.linked_routes import Linked
from tests.helpers import fenced


def test_diagnose_takes_an_issues_or_a_runs_url(buildmedic, github, repository):
    linked = Linked(github)
    repository.open_issue("It fails.").comment(linked.attach("build.log", LOG.encode()))
    urls = [f"{github.url}/acme/widgets/issues/{number}" for number in (1, 2)]
    run = linked.run(repository, {"name": "build", "log": LOG})

    done = buildmedic("diagnose", "--json", *urls, run, env=github.environment("app"))

    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(row["found_in"]["kind"], row["findings"][0]["text"]) for row in rows] == [
        ("attachment", CAUSE),
        ("job", CAUSE),
    ]
    assert done.returncode == 2
    assert done.stderr.startswith(f"Error: {urls[1]}: it is private or no longer exists")
    assert not github.writes


def test_new_drafts_from_a_solved_issues_url(buildmedic, github, repository):
    issue = repository.open_issue(fenced("ERROR: the widget daemon refused lease 77"))
    issue.comment("Upgrade the daemon to version 4.", "maintainer")
    issue.comment("That worked, thanks!")
    issue.close()

    done = buildmedic("signatures", "new", f"{github.url}/acme/widgets/issues/1", env=github.environment())

    assert "daemon refused lease\\b'\n  fix: Upgrade the daemon to version 4." in done.stdout


def test_new_drafts_from_a_log_that_is_only_linked(buildmedic, github, repository):
    linked = Linked(github)
    repository.open_issue(linked.attach("build.log", LOG.encode()))
    run = linked.run(repository, {"name": "build", "log": LOG})
    from_file = buildmedic("signatures", "new", "-", stdin=LOG.encode())

    for source in ([f"{github.url}/acme/widgets/issues/1"], ["acme/widgets", "--issue", "1"], [run]):
        done = buildmedic("signatures", "new", *source, env=github.environment())
        assert (done.returncode, done.stdout, done.stderr) == (0, from_file.stdout, from_file.stderr)
