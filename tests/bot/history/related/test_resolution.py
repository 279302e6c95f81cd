from datetime import timedelta

import pytest

from bot.history.related.resolution import referenced_numbers, resolution_of, with_resolutions
from bot.issue import Comment, Issue, RelatedIssue, Resolution
from tests.bot.batch.samples import START

CLOSED = START + timedelta(days=10)


def closed(*said, role="MEMBER", at=CLOSED, reason=""):
    comments = [Comment(0, "lead", "Looking.", "MEMBER", created_at=START)]
    comments += [Comment(0, "other", text, role, url="address", created_at=at) for text in said]
    fields = {"state": "closed", "closed_at": CLOSED, "state_reason": reason, "created_at": START}
    return Issue(1, repository="acme/widgets", author="reporter", comments=tuple(comments), **fields)


@pytest.mark.parametrize(
    ("issue", "kind", "number", "commit"),
    [
        (closed("Fixed by #12."), "fixed", 12, ""),
        (closed("This was resolved in https://github.com/acme/widgets/pull/12"), "fixed", 12, ""),
        (closed("fixed in 3fa91bc"), "fixed", None, "3fa91bc"),
        (closed("Closing as a dupe of #4"), "duplicate", 4, ""),
        (closed(reason="duplicate"), "duplicate", None, ""),
        (closed("Closed with #12", reason="not_planned"), "not planned", None, ""),
        (closed("Install `zlib1g-dev`, and build again."), "answered", 2, ""),
        (closed(), "closed", None, ""),
    ],
)
def test_how_a_thread_ended(issue, kind, number, commit):
    ending = resolution_of(issue)

    assert (ending.kind, ending.number, ending.commit, ending.at) == (kind, number, commit, CLOSED)


@pytest.mark.parametrize(
    "issue",
    [
        closed("This is not a duplicate of #4."),
        closed("There is a later duplicate issue #4."),
        closed("Partly fixed by #12."),
        closed("Was it fixed by #12?"),
        closed("> Fixed by #12\n\nNo."),
        closed("Fixed by https://github.com/acme/secret/pull/12"),
        closed("Duplicate of #4", role="NONE"),
        closed("Duplicate of #4", at=CLOSED + timedelta(days=30)),
    ],
)
def test_doubts_quotes_strangers_and_other_repositories_end_nothing(issue):
    assert resolution_of(issue).kind not in ("fixed", "duplicate")


def test_references_are_to_the_reports_own_repository():
    body = "See #1, acme/widgets#2 and https://github.com/Acme/Widgets/issues/3. Not acme/x#4, &#5;\n#6  0x7f in f"

    assert referenced_numbers(Issue(9, "Like GH-7", body, "acme/widgets")) == {1, 2, 3, 7}


def test_three_links_are_kept_of_those_that_add_something():
    endings = {2: None, 3: (Issue(), Resolution("duplicate", number=1))}
    related = [RelatedIssue(number, 0.9, True, linkable=True) for number in range(1, 9)]

    kept = with_resolutions(Issue(9, body="Like #1"), related, lambda at: endings.get(at, (Issue(), None)))

    assert [each.number for each in kept if each.linkable] == [4, 5, 6]
