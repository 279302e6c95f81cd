import pytest

from bot.repository.doubts import unmet_wish
from bot.repository.settings_file import SettingsFile, parse_settings, salvage_settings
from classifiers.text.yamlfile import FileFaults


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("dry-run: true", "dry_run"),
        ("dry_run:true", "dry_run"),
        ("dryRun: yes", "dry_run"),
        ("DRY_RUN=1", "dry_run"),
        ("dry run: on", "dry_run"),
        ("dry_run true", "dry_run"),
        ("dry_rn: true", "dry_run"),
        ("dyr_run: true", "dry_run"),
        ("dry_run: ture", "dry_run"),
        ("dry_run:", "dry_run"),
        ("dry_run\uff1a true", "dry_run"),
        ("- dry_run: true", "dry_run"),
        ("settings:\n  dry_run: true", "dry_run"),
        ("labels:\n  crash: bug\n\tdry_run: true", "dry_run"),
        ('{"dry-run": true}', "dry_run"),
        ("dry_run: true\ndry_run: false", "dry_run"),
        ("comments: false", "comment"),
        ("comment:false", "comment"),
        ("labels: false", "label"),
        ("skip-authors: [ci]", "skip_authors"),
        ("skip_roles: [memebr]", "skip_roles"),
        ("extend: acme/.github", "extends"),
        ("extends: https://github.com/acme/.github", "extends"),
        ("foter: Hi", None),
        ("foter: Hi\n# dry_run: true", None),
        ("foter: Hi  # not a dry run", None),
        ("dry-run: false", None),
        ("comments: true\nskip_labels: []", None),
        ("labels: {crahs: bug}", None),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_faulty_file_that_may_ask_for_silence_is_told_from_a_harmless_one(text, key, encoding):
    data = text.replace("\n", "\r\n").encode(encoding)
    with pytest.raises(FileFaults):
        parse_settings(data, "")

    assert unmet_wish(data, salvage_settings(data)) == unmet_wish(data, SettingsFile()) == key


def test_a_wish_that_is_in_force_already_leaves_no_doubt():
    data = b"comment: false\nskip_labels:\n  - spam\nfoter: Hi"

    assert unmet_wish(data, SettingsFile(comment=False, skip_labels="spam")) is None
    assert unmet_wish(data, SettingsFile(comment=False, skip_labels="other")) == "skip_labels"


def test_utf_16_without_its_mark_is_still_seen_to_ask():
    assert unmet_wish("dry_run: true".encode("utf-16-le"), SettingsFile()) == "dry_run"


WATCHING = "runs: {workflows: Nightly, open_issues: true}\n"


@pytest.mark.parametrize(
    ("in_force", "text", "key"),
    [
        (WATCHING, "runs: {workflows: Nightly, open_issues: false}\n", "runs"),
        (WATCHING, "runs: false\n", "runs"),
        (WATCHING, "", "runs"),
        (WATCHING, WATCHING, None),
        ("extends: acme/.github", "extends: acme/.github\nruns: {open-issues: false}\n", "runs"),
        ("", "runs: {workflow: Nightly}\n", None),
        ("", "ask_for_info: false\n", "ask_for_info"),
        ("", "min_confidence: 0.99\n", "min_confidence"),
        ("", "labels: {crash: null}\n", "labels"),
        ("labels: {crash: null}", "labels: {crash: null}\n", None),
    ],
)
def test_any_key_that_may_ask_for_less_leaves_a_doubt(in_force, text, key):
    assert unmet_wish(f"{text}foter: Hi".encode(), parse_settings(in_force.encode(), "")) == key
