import pytest

from classifiers.logs.forms import form_fields


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_answers_are_read_and_unanswered_fields_left_out(newline):
    body = "Hello\n\n### GPU\n\nRX 7600\n\n### CPU\n\n_No response_\n\n### Steps\n\none\ntwo\n\n### Notes\n"
    assert form_fields(body.replace("\n", newline)) == {"GPU": "RX 7600", "Steps": "one\ntwo"}


def test_banner_in_a_log_is_no_heading():
    assert form_fields("### Log\n\n```\n### Stage 1\nok\n```") == {"Log": "```\n### Stage 1\nok\n```"}


def test_unclosed_fence_does_not_hide_later_answers():
    assert form_fields("### Log\n\n```\nerror\n\n### OS\n\nFedora 41")["OS"] == "Fedora 41"
