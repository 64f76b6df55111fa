"""The labels of a stat block, sheet or table: whole, shortened or misspelt."""

import difflib
import re
from functools import cache, lru_cache
from typing import NamedTuple

from content.importing.words import data
from content.keys import spellings
from engine.core.spelling import fold

OTHER = "other"
"""Stands for a label that is known, but has no key on any row."""
FIGHTING = frozenset(("viability", "hp", "attack", "defence"))
SCORES = ("str", "dex", "con", "int", "cha")
LISTS = frozenset(("weapons", "weapon", "off_hand", "armour", "shield", "items", "spells", "skills"))
OF_A_SPELL = frozenset(("trap", "range", "targets", "casting", "lasts"))

_UNIT = re.compile(r"(?: ?[(\[](?:v |in )?([^\W\d]{2,8})[)\]]| (?:v|in) (mn|kg|zl\w*|st|md|gp|sp|cp))\W*$")
_LONGEST = 60


class Label(NamedTuple):
    key: str
    meant: str = ""
    """The right spelling, if this one was a slip or may mean something else."""


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[._:/*]", " ", fold(text[:_LONGEST])).split())


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(map(_plain, data("labels")[name]))


def is_among(name: str, text: str) -> bool:
    """Whether the text is in this list of `labels.toml`."""
    return _plain(text) in _listed(name)


@cache
def _known() -> dict[str, tuple[str, str]]:
    """By plain spelling: the key, and the spelling as it is written."""
    keys = data("labels")["keys"]
    groups = [*((key, spellings(key)) for key in keys), *keys.items(), (OTHER, data("labels")["others"])]
    return {_plain(spelling): (key, spelling) for key, known in groups for spelling in known}


@cache
def _exact() -> dict[str, Label]:
    doubtful = data("labels")["doubtful"].items()
    return {plain: Label(key) for plain, (key, _spelling) in _known().items()} | {
        _plain(written): Label(_known()[_plain(meant)][0], meant) for written, meant in doubtful
    }


@cache
def _of_columns() -> dict[str, Label]:
    return {_plain(each): Label(key) for key, known in data("labels")["columns"].items() for each in known}


def exact_label(text: str) -> Label | None:
    accented = data("labels")["accented"].get(text.strip(" .:").casefold())
    return Label(accented) if accented else _exact().get(_plain(text))


def unit_of(label: str) -> str:
    """The `kg` of `Váha (kg)`."""
    unit = _UNIT.search(label[:_LONGEST])
    return fold(unit[1] or unit[2]) if unit else ""


@lru_cache(maxsize=4096)
def label_of(text: str) -> Label | None:
    """A unit, as in `Váha (mn)`, is no part of the label."""
    plain = _plain(_UNIT.sub("", text[:_LONGEST]) if re.search("[ ([]", text[:_LONGEST]) else text)
    if not plain or len(plain) > 30 or not plain.replace(" ", "").isalpha():
        return None
    if label := exact_label(text) or exact_label(plain):
        return label if not re.search(r"\((?![^\W\d]{2,5}\))", text) else None
    alike, words = [known for known in _known() if known[0] == plain[0]], plain.split()
    if len(plain) >= (4 if "." in text else 8):
        lengthened = (k for k in alike if len(k.split()) == len(words))
        keys = {_known()[k][0] for k in lengthened if all(map(str.startswith, k.split(), words))}
        if len(keys) == 1:
            return Label(keys.pop())
    alike = [known for known in alike if known.count(" ") >= plain.count(" ")]
    close = difflib.get_close_matches(plain, alike, n=1, cutoff=0.84) if len(plain) >= 6 else []
    return Label(*_known()[close[0]]) if close else None


def column_label(text: str) -> Label | None:
    """`Síla/útočnost` heads values such as `4/+1`, and `Dostřel (m/s/v)` such as `5/10/15`."""
    first, slash, second = re.sub(r"\([^()/]*/[^()]*\)", "", text[:_LONGEST]).partition("/")
    if (slash and exact_label(second.partition("/")[0]) == Label("damage")) or ("/" in text and not slash):
        return exact_label(first)
    return _of_columns().get(_plain(text.replace("-", " "))) or label_of(text)
