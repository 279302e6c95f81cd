"""Following an issue's links in a batch run."""

from collections.abc import Callable
from functools import cache

from bot.batch.patience import patiently
from bot.evidence.follow import Follower
from bot.evidence.gather import Diagnoser
from bot.evidence.links import find_links
from bot.evidence.report import Report
from bot.github.client import GitHub
from bot.github.credentials import load_credentials
from bot.github.errors import Gone
from bot.issue import Issue


def link_follower(diagnoser: Diagnoser) -> Callable[[Issue, Report], Report]:
    github, follower = GitHub(load_credentials()), Follower()

    @cache
    def installation(repository: str) -> int | None:
        try:
            return patiently(lambda: github.client_for(repository), wait=False).installation_id
        except Gone:  # the App is not installed there, but attachments and gists need no credentials
            return None

    def follow(issue: Issue, report: Report) -> Report:
        if not find_links(issue):
            return report
        client = github.client(installation(issue.repository))
        return patiently(lambda: follower.follow(issue, report, client, diagnoser), wait=False)

    return follow
