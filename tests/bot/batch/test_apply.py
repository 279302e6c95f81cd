import csv
import os
from datetime import timedelta

import pytest
from filelock import FileLock

from bot.github.client import GitHub
from bot.github.errors import RateLimited
from bot.github.pacing import Pace, Pacer
from bot.service.db.database import open_database
from bot.service.enrolment import load_record
from bot.settings import load_credentials
from bot.triage.job import Job
from bot.triage.run import Triager
from bot.triage.store import TransientStore
from tests.bot.batch.samples import MISSING_HEADER, START, json_lines, read_results, row
from tests.fake_github import FakeGitHub
from tests.helpers import fenced

LABEL = "missing-dependency"
PEOPLE = ["maintainer", FakeGitHub.login]  # the second owns the token


@pytest.fixture
def issues(repository, use_github):
    """Three failures that differ enough not to be linked."""
    use_github()
    return [
        repository.open_issue(MISSING_HEADER.replace("zlib", name), created_at=START + timedelta(days=day))
        for day, name in enumerate(["zlib", "png", "bzlib"])
    ]


@pytest.fixture
def apply(run, batch, out, issues):
    """Apply the results of a batch run on the repository as it is at the first call, or at `apply.prepare()`."""

    def invoke(*options, file="", **others):
        if not out.exists():
            invoke.prepare()
        return run("apply", out / file, "--yes", *options, **others).output

    invoke.prepare = lambda: batch("acme/widgets")
    return invoke


@pytest.fixture
def service(github, repository, tmp_path, monkeypatch):
    """Call it to triage an issue as the service would at its next event, from the service's record."""
    url = f"sqlite:///{tmp_path}/service.db"
    monkeypatch.setenv("BUILDMEDIC_DATABASE_URL", url)

    def attend(issue):
        store = TransientStore()
        with database.read() as connection:
            store.records[repository.id, issue.number] = load_record(connection, repository.id, issue.number)
        client = GitHub(load_credentials()).client(repository.installation_id)
        return Triager().triage(Job(repository.name, repository.id, issue.number), client, store)

    with open_database(url, create=True) as database:
        yield attend


def review(out, changes):
    """Keep only the rows named, with these fields changed."""
    rows = [each | changes[each["number"]] for each in read_results(out) if each["number"] in changes]
    (out / "results.jsonl").write_text(json_lines(rows))


def state(issues):
    return [(issue.labels, len(issue.comments)) for issue in issues]


def test_only_labels_are_written_and_only_to_open_issues(apply, issues):
    issues[0].close()

    apply()

    assert state(issues) == [([], 0), ([LABEL], 0), ([LABEL], 0)]


def test_comments_are_posted_when_asked_for_even_after_a_run_of_labels(apply, issues, out, github):
    apply()
    apply("--comments")
    written = len(github.writes)

    assert "Nothing is left" in apply("--comments") and len(github.writes) == written
    assert state(issues) == [([LABEL], 1)] * 3
    assert issues[0].comments[0].body.endswith(read_results(out)[0]["comment"])


def test_nothing_is_written_without_confirmation(apply, run, out, github):
    apply.prepare()

    declined = run("apply", out, input="n\n", status=1)
    run("apply", out, input="", status=1)
    run("apply", out, "--dry-run")

    assert f"#3: {LABEL}" in declined.output and "acme/widgets as triage-account" in declined.output
    assert github.writes == []


def test_the_limit_caps_a_run_and_the_next_goes_on(apply, issues):
    apply("--limit", 2)
    assert state(issues) == [([], 0), ([LABEL], 0), ([LABEL], 0)]

    apply("--limit", 2)
    assert issues[0].labels == [LABEL]


