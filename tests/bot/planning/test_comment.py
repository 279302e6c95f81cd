import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.evidence.gather import Diagnoser, gather
from bot.evidence.report import Diagnosed, Report, Source, Unread
from bot.issue import Issue
from bot.planning.comment import write_comment
from bot.planning.content import Content
from bot.planning.plan import preview
from classifiers import Diagnosis, Finding
from tests.helpers import ACME_LINE, catalogue_with, fenced

TOKEN = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"


def comment_for(source=None, unread=(), **fields):
    cause = Finding(**{"line": 2, "text": "boom", "category": "crash", "confidence": 0.95, **fields})
    report = Report((Diagnosed(source or Source(), Diagnosis(True, (cause,))),), unread)
    return write_comment(Content(report, cause, buried=True), "acme/app")


def outside_code(markdown):
    tokens = MarkdownIt().parse(markdown)
    tokens += [child for token in tokens for child in token.children or ()]
    return "".join(each.content for each in tokens if each.type not in ("fence", "code_inline", "inline"))


def test_the_diagnosis_comes_first_then_the_line_then_the_fix_then_the_context():
    linked = Source("attachment", "build.log")
    comment = comment_for(linked, title="Title", fix="Mend it.", context=((1, "before"), (2, "boom")))

    places = [comment.index(each) for each in ("**Title**", "boom", "Mend it.", "<details>", "before")]

    assert places == sorted(places)


@pytest.mark.parametrize("kind", ["body", "comment"])
def test_a_log_that_stands_in_the_issue_gets_no_context(kind):
    assert "before" not in comment_for(Source(kind), context=((1, "before"), (2, "boom")))


def test_an_error_in_the_title_has_no_line_number():
    assert "From the title:" in comment_for(line=0)


@pytest.mark.parametrize(
    ("message", "quoted"),
    [
        (
            [
                "The CMAKE_C_COMPILER:",
                "",
                "  cc9",
                "",
                "is not a full path and was not found in the PATH.",
                "",
                "Tell.",
            ],
            "The CMAKE_C_COMPILER:\ncc9\nis not a full path and was not found in the PATH.",
        ),
        (
            [
                'Imported target "a" includes non-existent path',
                "",
                '  "/a"',
                "",
                "in its directories.",
                "",
                "Why:",
            ],
            'Imported target "a" includes non-existent path\n"/a"\nin its directories.',
        ),
        (["Could NOT find ZLIB (missing: ZLIB_LIBRARY)"], "Could NOT find ZLIB (missing: ZLIB_LIBRARY)"),
    ],
)
def test_a_sentence_that_cmake_spreads_over_lines_is_quoted_whole(message, quoted):
    indented = (each and f"  {each}" for each in message)
    log = fenced("CMake Error at CMakeLists.txt:2 (project):", *indented, "-- Configuring incomplete")

    assert f"```text\n{quoted}\n```" in preview(gather(Issue(body=log))).comment


def test_a_link_to_a_repository_is_named_for_what_it_leads_to():
    links = ("https://github.com/other/lib/blob/main/docs/set_up.md", "https://github.com/other/tool")

    comment = comment_for(links=links, fix="Mend it.")

    assert "[set\\_up.md in other/lib](" in comment and "[other/tool](" in comment


def test_wording_follows_confidence():
    assert comment_for(title="Title", confidence=0.7).startswith("**Likely cause: Title**")


def test_links_to_other_repositories_issues_leave_no_backlink():
    links = ("https://github.com/other/lib/issues/4", "https://github.com/acme/app/issues/5")

    comment = comment_for(links=links, fix="See https://github.com/other/lib/pull/6")

    assert "https://github.com/other" not in comment
    assert "https://redirect.github.com/other/lib/issues/4" in comment
    assert links[1] in comment


hostile = st.lists(
    st.sampled_from(["`", "```", "~~~", "\n", "\r", "\u2028", "](", "</details>", "<!--", "\\", " ", "*"]),
    max_size=8,
).map(lambda parts: "".join(parts) + "@evil" + "".join(parts[::-1]) + "@evil")


@settings(derandomize=True, deadline=None, database=None)
@given(hostile)
def test_no_quoted_text_or_name_leaves_its_code(text):
    source = Source("job", text, "https://x.test/job", step=text, alike=(text,))

    comment = comment_for(
        source, (Unread(source, "it has expired"),), text=text, context=((1, text), (2, text))
    )

    assert "@evil" in comment
    assert "evil" not in outside_code(comment)


def test_a_very_long_line_is_cut_but_keeps_its_message():
    comment = comment_for(text="/very/long/path" * 100 + "/main.c:1: error: the message")

    assert "main.c:1: error: the message" in comment
    assert len(comment) < 700


@pytest.mark.parametrize("lines", [[f"{ACME_LINE} with {TOKEN}"], [f"using {TOKEN}"]])
def test_a_credential_is_warned_of_and_never_repeated(lines):
    issue = Issue(body=fenced(*lines))

    planned = preview(gather(issue, Diagnoser(catalogue_with())), issue=issue)

    assert "revoke it" in planned.comment
    assert TOKEN[4:] not in repr(planned)
