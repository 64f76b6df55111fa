"""Rolling an attribute against somebody else's."""

from attrs import frozen

from engine.core.dice import K10
from engine.core.events import Event
from engine.core.sheets import Attribute
from engine.core.table import Command, Table
from engine.creatures.attributes import trap_terms


@frozen
class Contested(Event):
    tag = "contested"
    who: int
    target: int
    attribute: Attribute
    winner: int = 0


@frozen
class Contest(Command):
    actor: int
    target: int
    attribute: Attribute

    def run(self, table: Table) -> None:
        first, second = (
            table.roll("contest", K10, who, trap_terms(table.state, table[who], self.attribute)).total
            for who in (self.actor, self.target)
        )
        winner = 0 if first == second else self.actor if first > second else self.target
        table.emit(Contested(self.actor, self.target, self.attribute, winner))
