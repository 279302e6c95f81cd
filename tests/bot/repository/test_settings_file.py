import json
import re
from dataclasses import fields
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.repository.settings import RepositorySettings
from bot.repository.settings_file import (
    SettingsFile,
    combine,
    parse_settings,
    salvage_settings,
    settings_schema,
)
from classifiers.text.yamlfile import FileFaults

ROOT = Path(__file__).parents[3]


def read(*texts):
    return combine(parse_settings(text.encode(), "buildmedic.yml") for text in texts)


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "labels:\nskip_labels:\n  # - bug\n"])
def test_a_file_that_says_nothing_gives_the_defaults(text):
    assert read(text) == RepositorySettings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_people_type_and_save_it(encoding):
    text = "dry_run: Yes\r\n\r\nlabels:\r\n  Crash: größe\r\n  network: false\r\n"
    text += "skip_roles: MEMBER\r\nskip_labels: 6.10"

    assert combine([parse_settings(text.encode(encoding), "")]) == RepositorySettings(
        dry_run=True,
        labels={"crash": "größe", "network": None},
        skip_roles=("member",),
        skip_labels=("6.10",),
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dry-run: true", "Did you mean 'dry_run'?"),
        ("dry_run: perhaps", "valid boolean"),
        ("min_confidence: 80", "less than or equal to 1"),
        ("min_confidence: nan", "min_confidence"),
        ("labels: false", "label: false"),
        ("labels: {crashes: bug}", "'crash'"),
        (f"needs_info_label: {'x' * 51}", "at most 50"),
        ("skip_roles: [admin]", "'collaborator'"),
        ("skip_labels: {a: b}", "a list"),
        ("extends: ../..", "acme/.github"),
        ("extends: acme/shared?ref=x", "acme/.github"),
    ],
)
def test_a_fault_names_its_line_and_remedy(line, message):
    with pytest.raises(FileFaults) as raised:
        read(f"comment: true\n{line}\n")

    assert str(raised.value).startswith("buildmedic.yml:2: ") and message in str(raised.value)


def test_signatures_in_the_settings_file_are_shown_their_place():
    with pytest.raises(FileFaults, match=r"Signatures go in \.github/buildmedic/"):
        read("- id: acme.old-sdk")


def test_own_keys_replace_shared_ones_and_labels_merge():
    shared = "dry_run: true\nfooter: Hi\nlabels: {crash: bug, network: infra}\nskip_labels: [a]"

    assert read(shared, "footer:\nlabels: {crash: boom}\nskip_labels: [b]") == RepositorySettings(
        dry_run=True, labels={"crash": "boom", "network": "infra"}, skip_labels=("b",)
    )


values = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["crash", "owner", "a/b"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["crash", "x"]), inner),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.dictionaries(st.sampled_from([*SettingsFile.model_fields, "typo"]), values, max_size=3))
def test_whatever_else_a_file_holds_its_dry_run_is_honoured(content):
    data = yaml.safe_dump(content | {"dry_run": True}).encode()
    try:
        file = parse_settings(data, "")
    except FileFaults:
        file = salvage_settings(data)

    assert combine([file]).dry_run


def test_every_setting_can_be_written_and_is_documented():
    names = {each.name for each in fields(RepositorySettings)} | {"extends"}
    documented = re.findall(
        r"(?m)^\| `(\w+)` \|", (ROOT / "docs/reference/settings.md").read_text(encoding="utf-8")
    )

    assert names == set(SettingsFile.model_fields) == set(documented)


def test_the_published_schema_is_current_and_accepts_the_documented_example():
    schema = json.loads((ROOT / "schemas/settings.json").read_bytes())
    example = re.search(
        r"(?s)```yaml\n(.*?)```", (ROOT / "docs/reference/settings.md").read_text(encoding="utf-8")
    )[1]
    validator = jsonschema.Draft202012Validator(schema)

    assert schema == json.loads(json.dumps(settings_schema())), "run scripts/generate.py"
    validator.validate(yaml.safe_load(example))
    assert read(example) != RepositorySettings() and not validator.is_valid({"dryrun": True})


def test_a_value_that_is_not_utf_8_is_refused_and_such_a_comment_is_not():
    assert parse_settings("# Réglages\ndry_run: true".encode("cp1252"), "").dry_run
    with pytest.raises(FileFaults, match="f:2: this value is not UTF-8"):
        parse_settings("labels:\n  network: réseau".encode("cp1252"), "f")
