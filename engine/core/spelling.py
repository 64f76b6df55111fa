"""Comparing names the way people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse

_DASHES = str.maketrans("−–—‐‑", "-----")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """Drop letter case, diacritics, odd dashes and extra spaces.

    >>> fold("  Dlouhý  MEČ")
    'dlouhy mec'
    """
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_DASHES))
    return " ".join("".join(filterfalse(unicodedata.combining, letters)).split())


def nearest(word: str, spellings: Iterable[str], closely: bool = False) -> str:
    """The spelling that `word` is most likely a slip for, or nothing."""
    by_fold = {fold(spelling): spelling for spelling in spellings}
    matches = difflib.get_close_matches(fold(word), by_fold, n=1, cutoff=0.75 if closely else 0.5)
    return by_fold[matches[0]] if matches else ""


def printable(text: str) -> str:
    """A user's text as one line with no control characters."""
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub(" ", text).split()))
