"""Basic combat's turn system: each side rolls k6, and a creature does one thing a round."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from engine.core.hooks import Module
from engine.core.ruleset import setting
from engine.core.state import SIDES, Creature, State, Tally
from engine.core.table import Table
from engine.creatures.load import speed
from engine.turns.budget import MOVES, Act, Budget, TurnSystem, attacks_this_round, count, plus, turn_system
from engine.turns.initiative import roll_by_sides

MODULE = Module("sides", turn_system=True)

_TASKS = (Act.SHORT, Act.LONG, Act.CAST, Act.SHORT_CAST, Act.LONG_RELOAD, Act.HOLD)


def pace(creature: Creature) -> int:
    """How many rounds' worth a creature gets done in one."""
    return ceil(speed(creature))


def too_slow(creature: Creature) -> bool:
    """A slowed creature attacks every other round."""
    return bool(creature.past and count(creature.past[0], Act.ATTACK, Act.SHOT)) and speed(creature) < 1


def attack_actions(state: State, creature: Creature, tally: Tally) -> int:
    """How many whole attack actions its blows and shots have taken. A routine may mix the two."""
    blows, shots = tally.get(Act.ATTACK, 0), tally.get(Act.SHOT, 0)
    if blows + shots <= 1:
        return blows + shots
    most_blows, most_shots = (attacks_this_round(state, creature, missile) for missile in (False, True))
    return -(-(blows * most_shots + shots * most_blows) // (most_blows * most_shots))


def attacks_left(state: State, creature: Creature, system: TurnSystem) -> int:
    if system.forbids(state, creature, Act.ATTACK):
        return 0
    whole = attacks_this_round(state, creature) * pace(creature)
    return max(1, whole - count(creature.tally, Act.ATTACK, Act.SHOT))


class Sides:
    def roll_initiative(self, table: Table, creatures: Sequence[Creature]) -> None:
        roll_by_sides(table, creatures)

    def _used(self, state: State, creature: Creature, tally: Tally) -> int:
        return attack_actions(state, creature, tally) + count(tally, *_TASKS)

    def _parries(self, state: State, creature: Creature) -> int | None:
        if setting(state, "unlimited-parries"):
            return None
        return max(
            0, attacks_this_round(state, creature) * pace(creature) - creature.tally.get(Act.DEFENCE, 0)
        )

    def forbids(self, state: State, creature: Creature, act: Act) -> str:
        if act is Act.DEFENCE:
            return "sides.parries" if self._parries(state, creature) == 0 else ""
        if act in MOVES:
            return "sides.one_move" if count(creature.tally, *MOVES) >= pace(creature) else ""
        if act in (Act.QUICK_RELOAD, Act.SHORT_RELOAD):
            return ""
        if act in (Act.ATTACK, Act.SHOT) and too_slow(creature):
            return "conditions.slowed"
        return (
            "sides.one_action"
            if self._used(state, creature, plus(creature.tally, act)) > pace(creature)
            else ""
        )

    def spares_defence(self, state: State, creature: Creature) -> bool:
        return True

    def has_turn(self, state: State, creature: Creature) -> bool:
        return not self.forbids(state, creature, Act.LONG) or not self.forbids(state, creature, Act.ATTACK)

    def turn_is_over(self, state: State, creature: Creature) -> bool:
        return False

    def earns_a_cycle(self, state: State, creature: Creature) -> bool:
        return False

    def sort_key(self, state: State, creature: Creature) -> int:
        return SIDES.index(creature.side)

    def budget(self, state: State, creature: Creature) -> Budget:
        left = max(0, pace(creature) - self._used(state, creature, creature.tally))
        attacks = attacks_left(state, creature, self)
        return Budget(Fraction(left), pace(creature), attacks, self._parries(state, creature))


@turn_system.replace(MODULE)
def _sides(state: State) -> TurnSystem:
    return _SIDES


_SIDES = Sides()
