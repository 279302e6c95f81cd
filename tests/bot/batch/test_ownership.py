import pytest

from tests.bot.batch.samples import MISSING_HEADER, row, unknown_failure


@pytest.mark.parametrize(("title", "whose"), [("[CI] Red", "project"), ("Stuck", "reporter")])
def test_a_row_is_judged_by_the_failures_before_it(batch, title, whose):
    earlier = [row(number, unknown_failure(), title) for number in range(2, 7)]

    results = batch([row(1, MISSING_HEADER), *earlier, row(7, MISSING_HEADER)])

    assert (results[1]["whose"], results[7]["whose"]) == ("reporter", whose)
    assert ("zlib1g-dev" in results[7]["comment"]) == (whose == "reporter")
