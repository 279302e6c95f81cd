"""One repository on GitHub, reached with the credentials in the settings."""

from dataclasses import dataclass

import click

from bot.github.client import GitHub, Hooks
from bot.github.issues import Issues
from bot.github.retry import Retry
from bot.repository.rules import Rules, RulesCache
from bot.settings import load_credentials
from bot.triage.store import TransientStore


@dataclass(frozen=True, slots=True)
class Connection:
    # Under the repository's current name, with its id.
    issues: Issues
    retry: Retry

    def rules(self) -> Rules:
        issues, cache, store = self.issues, RulesCache(), TransientStore()
        return self.retry(lambda: cache.get(issues.client, store, issues.repository, issues.repository_id))

    def login(self) -> str:
        return self.retry(self.issues.client.github.login)


def connect(repository: str, *, wait: bool, hooks: Hooks | None = None) -> Connection:
    """Raise BadSettings or a GitHubError."""
    github = GitHub(load_credentials(), hooks)
    retry = Retry(wait, lambda message: click.echo(message, err=True))
    client = retry(lambda: github.client_for(repository))
    about = retry(lambda: client.get(f"/repos/{repository}"))
    return Connection(Issues(client, about["full_name"], about["id"]), retry)
