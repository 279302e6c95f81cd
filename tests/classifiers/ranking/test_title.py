from classifiers import diagnose

MISSING = "ModuleNotFoundError: No module named 'yaml'"


def test_an_error_only_in_the_title_is_a_finding_at_line_0():
    cause = diagnose("It happens as soon as I start the program.", MISSING).cause

    assert (cause.line, cause.text, cause.context) == (0, MISSING, ())
    assert "PyYAML" in cause.fix


def test_a_topic_is_never_a_finding():
    assert not diagnose("Any news on this?", topic=MISSING).failed
