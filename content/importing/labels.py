"""The labels of a stat block: whole, shortened or misspelt."""

import difflib
import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import tomli

from content.keys import spellings
from engine.core.spelling import fold

OTHER = "other"
"""Stands for a label that is known, but has no key on a sheet."""
FIGHTING = ("viability", "hp", "attack", "defence")
_MORE_KEYS = ("parry", "cha", "str_bonus", "dex_bonus", "routine", "spells", "attacks_per_round", "magical")


class Label(NamedTuple):
    key: str
    meant: str = ""
    """The right spelling, if this one was a slip."""


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[._:]", " ", fold(text)).split())


@cache
def _known() -> dict[str, tuple[str, str]]:
    """By plain spelling: the key, and the spelling as it is written."""
    data = tomli.loads(files(__package__).joinpath("labels.toml").read_text(encoding="utf-8"))
    by_key = {key: [*spellings(key), *data["keys"].get(key, ())] for key in (*data["keys"], *_MORE_KEYS)}
    by_key[OTHER] = data["others"]["labels"]
    return {_plain(spelling): (key, spelling) for key, known in by_key.items() for spelling in known}


def exact_label(text: str) -> Label | None:
    found = _known().get(_plain(text))
    return Label(found[0]) if found else None


@lru_cache(maxsize=4096)
def label_of(text: str) -> Label | None:
    """A unit in brackets, as in `Váha (mn)`, is no part of the label."""
    plain = _plain(re.sub(r"\((mn|zt|[^\W\d]{2,3})\)\W*$", lambda m: m[0] * (fold(m[1]) == "kg"), text[:60]))
    if not 2 <= len(plain) <= 30 or not plain.replace(" ", "").isalpha():
        return None
    if label := exact_label(plain):
        return label
    alike, words = [known for known in _known() if known[0] == plain[0]], plain.split()
    if len(plain) >= (4 if "." in text else 8):
        lengthened = (k for k in alike if len(k.split()) == len(words))
        keys = {_known()[k][0] for k in lengthened if all(map(str.startswith, k.split(), words))}
        if len(keys) == 1:
            return Label(keys.pop())
    alike = [known for known in alike if known.count(" ") >= plain.count(" ")]
    close = difflib.get_close_matches(plain, alike, n=1, cutoff=0.84) if len(plain) >= 6 else []
    return Label(*_known()[close[0]]) if close else None
