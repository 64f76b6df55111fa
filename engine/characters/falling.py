"""Falling from a height."""

from attrs import frozen

from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.purposes import DAMAGE_ROLL
from engine.core.schema import Who
from engine.core.table import Command, Table
from engine.creatures.attributes import level
from engine.creatures.health import wound

FALL_STEP = 10


@frozen
class Fell(Event):
    tag = "fell"
    who: Who
    fathoms: int
    times: int = 1
    """Its level, by which the damage is multiplied."""


def fall(table: Table, who: int, fathoms: int) -> None:
    """1 hp for the first ten fathoms and k6 for each further ten or part of it, all times the level."""
    table.emit(Fell(who, fathoms, level(table[who])))
    amount = table.amount(DAMAGE_ROLL, Dice((fathoms - 1) // FALL_STEP, 6, 1))
    wound(table, who, amount * level(table[who]), "fall")


@frozen
class Fall(Command):
    targets: tuple[int, ...]
    fathoms: int

    def run(self, table: Table) -> None:
        for who in self.targets:
            fall(table, who, self.fathoms)
