"""A repository's choices, as `.github/buildmedic.yml` states them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Literal

from bot.workflow import WorkflowRun

Advice = Literal["auto", "always", "never"]


@dataclass(frozen=True, slots=True)
class RunSettings:
    # Names or files, with `*`. Nothing is watched without them.
    workflows: tuple[str, ...] = ()
    open_issues: bool = False
    pull_requests: bool = False
    max_issues_per_day: int = 3
    # For every issue that we open.
    labels: tuple[str, ...] = ()

    def watches(self, run: WorkflowRun) -> bool:
        """Only `*` is special, because workflows have names such as `[nightly] Build`."""
        patterns = [each.lower().replace("[", "[[]").replace("?", "[?]") for each in self.workflows]
        names = (run.workflow, run.file, f".github/workflows/{run.file}")
        return any(fnmatchcase(name.lower(), pattern) for name in names for pattern in patterns)


@dataclass(frozen=True, slots=True)
class RepositorySettings:
    dry_run: bool = False
    # First comments and new issues wait for a maintainer's approval.
    review: bool = False
    comment: bool = True
    label: bool = True
    # A finding below this confidence earns neither a comment nor a label.
    min_confidence: float = 0.6
    # Category to the repository's own label; None for no label.
    labels: Mapping[str, str | None] = field(default_factory=dict)
    create_labels: bool = True
    # Built-in advice: `auto` withholds general advice where the failure is the project's own.
    advice: Advice = "auto"
    fact_labels: bool = True
    learned_labels: bool = True
    related_issues: bool = True
    ask_for_info: bool = True
    needs_info_label: str | None = "needs-info"
    disable: tuple[str, ...] = ()
    skip_labels: tuple[str, ...] = ()
    skip_authors: tuple[str, ...] = ()
    # GitHub's author associations, such as MEMBER.
    skip_roles: tuple[str, ...] = ()
    # None leaves it to the service's own pacing.
    max_comments_per_hour: int | None = None
    footer: str | None = None
    runs: RunSettings = field(default_factory=RunSettings)
