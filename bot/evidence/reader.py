"""Reading each kind of link, for one issue."""

import io
import json
import re
import threading
import time
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from typing import IO
from urllib.parse import urlsplit

from bot.evidence.archives import may_be_log, unpack
from bot.evidence.download import MISSING, AllowList, download, served_sites
from bot.evidence.gather import Diagnoser
from bot.evidence.limits import Limits, Unreachable, Unreadable
from bot.evidence.links import Attachment, Gist, Link, Run
from bot.evidence.report import Diagnosed, Source, Unread
from bot.evidence.runs import RunJob, broken_jobs, get_job, list_jobs, read_job_log
from bot.github.client import API_HEADERS, Client
from bot.github.errors import Gone, PassingFault, Refused
from bot.github.payloads import is_private
from bot.issue import Issue

_MAX_GIST_FILES = 20
# It is parsed whole. GitHub puts at most a megabyte of each file in it.
_MAX_GIST_LISTING_BYTES = 24 << 20
# A log may take half of a process's memory, and two would be diagnosed no sooner side by side.
ONE_LOG_AT_A_TIME = threading.Lock()


@dataclass(kw_only=True)
class Reader:
    issue: Issue
    client: Client
    allowed: AllowList
    diagnoser: Diagnoser
    facts: Mapping[str, str]
    limits: Limits
    will_retry: bool
    # Given a key and a way to read, returns what was read, perhaps earlier.
    remember: Callable[[Hashable, Callable[[], list[Diagnosed]]], list[Diagnosed]]
    files: list[Diagnosed] = field(default_factory=list)
    jobs: list[Diagnosed] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    # For how many seconds each linked run that has not failed yet has been running.
    running: list[float] = field(default_factory=list)
    _deadline: float = 0.0

    def read_all(self, links: Sequence[Link]) -> None:
        self._deadline = time.monotonic() + self.limits.issue_seconds
        for place, link in enumerate(filter(self._is_ours, links), 1):
            with self._attempting(link.source):
                if place > self.limits.links:
                    raise Unreadable(f"only {self.limits.links} links are read for an issue")
                if isinstance(link, Run):
                    self._read_run(link)
                elif isinstance(link, Gist):
                    self._read_gist(link)
                else:
                    self.files += self._once(link.source, partial(self._attachment, link.source))

    def _is_ours(self, link: Link) -> bool:
        """A look-alike on another site is not even named, or our comment would link wherever a stranger chose."""
        sites = served_sites(self.client.github.credentials) | {urlsplit(self.issue.url).netloc.lower()}
        if urlsplit(link.source.url).netloc.removeprefix("gist.") in sites:
            return True
        return isinstance(link, Attachment) and self.allowed.allows(link.source.url)

    @contextmanager
    def _attempting(self, source: Source) -> Iterator[None]:
        try:
            yield
        except (Unreachable, PassingFault) as error:
            reason = str(error) if isinstance(error, Unreachable) else "GitHub did not answer"
            if self.will_retry:
                raise PassingFault(f"a linked {source.kind} could not be read: {reason}") from error
            self.unread.append(Unread(source, reason))
        except Unreadable as error:
            self.unread.append(Unread(source, str(error)))

    def _once(self, source: Source, read: Callable[[], list[Diagnosed]]) -> list[Diagnosed]:
        return self.remember(
            (self.issue.repository, self.issue.title, source, self.diagnoser, frozenset(self.facts.items())),
            read,
        )

    def _attachment(self, source: Source) -> list[Diagnosed]:
        return self._diagnose(source, self._download(source.url))

    def _read_gist(self, gist: Gist) -> None:
        self._check_time()
        url = f"{self.client.github.credentials.api_url}/gists/{gist.id}"
        limits = replace(self.limits, download_bytes=min(self.limits.download_bytes, _MAX_GIST_LISTING_BYTES))
        try:
            with download(url, self.allowed, limits, trusted=True, headers=API_HEADERS) as answer:
                files = json.load(answer)["files"]
        except (ValueError, KeyError):
            raise Unreachable("GitHub did not answer") from None
        names = list(filter(may_be_log, files))
        for name in names[:_MAX_GIST_FILES]:
            file = files[name]
            anchor = re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-")
            source = replace(gist.source, name=name, url=f"{gist.source.url}#file-{anchor}")
            with self._attempting(source):
                whole = file.get("content") is not None and not file.get("truncated")
                content = (
                    io.BytesIO(file["content"].encode(errors="replace"))
                    if whole
                    else self._download(file["raw_url"])
                )
                for found in self._diagnose(source, content):
                    cause = found.diagnosis.cause
                    url = f"{source.url}-L{cause.line}" if cause else source.url
                    self.files.append(replace(found, source=replace(found.source, url=url)))
        if len(names) > _MAX_GIST_FILES:
            raise Unreadable(f"only {_MAX_GIST_FILES} of its {len(names)} files were read")

    def _read_run(self, run: Run) -> None:
        self._check_time()
        listed = self._jobs_of(run)
        jobs = broken_jobs(listed)
        if not jobs and (running := [job for job in listed if job.conclusion is None]):
            now = datetime.now(UTC)
            starts = [start for job in running if (start := job.started_at or self.issue.created_at)]
            self.running += [(now - max(starts)).total_seconds()] if starts else []
            raise Unreadable("it is still running")
        web_url = urlsplit(run.source.url)._replace(path="").geturl()
        for job in jobs[: self.limits.jobs_per_run]:
            source = job.source(web_url, run.source.post)
            with self._attempting(source):
                self.jobs += self._once(source, partial(self._job, job, source))
        if len(jobs) > self.limits.jobs_per_run:
            raise Unreadable(f"only {self.limits.jobs_per_run} of its {len(jobs)} failed jobs were read")

    def _jobs_of(self, run: Run) -> list[RunJob]:
        try:
            repository = self._readable_repository(run.repository)
            if run.job:
                return [get_job(self.client, repository, run.job)]
            return list_jobs(self.client, repository, run.id, run.attempt)
        except (Gone, Refused):
            raise Unreadable(MISSING) from None

    def _readable_repository(self, name: str) -> str:
        """Our token may see more than the issue's readers can, so only its own and public repositories count."""
        if name.lower() == self.issue.repository.lower():
            return self.issue.repository
        data = self.client.get(f"/repos/{name}")
        if not (is_private(data) is False or data["id"] == self.issue.repository_id):
            raise Unreadable(MISSING)  # the same words as for none at all, which give nothing away
        return str(data["full_name"])

    def _job(self, job: RunJob, source: Source) -> list[Diagnosed]:
        self._check_time()
        return self._diagnose(source, read_job_log(self.client, job, partial(self._download, trusted=True)))

    def _download(self, url: str, *, trusted: bool = False) -> IO[bytes]:
        self._check_time()
        return download(url, self.allowed, self.limits, trusted=trusted)

    def _diagnose(self, source: Source, file: IO[bytes]) -> list[Diagnosed]:
        found = []
        with file, ONE_LOG_AT_A_TIME:
            for member, data in unpack(file, self.limits):
                self._check_time()
                named = replace(source, name=f"{source.name}: {member}") if member else source
                found.append(self.diagnoser.source(named, data, self.facts, self.issue.title))
        return found

    def _check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise Unreadable(f"the {self.limits.issue_seconds:g} seconds allowed for an issue ran out")
