"""Rolling an attribute: alone, against a number, or against somebody else's."""

from typing import Literal

from attrs import frozen

from engine.core.dice import K10
from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.outcomes import Attribute
from engine.core.purposes import Purpose
from engine.core.schema import Who
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures.attributes import trap_terms

CONTEST_ROLL = Purpose("contest", "porovnání", seen="trial")
CHECK_ROLL = Purpose("check", "ověření", seen="trial")


@frozen
class Contested(Event):
    tag = "contested"
    who: Who
    target: Who
    attribute: Attribute
    winner: Who = 0
    against: Attribute | None = None
    """The target's attribute, if it is another."""


@reaction
def spoken_to(table: Table, who: int, listener: int) -> None:
    """A creature is about to try its charisma on another."""


@frozen
class Contest(Command):
    actor: int
    target: int
    attribute: Attribute
    modifier: int = 0
    """The actor's."""
    against: Attribute | None = None
    """The target's attribute, if it is another."""

    def run(self, table: Table) -> None:
        def roll(who: int, attribute: Attribute, modifier: int) -> int:
            terms = [*trap_terms(table.state, table[who], attribute), Term("gm", modifier)]
            return table.roll(CONTEST_ROLL, K10, who, terms).total

        if self.attribute == "cha":
            spoken_to(table, self.actor, self.target)
        first = roll(self.actor, self.attribute, self.modifier)
        second = roll(self.target, self.against or self.attribute, 0)
        winner = 0 if first == second else self.actor if first > second else self.target
        table.emit(Contested(self.actor, self.target, self.attribute, winner, self.against))


@frozen
class AttributeChecked(Event):
    """The outcome of the roll just before."""

    tag = "attribute-checked"
    who: Who
    attribute: Attribute
    total: int
    outcome: Literal["", "success", "failure"] = ""


@frozen
class CheckAttribute(Command):
    """It takes neither time nor an action."""

    targets: tuple[int, ...]
    attribute: Attribute
    danger: int | None = None
    modifier: int = 0

    def run(self, table: Table) -> None:
        for who in [who for who in self.targets if table[who].hp] or self.targets:
            if not table[who].hp:
                table.object("health.dead", who=who)
            terms = [*trap_terms(table.state, table[who], self.attribute), Term("gm", self.modifier)]
            if self.danger is None:
                table.emit(
                    AttributeChecked(who, self.attribute, table.roll(CHECK_ROLL, K10, who, terms).total)
                )
                continue
            success = table.check(CHECK_ROLL, who, terms, [Term("danger", self.danger)])
            rolled = table.last_roll.total
            table.emit(AttributeChecked(who, self.attribute, rolled, "success" if success else "failure"))
