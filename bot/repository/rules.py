"""The settings and catalogue in force for each repository."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from cachetools import LRUCache

from bot.github.client import Client
from bot.github.errors import Gone, PassingFault, Refused
from bot.github.payloads import is_private
from bot.repository.fetching import Fetcher, Files, is_settings_file
from bot.repository.settings import RepositorySettings
from bot.repository.settings_file import combine
from bot.repository.stored import FileStore, StoredFiles
from bot.repository.vetting import Progress, Vetting
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.text.yamlfile import Fault

FRESH_SECONDS = 30
MAX_CACHED_REPOSITORIES = 256
MAX_FAULTS = 50
# Threads do not queue up behind one repository's slow files for longer than this.
_MAX_WAIT_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Rules:
    settings: RepositorySettings = field(default_factory=RepositorySettings)
    catalogue: Catalogue = field(default_factory=builtin_catalogue)
    faults: tuple[Fault, ...] = ()
    # Why `settings` say dry run although no file in force does.
    doubt: str | None = None


@dataclass(slots=True)
class _Entry:
    lock: threading.Lock = field(default_factory=threading.Lock)
    own: Fetcher = field(default_factory=Fetcher)
    shared: Fetcher = field(default_factory=Fetcher)
    fetched_at: float = float("-inf")
    rules: Rules | None = None
    # What the rules were made from. Slow files are not checked again while this stays the same.
    basis: object = None
    # None once every file has been judged.
    progress: Progress | None = None


class RulesCache:
    """Threads may share it. Each repository gets a catalogue of its own, unless it changes nothing."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._entries: LRUCache[int, _Entry] = LRUCache(MAX_CACHED_REPOSITORIES)
        self._lock = threading.Lock()

    def expire(self, repository_id: int) -> None:
        with self._lock:
            if entry := self._entries.get(repository_id):
                entry.fetched_at = float("-inf")

    def get(
        self, client: Client, store: FileStore, repository: str, repository_id: int, *, pushed_at: float = 0
    ) -> Rules:
        """A passing fault is raised, not papered over: the unread settings might say to keep quiet."""
        entry = self._entry(repository_id)
        if not entry.lock.acquire(timeout=_MAX_WAIT_SECONDS):
            raise PassingFault(
                f"the files of {repository} are still being checked", wait_seconds=_MAX_WAIT_SECONDS
            )
        try:
            now = self._clock()
            if entry.rules is None or not max(pushed_at, now - FRESH_SECONDS) < entry.fetched_at <= now:
                entry.rules = self._refresh(entry, client, store, repository, repository_id)
                entry.fetched_at = now
            return entry.rules
        finally:
            entry.lock.release()

    def _entry(self, repository_id: int) -> _Entry:
        with self._lock:
            return self._entries.setdefault(repository_id, _Entry())

    def _refresh(
        self, entry: _Entry, client: Client, store: FileStore, repository: str, repository_id: int
    ) -> Rules:
        stored = store.load_files(repository_id) or StoredFiles()
        vetting = Vetting(stored.good)
        try:
            own = entry.own.fetch(client, repository, stored.good)
        except Refused as error:
            if error.status != 403:
                raise
            own = {name: data for name, data in stored.good.items() if not _is_shared(name)}
            vetting.faults.append(Fault(".github", 1, "it cannot be read. Grant read access to Contents."))
            vetting.doubts.append("the settings cannot be read, and may ask for a dry run")
        if stored.good and not own:  # this raises if they only seem deleted, because we have lost access
            client.get(f"/repos/{repository}")
        own_settings = vetting.settings(own)
        shared = _Shared()
        if own_settings.extends:
            shared = _fetch_shared(entry.shared, client, own_settings.extends, repository, stored)
        if shared.problem:
            vetting.faults.append(Fault(next(filter(is_settings_file, own)), 1, f"extends: {shared.problem}"))
            if "dry_run" not in own_settings.model_fields_set:
                vetting.doubts.append("the settings in `extends` cannot be used, and may ask for a dry run")

        basis = (own, shared, tuple(vetting.faults))
        if basis != entry.basis or entry.rules is None:
            entry.basis, entry.progress = basis, Progress()
        elif entry.progress is None:
            return entry.rules
        settings = combine([vetting.settings(shared.files, own_settings.model_fields_set), own_settings])
        catalogue = builtin_catalogue()
        for files in (shared.files, own):
            if signatures := vetting.signatures(files, catalogue, entry.progress):
                catalogue = catalogue.extended(signatures)
        if settings.disable:
            catalogue = catalogue.extended(disable=settings.disable)
        doubt = vetting.doubts[0] if vetting.doubts and not settings.dry_run else None
        faults = vetting.faults
        if doubt:
            settings = replace(settings, dry_run=True)
            faults[0] = replace(
                faults[0], message=f"{faults[0].message} Nothing is written, because {doubt}."
            )
        files_now = StoredFiles(vetting.good, tuple(faults[:MAX_FAULTS]), shared.is_private)
        if files_now != stored:
            store.save_files(repository_id, files_now)
        if vetting.complete:
            entry.progress = None
        return Rules(settings, catalogue, files_now.faults, doubt)


@dataclass(frozen=True, slots=True)
class _Shared:
    """What `extends` brings in."""

    files: Files = field(default_factory=dict)
    is_private: bool = False
    problem: str | None = None


def _is_shared(name: str) -> bool:
    return not name.startswith(".github/")


def _fetch_shared(
    fetcher: Fetcher, client: Client, source: str, repository: str, stored: StoredFiles
) -> _Shared:
    """Fixes are quoted in comments, so a private source must not serve a repository that others can read."""
    is_hidden = False
    with suppress(Gone, Refused):
        is_hidden = bool(is_private(client.get(f"/repos/{repository}")))
        data = client.get(f"/repos/{source}")
        is_public = is_private(data) is False
        same_owner = data["full_name"].lower().split("/")[0] == repository.lower().split("/")[0]
        if is_public or (is_hidden and same_owner):
            files = fetcher.fetch(client, source, stored.good, f"{source}:")
            problem = None if files else f"{source} has no files for buildmedic. Check the name."
            return _Shared(files, not is_public, problem)
    # One message for every case, so that it does not reveal which private repositories exist.
    problem = (
        f"cannot use {source}. Check the name. It must be public, unless both repositories are private, "
        "have one owner, and are open to buildmedic."
    )
    if stored.shared_privately and not is_hidden:
        return _Shared(problem=problem)
    last_good: Files = {name: data for name, data in stored.good.items() if _is_shared(name)}
    return _Shared(last_good, stored.shared_privately, problem)
