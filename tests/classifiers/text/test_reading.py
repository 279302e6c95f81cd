import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers import diagnose
from classifiers.text.lines import Lines
from classifiers.text.reading import BadFile, read_document, read_log
from classifiers.text.terminal import as_displayed, displayed

ERROR = "main.c:1:10: fatal error: lzma.h: No such file or directory"
LINK = "\x1b]8;;https://gcc.gnu.org/w.html{end}-Wall\x1b]8;;{end}"


@pytest.mark.parametrize("around", ["{}", "{}\n", "{}\n\n", "It fails:\r\n```\r\n{}\r\n```\r\n"])
def test_cr_may_end_a_logs_lines(around):
    text = around.format(f"cc -c main.c\r{ERROR}\rmake: *** [main.o] Error 1")

    assert diagnose(text).cause.text == ERROR


def test_cr_among_other_line_ends_redraws_its_line():
    assert Lines(b"a\n10%\r100%\nb\n")[2] == "100%"


@pytest.mark.parametrize("end", ["\x07", "\x1b\\"])
@pytest.mark.parametrize("escape", ["\x1b", "^[", ""])
def test_a_hyperlinks_codes_go_and_its_text_stays(end, escape):
    line = f"a.c:1: error: unused [{LINK.format(end=end)}]".replace("\x1b", escape)

    assert Lines(line.encode())[1] == "a.c:1: error: unused [-Wall]"


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(["a", "\r\n", "\xa0", "\x1b[1m", LINK.format(end="\x1b\\")])), st.integers(1, 9)
)
def test_where_a_stream_is_cut_makes_no_difference(parts, size):
    data = "".join(parts).encode()
    chunks = [b"a\nb", *(data[at : at + size] for at in range(0, len(data), size))]

    assert b"".join(as_displayed(chunks)) == displayed(b"a\nb" + data)


def test_a_log_of_too_many_lines_is_refused(monkeypatch):
    monkeypatch.setattr("classifiers.text.reading.MAX_LOG_LINES", 1000)

    with pytest.raises(BadFile, match="over the limit of 1,000 lines"):
        read_log(io.BytesIO(b"\r" * 1001))


def test_a_log_may_have_stray_bytes_and_a_document_may_not():
    data = "a\ncafé\n".encode("cp1252")

    assert read_log(io.BytesIO(data)).decode() == "a\ncaf\ufffd\n"
    with pytest.raises(BadFile, match="line 2 is not UTF-8"):
        read_document(io.BytesIO(data), 100)


@pytest.mark.parametrize("around", ["{}", "```\n{}\n```", "2026-01-01T10:00:00Z {}"])
@pytest.mark.parametrize(
    "line",
    [
        "E   assert '<p>a &amp; b</p>' == '<p>a & b</p>'",
        "AssertionError: expected &lt;b&gt; but got <b>x</b>",
        "AssertionError: 'a **b** c' != 'a <pre>&quot;b</pre> c'",
    ],
)
def test_markup_that_a_tool_printed_stays(around, line):
    assert Lines(around.format(line).encode())[1 + around.startswith("`")] == line


def test_a_fence_keeps_markup_that_a_pre_element_does_not():
    line = "<b>error</b>: vector&lt;int&gt;"

    assert Lines(f"```\n{line}\n```".encode())[2] == line
    assert Lines(f"<pre>\nin 'a&lt;b&gt;'\n{line}\n</pre>".encode())[2] == "in 'a<b>'"


def test_cr_ends_lines_under_a_heading_and_still_redraws_a_long_progress_bar():
    log = f"$ ./configure\rchecking for gcc\rcc -c main.c\r{ERROR}\rmake: *** [main.o] Error 1"
    bar = "".join(f"\rReceiving objects: {share}%" for share in range(100))

    assert diagnose(f"Log of Monday:\r\n{log}\r\n").cause.text == ERROR
    assert diagnose(f"{bar}\n{ERROR}\n").cause.line == 2


@pytest.mark.parametrize("code", [b"\x1b[>4;2m", b"\x1b[=1h"])
def test_a_terminals_private_codes_go_whole(code):
    assert displayed(b"a" + code + b"b") == b"ab"


@pytest.mark.parametrize(
    "line", [r"AssertionError: assert '\x1b[31mred\x1b[0m' == 'red'", "ValueError: no language in ```x```"]
)
def test_codes_and_fences_that_a_message_is_about_stay(line):
    assert diagnose(f"```\n{line}\n```").cause.text == line
