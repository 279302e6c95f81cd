"""Reading an issue, a run or a file by the URL that someone gives on the command line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import urlsplit

from bot.evidence.download import MISSING, served_sites
from bot.evidence.follow import Follower
from bot.evidence.gather import Diagnoser, gather
from bot.evidence.limits import Unreadable
from bot.evidence.links import Run, parse_link
from bot.evidence.report import Report
from bot.github.client import GitHub
from bot.github.errors import GitHubError, Gone
from bot.github.issues import Issues
from bot.github.payloads import issue_from_json
from bot.issue import Issue
from bot.settings import BadSettings, load_credentials

_ISSUE = re.compile(r"/(?P<repository>[\w-]+/[\w.-]+)/issues/(?P<number>\d+)/?", re.ASCII)


def diagnose_numbered(repository: str, number: int, diagnoser: Diagnoser) -> tuple[Issue, Report]:
    with connected() as github:
        issue = _read(github, repository, number)
        return issue, gather(issue, diagnoser, Follower().through(github.client_for(repository)))


def diagnose_url(url: str, diagnoser: Diagnoser) -> tuple[Issue, Report]:
    """Diagnose an issue as the service would, or a link as if an issue held nothing else."""
    with connected() as github:
        link = parse_link(url)
        if link is None:
            issue = _fetch(github, url)
        else:
            issue = Issue(body=url, repository=link.repository if isinstance(link, Run) else "")
        client = github.client_for(issue.repository) if issue.repository else github.client()
        report = gather(issue, diagnoser, Follower().through(client))
    if link:
        report = replace(report, diagnosed=report.diagnosed[1:])
    if not report.diagnosed:
        raise Unreadable(
            report.unread[0].reason if report.unread else "it has no failed job or log on this GitHub"
        )
    return issue, report


def _fetch(github: GitHub, url: str) -> Issue:
    parts = urlsplit(url)
    found = _ISSUE.fullmatch(parts.path)
    if found is None:
        raise Unreadable("it is not the URL of an issue, an Actions run, a gist or an attachment")
    credentials = github.credentials
    if parts.netloc.lower().removeprefix("www.") not in served_sites(credentials):
        raise Unreadable(
            f"it is not on {credentials.web_url}. Set BUILDMEDIC_GITHUB_API_URL for another GitHub"
        )
    return _read(github, found["repository"], int(found["number"]))


def _read(github: GitHub, repository: str, number: int) -> Issue:
    issues = Issues(github.client_for(repository), repository)
    issue = issue_from_json(issues.get(number), repository=issues.repository)
    return replace(issue, comments=issues.comments(number))


@contextmanager
def connected() -> Iterator[GitHub]:
    """With the command line's credentials. A failure becomes Unreadable."""
    try:
        yield GitHub(load_credentials())
    except Gone:
        raise Unreadable(f"{MISSING}. For a private one, set BUILDMEDIC_GITHUB_TOKEN") from None
    except (GitHubError, BadSettings) as error:
        raise Unreadable(str(error)) from None
