"""The words of `words.toml`, ready to be looked up by a folded word."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Generic, NamedTuple, TypeVar

import tomli

from content.importing.words import meanings
from engine.core.spelling import fold

T = TypeVar("T")


class Forms(Generic[T]):
    """Meanings by their words, of which one that ends in `*` may have any ending."""

    def __init__(self, pairs: Iterable[tuple[str, T]]) -> None:
        self._whole: dict[str, list[T]] = {}
        self._begun: list[tuple[str, T]] = []
        for words, meaning in pairs:
            for word in fold(words).split():
                if word.endswith("*"):
                    self._begun.append((word[:-1], meaning))
                else:
                    self._whole.setdefault(word, []).append(meaning)

    def all(self, word: str) -> list[T]:
        return [
            *self._whole.get(word, ()),
            *(meaning for start, meaning in self._begun if word.startswith(start)),
        ]

    def first(self, word: str) -> T | None:
        return next(iter(self.all(word)), None)


class Words(NamedTuple):
    idle: frozenset[str]
    joining: frozenset[str]
    reflexive: frozenset[str]
    own: frozenset[str]
    for_the_party: frozenset[str]
    making_things: frozenset[str]
    with_outsiders: frozenset[str]
    handing: frozenset[str]
    every_piece: frozenset[str]
    trying: frozenset[str]
    idioms: Mapping[tuple[str, ...], list[str]]
    prepositions: Forms[list[str]]
    units: Forms[str]
    ordinals: Forms[str]
    groups: Forms[str]
    adjectives: Forms[str]
    signs: Forms[str]
    verbs: Forms[list[str]]
    numbers: Mapping[str, str]
    about: Forms[str]
    scenery: Forms[list[str]]


@cache
def words() -> Words:
    data: dict[str, Any] = tomli.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))
    units, ordinals, groups, about, adjectives, signs = (
        Forms((forms, key) for key, forms in data[table].items())
        for table in ("units", "ordinals", "groups", "about", "adjectives", "signs")
    )
    lists = {key: frozenset(fold(value).split()) for key, value in data.items() if isinstance(value, str)}
    idioms = data["idioms"].items()
    return Words(
        idioms={tuple(fold(said).split()): meant.split() for key, meant in idioms for said in key.split("|")},
        prepositions=Forms(data["prepositions"].items()),
        units=units,
        ordinals=ordinals,
        groups=groups,
        adjectives=adjectives,
        signs=signs,
        verbs=Forms(data["verbs"].items()),
        numbers=meanings("numbers"),
        about=about,
        scenery=Forms((verbs, fold(each).split()) for verbs, each in data["scenery"].items()),
        **lists,
    )
