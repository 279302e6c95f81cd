"""A repository's issues and comments through the API, by way of a local cache.

Both lists are walked in order of their last update, and each page is stored together with how far the walk
has come. Resuming after an interruption and fetching what changed since last week are then the same thing.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from platformdirs import user_cache_path

from bot.batch.connection import connect
from bot.batch.patience import explain, patiently
from bot.batch.progress import progress
from bot.batch.sources.backlog import Backlog, BadSource, Fault, OnFault
from bot.batch.sources.rows import BadRow, issue_from_row
from bot.github.client import PAGE_SIZE, Client
from bot.github.credentials import BadSettings, load_credentials
from bot.github.errors import GitHubError, Gone, RateLimited
from bot.github.issues import Issues
from bot.github.payloads import format_time

# Part of the file's name, so another release starts its own cache.
CACHE_VERSION = 1
_SCHEMA = """
CREATE TABLE IF NOT EXISTS issues (number INTEGER PRIMARY KEY, comment_count INTEGER, data TEXT);
CREATE TABLE IF NOT EXISTS comments (id INTEGER PRIMARY KEY, number INTEGER, data TEXT);
CREATE INDEX IF NOT EXISTS comments_by_number ON comments (number);
CREATE TABLE IF NOT EXISTS walks (name TEXT PRIMARY KEY, reached TEXT);
"""
_KEPT_FIELDS = ("id", "number", "title", "body", "state", "locked", "html_url", "author_association",
                "created_at", "updated_at")  # fmt: skip

Store = Callable[[sqlite3.Connection, Any], None]


def fetch_backlog(repository: str, on_fault: OnFault, *, wait: bool, refresh: bool) -> Backlog:
    try:
        issues = connect(repository, wait=wait).issues
        client = issues.client
        labels = patiently(issues.labels, wait=wait)
        path = _cache_path(client.github.credentials.api_url, issues.repository_id)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # issues may be private
            if refresh:
                path.unlink(missing_ok=True)
            with closing(sqlite3.connect(path, timeout=60)) as cache:
                cache.executescript(_SCHEMA)
                _walk(cache, client, "issues", f"{issues.path}/issues", _store_issue, wait, state="all")
                _walk(cache, client, "comments", f"{issues.path}/issues/comments", _store_comment, wait)
                _drop_deleted_comments(cache, issues, wait)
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


def _walk(
    cache: sqlite3.Connection, client: Client, name: str, url: str, store: Store, wait: bool, **filters: str
) -> None:
    """Ask anew from the time reached, since an update during the walk shifts the pages and would hide a row."""
    (reached,) = cache.execute("SELECT reached FROM walks WHERE name = ?", (name,)).fetchone() or ("",)
    # GitHub's lists lag a little, so a run looks again at the end of the last one.
    next_url, overlap = None, timedelta(minutes=1)
    with progress(f"Fetching {name}") as advance:
        while True:
            query = {"sort": "updated", "direction": "asc", "per_page": PAGE_SIZE, **filters}
            if reached:
                query["since"] = format_time(datetime.fromisoformat(reached) - overlap)
            request = partial(client.request, "GET", next_url or url, query=None if next_url else query)
            page = patiently(request, wait=wait)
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


def _drop_deleted_comments(cache: sqlite3.Connection, issues: Issues, wait: bool) -> None:
    """No list shows a deletion, but the issue then counts fewer comments than we hold."""
    held = "SELECT count(*) FROM comments WHERE comments.number = issues.number"
    for (number,) in cache.execute(f"SELECT number FROM issues WHERE comment_count < ({held})").fetchall():
        try:
            ids = [comment.id for comment in patiently(partial(issues.comments, number), wait=wait)]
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
