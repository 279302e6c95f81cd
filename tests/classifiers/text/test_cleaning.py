import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.text.cleaning import clean_line

ERROR = "main.c:3:1: error: expected ';' before '}' token"
PREFIXES = [
    "2024-05-01T10:00:00.1234567Z ",
    "\ufeff2024-05-01T10:00:00.1234567Z ",
    "build (ubuntu, 3.12)\tRun make\t2024-05-01T10:00:00.1234567Z ",
    "2024-05-01T10:00:00.123456Z 01O ",
    "[2024-05-01T10:00:00.123Z] ",
    "2024-05-01 10:00:00,123 - ",
    "10:00:00 ",
    "[10:00:00] ",
    "17: ",
    "2>",
    "[rank3]: ",
    "#12 3.456 ",
    "12.34 ",
    "web-1  | ",
    "db_1 | ",
    "DEBUG util.py:446:  ",
    "BUILDSTDERR: ",
    "24.5\t",
    "[rocBLAS configure] ",
    "travis_time:start:0a1b2c3d",
    "[  123.456789] ",
    "[Wed May  1 10:00:00 2024] ",
    "May 01 10:00:00 box kernel: ",
    "May  1 10:00:00 box kernel: [    3.000001] ",
    "> ",
    "> > ",
    "> 2024-05-01T10:00:00.1234567Z #8 1.204 5: ",
]


@pytest.mark.parametrize("prefix", PREFIXES)
def test_prefix_goes_and_indentation_stays(prefix):
    assert clean_line(prefix + ERROR) == ERROR
    assert clean_line(f"{prefix}    return 0") == "    return 0"


@pytest.mark.parametrize(
    "wrapper",
    [
        "`{}`",
        "``{}``",
        "```{}```",
        "```{}",
        "{}```",
        "`{}",
        "{}`",
        "**{}**",
        "**`{}`**",
        "> `{}`",
        "`[  1.000000] {}`",
        "<pre><code>{}",
        "{}<br>",
        '<font color="#CC0000"><b>{}</b></font>',
        "[1;31m{}[0m",
        "^[[31m{}^[[m",
        "\ufffd[01m\ufffd[K{}",
    ],
)
def test_markup_around_a_line_goes(wrapper):
    assert clean_line(wrapper.format(ERROR)) == ERROR


@pytest.mark.parametrize(
    ("line", "cleaned"),
    [
        ("2024-05-01T10:00:00.1234567Z ##[error]Exit code 1.", "##[error]Exit code 1."),
        ("#9 ERROR: process did not complete", "ERROR: process did not complete"),
        ("May 01 10:00:00 box sshd[12]: fatal: no keys", "sshd[12]: fatal: no keys"),
        ("[hipBLAS] FAILED: a.o", "FAILED: a.o"),
        ("no member in &#39;vector&lt;int&gt;&#39;", "no member in 'vector<int>'"),
        ("`undefined reference to `foo'`", "undefined reference to `foo'"),
        ("`error: cannot find `x` here`", "error: cannot find `x` here"),
    ],
)
def test_what_the_tool_said_stays(line, cleaned):
    assert clean_line(line) == cleaned


@pytest.mark.parametrize(
    "line",
    [
        "#0  0x00007f in raise ()",
        "#1 0x4f2a in main a.c:3",
        "   12 | int x = y;",
        ">>> referenced by main.o",
        "#include <span>",
        "** BUILD FAILED **",
        "make: *** [all] Error 2",
        "int main(int argc, char **argv, char **envp)",
        "`foo' undeclared",
        "`a` is not `b`",
        "cannot find value `x`",
        "test passed [31ms] after [1m 30s]",
        "[ERROR] /src/A.java:3:1: missing",
        "[ 50%] Building C object a.o",
        "```console",
    ],
)
def test_lookalikes_are_left_alone(line):
    assert clean_line(line) == line


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PREFIXES, "`", "**", "<b>", "&lt;", "[0m", " "]) | st.text(max_size=5)))
def test_cleaning_never_lengthens_a_line_or_adds_one(parts):
    line = "".join(parts).replace("\n", "")
    cleaned = clean_line(line)
    assert len(cleaned) <= len(line)
    assert "\n" not in cleaned
