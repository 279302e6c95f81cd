import codecs
import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.signatures.loading import parse_signatures
from classifiers.signatures.signature import Signature
from classifiers.text.yamlfile import FileFaults
from tests.helpers import ACME, signature_yaml, signatures


def fault_of(text):
    with pytest.raises(FileFaults) as caught:
        parse_signatures(text.encode(), "own.yml")
    return str(caught.value)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
        lambda text: text.replace("version-mismatch", "Version-Mismatch").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(save):
    assert parse_signatures(save(signature_yaml()), "own.yml") == signatures()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"priority": "high"}, "use a number from 0 to 100, or one of: fallback, broad"),
        ({"priority": 101}, "100"),
        ({"when": {"captures": {"abbi": "3"}}}, "the capture 'abbi', which no pattern makes. Did you mean 'abi'?"),
        ({"when": {"captures": {"abi": "("}}}, "not a valid pattern"),
        ({"when": {"captures": {"abi": "(a{999}){999}"}}}, "counted repeats are too large"),
        ({"audience": "everyone"}, "known-bug"),
        ({"issue": ""}, "without '#'"),
        ({"prioroty": 3}, "own.yml:9: acme.old-sdk: unknown key 'prioroty'. Did you mean 'priority'?"),
        ({"fix": "Use {abbi}"}, ":5: acme.old-sdk: the fix uses {abbi}, which nothing captures. Did you mean {abi}?"),
        ({"fix": "{header.install}"}, "the fix uses {header.install}, which nothing captures"),
        ({"match": r"\w+: \d+"}, "own.yml:4: acme.old-sdk: pattern: the pattern has no required literal"),
        ({"match": "long enough|.*"}, "no required literal"),
        ({"match": "acme_init(: (x"}, "not a valid pattern"),
        ({"match": "acme(?:(?:x{900}){900}){900}"}, "counted repeats are too large"),
        ({"match": "(?:acme_init){e<=2}"}, "fuzzy matching"),
        ({"match": {"text": "acme", "pattern": "acme"}}, "exactly one of"),
        ({"category": "bug"}, "own.yml:3: acme.old-sdk: category: it should be 'missing-dependency'"),
        ({"title": None}, "own.yml:1: acme.old-sdk: 'title' is missing"),
        ({"when": {"facts": {"pyton": "3"}}}, "Did you mean 'python'?"),
        ({"when": {"facts": {"python": "new"}}}, "no range of python versions"),
        ({"pattern": "acme_init"}, "unknown key 'pattern'. It does not belong at this level"),
        ({"examples": ["acme_init: unsupported ABI 3"]}, "examples: list them under 'match'"),
        ({"examples": {"match": [{"acme_init": "unsupported ABI 3"}]}}, "put it in quotes"),
        ({"links": ["javascript:alert(1)"]}, "must start with https://"),
    ],
)  # fmt: skip
def test_a_fault_names_file_line_and_remedy(change, message):
    assert message in fault_of(signature_yaml(change))


def test_yaml_that_other_tools_take_is_refused_with_its_own_remedy():
    assert "Remove the --- line" in fault_of(signature_yaml() + "---\n" + signature_yaml())
    assert fault_of("- &base {id: a}\n- <<: *base\n").startswith(
        "own.yml:2: merging with << is not supported"
    )


def test_an_unquoted_version_keeps_its_zero():
    text = signature_yaml() + "  when: {facts: {python: 3.10}}\n"

    assert parse_signatures(text.encode(), "own.yml")[0].when.facts == {"python": ["3.10"]}


def test_a_repeated_key_is_refused():
    assert fault_of(signature_yaml() + "  title: Again\n").startswith(
        "own.yml:9: the key 'title' appears twice"
    )


def test_broken_yaml_names_its_line():
    assert fault_of("- id: a.b\n  title: one: two\n").startswith("own.yml:2: not valid YAML")


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        (f"```yaml\n{signature_yaml()}```\n", "Remove the ``` lines"),
        (signature_yaml().replace("id: ", "id:\u00a0"), "no-break spaces"),
        (signature_yaml() + "  labels:\n", "'labels' is empty"),
    ],
)
def test_slips_of_copying_and_typing_are_named(text, remedy):
    assert remedy in fault_of(text)


BOMB = "- &a0 [x, x, x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize("text", [BOMB, "&a [*a]", "[" * 50 + "]" * 50], ids=["bomb", "loop", "deep"])
def test_yaml_that_expands_or_nests_without_end_is_refused(text):
    assert "over 30,000 values or nests over 20 deep" in fault_of(text)


def test_reading_stops_at_its_budget():
    text = signature_yaml({"when": {"present": [f"text {number}" for number in range(500)]}})

    with pytest.raises(FileFaults, match="took over 0 seconds"):
        parse_signatures(text.encode(), "own.yml", budget_seconds=0)


def test_an_oversized_file_is_refused():
    assert "over 256 KB" in fault_of(signature_yaml() + "#" * 300_000)


def test_an_alias_may_share_a_fix():
    first = signature_yaml().replace("fix: ", "fix: &same ")
    second = signature_yaml({"id": "acme.other", "fix": "SAME"}).replace("SAME", "*same")

    one, two = parse_signatures((first + second).encode(), "own.yml")

    assert one.remedies == two.remedies


def test_a_signature_survives_the_cache():
    [signature] = signatures(
        {"fix": [{"fix": "a", "when": {"present": "some text", "facts": {"rocm": "6"}}}]}
    )

    assert Signature.from_data(json.loads(json.dumps(asdict(signature)))) == signature


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["text", "any", "fix", "facts", "log", "match", "x"]), inner, max_size=2
        )
    ),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.sampled_from([*ACME, "when", "labels", "fixed_in", "priority", "role"]), values)
def test_any_value_loads_or_gives_a_fault_with_a_line(key, value):
    text = signature_yaml({key: value})
    try:
        assert len(parse_signatures(text.encode(), "own.yml")) == 1
    except FileFaults as error:
        assert all(1 <= fault.line <= text.count("\n") for fault in error.faults)


@pytest.mark.parametrize(("written", "priority"), [("Exact", 75), ("fallback", 25), (62, 62), ("62", 62)])
def test_a_priority_is_a_tier_or_a_number(written, priority):
    assert signatures({"priority": written})[0].priority == priority
