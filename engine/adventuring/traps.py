"""Traps, poisons and riddles: k10 and a bonus against a danger."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from attrs import field, frozen

from engine.characters.classes import class_traits
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.hooks import gather, reaction
from engine.core.outcomes import Outcome, Save
from engine.core.purposes import DAMAGE_ROLL, Purpose
from engine.core.schema import Who, spec
from engine.core.state import Creature, State
from engine.core.table import Table
from engine.core.terms import Term, rounded
from engine.creatures.attributes import bonus, level, trap_terms
from engine.creatures.health import wound

TRAP_ROLL = Purpose("trap", "past", seen="trial")
RIDDLE_ROLL = Purpose("riddle", "hádanka", seen="trial")

POISON = "H"
RIDDLE = "riddle"


@frozen
class Trap:
    tests: tuple[Save, ...]
    danger: int
    lucky: Dice = Dice()
    unlucky: Dice = Dice()
    harm: str = field(default="", metadata=spec(of="harms"))
    name: str = "trap"
    """What the log gives as the cause: a term, or the key of a row in the book."""
    level: int = field(default=0, metadata=spec(low=0, high=999))
    """Its maker's, for a trap that has none at the table."""
    effects: tuple[Outcome, ...] = ()
    """What it does besides, or in place of, that damage. The key `effect` sets this."""
    radius: int = field(default=0, metadata=spec(low=0, high=999))
    """On a map it catches everybody this near to its first victim."""
    one_roll: bool = False
    """The damage of its `effects` is rolled once for all."""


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


def face(table: Table, who: int, trap: Trap, maker_level: int = 0, terms: Iterable[Term] = ()) -> bool:
    """Roll a trap for one creature, and return whether it is lucky. Against one with no roll, nobody is."""
    if not trap.tests:
        return False
    purpose = RIDDLE_ROLL if trap.name == RIDDLE else TRAP_ROLL
    lucky = resists(table, who, trap, maker_level or trap.level, terms, purpose)
    table.emit(TrapFaced(who, lucky, trap.name))
    return lucky


def deal_damage(table: Table, who: int, trap: Trap, lucky: bool, by: int = 0) -> int:
    """Roll and deal the trap's plain damage, with which `by` is credited."""
    amount = table.amount(DAMAGE_ROLL, trap.lucky if lucky else trap.unlucky)
    return wound(table, who, amount, trap.name, by=by, harm=trap.harm) if amount else 0
