import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.authoring.drafting import NoDraft, draft_from_excerpts, draft_signature
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.checks import check_signatures
from classifiers.signatures.fixes import resolve_fix
from classifiers.signatures.loading import parse_signatures
from classifiers.text.lines import Lines
from tests.helpers import fenced


def checked(draft):
    found = parse_signatures(draft.yaml.encode(), "draft.yml")
    assert [str(each) for each in check_signatures(found, builtin_catalogue())] == []
    return Catalogue(found)


def matches(catalogue, text):
    return bool(catalogue.match(Lines(text.encode()), {}).by_line)


@pytest.mark.parametrize(
    ("line", "elsewhere", "another_error"),
    [
        (
            "/home/dev1/app/src/a.cpp:12:3: error: ‘Widget’ has no member named ‘spin’; did you mean ‘span’?",
            r"C:\work\b.cpp:900:41: error: 'Widget' has no member named 'spin'",
            "a.cpp:1:1: error: 'Widget' has no member named 'stop'",
        ),
        (
            "main.c:1:10: fatal error: acme/core.h: No such file or directory",
            "/x/y.c:7:10: fatal error: acme/core.h: No such file or directory",
            "main.c:1:10: fatal error: zlib.h: No such file or directory",
        ),
        (
            "FileNotFoundError: [Errno 2] No such file or directory: '/opt/acme-1.2/share/tuning.dat'",
            "FileNotFoundError: [Errno 2] No such file or directory: '/usr/share/tuning.dat'",
            "FileNotFoundError: [Errno 2] No such file or directory: '/usr/share/input.csv'",
        ),
        (
            "acme 1.2.3 cannot map the ring at 0x7f3a9c000000 on 10.1.2.3, error 12",
            "acme 2.0.0rc1 cannot map the ring at 0x55d0 on 192.168.0.9, error 12",
            "acme 1.2.3 cannot map the ring at 0x7f3a9c000000 on 10.1.2.3, error 5",
        ),
        (
            "CMake Error at cmake/Deps.cmake:14 (message):\n  The acme toolkit is required",
            "CMake Error at /src/other/CMakeLists.txt:3 (message):\n  The acme toolkit is required",
            "CMake Error at cmake/Deps.cmake:14 (message):\n  In-source builds are not allowed",
        ),
        (
            r"C:\Program Files (x86)\Acme Kit\a.h(10,5): error C2039: 'spin': is not a member of 'Widget'",
            r"D:\b.h(7): error C2039: 'spin': is not a member of 'Widget'",
            r"D:\b.h(7): error C2065: 'spin': undeclared identifier",
        ),
        (
            "3/89 [=>...] - ETA: 24s - loss: 0.66Ring fault on device 1002:67df",
            "Ring fault on device 1002:6863",
            "3/89 [=>...] - ETA: 24s - loss: 0.66",
        ),
        (
            "The viewer stops with `acme: the ring buffer was never mapped`.",
            "acme: the ring buffer was never mapped",
            "The viewer stops with nothing",
        ),
        (
            "ERROR: acmeBuildProgram(-11)",
            "x.c:3: ERROR: acmeBuildProgram(-11)",
            "ERROR: acmeBuildProgram(-6)",
        ),
    ],
)
def test_a_draft_passes_check_and_matches_the_same_error_elsewhere_but_no_other(
    line, elsewhere, another_error
):
    catalogue = checked(draft_signature(line, line=1))

    assert matches(catalogue, line)
    assert matches(catalogue, elsewhere)
    assert not matches(catalogue, another_error)


@pytest.mark.parametrize(
    ("reports", "elsewhere", "other_errors"),
    [
        (
            [
                "a.obj : error LNK2019: unresolved symbol ring_map in function main",
                "b.obj : error LNK2019: unresolved symbol ring_map in function start",
            ],
            "c.obj : error LNK2019: unresolved symbol ring_map in function load",
            ["a.obj : error LNK2001: unresolved symbol ring_map in function main"],
        ),
        (
            [
                "##[error]acme call failure at line 90, file: /a/b/x.cc. Call returned 4104",
                "Error: acme call failure at line 7, file: /c/d/y.cc. Call returned 4104",
            ],
            "acme call failure at line 1, file: /e/f/z.cc. Call returned 4104",
            [
                "acme call failure at line 90, file: /a/b/x.cc. Call returned 4105",
                "acme call failure at line 90, file: /a/b/x.cc. Call returned 41040",
            ],
        ),
        (
            [
                "acme: the ring queue aborted with status 0x10",
                "acme: the ring queue aborted with status 0x2b",
            ],
            "[12.5] acme: the ring queue aborted with status 0x2b",
            ["acme: the ring queue aborted with status 0x33"],
        ),
        (
            [
                "RuntimeError: ACME error: invalid ring function",
                "ACME error: Invalid ring function",
                "**RuntimeError: ACME error: invalid ring function",
            ],
            "what():  ACME error: invalid ring function",
            ["RuntimeError: ACME error: invalid ring ordinal"],
        ),
        (
            [
                "ld: undefined reference to `ring_map'",
                "ld: undefined reference to `ring_map'",
                "ld: undefined reference to `0x12'",
            ],
            "x.c:3: ld: undefined reference to `ring_map'",
            ["ld: undefined reference to `ring_unmap'"],
        ),
        (
            ["E: Unable to locate package acme"] * 2,
            "E: Unable to locate package acme",
            ["E: Unable to locate package acme-dev"],
        ),
        (
            ["Number of acme platforms 0", "Number of acme platforms      0"],
            "Number of acme platforms  0",
            ["Number of acme platforms 1"],
        ),
        (
            [
                "thread 'a' panicked at 'the ring index is 3', /x/src/ring.rs:10",
                "thread 'a' panicked at 'the ring index is 41', /y/src/ring.rs:12",
            ],
            "thread 'a' panicked at 'the ring index is 0', ../src/ring.rs:99",
            ["thread 'a' panicked at 'the ring index is 0', ../src/heap.rs:99"],
        ),
        (
            [
                "acme could not find the requested file:\n  one_module",
                "acme could not find the requested file:\n  another_package",
            ],
            "acme could not find the requested file:\n  third",
            ["acme could not find the requested folder:"],
        ),
    ],
)
def test_a_draft_keeps_what_its_reports_share_and_generalises_what_differs(reports, elsewhere, other_errors):
    catalogue = checked(draft_from_excerpts(reports))

    assert all(matches(catalogue, each) for each in (*reports[:2], elsewhere))
    assert not any(matches(catalogue, each) for each in other_errors)


