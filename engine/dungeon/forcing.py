"""Forcing doors and other obstacles."""

from attrs import frozen

from engine.characters.deeds import Tried, set_about
from engine.core.dice import Dice
from engine.core.purposes import DAMAGE_ROLL, Purpose
from engine.core.table import Command, Table
from engine.core.terms import Term, total
from engine.creatures.attributes import trap_terms
from engine.creatures.health import wound
from engine.turns.budget import those_able

FORCING_A_DOOR_ROLL = Purpose("forcing a door", "vyrážení dveří", seen="trial")

INCHES_EACH = 50


@frozen
class ForceDoor(Command):
    """One k10, and everybody's STR bonus."""

    actors: tuple[int, ...]
    danger: int
    width: int | None = None
    """In inches."""
    damage: Dice | None = None
    """What a failure costs each of them."""
    modifier: int = 0

    def run(self, table: Table) -> None:
        self.succeeds(table)

    def succeeds(self, table: Table) -> bool:
        first, *others = pushers = those_able(table, self.actors)
        if self.width is not None and len(pushers) > (most := max(1, self.width // INCHES_EACH)):
            table.object("doors.too_narrow", most=most)
        set_about(table, pushers)
        helps = sum(total(trap_terms(table.state, table[who], "str")) for who in others)
        terms = [
            *trap_terms(table.state, table[first], "str"),
            Term("helpers", helps),
            Term("gm", self.modifier),
        ]
        success = table.check(FORCING_A_DOOR_ROLL, first, terms, [Term("danger", self.danger)])
        table.emit(Tried(tuple(pushers), "forcing a door", success))
        for who in pushers if not success else ():
            if self.damage:
                wound(table, who, table.amount(DAMAGE_ROLL, self.damage), "forcing a door")
        return success
