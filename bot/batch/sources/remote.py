"""A repository's issues and comments through the API, by way of a local cache.

Both lists are walked in order of their last update, and each page is stored together with how far the walk
has come. Resuming after an interruption and fetching what changed since last week are then the same thing.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from platformdirs import user_cache_path

from bot.batch.connection import Connection, connect
from bot.batch.progress import progress
from bot.batch.sources.backlog import Backlog, BadSource, Fault, OnFault
from bot.batch.sources.rows import BadRow, issue_from_row
from bot.github.client import PAGE_SIZE, Client
from bot.github.errors import GitHubError, Gone, PassingFault, RateLimited
from bot.github.issues import Issues
from bot.github.payloads import format_time
from bot.github.retry import Retry, explain
from bot.github.transport import Response
from bot.settings import BadSettings, load_credentials

# Part of the file's name, so another release starts its own cache.
CACHE_VERSION = 1
_SCHEMA = """
CREATE TABLE IF NOT EXISTS issues (number INTEGER PRIMARY KEY, comment_count INTEGER, data TEXT);
CREATE TABLE IF NOT EXISTS comments (id INTEGER PRIMARY KEY, number INTEGER, data TEXT);
CREATE INDEX IF NOT EXISTS comments_by_number ON comments (number);
CREATE TABLE IF NOT EXISTS walks (name TEXT PRIMARY KEY, reached TEXT);
"""
_KEPT_FIELDS = ("id", "number", "title", "body", "state", "locked", "html_url", "author_association",
                "created_at", "updated_at", "closed_at", "state_reason")  # fmt: skip

_PAGES_BEFORE_GROWING = 5

Store = Callable[[sqlite3.Connection, Any], None]


def fetch_backlog(repository: str, on_fault: OnFault, *, wait: bool, refresh: bool) -> Backlog:
    try:
        connection = connect(repository, wait=wait)
        issues = connection.issues
        labels = connection.retry(issues.labels)
        path = _cache_path(issues.client.github.credentials.api_url, issues.repository_id)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # issues may be private
            if refresh:
                path.unlink(missing_ok=True)
            with closing(sqlite3.connect(path, timeout=60)) as cache:
                cache.executescript(_SCHEMA)
                _walk(cache, connection, "issues", f"{issues.path}/issues", _store_issue, state="all")
                _walk(cache, connection, "comments", f"{issues.path}/issues/comments", _store_comment)
                _drop_deleted_comments(cache, issues, connection.retry)
                return _read(cache, issues, labels, on_fault)
        except (sqlite3.Error, OSError) as error:
            raise BadSource(f"cannot use the cache {path}: {error}. --refresh starts it again.") from None
    except BadSettings as error:
        raise BadSource(str(error)) from None
    except GitHubError as error:
        anonymous = isinstance(error, RateLimited) and load_credentials().is_anonymous
        advice = " BUILDMEDIC_GITHUB_TOKEN raises the limit from 60 requests an hour to 5,000." * anonymous
        raise BadSource(f"{repository}: {explain(error)}{advice}") from None


def _cache_path(api_url: str, repository_id: int) -> Path:
    host = quote(api_url.partition("//")[2], safe="")
    return user_cache_path("buildmedic") / "backlogs" / f"{host}-{repository_id}.v{CACHE_VERSION}.sqlite"


@dataclass(slots=True)
class _Pager:
    """GitHub gives up on a page that takes it ten seconds, as one of long issues can. A smaller one gets through."""

    client: Client
    size: int
    _successes: int = 0

    def get(self, url: str, query: dict[str, str], next_url: str | None) -> Response:
        """A link has its size built in, so if it fails, the walk starts again from the time reached."""
        while True:
            try:
                if next_url:
                    return self.client.request("GET", next_url)
                page = self.client.request("GET", url, query={**query, "per_page": self.size})
            except PassingFault as fault:
                if self.size == 1 or fault.wait_seconds or fault.status not in (None, 500, 502, 504):
                    raise
                self.size, self._successes, next_url = max(1, self.size // 4), 0, None
            else:
                self._successes += 1
                if self._successes % _PAGES_BEFORE_GROWING == 0:
                    self.size = min(PAGE_SIZE, self.size * 2)
                return page


def _walk(
    cache: sqlite3.Connection, connection: Connection, name: str, url: str, store: Store, **filters: str
) -> None:
    """Ask anew from the time reached, since an update during the walk shifts the pages and would hide a row."""
    (reached,) = cache.execute("SELECT reached FROM walks WHERE name = ?", (name,)).fetchone() or ("",)
    # GitHub's lists lag a little, so a run looks again at the end of the last one.
    next_url, overlap = None, timedelta(minutes=1)
    pager = _Pager(connection.issues.client, PAGE_SIZE)
    with progress(f"Fetching {name}") as advance:
        while True:
            query = {"sort": "updated", "direction": "asc", **filters}
            if reached:
                query["since"] = format_time(datetime.fromisoformat(reached) - overlap)
            page = connection.retry(partial(pager.get, url, query, next_url))
            rows = page.json()
            latest = max([reached, *(row["updated_at"] for row in rows)])
            with cache:
                for row in rows:
                    store(cache, row)
                cache.execute("INSERT OR REPLACE INTO walks VALUES (?, ?)", (name, latest))
            advance(len(rows))
            if not page.next_url:
                return
            # A page within one second, as after a bulk edit, can only be left by its link.
            next_url = page.next_url if latest == reached else None
            reached, overlap = latest, timedelta(seconds=1)


def _trimmed(row: Any) -> str:
    user = row.get("user") or {}
    kept = {name: row[name] for name in _KEPT_FIELDS if name in row}
    labels = [label["name"] for label in row.get("labels", ())]
    return json.dumps({**kept, "user": {key: user.get(key) for key in ("login", "type")}, "labels": labels})


def _store_issue(cache: sqlite3.Connection, row: Any) -> None:
    if not row.get("pull_request"):
        values = (row["number"], row.get("comments"), _trimmed(row))
        cache.execute("INSERT OR REPLACE INTO issues VALUES (?, ?, ?)", values)


def _store_comment(cache: sqlite3.Connection, row: Any) -> None:
    if row["html_url"].split("/")[-2] != "pull":
        values = (row["id"], int(row["issue_url"].rpartition("/")[2]), _trimmed(row))
        cache.execute("INSERT OR REPLACE INTO comments VALUES (?, ?, ?)", values)


def _drop_deleted_comments(cache: sqlite3.Connection, issues: Issues, retry: Retry) -> None:
    """No list shows a deletion, but the issue then counts fewer comments than we hold."""
    held = "SELECT count(*) FROM comments WHERE comments.number = issues.number"
    for (number,) in cache.execute(f"SELECT number FROM issues WHERE comment_count < ({held})").fetchall():
        try:
            ids = [comment.id for comment in retry(partial(issues.comments, number))]
        except Gone:
            continue
        with cache:
            stale = "number = ? AND id NOT IN (SELECT value FROM json_each(?))"
            cache.execute(f"DELETE FROM comments WHERE {stale}", (number, json.dumps(ids)))
            cache.execute("UPDATE issues SET comment_count = ? WHERE number = ?", (len(ids), number))


def _read(cache: sqlite3.Connection, issues: Issues, labels: tuple[str, ...], on_fault: OnFault) -> Backlog:
    name = issues.repository
    comments = defaultdict(list)
    for number, data in cache.execute("SELECT number, data FROM comments ORDER BY id"):
        comments[number].append(data)
    found = []
    for number, data in cache.execute("SELECT number, data FROM issues ORDER BY number"):
        try:
            issue = issue_from_row(
                {**json.loads(data), "comments": [*map(json.loads, comments.pop(number, ()))]}
            )
            found.append(replace(issue, repository=name, repository_id=issues.repository_id))
        except BadRow as error:
            on_fault(Fault(f"{name}#{number}", None, str(error)))
    return Backlog(name, found, {name: labels}, repository_id=issues.repository_id)