def test_what_the_reviewer_left_is_what_is_written(apply, issues, repository, out):
    repository.add_label("build")
    apply.prepare()
    review(out, {1: {"labels": ["build", "biuld"], "comment": "Install zlib, please."}, 2: {"comment": None}})

    assert "differ. Name the one" in apply("--comments", status=2)
    output = apply("--comments", file="results.jsonl")

    assert state(issues) == [(["build"], 1), ([LABEL], 0), ([], 0)]
    assert issues[0].comments[0].body.endswith("-->\nInstall zlib, please.")
    assert "not 'biuld', because the repository lacks it" in output


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8"), (";", "utf-8-sig"), ("\t", "utf-16")])
def test_a_review_in_a_spreadsheet_is_applied(apply, issues, out, separator, encoding):
    results = apply.prepare()
    with (out / "results.csv").open(encoding="utf-8-sig", newline="") as stream:
        heading, first, *_ = csv.reader(stream)
    with (out / "results.csv").open("w", encoding=encoding, newline="") as stream:
        csv.writer(stream, delimiter=separator).writerows(
            [["Checked"], [*map(str.title, heading)], [], first]
        )

    apply("--comments", file="results.csv")

    assert state(issues) == [([LABEL], 1), ([], 0), ([], 0)]
    assert issues[0].comments[0].body.endswith(results[1]["comment"])


def test_a_malformed_review_is_refused_before_any_write(apply, out, github):
    apply.prepare()
    review(out, {1: {}, 2: {"labels": "bug"}})

    assert 'results.jsonl:2: "labels" must be a list' in apply(file="results.jsonl", status=2)
    assert github.writes == []


@pytest.mark.parametrize(
    "change",
    [
        lambda issue: issue.edit("Never mind."),
        lambda issue: issue.comment("It works now."),
        lambda issue: issue.add_label("wontfix"),
        lambda issue: issue.close(),
        lambda issue: issue.lock(),
        lambda issue: issue.delete(),
    ],
    ids=["edited", "commented", "labelled", "closed", "locked", "deleted"],
)
def test_an_issue_that_changed_since_is_skipped(apply, issues, change):
    apply.prepare()
    change(issues[1])

    assert "#2: skipped" in apply("--comments")
    assert [LABEL in issue.labels for issue in issues] == [True, False, True]


def test_an_export_without_update_times_is_compared_by_content(apply, batch, issues):
    batch([row(each.number, each.body.replace("\n", "\r\n"), each.title) for each in issues])
    issues[1].comment("It works now.")

    apply()

    assert [issue.labels for issue in issues] == [[LABEL], [], [LABEL]]


@pytest.mark.parametrize("person", PEOPLE)
def test_people_come_first(apply, issues, person):
    issues[0].comment("Looking into it.", "maintainer")
    issues[1].add_label(LABEL, person)
    issues[1].remove_label(LABEL, person)

    output = apply("--comments")

    assert state(issues) == [([LABEL], 1), ([], 1), ([LABEL], 1)]
    assert issues[0].comments[0].author == "maintainer"
    assert "a maintainer has already replied" in output and "a person took it off" in output


def test_needs_info_is_not_added_without_its_question(apply, repository):
    issue = repository.open_issue(fenced("$ make", "make: *** [Makefile:12: all] Error 2"))
    assert "needs-info" in apply.prepare()[issue.number]["labels"]

    apply()

    assert issue.labels == []


