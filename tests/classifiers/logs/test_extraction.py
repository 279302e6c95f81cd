import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.logs.extraction import find_logs, not_prose
from classifiers.text.lines import Lines

INTRO = "I tried to build this on my laptop."
OUTRO = "Any idea what I am doing wrong?"
LOG = [
    "main.c:4:5: error: unknown type name 'size'",
    "    4 |     size n = 0;",
    "      |     ^~~~",
    "make: *** [Makefile:2: all] Error 1",
]
TEXT = "\n".join(LOG)
SOURCE = 'def load(path):\n    # error: cannot happen\n    if not path:\n        raise ValueError("failed")'
TRACEBACK = (
    'Traceback (most recent call last):\n  File "a.py", line 4\n    raise ValueError("x")\nValueError: x'
)


def spans(text):
    return [(span.start, span.end) for span in find_logs(Lines(text.encode()))]


def logged(text):
    lines = Lines(text.encode())
    return [lines[number] for start, end in spans(text) for number in range(start, end + 1)]


def stripped(text):
    return [line.strip() for line in text.split("\n")]


WRAPPED = {
    "fenced": f"```\n{TEXT}\n```",
    "fenced as source": f"```cpp\n{TEXT}\n```",
    "tildes": f"~~~\n{TEXT}\n~~~",
    "unfenced": TEXT,
    "details": f"<details><summary>Full log</summary>\n\n{TEXT}\n\n</details>",
    "pre": f"<pre><code>{TEXT}</code></pre>",
    "quoted": "\n".join(f"> {line}" for line in LOG),
    "quoted fence": "\n".join(f"> {line}" for line in ["```", *LOG, "```"]),
    "indented": "\n".join(f"    {line}" for line in LOG),
    "one pair of backticks": f"`{TEXT}`",
    "backticks on each line": "\n".join(f"`{line}`" for line in LOG),
    "unclosed": f"```\n{TEXT}",
    "marks on the log's own lines": f"```{TEXT}```",
    "opened in a sentence": f"This is what I see: ```\n{TEXT}\n```",
    "form": f"### Logs\n\n```shell\n{TEXT}\n```\n\n### GPU\n\n_No response_",
    "form with an unclosed fence": f"### Logs\n\n```\n{TEXT}\n\n### Steps\n\n```\nmake\n```",
}


@pytest.mark.parametrize("wrapped", WRAPPED.values(), ids=WRAPPED)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_log_is_found_without_the_prose_around_it(wrapped, gap):
    assert logged(gap.join([INTRO, wrapped, OUTRO])) == stripped(TEXT)


@pytest.mark.parametrize(
    "line",
    [
        "When I run it I get `error: linker cc not found` and nothing else.",
        'My build stops with "cannot find -lfoo" every time.',
        "I keep getting RuntimeError: device is busy on the second run.",
        "- `cannot allocate a register`",
        "Unable to open the device: Permission denied",
        "> driver: skipped the device, bus rejects atomics.",
    ],
)
def test_error_amid_prose_is_a_log(line):
    assert spans(f"{INTRO}\n\n{line}\n\n{OUTRO}") == [(3, 3)]


def test_sentence_announced_as_the_error_is_a_log():
    assert spans(f"I get this error:\n\nThe device went to sleep\n\n{OUTRO}") == [(3, 3)]


def test_lone_message_is_a_log():
    assert spans("The module is NOT loaded, possibly no devices") == [(1, 1)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n\n",
        "I think the build failed because of an error in my setup. Could you add a note to the docs?",
        f"{INTRO}\n\n```python\n{SOURCE}\n```",
        f"{INTRO}\n\n{SOURCE}\n\n{OUTRO}",
        f'{INTRO}\n```c\nif (rc) {{\n  puts("main: error: no device");\n}}\n```',
        f"{INTRO}\n```\ngit clone https://example.com/a.git\ncmake -DFAIL_FAST=ON .\n```",
        f"<!-- Paste your log, such as:\n```\n{TEXT}\n```\n-->\n{INTRO}",
        "The driver does not work on the new cards.",
        f"{INTRO}\n/*\n * We fail here when the list is empty.\n */\nint first(void);",
        "### Operating System\n\nUbuntu 24.04\n\n### Error output\n\n_No response_",
    ],
)
def test_prose_source_and_templates_are_no_log(text):
    assert spans(text) == []


def test_source_that_a_traceback_quotes_is_log():
    assert logged(f"{INTRO}\n```python\n{SOURCE}\n\n{TRACEBACK}\n```") == stripped(TRACEBACK)


def test_file_shown_in_a_session_is_left_out():
    session = f"```\n$ cat a.py\n{SOURCE}\n$ python a.py\n{TRACEBACK}\n```"
    assert logged(session) == ["$ cat a.py", "$ python a.py", *stripped(TRACEBACK)]


def test_each_fence_is_its_own_log():
    assert spans(f"```\n{TEXT}\n```\n```\n{TEXT}\n```") == [(2, 5), (8, 11)]


@pytest.mark.parametrize("prefix", ["", "2024-05-01T10:00:00.1234567Z ", "7: "])
@pytest.mark.parametrize("repeats", [1, 50, 5_000])
def test_raw_log_is_one_span(prefix, repeats):
    lines = [*LOG, "", "Please read the manual before you report a problem.", "", *LOG] * repeats
    assert spans("".join(f"{prefix}{line}\n" for line in lines)) == [(1, len(lines))]


def test_prose_is_told_from_a_log_longer_than_any_issue():
    text = "\n".join([INTRO, "```", *LOG * 3_000, "```", OUTRO])
    assert spans(text) == [(3, 12_002)]


def test_not_prose_covers_more_than_logs():
    lines = [INTRO, "", "https://example.com/a", "", "```", "x = 1", "```", "| a | 1 |", "", OUTRO]
    assert not_prose(lines) == [False, *[True] * 8, False]


PIECES = [INTRO, OUTRO, SOURCE, TRACEBACK, *WRAPPED.values(), "```", "`", "<!--", "-->", "<pre>", "", "### A"]
issues = st.lists(st.sampled_from(PIECES) | st.text(max_size=20), max_size=12).map("\n".join)
seeded = settings(derandomize=True, deadline=None, database=None)


@seeded
@given(issues)
def test_spans_are_ordered_and_inside_the_input(text):
    previous_end = 0
    for start, end in spans(text):
        assert previous_end < start <= end <= text.count("\n") + 1
        previous_end = end


@seeded
@given(issues)
def test_crlf_gives_the_same_spans(text):
    assert spans(text.replace("\n", "\r\n")) == spans(text)


@seeded
@given(st.sampled_from(list(WRAPPED.values())), st.integers(0, 200))
def test_line_numbers_survive_what_comes_before(wrapped, count):
    text = f"{INTRO}\n{wrapped}\n{OUTRO}"
    assert spans("\n" * count + text) == [(start + count, end + count) for start, end in spans(text)]


@pytest.mark.parametrize(
    "line",
    [
        "I just saw `Cannot connect to the daemon. Is it running?` on our runner.",
        'The log ends in "##[error]We lost the agent" and I do not know why.',
        "Error response from daemon: there is no volume of that name on the host",
    ],
)
def test_a_tool_may_word_its_error_as_a_person_would(line):
    text = f"Hi, my build is broken.\n\n{line}\n\nAny ideas?"

    assert [(span.start, span.end) for span in find_logs(Lines(text.encode()))] == [(3, 3)]
