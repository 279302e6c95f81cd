import json
import subprocess

import pytest

from tests.helpers import ACME_LINE, fenced, signature_yaml

NO_SPACE = "cp: error writing 'sdk.tar': No space left on device"


@pytest.fixture
def own(tmp_path):
    folder = tmp_path / ".github/buildmedic"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def export(tmp_path):
    answer = {"user": {"login": "keeper"}, "author_association": "MEMBER", "body": "@me Install `widget` 4."}
    bodies = [
        ACME_LINE,
        "acme_init: unsupported ABI 12",
        NO_SPACE,
        "ERROR: the widget daemon refused lease 77",
    ]
    issues = [
        {"number": number, "title": "Fails", "body": fenced(body), "state": "closed", "comments": [answer]}
        for number, body in enumerate(bodies, 1)
    ]
    (tmp_path / "issues.jsonl").write_text("".join(json.dumps(each) + "\n" for each in issues))
    return "issues.jsonl"


def test_list_filters_and_includes_own_signatures(buildmedic, own):
    (own / "a.yml").write_text(signature_yaml())

    done = buildmedic("signatures", "list", "ACME", "--signatures", own)

    assert done.stdout.split(None, 2) == ["acme.old-sdk", "version-mismatch", "The Acme SDK is too old\n"]


def test_check_refuses_a_file_that_the_service_would_not_read(buildmedic, own):
    (own / "sdk").mkdir()
    (own / "sdk/a.yml").write_text(signature_yaml())

    done = buildmedic("signatures", "check")

    assert done.returncode == 1
    assert "a.yml:1: the service does not read subfolders" in done.stdout


def test_check_catches_a_misspelt_id_that_would_stay_enabled(buildmedic, own):
    (own / "a.yml").write_text(signature_yaml())
    (own.parent / "buildmedic.yml").write_text("disable:\n- npm.*\n- from.shared-set\n- acme.old-skd\n")

    done = buildmedic("signatures", "check")

    assert done.stdout.endswith(":4: disable: no signature is 'acme.old-skd'. Did you mean 'acme.old-sdk'?\n")
    assert (done.returncode, done.stdout.count("\n")) == (1, 1)


def test_check_takes_a_repository_and_leaves_its_workflows(buildmedic, own):
    (own / "a.yaml").write_text(signature_yaml())
    (own.parent / "buildmedic.yml").write_text("dry_run: true\n")
    (own.parent / "dependabot.yml").write_text("version: 2\n")

    done = buildmedic("signatures", "check", ".")

    assert (done.returncode, done.stdout) == (0, "No faults in 1 signature (2 files).\n")


def test_check_of_one_file_sees_its_siblings_and_exits_1(buildmedic, own):
    (own / "a.yml").write_text(signature_yaml())
    (own / "b.yml").write_text(signature_yaml())

    done = buildmedic("signatures", "check", ".github/buildmedic/a.yml")

    assert done.returncode == 1
    assert done.stdout.startswith(".github/buildmedic/b.yml:1: acme.old-sdk: this id is already used at")


def test_check_catches_a_misspelt_setting(buildmedic, own):
    (own.parent / "buildmedic.yml").write_text("comment: true\ndry_rum: true\n")

    done = buildmedic("signatures", "check")

    assert done.returncode == 1
    assert "buildmedic.yml:2: unknown key 'dry_rum'. Did you mean 'dry_run'?" in done.stdout


def test_check_with_nothing_to_check_is_no_success(buildmedic):
    assert buildmedic("signatures", "check", ".").returncode == 2


def test_a_solved_issue_goes_through_new_check_and_backtest(buildmedic, export):
    drafted = buildmedic("signatures", "new", export, "--issue", 4, "--save")

    assert "fix: Install `widget` 4." in drafted.stdout
    assert buildmedic("signatures", "check").returncode == 0
    assert ": 1 gained, 0 lost, 0 taken" in buildmedic("signatures", "backtest", export).stdout


def test_save_never_overwrites(buildmedic):
    arguments = ("signatures", "new", "-", "--line", 1, "--save")
    buildmedic(*arguments, stdin=ACME_LINE.encode())

    again = buildmedic(*arguments, stdin=ACME_LINE.encode())

    assert again.returncode == 2
    assert "File exists" in again.stderr


def test_backtest_compares_with_the_last_commit(buildmedic, own, export, tmp_path):
    (own / "a.yml").write_text(signature_yaml())
    for command in ("init -q", "add .github", "-c user.name=t -c user.email=t@example.com commit -qm one"):
        subprocess.run(["git", *command.split()], cwd=tmp_path, check=True)
    disk = {"id": "acme.disk", "match": "No space left on device", "fix": "Prune.", "status": "shadow"}
    (own / "a.yml").write_text(signature_yaml({"match": r"acme_init: unsupported ABI (?P<abi>\d)$"}, disk))

    result = json.loads(buildmedic("signatures", "backtest", export, "--json").stdout)

    assert [(each["number"], each["signature"], each["effect"]) for each in result["changes"]] == [
        (1, "acme.old-sdk", "kept"),
        (2, "acme.old-sdk", "lost"),
        (3, "acme.disk", "taken"),
    ]
    assert result["issues"] == 4


def test_backtest_shows_near_misses(buildmedic, own, export):
    (own / "a.yml").write_text(signature_yaml({"match": r"acme_init: unsupported ABI (?P<abi>\d)$"}))

    shown = buildmedic("signatures", "backtest", export).stdout

    assert "1 issue nearly matched\n    #2 Fails (a number, a sign or the order differs)\n" in shown


def test_new_drafts_from_all_issues_with_the_failure_and_takes_the_answer_from_any(buildmedic, tmp_path):
    message = "the widget daemon refused the frobnicator"
    own = {"user": {"login": "kim"}, "body": "I fixed it by restarting, after removing `widget.lock`."}
    issues = [
        {"number": 1, "title": "Fails", "body": fenced(f"WidgetError: {message}")},
        {
            "number": 2,
            "title": "Fails",
            "body": fenced(f"ERROR: {message}"),
            "state": "closed",
            "comments": [own],
        },
    ]
    (tmp_path / "a.jsonl").write_text(
        "\n".join(json.dumps(each | {"user": {"login": "kim"}}) for each in issues)
    )

    done = buildmedic("signatures", "new", "a.jsonl", "--issue", 1)

    assert f"match: {message}" in done.stdout and "`widget.lock`" in done.stdout
    assert (
        "1 other issue with this failure, of which it matches 1" in done.stderr and "from #2" in done.stderr
    )
