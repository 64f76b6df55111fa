"""The protocol of a turn system, and paying for actions. One may act out of turn, but not overspend."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import NamedTuple, Protocol

from attrs import evolve, frozen

from engine.core.events import Event
from engine.core.hooks import gather, reaction, stage
from engine.core.schema import Who
from engine.core.sheets import Monster
from engine.core.state import Creature, Does, State, Tally
from engine.core.table import Table
from engine.creatures import levels
from engine.creatures.attributes import class_of, level, profession


class Act(StrEnum):
    """What a creature can spend its round on. Each turn system has its own prices."""

    ATTACK = "attack"
    SHOT = "shot"
    DEFENCE = "defence"
    COUNTER = "counter"
    """The attack that follows at once on a defence."""
    MOVE = "move"
    """A step, a turn, or one move at a gait."""
    LONG_MOVE = "long-move"
    SIDESTEP = "sidestep"
    SHORT = "short"
    LONG = "long"
    CAST = "cast"
    SHORT_CAST = "short-cast"
    QUICK_RELOAD = "quick-reload"
    SHORT_RELOAD = "short-reload"
    LONG_RELOAD = "long-reload"
    HOLD = "hold"


_DISABLING = (Does.SENSELESS, Does.GONE, Does.BEATEN, Does.BUSY)
MOVES = (Act.MOVE, Act.LONG_MOVE, Act.SIDESTEP)


class Budget(NamedTuple):
    """What a creature has left, for the screen."""

    left: Fraction
    whole: int
    attacks: int = 0
    defences: int | None = None
    """Free defences or parries; None where they are not counted apart."""


class TurnSystem(Protocol):
    def roll_initiative(self, table: Table, creatures: Sequence[Creature]) -> None:
        """Give these creatures a place in the round, beside those that already have one."""

    def forbids(self, state: State, creature: Creature, act: Act) -> str:
        """The code of the rule that leaves no room for the act, or nothing."""

    def spares_defence(self, state: State, creature: Creature) -> bool:
        """Whether defending would still leave the creature its attack."""

    def has_turn(self, state: State, creature: Creature) -> bool:
        """Whether it has anything left that is worth a turn."""

    def turn_is_over(self, state: State, creature: Creature) -> bool: ...

    def earns_a_cycle(self, state: State, creature: Creature) -> bool:
        """Whether its latest turn makes the turns start again once everybody has had one."""

    def sort_key(self, state: State, creature: Creature) -> int:
        """What settles equal initiative; lower acts sooner."""

    def budget(self, state: State, creature: Creature) -> Budget: ...


@stage
def turn_system(state: State) -> TurnSystem:
    raise NotImplementedError("each turn system replaces this stage")


@frozen
class Tallied(Event):
    """Something counts towards a creature's round: an act, or a mark that a rule keeps."""

    tag = "tally"
    who: Who
    what: str
    amount: int = 1

    def apply(self, state: State) -> State:
        return state.change(self.who, tally=plus(state[self.who].tally, self.what, self.amount))


def plus(tally: Tally, what: str, amount: int = 1) -> Tally:
    return {**tally, what: tally.get(what, 0) + amount}


def count(tally: Tally, *whats: str) -> int:
    return sum([tally.get(what, 0) for what in whats])


def attack_rate(state: State, creature: Creature, missile: bool = False) -> Fraction:
    """Attacks a round, before haste and slowness. A warrior's extra attacks are for melee alone."""
    sheet = creature.sheet
    if isinstance(sheet, Monster):
        return sheet.attacks_per_round or Fraction(max(1, len(sheet.routine)))
    if missile:
        return _ONE
    if given := levels.figure(state.book, class_of(creature), lambda row: row.attacks, level(creature), 1):
        return sheet.attacks_per_round or given[1]
    from_level = profession(state, creature).extra_attack_level
    return sheet.attacks_per_round or (Fraction(3, 2) if 0 < from_level <= level(creature) else _ONE)


def attacks_this_round(state: State, creature: Creature, missile: bool = False) -> int:
    """Three attacks in two rounds are two in the first and one in the second."""
    rate, number = attack_rate(state, creature, missile), state.fight.round if state.fight else 1
    return rate.numerator if rate.denominator == 1 else ceil(rate * number) - ceil(rate * (number - 1))


@gather
def disabilities(state: State, creature: Creature, act: Act | None) -> Iterable[str]:
    """The codes of the rules by which a creature cannot act at all."""
    place = creature.place
    if creature.status != "up" and not (place and place.tied):
        yield "health.dead" if creature.status == "dead" else "health.out"
    if creature.away:
        yield "roster.away"
    if creature.under(*_DISABLING):
        yield "conditions.disabled"
    if creature.under(Does.HELD) and act not in (None, Act.CAST, Act.SHORT_CAST, Act.HOLD):
        yield "conditions.immobile"


@reaction
def acted(table: Table, who: int, act: Act) -> None:
    """A creature has paid for an act of its own, in or out of a fight."""


def those_able(table: Table, actors: Sequence[int]) -> Sequence[int]:
    """Of a group, those still fighting. If none is, all of them, so that the refusal says why."""
    return [who for who in actors if table[who].fighting] or actors


def check_able(table: Table, who: int, act: Act) -> None:
    for code in disabilities(table.state, table[who], act)[:1]:
        cause = table[who].effect_that(*_DISABLING) if code == "conditions.disabled" else None
        table.object(code, who=who, **({"item": cause.name} if cause else {}))


def pay(table: Table, who: int, act: Act) -> None:
    """Take an act out of the round's budget. Outside a fight there is none."""
    if table.state.fight:
        if code := turn_system(table.state).forbids(table.state, table[who], act):
            table.object(code, who=who)
        table.emit(Tallied(who, act.value))


def spend(table: Table, who: int, act: Act) -> None:
    """Have a creature do something in its own turn, or out of order."""
    check_able(table, who, act)
    pay(table, who, act)
    acted(table, who, act)


_ONE = Fraction(1)


def having_paid(creature: Creature, act: Act) -> Creature:
    return evolve(creature, tally=plus(creature.tally, act))
