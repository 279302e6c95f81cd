from bot.display.failure import describe_failure
from bot.evidence.gather import gather
from bot.issue import Issue
from classifiers.whose import Ownership

ERROR = "main.c:1:10: fatal error: zlib.h: No such file or directory"
LOG = f"On Ubuntu 24.04:\n```\n$ make\ncc -c main.c\n{ERROR}\ncompilation terminated.\n```\n"


def test_a_failure_has_its_line_among_its_neighbours_and_whose_it_is():
    failure = describe_failure(gather(Issue(body=LOG)), Ownership("reporter", reasons=("it asks for help",)))

    assert dict(failure["lines"])[failure["line"]] == ERROR
    assert len(failure["lines"]) > 1
    assert (failure["whose"], failure["why"]) == ("reporter", ["it asks for help"])
    assert "Ubuntu 24.04" in failure["environment"]


def test_what_is_not_known_or_not_wanted_is_left_out():
    failure = describe_failure(gather(Issue(body=LOG)), Ownership(), context=False)

    assert failure["lines"] == [[5, ERROR]]
    assert not {"whose", "why", "tests", "source", "url"} & failure.keys()
    assert describe_failure(gather(Issue(body="Please add a dark theme.")), Ownership()) is None
