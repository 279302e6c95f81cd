import pytest

from bot.batch.report.data import report_data
from bot.batch.run import Setup, triage
from bot.batch.sources.backlog import Backlog
from bot.batch.sources.rows import issue_from_row
from bot.repository.settings import RepositorySettings
from tests.bot.batch.samples import closed, reply, row, unknown_failure
from tests.helpers import ACME_LINE, fenced, signatures

QUESTION = "Could you attach the whole log?"


def decided(*rows, own=()):
    """What the report is told of each issue, by number, and the texts that it refers to."""
    backlog = Backlog("acme/widgets", list(map(issue_from_row, rows)))
    results = triage(backlog, Setup(tuple(own)), pytest.fail, jobs=1)
    data = report_data(backlog, results, [], RepositorySettings())
    return {each["number"]: each for each in data["issues"]} | {"texts": data["texts"]}


def failure(number, **fields):
    return row(number, unknown_failure(), "The widget table overflows", **fields)


@pytest.mark.parametrize(
    ("number", "fields", "lists"),
    [
        (1, {}, {"repeats"}),
        (9, {}, set()),
        (1, closed("Fixed by #77."), {"fixedIn", "answeredIn"}),
        (1, closed("Fixed by #77.", day="2024-01-03"), {"fixedIn", "answeredIn"}),
        (9, closed("Fixed by #77."), {"fixedIn", "answeredIn"}),
        (1, closed(), {"fixedIn"}),
        (9, closed(), {"fixedIn"}),
        (1, closed(day="2024-01-03"), {"repeats"}),
        (1, {"state": "closed"}, {"repeats"}),
        (1, closed(reason="not_planned"), {"repeats"}),
        (1, closed("Closing in favour of #5."), set()),
        (9, closed("Duplicate of #5."), set()),
        (9, closed("Let us carry on in #5."), set()),
    ],
)
def test_how_the_other_issue_ended_decides_the_list(number, fields, lists):
    issue = decided(failure(5), failure(number, **fields))[5]

    assert {
        name: issue[name]["number"] for name in ("repeats", "fixedIn", "answeredIn") if name in issue
    } == (dict.fromkeys(lists, number))


def test_a_fix_from_before_the_issue_is_marked_as_such():
    assert decided(failure(1, **closed("Fixed by #77.", day="2024-01-03")), failure(5))[5]["fixedIn"][
        "before"
    ]


def test_a_later_issue_that_settles_one_is_named_in_its_comment():
    found = decided(failure(5), failure(9, **closed("Fixed by #77.")))

    comment = found["texts"][found[5]["comment"] - 1]["markdown"]
    assert comment.startswith("#9 looks like the same failure, and was fixed by #77 on 2024-01-20.")


def test_the_comment_says_how_an_earlier_issue_stands_today():
    found = decided(failure(1, **closed("Fixed by #77.")), failure(5))

    comment = found["texts"][found[5]["comment"] - 1]["markdown"]
    assert comment.count("fixed by #77 on 2024-01-20") == 1 and "still open" not in comment


def test_the_tracking_issue_of_a_signature_settles_its_matches():
    found = decided(
        row(1, **closed("Fixed by #77.")), row(5, fenced(ACME_LINE)), own=signatures({"issue": 1})
    )

    assert found[5]["fixedIn"]["number"] == 1


@pytest.mark.parametrize(("version", "is_fixed"), [("6.1.0", True), ("6.3.0", False)])
def test_a_release_settles_only_the_reports_from_before_it(version, is_fixed):
    body = f"### ROCm Version\n\n{version}\n\n### Log\n\n{fenced(ACME_LINE)}"

    found = decided(row(5, body), own=signatures({"fixed_in": {"rocm": "6.2"}}))

    assert ("release" in found[5]) == is_fixed


def test_issues_of_another_repository_settle_nothing():
    assert (
        "fixedIn"
        not in decided(failure(1, repository="acme/other", **closed("Fixed by #77.")), failure(5))[5]
    )


@pytest.mark.parametrize(
    ("fields", "waits"),
    [
        ({"comments": [reply(f"Thanks. {QUESTION}")]}, {"question": QUESTION, "since": "2024-01-20"}),
        ({"comments": [reply(QUESTION), reply("Here.", "reporter", "NONE")]}, None),
        ({"comments": [reply("Hm."), reply(QUESTION, "passer-by", "NONE")]}, None),
        ({"comments": [reply(f"> {QUESTION}\n\nNo need.")]}, None),
        ({"comments": [reply("@grace could you confirm this?")]}, None),
        ({"comments": [reply(QUESTION)], "state": "closed"}, None),
        ({"labels": ["status: waiting for author"]}, {"label": "status: waiting for author"}),
        ({"labels": ["needs-triage", "information"]}, None),
        ({"labels": ["needs-info"], "comments": [reply("Here.", "reporter", "NONE")]}, None),
        (
            {
                "title": "The build fails",
                "body": "It fails with this error:\n\n![screen](https://example.com/a.png)",
            },
            {"unasked": True},
        ),
    ],
)
def test_an_issue_waits_until_its_reporter_replies(fields, waits):
    assert decided(row(1) | fields)[1].get("waits") == waits
