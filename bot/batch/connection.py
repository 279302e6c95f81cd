"""One repository on GitHub, reached with the credentials in the settings."""

from dataclasses import dataclass

from bot.batch.patience import patiently
from bot.github.client import GitHub, Hooks
from bot.github.credentials import load_credentials
from bot.github.issues import Issues
from bot.github.payloads import issue_from_json
from bot.issue import Issue
from bot.repository.rules import Rules, RulesCache
from bot.triage.store import TransientStore


@dataclass(frozen=True, slots=True)
class Connection:
    # Under the repository's current name, with its id.
    issues: Issues
    wait: bool

    def rules(self) -> Rules:
        issues, cache, store = self.issues, RulesCache(), TransientStore()
        return patiently(
            lambda: cache.get(issues.client, store, issues.repository, issues.repository_id), wait=self.wait
        )

    def issue(self, number: int) -> Issue:
        """The issue as it is now, with its comments and events."""
        issues = self.issues
        return issue_from_json(
            issues.get(number),
            repository=issues.repository,
            repository_id=issues.repository_id,
            comments=issues.comments(number),
            events=issues.events(number),
        )

    def login(self) -> str:
        return patiently(self.issues.client.github.login, wait=self.wait)


def connect(repository: str, *, wait: bool, hooks: Hooks | None = None) -> Connection:
    """Raise BadSettings or a GitHubError."""
    github = GitHub(load_credentials(), hooks)
    client = patiently(lambda: github.client_for(repository), wait=wait)
    about = patiently(lambda: client.get(f"/repos/{repository}"), wait=wait)
    return Connection(Issues(client, about["full_name"], about["id"]), wait)
