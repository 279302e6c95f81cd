"""A repository's label model: one linear classifier for each label, stored as arrays and run with NumPy."""

import io
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.history.related.entry import COUNT_BITS, Entry
from bot.history.related.terms import FIELDS, HASH_BITS, Terms, count_terms
from bot.issue import Issue

FORMAT_VERSION = 1
MAX_MODEL_BYTES = 256 * 1024 * 1024

# An issue's distinct terms in order, and how often each occurs.
Counted = tuple[Terms, NDArray[np.integer[Any]]]


class BadModel(ValueError):
    """The message says, for people, why a file is not a usable model."""


def counted_in(entry: Entry) -> Counted:
    terms = entry.counted_terms >> np.uint32(COUNT_BITS)
    end = terms.searchsorted(len(FIELDS) << HASH_BITS)
    return terms[:end], entry.counted_terms[:end].astype(np.uint8)


@dataclass(frozen=True, slots=True)
class LabelTest:
    """How one label did on the newest issues."""

    label: str
    examples: int  # in the whole history
    present: int
    applied: int
    right: int
    # None if the label is not enabled. The counts are then those of its most precise threshold.
    threshold: float | None


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    """The terms that a model knows, in order, and the inverse document frequency of each."""

    terms: Terms
    rarity: NDArray[np.float32]

    def features(
        self, terms: Terms, counts: NDArray[np.integer[Any]]
    ) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """Return columns and their TF-IDF values, each field scaled to length 1."""
        columns = self.terms.searchsorted(terms)
        known = columns < len(self.terms)
        known[known] = self.terms[columns[known]] == terms[known]
        columns = columns[known]
        return columns, tf_idf(counts[known], self.rarity[columns], terms[known] >> HASH_BITS)


def tf_idf(counts: NDArray[Any], rarity: NDArray[np.float32], groups: NDArray[Any]) -> NDArray[np.float32]:
    """The values of each group are scaled to length 1."""
    values: NDArray[np.float32] = (1 + np.log(counts, dtype=np.float32)) * rarity
    values /= np.sqrt(np.bincount(groups, values * values)).astype(np.float32)[groups]
    return values


@dataclass(frozen=True, slots=True, eq=False)
class LabelModel:
    # The owner/name that it was trained on, or "" if the export did not say.
    repository: str
    # Only the enabled labels. One applies when its weighted features add up to its threshold.
    labels: tuple[str, ...]
    vocabulary: Vocabulary
    weights: NDArray[np.float16]  # a row for each term, a column for each label
    thresholds: NDArray[np.float32]

    def labels_for(self, issue: Issue) -> tuple[str, ...]:
        return self.labels_of(count_terms(issue.title, issue.body))

    def labels_of(self, counted: Counted) -> tuple[str, ...]:
        columns, values = self.vocabulary.features(*counted)
        if not len(columns):
            return ()
        reached = values @ self.weights[columns].astype(np.float32) >= self.thresholds
        return tuple(label for label, applies in zip(self.labels, reached, strict=True) if applies)

    def to_bytes(self) -> bytes:
        stream = io.BytesIO()
        np.savez_compressed(
            stream,
            version=np.array(FORMAT_VERSION),
            repository=np.array(self.repository),
            labels=np.array(self.labels, dtype=str),
            terms=self.vocabulary.terms,
            rarity=self.vocabulary.rarity,
            weights=self.weights,
            thresholds=self.thresholds,
        )
        return stream.getvalue()

    @classmethod
    def load(cls, path: str | Path) -> "LabelModel":
        try:
            with Path(path).open("rb") as stream:
                return cls.from_bytes(stream.read(MAX_MODEL_BYTES + 1))
        except OSError as error:
            raise BadModel(f"{path}: {error.strerror}") from error
        except BadModel as error:
            raise BadModel(f"{path}: {error}") from error

    @classmethod
    def from_bytes(cls, data: bytes) -> "LabelModel":
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_MODEL_BYTES:
                    raise BadModel(f"the model is over the limit of {MAX_MODEL_BYTES >> 20} MB")
            with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
                if (version := int(arrays["version"])) != FORMAT_VERSION:
                    raise BadModel(f"the model has format {version}; upgrade buildmedic or train it again")
                model = cls(
                    str(arrays["repository"]),
                    tuple(map(str, arrays["labels"])),
                    Vocabulary(arrays["terms"].astype(np.uint32), arrays["rarity"].astype(np.float32)),
                    arrays["weights"].astype(np.float16),
                    arrays["thresholds"].astype(np.float32),
                )
            model._check_shapes()
        except BadModel:
            raise
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            KeyError,
            MemoryError,
            TypeError,
            ValueError,
        ) as error:
            raise BadModel(
                "not a label model, or a damaged one; write one with `buildmedic train`"
            ) from error
        return model

    def _check_shapes(self) -> None:
        terms, labels = len(self.vocabulary.terms), len(self.labels)
        shapes = (
            self.vocabulary.terms.shape,
            self.vocabulary.rarity.shape,
            self.weights.shape,
            self.thresholds.shape,
        )
        if shapes != ((terms,), (terms,), (terms, labels), (labels,)):
            raise ValueError("the arrays do not fit each other")
