"""Comparing names the way people type them."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_DASHES = str.maketrans("−–—‐‑", "-----")


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """Drop letter case, diacritics, odd dashes and extra spaces.

    >>> fold("  Dlouhý  MEČ")
    'dlouhy mec'
    """
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_DASHES))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def nearest(word: str, spellings: Iterable[str]) -> str:
    """The spelling that `word` is most likely a slip for, or nothing."""
    by_fold = {fold(spelling): spelling for spelling in spellings}
    matches = difflib.get_close_matches(fold(word), by_fold, n=1, cutoff=0.5)
    return by_fold[matches[0]] if matches else ""


def printable(text: str) -> str:
    """A user's text as one line with no control characters."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") else c for c in text)
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))
