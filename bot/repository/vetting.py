"""Deciding which version of each file is in force: the new one if it is sound, else the last good one."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bot.repository.doubts import asks_for_dry_run, unmet_wish
from bot.repository.fetching import Files, is_settings_file
from bot.repository.settings_file import SettingsFile, parse_settings, salvage_settings
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.checks import check_signatures, duplicate_ids
from classifiers.signatures.loading import parse_signatures
from classifiers.signatures.signature import Signature
from classifiers.text.yamlfile import Fault, FileFaults

# CPU time for parsing one file (half to validate, half to build), and again for checking it.
# After the total, no further file is started.
FILE_SECONDS = 4.0
TOTAL_SECONDS = 8.0


@dataclass(slots=True)
class Progress:
    """Work already done on one state of a repository's files, so that each refresh gets further."""

    parsed: dict[tuple[str, bytes], list[Signature]] = field(default_factory=dict)
    refused: dict[tuple[str, bytes], tuple[Fault, ...]] = field(default_factory=dict)


class Vetting:
    """One refresh of one repository."""

    def __init__(self, last_good: Mapping[str, bytes]) -> None:
        self.good: dict[str, bytes] = {}
        self.faults: list[Fault] = []
        # Why the repository may have asked for a silence that the files in force do not give.
        self.doubts: list[str] = []
        # False if time ran out, and some files are left for the next refresh.
        self.complete = True
        self._last_good = last_good
        self._deadline = time.thread_time() + TOTAL_SECONDS

    def settings(self, files: Files, overridden: Collection[str] = ()) -> SettingsFile:
        """`overridden` are the keys that a later file replaces, so that nothing hangs on them."""
        names = [name for name in files if is_settings_file(name)]
        unread = [fault for name in names if isinstance(fault := files[name], Fault)]
        self.faults += unread
        self.doubts += [f"{fault.file} is not read, and may ask for a dry run" for fault in unread]
        if not names:
            return SettingsFile()
        name, data = names[0], files[names[0]]
        if isinstance(data, bytes):
            try:
                settings = parse_settings(data, name)
            except FileFaults as error:
                self.faults += error.faults
            else:
                self.good[name] = data
                return settings
        data = data if isinstance(data, bytes) else b""
        stem = name.rpartition(".")[0]  # either extension
        last_good = next(
            (old for each, old in self._last_good.items() if each.rpartition(".")[0] == stem), None
        )
        if last_good is not None:
            self.good[name] = last_good
        in_force = salvage_settings(data if last_good is None else last_good)
        if key := unmet_wish(data, in_force, overridden):
            self.doubts.append(f"{name} has a fault, and may ask for silence with `{key}`")
        return in_force

    def signatures(self, files: Files, base: Catalogue, progress: Progress) -> list[Signature]:
        """A version that was good once is not checked again, so it is the changed file that takes the blame."""
        names = [name for name in files if not is_settings_file(name)]
        self.faults += [fault for name in names if isinstance(fault := files[name], Fault)]
        kept = {name: self._last_good[name] for name in names if name in self._last_good}
        self.good |= kept
        changed = {
            name: data for name in names if isinstance(data := files[name], bytes) and data != kept.get(name)
        }
        in_force = {name: self._parse(name, data, progress) or [] for name, data in kept.items()}
        candidates = {
            name: parsed
            for name, data in changed.items()
            if (parsed := self._parse(name, data, progress)) is not None
        }
        self.doubts += [
            f"{name} is no signature file, and asks for a dry run"
            for name, data in changed.items()
            if name not in candidates and asks_for_dry_run(data)
        ]
        # Changed files are judged together, since a signature can move between them or supersede another's.
        settled = [each for name in in_force if name not in changed for each in in_force[name]]
        for name, signatures in list(candidates.items()):
            if not self._has_time(name):
                continue
            others = [
                each for other, file in (in_force | candidates).items() if other != name for each in file
            ]
            repeats = [fault for fault in duplicate_ids([*settled, *signatures]) if fault.file == name]
            if faults := repeats or check_signatures(
                signatures, base.extended(others), budget_seconds=FILE_SECONDS
            ):
                self.faults += faults
                progress.refused[name, changed[name]] = tuple(faults)
                del candidates[name]
            else:
                in_force[name], self.good[name] = signatures, changed[name]
                settled += signatures
        return [signature for name in sorted(in_force) for signature in in_force[name]]

    def _parse(self, name: str, data: bytes, progress: Progress) -> list[Signature] | None:
        key = name, data
        if key not in progress.parsed and key not in progress.refused and self._has_time(name):
            try:
                progress.parsed[key] = parse_signatures(data, name, budget_seconds=FILE_SECONDS / 2)
            except FileFaults as error:
                progress.refused[key] = error.faults
        self.faults += progress.refused.get(key, ())
        return None if key in progress.refused else progress.parsed.get(key)

    def _has_time(self, name: str) -> bool:
        if time.thread_time() <= self._deadline:
            return True
        self.complete = False
        self.faults.append(
            Fault(name, 1, "not checked yet, because other files took too long. Its turn will come.")
        )
        return False
