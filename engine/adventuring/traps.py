"""Traps, poisons and riddles: k10 and a bonus against a danger."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Literal

from attrs import field, frozen

from engine.characters.classes import class_traits
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.hooks import gather, reaction
from engine.core.purposes import DAMAGE_ROLL, Purpose
from engine.core.refusal import Refusal
from engine.core.schema import Who, spec
from engine.core.sheets import Attribute
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term, rounded
from engine.creatures.attributes import bonus, level, trap_terms
from engine.creatures.health import wound

TRAP_ROLL = Purpose("trap", "past", seen="trial")
RIDDLE_ROLL = Purpose("riddle", "hádanka", seen="trial")

Tested = Literal[Attribute, "roz", "zvt"]
"""An attribute, the victim's lead in levels over the maker (Roz), or a fifth of its viability (Žvt)."""

POISON = "H"
RIDDLE = "riddle"


@frozen
class Trap:
    tests: tuple[Tested, ...]
    danger: int
    lucky: Dice = Dice()
    unlucky: Dice = Dice()
    harm: str = field(default="", metadata=spec(of="harms"))
    name: str = "trap"
    """What the log gives as the cause: a term, or the key of a row in the book."""
    level: int = field(default=0, metadata=spec(low=0, high=999))
    """Its maker's, for a trap that has none at the table."""


@frozen
class TrapFaced(Event):
    """The roll just before was against a trap; its damage follows."""

    tag = "trap"
    who: Who
    lucky: bool
    name: str = "trap"


@gather
def saving_terms(state: State, creature: Creature, trap: Trap, maker_level: int) -> Iterator[Term]:
    for tested in trap.tests:
        if tested == "roz":
            yield Term("roz", level(creature) - maker_level)
        elif tested == "zvt":
            yield Term("zvt", rounded(Fraction(level(creature), 5)))
        else:
            yield from trap_terms(state, creature, tested)
    if trap.harm == POISON and "con" in trap.tests:
        # A bonus is an advantage: a frail alchemist's penalty is not doubled.
        again = class_traits(state, creature).against_poison - 1
        yield Term("poison resistance", again * max(0, bonus(state, creature, "con")))


def resists(
    table: Table,
    who: int,
    trap: Trap,
    maker_level: int = 0,
    terms: Iterable[Term] = (),
    purpose: Purpose = TRAP_ROLL,
) -> bool:
    """The k10 alone: whether the creature is lucky."""
    own = saving_terms(table.state, table[who], trap, maker_level)
    return table.check(purpose, who, [*own, *terms], [Term("danger", trap.danger)])


@reaction
def trap_sprung(table: Table, who: int, trap: Trap, lucky: bool, dealt: int) -> None: ...


def spring(
    table: Table, who: int, trap: Trap, *, by: int = 0, maker_level: int = 0, terms: Iterable[Term] = ()
) -> bool:
    """Roll a trap for one creature and deal its damage. Return whether the creature was lucky.

    `by` is credited with the damage, and its level is the one that Roz is measured against.
    """
    purpose = RIDDLE_ROLL if trap.name == RIDDLE else TRAP_ROLL
    maker_level = maker_level or (level(table[by]) if by else trap.level)
    lucky = resists(table, who, trap, maker_level, terms, purpose)
    table.emit(TrapFaced(who, lucky, trap.name))
    amount = table.amount(DAMAGE_ROLL, trap.lucky if lucky else trap.unlucky)
    dealt = wound(table, who, amount, trap.name, by=by, harm=trap.harm) if amount else 0
    trap_sprung(table, who, trap, lucky, dealt)
    return lucky


@frozen
class SpringTrap(Command):
    targets: tuple[int, ...]
    trap: Trap
    by: int = 0
    maker_level: int = 0
    modifier: int = 0

    def run(self, table: Table) -> None:
        if "roz" in self.trap.tests and not (self.by or self.maker_level):
            raise Refusal("traps.no_maker")
        victims = [who for who in self.targets if table[who].hp]
        if not victims:
            table.object("health.dead", who=self.targets[0])
        for who in victims or self.targets:
            terms = [Term("gm", self.modifier)]
            spring(table, who, self.trap, by=self.by, maker_level=self.maker_level, terms=terms)