@pytest.mark.parametrize(
    "sentence",
    [
        "When I start the viewer it crashes with an error about the ring.",
        "The other two machines frequently fail to map the ring buffer.",
        "5. Start the viewer and watch it segfault.",
        "Latest run still failing on the big runner with ACME_RINGS:",
    ],
)
def test_a_persons_sentence_gives_no_draft_however_often_it_is_said(sentence):
    with pytest.raises(NoDraft, match="a person's sentence"):
        draft_from_excerpts([sentence] * 3)


def test_in_a_log_a_tool_may_sound_like_a_person():
    line = "We are still unable to map the ring, see above"

    assert draft_signature(fenced(line), line=4, chosen=False).matches(line)
    assert draft_signature("step done\n" * 200 + line, line=201, chosen=False).matches(line)


def test_a_sentence_that_a_tool_may_have_written_needs_a_second_report():
    sentence = "The ring cannot be mapped while the device is asleep."

    with pytest.raises(NoDraft):
        draft_from_excerpts([sentence])
    assert draft_from_excerpts([sentence] * 2).matches(sentence)


@pytest.mark.parametrize(
    ("line", "title"),
    [
        (
            "I see `ld: cannot find -lacmering` on my laptop, and I do not know why it happens there.",
            "Linking fails with `ld: cannot find -lacmering`",
        ),
        (
            "The last step then ends with RingError: slot table is corrupt",
            "Linking fails with `RingError: slot table is corrupt`",
        ),
        (
            "Mar 03 14:14:04 lab-box kernel: acme: the ring buffer has run out of slots. "
            "Close a program that holds some, then try it once more",
            "Linking fails with `acme: the ring buffer has run out of slots`",
        ),
    ],
)
def test_the_title_and_the_example_hold_only_the_tools_message(line, title):
    draft = draft_signature(line, line=1, category="link-error")

    assert draft.title == title and draft.matches(line)
    assert not any(word in draft.yaml for word in ("laptop", "last step", "lab-box"))


def test_the_cause_is_picked_and_not_the_cascade():
    draft = draft_signature(fenced("a.c:3:1: error: unknown type name 'widget_t'", "make: *** [all] Error 1"))

    assert draft.line == 4
    assert "category: compile-error" in draft.yaml


def test_personal_details_are_removed():
    secret = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
    text = (
        "dev77@box42:~$ acme sync\n"
        f"acme: login of dev77 (dev77@corp.test) from box42 at 10.9.8.7 refused for /home/dev77/plans/x.db, {secret}"
    )

    draft = draft_signature(text, line=2, answer="Hi @dev77, check /home/dev77/.acme as @helper9 said.")

    assert matches(checked(draft), text)
    for detail in ("dev77", "box42", "corp.test", "10.9.8.7", "plans", secret, "helper9", "Hi"):
        assert detail not in draft.yaml


def drafted_fix(text="acme: the ring is full in /home/acme/src", **options):
    (signature,) = checked(draft_signature(text, line=1, **options)).signatures.values()
    return signature.remedies[0].texts["default"]


def test_a_fix_written_for_the_signature_keeps_its_words():
    fix = "> [!NOTE]\n> Install acme-dev, or ask @keeper."

    assert drafted_fix(fix=fix) == fix


def test_a_fix_that_is_too_long_is_refused_rather_than_cut():
    with pytest.raises(NoDraft, match="Shorten it"):
        drafted_fix(fix="Wait. " * 700)


def test_an_answer_keeps_its_code_and_package_names():
    advice = "Install acme-dev, drop `x @jit`, and run:\n```bat\n@echo off\n> out.log\n```"

    assert drafted_fix(answer=f"> It fails\r\n\r\nHi @dev77, {advice}") == advice


def test_braces_in_an_answer_are_no_placeholders():
    fix = "Run `cp a.{c} ${HOME}`.\n\nThen set {mode}."
    found = checked(draft_signature("acme: the ring is full", line=1, fix=fix)).match(
        Lines(b"acme: the ring is full"), {}
    )

    assert resolve_fix(found.by_line[1], found.searcher).markdown == fix


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("All is well.", None, "no failure"),
        ("x", 9, "no line 9"),
        ("12 34", 1, "too little"),
        ("Error: failed", 1, "too general"),
    ],
)
def test_no_draft_says_why(text, line, message):
    with pytest.raises(NoDraft, match=message):
        draft_signature(text, line=line)


parts = [
    "acme refuses",
    "/a/b/c.so.1",
    r"C:\x\y.dll",
    "1.2",
    "0xff",
    "77",
    " ",
    "  ",
    ":",
    "'",
    "(",
    "[",
    "{e}",
    "é",
    "\\",
    "a@b",
]


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(st.lists(st.sampled_from(parts), max_size=10).map("".join))
def test_any_draft_passes_check_and_matches_its_own_line(tail):
    line = f"the widget loader stopped {tail}"

    assert matches(checked(draft_signature(line, line=1, category="crash")), line)
