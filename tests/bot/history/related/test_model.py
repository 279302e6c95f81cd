from datetime import timedelta

import pytest

from bot.history.related.entry import Entry
from bot.history.related.model import relate_all
from tests.bot.batch.samples import MISSING_HEADER, START
from tests.bot.history.related.samples import VERSION_0_1_ENTRY, chatter, entry
from tests.helpers import fenced

TIMED_OUT = "Error: The action 'Test' has timed out after 60 minutes."


@pytest.fixture(scope="module")
def quiet():
    """A history in which nothing failed."""
    return [entry(number, chatter(number, 4), chatter(-number, 30)) for number in range(10, 70)]


def links(*entries):
    ordered = sorted(entries, key=lambda each: each.number)
    (related,) = relate_all(ordered, len(ordered) - 1)
    return {each.number: each.shares for each in related if each.linkable}


@pytest.mark.parametrize("busy", [False, True])
@pytest.mark.parametrize("ending", [{}, {"state": "closed", "closed_at": START + timedelta(days=5)}])
def test_a_rare_build_error_is_enough_in_other_words(quiet, busy, ending):
    first = entry(1, "Cannot compile on Debian", "I followed the guide.\n" + MISSING_HEADER, **ending)
    other = entry(2, "Viewer does not build", MISSING_HEADER.replace("zlib", "png"))
    new = entry(70, "Build fails", "Fresh checkout today, and:\n" + MISSING_HEADER)

    found = links(first, other, *quiet * busy, new)

    assert list(found) == [1] and "error" in found[1]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (MISSING_HEADER, MISSING_HEADER.replace("zlib", "png")),
        tuple(fenced(f"ModuleNotFoundError: No module named '{name}'") for name in ("yaml", "numpy")),
        ("It does not build.", "Help, the build fails for me."),
    ],
)
def test_common_words_and_a_tools_own_wording_are_no_link(one, other):
    assert not links(entry(1, "Build fails", one), entry(2, "Build fails", other))


def test_reports_of_one_broken_nightly_need_no_log(quiet):
    first = entry(
        70, "Nightly wheels hang in conv2d on gfx1151", "Since yesterday conv2d hangs with the nightly."
    )
    new = entry(71, "gfx1151: conv2d hangs with latest nightly", "The nightly wheels hang as conv2d starts.")

    assert {"title", "gpu", "time"} <= set(links(*quiet, first, new)[70])


def test_a_timeout_links_by_the_test_that_it_hit(quiet):
    def hang(number, title, test):
        return entry(number, title, fenced(f"[ RUN      ] {test}", TIMED_OUT))

    earlier = (
        hang(70, "Solver job is stuck", "Solver.Converges"),
        hang(71, "Mesh tests time out", "Mesh.Refines"),
    )

    assert list(links(*quiet, *earlier, hang(72, "Nightly is red", "Solver.Converges"))) == [70]
    assert not links(*quiet, *earlier, hang(72, "Parser tests time out", "Parser.Reads"))


def test_a_bare_crash_of_another_program_is_no_link(quiet):
    first = entry(70, "Viewer crashes on start", fenced("$ ./viewer", "Segmentation fault (core dumped)"))
    new = entry(71, "Exporting a mesh dies", fenced("$ ./export mesh", "Segmentation fault (core dumped)"))

    assert not links(*quiet, first, new)


def test_a_request_is_no_failure_to_link(quiet):
    assert not links(*quiet, *(entry(number, "Add a dark theme", "Please add one.") for number in (70, 71)))


def test_five_earlier_issues_come_best_first_in_any_part_of_a_run(quiet):
    whole = list(relate_all(quiet))

    assert list(relate_all(quiet, 40)) == whole[40:]
    for each, related in list(zip(quiet, whole, strict=True))[20:]:
        assert len(related) == 5 and all(link.number < each.number for link in related)
        assert [link.score for link in related] == sorted((link.score for link in related), reverse=True)


def test_empty_issues_relate_to_nothing():
    assert list(relate_all([entry(1, "", ""), entry(2, "word", ""), entry(3, "", "", author="")])) == [
        (),
        (),
        (),
    ]


def test_an_entry_holds_none_of_the_text():
    data = entry(1, "confidential project", "swordfish\n" + MISSING_HEADER).to_bytes()

    assert not any(word in data for word in (b"confid", b"swordfish", b"zlib", b"user1"))


def test_an_entry_stored_by_version_0_1_still_links():
    stored = Entry.from_bytes(bytes.fromhex(VERSION_0_1_ENTRY))

    assert 1 in links(stored, entry(2, "No zlib", "a.c:1:1: fatal error: zlib.h: No such file or directory"))


@pytest.mark.parametrize(
    "data", [b"", b"\x09" + bytes(40), b"\x01" + bytes(9) + b"\x01\x02", b"\x01" + bytes(10) + b"\xff" * 4]
)
def test_a_damaged_entry_is_refused(data):
    with pytest.raises(ValueError, match=r"entry|buffer"):
        Entry.from_bytes(data)
