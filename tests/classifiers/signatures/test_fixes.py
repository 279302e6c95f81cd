import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.fixes import resolve_fix
from classifiers.signatures.templates import escape, fill
from classifiers.text.lines import Lines
from tests.helpers import ACME_LINE, signatures

REMEDIES = [
    {"fix": "Upgrade.", "check": "It is old", "when": {"facts": {"rocm": "<6"}}},
    {"fix": "Pass the device.", "unless": {"facts": {"wsl": "yes"}}},
    {"fix": "Ask us.", "fallback": True},
]


def fix_for(change, text=ACME_LINE, **facts):
    matches = Catalogue(signatures(change)).match(Lines(text.encode()), facts)
    return resolve_fix(next(iter(matches.by_line.values())), matches.searcher)


def test_a_capture_renders_as_code():
    assert fix_for({}).markdown == "ABI `3` is no longer supported. Install SDK 4 or later."


@pytest.mark.parametrize("capture", ["-rf", "a;b", "$(id)", "a b", "`x`", "../../etc", "x" * 200])
@pytest.mark.parametrize("template", ["Run `use {name}`.", "Run:\n\n```sh\nuse {name}\n```"])
def test_only_a_plain_name_enters_a_command(template, capture):
    assert fill(template, {"name": capture}, {}) == template.replace("{name}", "<name>")
    assert "use libz.so.1" in fill(template, {"name": "libz.so.1"}, {})


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.text("`@#[]()<>*\\\n a", min_size=1), st.sampled_from(["See {x} now", "{x}{x}", "`a`{x}`b`", r"\{x}"])
)
def test_no_capture_leaves_its_code_span(capture, template):
    [_, inline, _] = MarkdownIt().parse(fill(template, {"x": "@" + capture}, {}))

    assert {each.type for each in inline.children} <= {"text", "code_inline"}
    assert not any("@" in each.content for each in inline.children if each.type == "text")


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(["{", "}", "a", "$", "`", " ", "{a}", "{a.b}"])).map("".join))
def test_escaped_text_renders_as_itself(text):
    assert fill(escape(text), {}, {}) == text


def test_a_captured_secret_is_redacted():
    change = {"match": r"cannot log in to https://\w+:(?P<word>\w+)@", "fix": "Check {word}."}

    assert "hunter2x" not in fix_for(change, "cannot log in to https://me:hunter2x@example.com/").markdown


@pytest.mark.parametrize(
    ("facts", "markdown"),
    [
        ({"platform": "debian"}, "apt"),
        ({"platform": "arch"}, "source"),
        ({"platform": "windows"}, None),
        ({}, "- Debian or Ubuntu: apt\n- Linux: source"),
    ],
)
def test_the_fix_is_the_reporters_platforms(facts, markdown):
    assert fix_for({"fix": {"debian": "apt", "linux": "source"}}, **facts).markdown == markdown


def test_remedies_are_ranked_with_their_checks_and_name_the_facts_that_would_decide():
    fix = fix_for({"fix": REMEDIES})

    assert fix.markdown == (
        "Upgrade.\n\n*How to tell:* It is old.\n\n"
        "<details><summary>If that is not it</summary>\n\nPass the device.\n\n</details>"
    )
    assert fix.deciding_facts == ("rocm", "wsl")


def test_the_environment_drops_remedies_until_only_the_fallback_is_left():
    assert fix_for({"fix": REMEDIES}, rocm="6.1").markdown == "Pass the device."
    assert fix_for({"fix": REMEDIES}, rocm="6.1", wsl="yes").markdown == "Ask us."


@pytest.mark.parametrize(("rocm", "advice"), [("6.1.2", "upgrade"), ("6.2.0", "may be a regression")])
def test_fixed_in_advises_by_version(rocm, advice):
    assert advice in fix_for({"fixed_in": {"rocm": "6.2"}}, rocm=rocm).markdown


def test_a_package_is_named_only_if_a_table_knows_it():
    change = {"match": r"cannot import (?P<module>\w+)", "fix": "Install `{module.distribution}`."}

    assert fix_for(change, "cannot import yaml").markdown.lower() == "install `pyyaml`."
    assert fix_for(change, "cannot import acme_evil").markdown is None