def test_a_dry_run_setting_is_obeyed(apply, repository, github, monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_DRY_RUN", "1")
    assert "BUILDMEDIC_DRY_RUN" in apply(status=2)
    monkeypatch.delenv("BUILDMEDIC_DRY_RUN")
    repository.files[".github/buildmedic.yml"] = "dry_run: true\n"

    assert "dry_run: true" in apply(status=2)
    assert github.writes == []


def test_the_repositorys_hourly_cap_stops_the_run(apply, repository, issues):
    repository.files[".github/buildmedic.yml"] = "max_comments_per_hour: 2\n"

    assert "60 minutes" in apply("--comments", status=1)
    assert [len(issue.comments) for issue in issues] == [0, 1, 1]


def test_results_are_not_applied_to_another_repository(apply):
    assert "not of acme/other" in apply("--repository", "acme/other", status=2)


def test_two_runs_cannot_work_on_one_folder(apply, out):
    apply("--dry-run")
    with FileLock(out / "runs" / ".lock"):
        assert "another apply or undo" in apply(status=2)


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize("write", range(5))
def test_a_run_stopped_at_any_write_resumes_and_is_undone_as_one(
    apply, run, out, github, issues, write, stored
):
    github.rate_limit(reset_in=900, method="POST", skip=write, stored=stored)
    assert "to resume" in apply("--comments", status=1)
    with (out / "runs" / "1.jsonl").open("a") as journal:
        journal.write('\n{"step": {"num')

    assert "Run 1: 3 written" in apply("--comments")
    assert state(issues) == [([LABEL], 1)] * 3

    run("undo", out, "--yes")
    assert state(issues) == [([], 0)] * 3 and issues[0].repository.labels == {}


def test_a_comment_whose_answer_was_lost_is_not_posted_twice(apply, github, issues):
    github.fail(502, method="POST", path="/comments$", stored=True)

    apply("--comments")

    assert state(issues) == [([LABEL], 1)] * 3


def test_a_run_that_was_stopped_can_be_undone_without_resuming(apply, run, out, github, issues):
    github.rate_limit(reset_in=900, method="POST", path="/comments$", stored=True)
    apply("--comments", status=1)

    run("undo", out, "--yes")

    assert state(issues) == [([], 0)] * 3


def test_undo_takes_back_one_run_and_leaves_the_rest(apply, run, out, issues, repository):
    apply("--limit", 1)
    apply("--limit", 1)
    issues[2].add_label("bug")

    assert "stays in the repository" in run("undo", out, "--run", 1, "--yes").output

    assert [issue.labels for issue in issues] == [[], [LABEL], ["bug"]]
    assert "run 1 has nothing to take back" in run("undo", out, "--run", 1, "--yes", status=2).output


@pytest.mark.parametrize("person", PEOPLE)
def test_undo_leaves_what_was_there_before_and_what_people_have_touched(apply, run, out, issues, person):
    issues[0].add_label(LABEL, person)
    apply("--comments")
    issues[1].remove_label(LABEL, person)
    issues[1].add_label(LABEL, person)
    issues[2].comments[0].edit(issues[2].comments[0].body + "\n\nAlso see the FAQ.")

    run("undo", out, input="y\n")

    assert state(issues) == [([LABEL], 0), ([LABEL], 0), ([], 1)]


@pytest.mark.parametrize("kind", ["token", "app"])
@pytest.mark.parametrize("options", [(), ("--comments",)])
def test_the_service_takes_over_and_keeps_to_the_review(
    apply, service, issues, repository, use_github, out, kind, options
):
    use_github(kind)
    repository.add_label("build")
    apply.prepare()
    review(out, {1: {}, 2: {"labels": ["build"], "comment": "In my own words."}})
    apply(*options, file="results.jsonl")

    assert [service(issue).status for issue in issues] == ["unchanged", "unchanged", "skipped"]


def test_the_service_updates_an_applied_issue_until_it_is_undone(apply, run, service, issues, out):
    apply("--comments")
    issues[0].edit(MISSING_HEADER.replace("zlib", "expat"))

    assert service(issues[0]).status == "applied" and "expat" in issues[0].comments[0].body
    run("undo", out, "--yes")
    assert service(issues[0]).status == "skipped" and state(issues) == [([], 0)] * 3


@pytest.mark.parametrize("with_service", [False, True])
def test_what_undo_removed_can_be_applied_again(apply, run, out, issues, request, with_service):
    if with_service:
        request.getfixturevalue("service")
    for _ in range(2):
        apply.prepare()
        apply("--comments")
        assert state(issues) == [([LABEL], 1)] * 3
        run("undo", out, "--yes")
        assert state(issues) == [([], 0)] * 3


def test_settings_that_may_ask_for_a_dry_run_are_obeyed_too(apply, repository, github):
    repository.files[".github/buildmedic.yml"] = "dry-run: true\n"

    assert "Nothing is written, because" in apply(status=2) and github.writes == []


def test_undo_obeys_the_repositorys_dry_run_too(apply, run, out, repository, github):
    apply()
    repository.files[".github/buildmedic.yml"] = "dry_run: true\n"
    before = len(github.writes)

    assert "dry_run: true" in run("undo", out, "--yes", status=2).output and len(github.writes) == before


def test_an_archived_label_is_named_and_the_others_are_added(apply, issues, repository, out):
    repository.add_label("build").archived = True
    apply.prepare()
    review(out, {1: {"labels": ["build", LABEL]}})

    assert "not 'build', because it cannot be added" in apply(file="results.jsonl")
    assert issues[0].labels == [LABEL]


@pytest.mark.parametrize("name", ["results.csv", "results.jsonl"])
@pytest.mark.parametrize("is_sealed", [True, False])
def test_another_batch_run_does_not_replace_a_review(apply, run, out, name, is_sealed):
    apply.prepare()
    if not is_sealed:  # as the first release left it
        (out / "report.html").write_text("<html>")
    apply.prepare()
    if not is_sealed:
        (out / "report.html").write_text("<html>")
        os.utime(out / "report.html", (0, 0))
    reviewed = (out / name).read_bytes().replace(LABEL.encode(), b"build")
    (out / name).write_bytes(reviewed)

    assert "may hold a review" in run("batch", "acme/widgets", "--out", out, status=2).output
    assert (out / name).read_bytes() == reviewed


def test_writes_are_a_second_apart_and_stop_short_of_the_hourly_limit():
    now = [10_000.0]
    pacer = Pacer(
        Pace(per_hour=400), [9_000.0] * 100, lambda: now[0], lambda seconds: now.append(now.pop() + seconds)
    )
    for _ in range(300):
        pacer.before_write()

    with pytest.raises(RateLimited) as limit:
        pacer.before_write()

    assert (now[0], limit.value.wait_seconds) == (10_299, 9_000 + 3_600 - 10_299)


def test_apply_paces_its_writes(apply, github, monkeypatch):
    monkeypatch.delenv("BUILDMEDIC_WRITES_PER_MINUTE")
    pauses = []
    monkeypatch.setattr(
        "bot.cli.writing.Pacer", lambda *given: Pacer(*given, clock=lambda: 0, sleep=pauses.append)
    )

    apply()

    assert pauses == [1] * (len(github.writes) - 1) and pauses


@pytest.fixture
def mixed(batch, out):
    """Three rows that differ in label, signature and confidence."""
    rows = batch([row(number, MISSING_HEADER) for number in (1, 2, 3)])
    changes = {1: ("driver", "gpu.hang", 0.5), 2: ("crash", "gpu.fault", 0.9), 3: ("crash", None, 0.95)}
    for number, (label, signature, confidence) in changes.items():
        rows[number] |= {"labels": [label], "findings": [{"signature": signature, "confidence": confidence}]}
    (out / "results.jsonl").write_text(json_lines(rows.values()))
    lines = ["repository;number;title;state;labels;comment;signature;confidence;fingerprint"]
    for number, confidence in {1: "0,5", 2: "90%", 3: "9.5E-01"}.items():
        label, signature, _ = changes[number]
        cells = f"{label};;{signature or ''};{confidence};{rows[number]['fingerprint']}"
        lines.append(f"acme/widgets;{number}.0;Report {number};open;{cells}")
    (out / "decisions.csv").write_text("\n".join(lines))


@pytest.mark.parametrize("file", ["results.jsonl", "decisions.csv"])
def test_filters_choose_rows_and_the_dry_run_shows_their_titles(run, out, mixed, file):
    for options, numbers in [
        ([], [3, 2, 1]),
        (["--label", "Crash"], [3, 2]),
        (["--label", "crash", "--label", "driver"], [3, 2, 1]),
        (["--signature", "gpu.hang"], [1]),
        (["--signature", "gpu.*"], [2, 1]),
        (["--min-confidence", 0.9], [3, 2]),
        (["--signature", "*", "--min-confidence", 0.9], [2]),
    ]:
        lines = run("apply", out / file, "--dry-run", *options).output.splitlines()
        assert [line.strip() for line in lines if "Report" in line] == [f"Report {each}" for each in numbers]


def test_a_filter_that_cannot_choose_says_why(run, out, mixed):
    path = out / "decisions.csv"
    assert "leave none of the 3" in run("apply", path, "--label", "crsh", status=2).output

    path.write_text(path.read_text().replace("90%", "90").replace("signature", "rule"))
    assert "no signature to filter by" in run("apply", path, "--signature", "gpu.*", status=2).output
    assert 'decisions.csv:3: "confidence"' in run("apply", path, "--min-confidence", 0.5, status=2).output


def test_rows_that_a_filter_left_out_are_applied_later(apply, issues, out):
    apply.prepare()
    review(out, {1: {}, 2: {"labels": ["crash"]}})

    apply("--label", "crash", file="results.jsonl")
    assert state(issues) == [([], 0), (["crash"], 0), ([], 0)]

    apply(file="results.jsonl")
    assert state(issues) == [([LABEL], 0), (["crash"], 0), ([], 0)]
