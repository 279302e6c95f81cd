"""The ranker imports `Place` from here."""

from classifiers.text.markup import Place

__all__ = ["Place"]
