import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from classifiers import diagnose
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.fixes import resolve_fix, word_advice
from classifiers.signatures.templates import escape, fill
from classifiers.text.lines import Lines
from tests.helpers import ACME_LINE, catalogue_with, signatures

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


@pytest.mark.parametrize(("abi", "markdown"), [("3", "Old."), ("33", "Other."), ("4", "Other.")])
def test_a_condition_tests_the_whole_capture_of_its_own_line(abi, markdown):
    remedies = [
        {"fix": "Old.", "when": {"captures": {"abi": ["2", "3"]}}},
        {"fix": "Other.", "unless": {"captures": {"abi": "[23]"}}},
    ]

    assert fix_for({"fix": remedies}, f"{ACME_LINE[:-1]}{abi}\n{ACME_LINE}").markdown == markdown


def test_a_missing_command_gets_no_advice_about_another():
    log = "run.sh: line 1: frobtool: command not found\nrun.sh: line 9: nproc: command not found"
    matches = catalogue_with().match(Lines(log.encode()), {"platform": "macos"})
    first, second = (resolve_fix(matches.by_line[line], matches.searcher).markdown for line in (1, 2))

    assert first is None and "hw.ncpu" in second


def test_remedies_for_one_audience_do_not_crowd_out_another():
    remedies = [*"ABC", {"fix": "Add the include.", "audience": "code"}]
    fix = fix_for({"fix": remedies, "fixed_in": {"rocm": "6.2"}})

    assert [each.audience for each in fix.advice] == ["known-bug", "setup", "setup", "setup", "code"]
    assert "include" not in fix.markdown
    assert word_advice(each for each in fix.advice if each.audience == "code") == "Add the include."


def test_a_finding_tells_planning_what_it_needs():
    own = diagnose(ACME_LINE, catalogue=catalogue_with({"issue": 12, "audience": "known-bug"})).cause
    builtin = diagnose("main.c:1:10: fatal error: zlib.h: No such file or directory").cause

    assert (own.builtin, own.issue, own.captures, own.advice[0].audience) == (
        False,
        12,
        {"abi": "3"},
        "known-bug",
    )
    assert (builtin.builtin, builtin.issue, builtin.fix) == (True, None, word_advice(builtin.advice))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('a.h(88): error C2039: "runtime_error": 不是 "std" 的成员', "#include <stdexcept>"),
        ("Error\tC2039\t'sort': is not a member of 'std'\tapp", "#include <algorithm>"),
        (
            "a.obj : error LNK2019: 无法解析的外部符号 __imp_WSAStartup，函数 main 中引用了该符号",
            "ws2_32.lib",
        ),
        ('a.obj : error LNK2001: Nicht aufgelöstes externes Symbol "__imp_closesocket".', "ws2_32.lib"),
        (
            "a.obj : error LNK2019: unresolved external symbol run referenced in function main",
            "Nothing in the link",
        ),
        ("LINK : fatal error LNK1104: 无法打开文件“python312_d.lib”", "debug library"),
        ("a.c:(.text+0x1f): référence indéfinie vers «\xa0cos\xa0»", "`-lm`"),
        ("a.c:(.text+0x1f): неопределённая ссылка на «cos»", "`-lm`"),
    ],
)
def test_a_message_gets_its_remedy_in_any_language(line, words):
    assert words in diagnose(line).cause.fix


def test_a_captured_path_loses_only_the_users_name():
    change = {"match": r"cannot run (?P<path>\S+)", "fix": "Check {path}."}

    assert fix_for(change, "cannot run /home/alice/build.sh").captures == {"path": "~/build.sh"}
