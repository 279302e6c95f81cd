"""Reading each kind of link, for one issue."""

import io
import json
import re
import time
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from urllib.parse import urlsplit

from bot.evidence.archives import may_be_log, unpack
from bot.evidence.download import AllowList, download, served_sites
from bot.evidence.gather import Diagnoser
from bot.evidence.limits import Limits, Unreachable, Unreadable
from bot.evidence.links import Attachment, Gist, Link, Run
from bot.evidence.report import Diagnosed, Source, Unread
from bot.evidence.runs import FailedJob, failed_jobs, log_address
from bot.github.client import Client
from bot.github.errors import PassingFault
from bot.issue import Issue

_MAX_GIST_FILES = 20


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
        members = unpack(source.name, io.BytesIO(self._download(source.url)), self.limits)
        return [
            self._diagnose(replace(source, name=f"{source.name}: {member}") if member else source, data)
            for member, data in members
        ]

    def _read_gist(self, gist: Gist) -> None:
        answer = self._download(f"{self.client.github.credentials.api_url}/gists/{gist.id}", trusted=True)
        try:
            files = json.loads(answer)["files"]
        except (ValueError, KeyError):
            raise Unreachable("GitHub did not answer") from None
        for name in list(filter(may_be_log, files))[:_MAX_GIST_FILES]:
            file = files[name]
            anchor = re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-")
            source = replace(gist.source, name=name, url=f"{gist.source.url}#file-{anchor}")
            with self._attempting(source):
                whole = file.get("content") is not None and not file.get("truncated")
                data = file["content"].encode(errors="replace") if whole else self._download(file["raw_url"])
                found = self._diagnose(source, self._text(data))
                if cause := found.diagnosis.cause:
                    found = replace(found, source=replace(source, url=f"{source.url}-L{cause.line}"))
                self.files.append(found)

    def _read_run(self, run: Run) -> None:
        self._check_time()
        jobs = failed_jobs(self.client, run, self.issue)
        for job in jobs[: self.limits.jobs_per_run]:
            with self._attempting(job.source):
                self.jobs += self._once(job.source, partial(self._job, job))
        if len(jobs) > self.limits.jobs_per_run:
            raise Unreadable(f"only {self.limits.jobs_per_run} of its {len(jobs)} failed jobs were read")

    def _job(self, job: FailedJob) -> list[Diagnosed]:
        self._check_time()
        data = self._download(log_address(self.client, job), trusted=True)
        return [self._diagnose(job.source, self._text(data))]

    def _text(self, data: bytes) -> bytes:
        return next(unpack("", io.BytesIO(data), self.limits))[1]

    def _download(self, url: str, *, trusted: bool = False) -> bytes:
        self._check_time()
        return download(url, self.allowed, self.limits, trusted=trusted)

    def _diagnose(self, source: Source, data: bytes) -> Diagnosed:
        self._check_time()
        return self.diagnoser.source(source, data, self.facts, self.issue.title)

    def _check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise Unreadable(f"the {self.limits.issue_seconds:g} seconds allowed for an issue ran out")
