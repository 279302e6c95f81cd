"""Issues from any SOURCE: `owner/repo`, an export, or a folder of logs."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from bot.batch.sources.backlog import Backlog, BadSource, Fault, OnFault, Selection
from bot.batch.sources.export import read_export
from bot.evidence.archives import read_logs
from bot.evidence.limits import Unreadable
from bot.issue import Issue

__all__ = [
    "BadSource",
    "Fault",
    "Selection",
    "is_repository_name",
    "load_backlog",
    "read_issues",
    "repository_named",
]

_REPOSITORY = re.compile(r"(?:https://github\.com/)?([A-Za-z\d][\w-]*/(?!\.+$)[\w.-]+?)(?:\.git|/issues)?/?")
_EXPORT_SUFFIXES = (".json", ".jsonl", ".ndjson", ".gz", ".xz", ".bz2", ".zst")
# As a string, a log may take four times its size, and several copies of it are made.
_MAX_BODY_BYTES = 16 << 20
_EVERYTHING = Selection()


def read_issues(source: str, on_fault: OnFault, selection: Selection = _EVERYTHING) -> Iterator[Issue]:
    """Yield the selected issues, never pull requests. Raise BadSource if nothing can be read."""
    backlog = load_backlog(source, on_fault)
    for issue in filter(selection.admits, backlog.issues):
        path = backlog.files.get(issue.number)
        try:
            logs = read_logs(path, _MAX_BODY_BYTES) if path else ()
            yield replace(issue, body="\n".join(log.decode() for _, log in logs)) if path else issue
        except Unreadable as error:
            on_fault(Fault(str(path), None, str(error)))


def load_backlog(source: str, on_fault: OnFault, *, wait: bool = False, refresh: bool = False) -> Backlog:
    """For a repository: `wait` out a rate limit however long, and `refresh` the cache from nothing."""
    if repository := repository_named(source):
        from bot.batch.sources.remote import fetch_backlog  # PyGithub is slow to import

        return fetch_backlog(repository, on_fault, wait=wait, refresh=refresh)
    path = Path(source)
    if not source or not path.exists():
        raise BadSource(f"{source}: there is no such file or folder, and it is not of the form owner/repo")
    return _folder(path) if path.is_dir() else _export(path, on_fault)


def is_repository_name(text: str) -> bool:
    found = _REPOSITORY.fullmatch(text)
    return found is not None and found[1] == text


def repository_named(source: str) -> str | None:
    """A path that exists wins, and a mistyped export's name is never sent to GitHub."""
    found = _REPOSITORY.fullmatch(source)
    if found is None or Path(source).exists():
        return None
    is_path = source.lower().endswith(_EXPORT_SUFFIXES) and not source.startswith("https://")
    return None if is_path else found[1]


def _export(path: Path, on_fault: OnFault) -> Backlog:
    faults: list[Fault] = []
    rows = list(read_export(path, faults.append))
    if faults and not rows:
        raise BadSource(
            f"{faults[0]}. No row could be read: an export is JSON Lines or a JSON array of issues, "
            "and logs go in a folder."
        )
    for fault in faults:
        on_fault(fault)
    issues = _without_repeats([row for row in rows if not row.is_pull_request])
    labels: dict[str, dict[str, None]] = {}
    for issue in issues:
        labels.setdefault(issue.repository, {}).update(dict.fromkeys(issue.labels))
    name = next(iter(labels)) if len(labels) == 1 else ""
    return Backlog(name or path.name, issues, {key: tuple(sorted(seen)) for key, seen in labels.items()})


def _without_repeats(issues: list[Issue]) -> list[Issue]:
    """Overlapping pages repeat issues, and the version updated last wins. Each repository gets one spelling."""
    names = {issue.repository.lower(): issue.repository for issue in issues if issue.repository}
    names[""] = next(iter(names.values())) if len(names) == 1 else ""
    latest: dict[tuple[str, int], Issue] = {}
    for issue in issues:
        name = names[issue.repository.lower()]
        known = latest.get((name, issue.number))
        if not (known and known.updated_at and issue.updated_at and known.updated_at > issue.updated_at):
            latest[name, issue.number] = (
                issue if issue.repository == name else replace(issue, repository=name)
            )
    return list(latest.values())


def _folder(folder: Path) -> Backlog:
    files = dict(enumerate(sorted(_logs_in(folder)), 1))
    issues = [
        Issue(
            number,
            path.relative_to(folder).as_posix().encode(errors="replace").decode(),
            created_at=datetime.fromtimestamp(path.stat().st_mtime, UTC),
        )
        for number, path in files.items()
    ]
    return Backlog(folder.resolve().name, issues, files=files)


def _logs_in(folder: Path) -> Iterable[Path]:
    """Every file that is neither hidden nor the result of an earlier run."""
    for path in folder.rglob("*"):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        ours = path.name in ("results.jsonl", "results.csv", "report.html")
        if path.is_file() and not (hidden or ours):
            yield path
