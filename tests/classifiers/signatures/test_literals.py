import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.signatures.literals import make_pattern, nests_open_repeats


@pytest.mark.parametrize(
    ("source", "literals"),
    [
        (r"(\S+): Command not found", {": command not found"}),
        (r"cannot find (?:module|package)?", {"cannot find "}),
        (r"disk full|out of memory", {"disk full", "out of memory"}),
        (r"lib(?:ssl|srt)", {"libssl", "libsrt"}),
        (r"no member named ‘read’", {"no member named "}),
        (r"(?P<a>first) x|(?P<a>second) y", {"first", "second"}),
        (r"[[:alpha:]]abcd\p{L}", {"abcd"}),
        (r"(?i)Fehler: ungültig", {"fehler: ung"}),
        (r"未定义的引用", {"未定义的引用"}),
    ],
)
def test_the_required_text_is_found(source, literals):
    assert set(make_pattern(source).literals) == literals


patterns = st.recursive(
    st.sampled_from(["abcd", "abXy", "Long text", "ab", "é", r"\d", "[ab]"]),
    lambda inner: st.one_of(
        st.builds("{}{}".format, inner, inner),
        st.builds("(?:{}|{})".format, inner, inner),
        st.builds("({}){}".format, inner, st.sampled_from(["?", "{0,2}", "{1,2}", ""])),
    ),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(patterns, st.data())
def test_the_prefilter_never_hides_a_match(source, data):
    try:
        pattern = make_pattern(source)
    except ValueError as error:
        assert "no required literal" in str(error)
        return
    text = data.draw(st.from_regex(source, fullmatch=True))

    assert any(
        all(each.encode() in text.encode().lower() for each in (literal, *companions))
        for literal, companions in zip(pattern.literals, pattern.companions, strict=True)
    )


def test_a_rare_text_is_preferred_to_a_longer_one_that_every_log_holds():
    pattern = make_pattern(r"https://\S+: dial \d+ ms")

    assert (pattern.literals, pattern.companions) == ((": dial ",), (("https", "ms"),))


@pytest.mark.parametrize(
    ("source", "nested"),
    [("boom(a+)+b", True), (r"boom(\w+\s?)*$", True), ("boom(?:x|.*)+", True), (r"boom(?:\w+::)+", False)],
)
def test_only_ambiguous_nesting_counts(source, nested):
    assert nests_open_repeats(make_pattern(source)) is nested
