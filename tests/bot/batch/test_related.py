import random
from dataclasses import replace

import pytest

from bot.history.related.entry import Entry, index_entry
from bot.history.related.search import find_related, relate_all
from bot.issue import Issue
from bot.service.db.database import open_database
from bot.service.index import related_to
from classifiers import diagnose
from tests.bot.batch.samples import FILLER, MISSING_HEADER, row
from tests.helpers import fenced

WORDS = [first + second for first in FILLER.split() for second in FILLER.split()]
STORED = (
    "010100000000000000010157bfccb5539b502d01da74000177db0101058d03010932040184670401dbdd0503a27a06038738"
    "0701e5ad110156ba1101bec11102dedc1401550d1501032316010ee01602f2fa170131191e01a27a260187382702da743002"
    "e5ad310256ba3102bec1310277db31018f153202058d33020932340284673402dbdd350203233602a27a36020ee036028738"
    "3702f2fa370231193e"
)


def entry(number, title, body, state="open"):
    return index_entry(Issue(number, title, body, state=state), diagnose(body))


def chatter(seed, count):
    return " ".join(random.Random(seed).choices(WORDS, k=count)) + ".\n\n"


@pytest.fixture(scope="module")
def history():
    logs = [MISSING_HEADER, MISSING_HEADER.replace("zlib", "png"), "", ""]
    return [
        entry(number, chatter(number, 3), chatter(-number, 30) + logs[number % 4]) for number in range(1, 121)
    ]


def test_a_look_up_in_stored_entries_gives_the_links_of_a_batch_run(history):
    stored = [Entry.from_bytes(each.to_bytes()) for each in reversed(history)]
    in_batch = list(relate_all(history))

    for place in (0, 1, 7, 59, 119):
        assert find_related(history[place], stored) == in_batch[place]
    assert list(relate_all(history, 100)) == in_batch[100:]


def test_five_earlier_issues_come_best_first(history):
    for each, related in list(zip(history, relate_all(history), strict=True))[20:]:
        assert len(related) == 5 and all(link.number < each.number for link in related)
        assert [link.score for link in related] == sorted((link.score for link in related), reverse=True)


def test_a_link_needs_a_specific_shared_error_and_close_text():
    crash = fenced("$ ./viewer", "Segmentation fault (core dumped)")
    words = "I built the viewer on a clean machine, following the guide.\n\n"
    earlier = [
        entry(1, "Viewer does not build", words + MISSING_HEADER, "closed"),
        entry(2, chatter(1, 5), chatter(2, 300) + MISSING_HEADER),
        entry(3, "Viewer does not build", words + MISSING_HEADER.replace("zlib", "png")),
        entry(4, "Viewer crashes", words + crash),
    ]

    related = find_related(entry(5, "Cannot build viewer", words + MISSING_HEADER), earlier)
    crashed = find_related(entry(5, "Viewer crashes", words + crash), earlier)

    assert {each.number: (each.same_error, each.linkable) for each in related} == {
        1: (True, True),
        2: (True, False),
        3: (False, False),
        4: (False, False),
    }
    assert (related[0].number, related[0].state) == (1, "closed")
    assert (crashed[0].number, crashed[0].linkable) == (4, False)


def test_a_crash_or_a_common_error_needs_closer_text_to_be_linked():
    first, second = (
        entry(number, chatter(number, 4), chatter(-number, 20) + MISSING_HEADER) for number in (1, 99)
    )
    others = [
        entry(number, chatter(number, 4), chatter(-number, 20) + MISSING_HEADER) for number in range(2, 20)
    ]
    as_a_crash = Entry.from_bytes(replace(second, cause_is_symptom=True).to_bytes())

    assert find_related(second, [first])[0].linkable
    assert not find_related(as_a_crash, [first])[0].linkable
    assert not any(link.linkable for link in find_related(second, [first, *others]))


def test_empty_issues_relate_to_nothing():
    assert list(relate_all([entry(1, "", ""), entry(2, "word", ""), entry(3, "", "")])) == [(), (), ()]


def test_an_entry_holds_none_of_the_text():
    data = entry(1, "confidential project", "swordfish\n" + MISSING_HEADER).to_bytes()

    assert not any(word in data for word in (b"confid", b"swordfish", b"zlib"))


def test_an_entry_stored_by_version_0_1_still_links():
    stored = Entry.from_bytes(bytes.fromhex(STORED))

    (link,) = find_related(
        entry(2, "No zlib", "a.c:1:1: fatal error: zlib.h: No such file or directory"), [stored]
    )

    assert (link.number, link.linkable) == (1, True) and link.score > 0.95


@pytest.mark.parametrize(
    "data", [b"", b"\x02" + bytes(20), b"\x01" + bytes(9) + b"\x01\x02", b"\x01" + bytes(10) + b"\xff" * 4]
)
def test_a_damaged_entry_is_refused(data):
    with pytest.raises(ValueError, match=r"entry|buffer"):
        Entry.from_bytes(data)


@pytest.fixture
def database(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/buildmedic.db", create=True) as opened:
        yield opened


def test_index_lets_the_service_link_to_history_of_that_repository_only(
    run, database, github, repository, use_github
):
    use_github()
    repository.open_issue(MISSING_HEADER).close()
    new = entry(2, "Build fails", MISSING_HEADER)

    run("index", "acme/widgets")
    run("index", "acme/widgets")

    (link,) = related_to(database, repository.id, new)
    assert (link.number, link.state, link.linkable) == (1, "closed", True)
    assert related_to(database, repository.id + 1, new) == () and github.writes == []


def test_an_export_is_indexed_under_its_repositorys_id(run, export, database, github, repository, use_github):
    use_github()
    source, new = export([row(1, MISSING_HEADER)]), entry(2, "Report 2", MISSING_HEADER)

    run("index", source, "--repository-id", 7)
    assert github.requests == [] and related_to(database, 7, new)

    run("index", source)
    assert related_to(database, repository.id, new)
    assert "never linked from" in run("index", source, "--repository", "acme/other", status=2).stderr


def test_index_makes_no_database_of_its_own(run, export):
    assert "there is no database" in run("index", export([row(1)]), "--repository-id", 7, status=2).stderr
