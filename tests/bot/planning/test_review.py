import pytest

from bot.evidence.gather import gather
from bot.issue import Issue
from bot.planning.plan import Context
from bot.planning.review import NO_REVIEWER
from bot.repository.doubts import unmet_wish
from bot.repository.settings import RepositorySettings
from bot.repository.settings_file import SettingsFile
from bot.triage.job import Job

ISSUE = Issue(body="```\n$ make\nmain.c:1:10: fatal error: zlib.h: No such file or directory\n```")


@pytest.mark.parametrize("requested", [False, True])
@pytest.mark.parametrize("review", [False, True])
def test_a_job_without_a_database_labels_and_posts_nothing_that_needs_approval(review, requested):
    planned = Job("acme/widgets", 1, 1).plan(
        ISSUE, gather(ISSUE), RepositorySettings(review=review), Context(requested=requested)
    )

    assert planned.labels == ("missing-dependency",)
    assert planned.posts == planned.memory.commented == (not review)
    assert (planned.reason == NO_REVIEWER) == review


def test_a_misspelt_wish_for_review_keeps_us_silent():
    assert unmet_wish(b"reveiw: true\n", SettingsFile()) == "review"
