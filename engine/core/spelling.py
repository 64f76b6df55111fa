"""Comparing names the way people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse

_DASHES = str.maketrans("−–—‐‑", "-----")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")

_ENDINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=\w\w)ves$", "f"),
        (r"(?<=\w\w)(ie)?s$", ""),
        (r"(?<=\w\w)([iy]ch|[aey]mi|ov[ei]|eho|ou|[eiy]m|[aeiouy])$", ""),
        (r"(?<=\w\w)e(?=[bcklnv]$)", ""),  # The e that comes and goes: šipek, šipka.
        (r"(?<=\w)u(?=\w$)", "o"),  # Hůl, hole.
        (r"([a-z])\1$", r"\1"),
    )
]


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


@lru_cache(maxsize=16384)
def stems(text: str) -> tuple[str, ...]:
    """The words without an English plural or a Czech ending, for telling that two are forms of one.

    >>> stems("krátkých mečů") == stems("krátký meč"), stems("šipek") == stems("šipka")
    (True, True)
    """
    words = []
    for word in fold(text).split():
        for pattern, replacement in _ENDINGS:
            word = pattern.sub(replacement, word)
        words.append(word)
    return tuple(words)


_CASE = re.compile(
    r"[aeiouy]?|e[mt]?[ei]?|ov[aeiouy]|ov(?:ou|ym|ych|ymi)|[ou][uvm]|[eiy]ch|[aey]mi|eho|emu|[iy]m|in(?:[aeiouy]|ou|ym)?|'s|e?s"
)
_SOFTENED = {"k": "c", "h": "z", "g": "z", "f": "v"}


@lru_cache(maxsize=16384)
def is_a_form_of(word: str, name: str) -> bool:
    """Whether a folded word is a folded name in some case or number, or says whose a thing is.

    >>> [is_a_form_of(*pair) for pair in (("vlci", "vlk"), ("jitce", "jitka"), ("vorokovu", "vorok"))]
    [True, True, True]
    """
    root = name[:-1] if len(name) > 3 and name[-1] in "aeiouy" else name
    roots = {name, root, re.sub(r"e(?=[bcklnsv]$)", "", root), re.sub(r"(?<=\w)u(?=\w$)", "o", root)}
    roots |= {each[:-1] + _SOFTENED[each[-1]] for each in roots if each[-1:] in _SOFTENED}
    return any(each and word.startswith(each) and _CASE.fullmatch(word, len(each)) for each in roots)
