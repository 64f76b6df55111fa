"""The sheets that a name can mean. A loaded one takes the place of a built-in one, under all its names."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from attrs import evolve

from engine.core.charts import Rulebook
from engine.core.sheets import CHARACTERS, MONSTERS, Sheet
from engine.core.spelling import fold
from engine.core.state import State

S = TypeVar("S", bound=Sheet)


def is_built_in(book: Rulebook, sheet: Sheet) -> bool:
    return book.built_in(MONSTERS).get(sheet.name) == sheet


@lru_cache(maxsize=8)
def sheets_by_spelling(book: Rulebook) -> Mapping[str, Sheet]:
    """By folded spelling: the built-in sheets, then the loaded ones."""
    own = [s for s in (*book[MONSTERS].values(), *book[CHARACTERS].values()) if not is_built_in(book, s)]
    by_alias = {fold(alias): sheet for sheet in own for alias in sheet.aliases}
    loaded = by_alias | {fold(name): sheet for sheet in own for name in (sheet.cs, sheet.name) if name}
    built_in: dict[str, Sheet] = {}
    for sheet in book.built_in(MONSTERS).values():
        heir = loaded.get(fold(sheet.name)) or loaded.get(fold(sheet.cs))
        # A character who happens to be called Vlk does not rid the world of wolves.
        standing = heir if isinstance(heir, type(sheet)) else book[MONSTERS].get(sheet.name)
        if standing:
            built_in |= dict.fromkeys(map(fold, sheet.spellings), standing)
    return built_in | loaded


def at_hand(state: State) -> Mapping[str, Sheet]:
    """What can be added, by folded spelling. Monsters that were made up at the table are among them."""
    present = {fold(creature.sheet.name): creature.sheet for creature in state.creatures.values()}
    known = sheets_by_spelling(state.book)
    return {**{name: sheet for name, sheet in present.items() if name not in known}, **known}


def known_sheets(state: State) -> list[Sheet]:
    """Each sheet that some name leads to, the GM's own first."""
    sheets = {id(sheet): sheet for sheet in at_hand(state).values()}
    return sorted(sheets.values(), key=lambda sheet: is_built_in(state.book, sheet))


def called(sheet: S, czech: bool) -> S:
    """A sheet with names in two languages, as it joins under one of them. It still answers to the other."""
    if not sheet.cs:
        return sheet
    name, other = (sheet.cs, sheet.name) if czech else (sheet.name, sheet.cs)
    return evolve(sheet, name=name[0].upper() + name[1:], cs="", aliases=(other, *sheet.aliases))
