from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.service.handlers.events import HANDLERS, read_notice
from bot.service.notices import Ignored, Malformed, Notice
from bot.settings import load_settings

PAYLOAD = {
    "action": "created",
    "ref": "refs/heads/main",
    "sender": {"login": "reporter"},
    "installation": {"id": 5, "account": {"login": "acme"}},
    "repository": {"id": 7, "full_name": "acme/widgets", "default_branch": "main"},
    "issue": {"number": 3, "title": "A", "body": "B", "html_url": "C", "updated_at": "2024-01-01T00:00:00Z"},
    "comment": {"id": 9, "body": "/buildmedic retry"},
}
SETTINGS = load_settings({})
PLACES = [(part, None) for part in PAYLOAD] + [
    (part, name) for part, value in PAYLOAD.items() if isinstance(value, dict) for name in value
]
SCALARS = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=()))
)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=3
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.sampled_from(sorted(HANDLERS)),
    st.sampled_from(PLACES),
    VALUES,
    st.sampled_from(["created", "opened"]),
)
def test_any_payload_is_refused_or_becomes_a_notice_that_can_be_stored(event, place, value, action):
    part, name = place
    payload = {**PAYLOAD, "action": action, part: value if name is None else {**PAYLOAD[part], name: value}}

    with suppress(Malformed, Ignored):
        stored = read_notice(event, payload, SETTINGS).model_dump_json()

        assert "\0" not in stored
        assert Notice.model_validate_json(stored).event == event


def test_half_a_surrogate_pair_does_not_cost_an_issue_its_triage():
    issue = {"number": 1, "title": "\ud83d", "body": "a \ud83d b"}

    for given_settings in ({}, {"github_token": "x"}):
        notice = read_notice(
            "issues", {**PAYLOAD, "action": "opened", "issue": issue}, load_settings(given_settings)
        )

        assert Notice.model_validate_json(notice.model_dump_json()).number == 1


def test_with_credentials_a_notice_holds_no_text():
    payload = {**PAYLOAD, "issue": {"number": 1, "title": "Wellington", "body": "Wellington"}}

    notice = read_notice("issue_comment", payload, load_settings({"github_token": "x"}))

    assert notice.command
    assert "Wellington" not in notice.model_dump_json()
    assert "retry" not in notice.model_dump_json()
