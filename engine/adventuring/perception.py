"""Searching, listening and noticing things by chance."""

from typing import Literal

from attrs import frozen

from engine.characters.classes import race_traits
from engine.characters.deeds import attempt, finish, set_about
from engine.core.state import SHIFT, Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures.attributes import bonus, score
from engine.turns.budget import those_able

Sought = Literal["objects", "mechanisms"]
SQUARE_FATHOMS_A_SHIFT = 4


def perception(state: State, creature: Creature, sought: Sought) -> list[Term]:
    """Postřeh, in percent."""
    wits, folk = score(state, creature, "int") or 0, race_traits(state, creature)
    if sought == "objects":
        return [Term("int", wits), Term("race", folk.objects if folk else 0)]
    return [Term("half of int", wits // 2), Term("race", folk.mechanisms if folk else 0)]


def searching_time(area: int, searchers: int) -> int:
    return SHIFT * -(-area // (SQUARE_FATHOMS_A_SHIFT * searchers))


def alertness(state: State, creature: Creature) -> list[Term]:
    """What helps a chance discovery."""
    return [Term("int", bonus(state, creature, "int"))]


@frozen
class Search(Command):
    """The searchers share the area, and each rolls. `plainness` is the thing's nápaditost."""

    actors: tuple[int, ...]
    sought: Sought = "objects"
    plainness: int = 0
    area: int = 1
    listening: bool = False

    def run(self, table: Table) -> None:
        searchers = those_able(table, self.actors)
        seconds = searching_time(self.area, len(searchers))
        set_about(table, searchers, seconds)
        for who in searchers:
            chance = [*perception(table.state, table[who], self.sought), Term("plainness", self.plainness)]
            attempt(
                table,
                who,
                "listening" if self.listening else f"search for {self.sought}",
                chance,
                secret=True,
            )
        finish(table, seconds)


@frozen
class Notice(Command):
    """It takes neither time nor an action."""

    actors: tuple[int, ...]
    plainness: int

    def run(self, table: Table) -> None:
        for who in those_able(table, self.actors):
            chance = [Term("plainness", self.plainness), *alertness(table.state, table[who])]
            attempt(table, who, "chance discovery", chance, secret=True)
