"""Following an issue's links in a batch run."""

from functools import cache

from bot.evidence.follow import Follower
from bot.evidence.gather import Diagnoser, Follow
from bot.evidence.links import find_links
from bot.evidence.report import Report
from bot.github.client import GitHub
from bot.github.errors import Gone
from bot.github.retry import Retry
from bot.issue import Issue
from bot.settings import load_credentials


def link_follower() -> Follow:
    github, follower, retry = GitHub(load_credentials()), Follower(), Retry()

    @cache
    def installation(repository: str) -> int | None:
        try:
            return retry(lambda: github.client_for(repository)).installation_id
        except Gone:  # the App is not installed there, but attachments and gists need no credentials
            return None

    def follow(issue: Issue, report: Report, diagnoser: Diagnoser) -> Report:
        if not find_links(issue):
            return report
        client = github.client(installation(issue.repository))
        return retry(lambda: follower.follow(issue, report, client, diagnoser))

    return follow
