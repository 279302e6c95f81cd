"""Downloading a repository's files from its default branch, within limits, and only when they change."""

import base64
import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from bot.github.client import Client
from bot.github.errors import Gone
from classifiers.text.yamlfile import MAX_FILE_BYTES, Fault

MAX_FILES = 100
MAX_TOTAL_BYTES = 1024 * 1024
SIGNATURE_FOLDER = ".github/buildmedic"
_SETTINGS_NAMES = ("buildmedic.yml", "buildmedic.yaml")

# Each file's content, or why it was not downloaded. A fault's `file` is the same as its key.
Files = dict[str, bytes | Fault]


def is_settings_file(name: str) -> bool:
    return name.lower().endswith(tuple(f".github/{each}" for each in _SETTINGS_NAMES))


@dataclass(slots=True)
class Fetcher:
    """Remembers what it saw, so that an unchanged folder costs a 304 and an unchanged file nothing."""

    _listings: dict[str, tuple[str, Any]] = field(default_factory=dict)
    # Kept as they arrive, so that a run which fails halfway still gets further each time.
    _contents: dict[str, bytes] = field(default_factory=dict)

    def fetch(self, client: Client, repository: str, known: Mapping[str, bytes], prefix: str = "") -> Files:
        files: Files = {}
        total_bytes = 0
        for count, entry in enumerate(self._entries(client, repository)):
            name = prefix + entry["path"]
            refusal = _refusal(entry, count, total_bytes)
            if is_settings_file(name) and any(map(is_settings_file, files)):
                refusal = "there are two settings files, and this one is not read. Remove one."
            if refusal:
                files[name] = Fault(name, 1, refusal)
                continue
            held = (self._contents.get(name), known.get(name))
            data = next(
                (each for each in held if each is not None and _blob_id(each) == entry.get("sha")), None
            )
            if data is None:
                try:
                    file = client.get(f"/repos/{repository}/contents/{quote(entry['path'])}")
                except Gone:  # deleted since the listing, or hidden from us
                    if is_settings_file(name):
                        files[name] = Fault(name, 1, "it is listed, but cannot be downloaded.")
                    continue
                data = base64.b64decode(file.get("content") or "")
            files[name] = self._contents[name] = data
            total_bytes += len(data)
        self._contents = {name: data for name, data in self._contents.items() if name in files}
        return files

    def _entries(self, client: Client, repository: str) -> Iterator[Any]:
        listed = {each["name"].lower(): each for each in self._list(client, repository, ".github")}
        yield from (listed[name] for name in _SETTINGS_NAMES if name in listed)
        if folder := listed.get("buildmedic"):
            for entry in self._list(client, repository, folder["path"]):
                if entry["type"] == "dir" or entry["name"].lower().endswith((".yml", ".yaml")):
                    yield entry

    def _list(self, client: Client, repository: str, folder: str) -> list[Any]:
        url = f"/repos/{repository}/contents/{folder}"
        etag, entries = self._listings.get(url, ("", []))
        try:
            response = client.request(
                "GET", url, headers={"If-None-Match": etag} if etag else {}, follow=True
            )
        except Gone:
            return []
        if response.status != 304:
            entries = response.json()
            self._listings[url] = response.headers.get("etag", ""), entries
        return sorted(entries, key=lambda each: each["name"]) if isinstance(entries, list) else []


def _refusal(entry: Any, count: int, total_bytes: int) -> str | None:
    size = entry.get("size", 0)
    if entry["type"] != "file":
        return (
            f"only plain files are read, not folders or links. Put the files in {SIGNATURE_FOLDER}/ itself."
        )
    if size > MAX_FILE_BYTES:
        return f"the file is over {MAX_FILE_BYTES // 1024} KB. Split or shorten it."
    if count >= MAX_FILES:
        return f"only {MAX_FILES} files are read. Put several signatures in one file."
    if total_bytes + size > MAX_TOTAL_BYTES:
        return f"the files are over {MAX_TOTAL_BYTES >> 20} MB in all. Remove or shorten some."
    return None


def _blob_id(data: bytes) -> str:
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()
