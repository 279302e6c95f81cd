from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.text.lines import MAX_HITS_PER_END, Lines, LiteralSet


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from(["ab", "AB", "b", "\n", "\x0b", "\u2028", " "])).map("".join))
def test_find_agrees_with_reading_each_line(text):
    literals = ["ab", "bab"]
    lines = text.split("\n")
    expected = [[number for number, line in enumerate(lines, 1) if each in line.lower()] for each in literals]

    found = Lines(text.encode()).find(LiteralSet(literals))

    assert [found.get(index, []) for index in range(2)] == expected
    assert len(Lines(text.encode())) == len(lines)


def test_a_literal_and_a_colour_code_survive_the_edge_of_a_block():
    for shift in range(12):
        lines = Lines(b"\x1b[0m" + b"x" * ((1 << 20) - shift) + b"\nnee\x1b[1mdle\nneedle")

        assert lines.find(LiteralSet(["needle"])) == {0: [2, 3]}


def test_a_flood_keeps_the_hits_at_both_ends():
    numbers = Lines(b"error\n" * 1_000_000).find(LiteralSet(["error"]))[0]

    assert (len(numbers), numbers[0], numbers[-1]) == (2 * MAX_HITS_PER_END, 1, 1_000_000)


def test_scanning_ahead_finds_what_separate_scans_find():
    data = b"a needle\nhay\nstraw and a needle\n" * 1000 + b"last straw"
    first, second, absent = (
        LiteralSet(["needle", "hay"]),
        LiteralSet(["straw", "hay"]),
        LiteralSet(["thread"]),
    )
    for pair in ((first, second), (absent, first)):
        lines = Lines(data)

        lines.scan_ahead(*pair)

        assert [lines.find(each) for each in pair] == [Lines(data).find(each) for each in pair]
