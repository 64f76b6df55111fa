"""Extended combat's turn system: initiative buys actions, which are spent in cycling turns."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce

from engine.core.effects import CONDITIONS
from engine.core.hooks import Module
from engine.core.ruleset import setting
from engine.core.state import Creature, State, Tally
from engine.core.table import Table
from engine.core.terms import Term
from engine.creatures import gear
from engine.creatures.attributes import bonus
from engine.turns.budget import Act, Budget, Tallied, TurnSystem, attack_rate, count, plus, turn_system
from engine.turns.initiative import LATE, USUAL, fights_blind, initiative_terms, roll_each
from engine.turns.order import BEFORE_TURN
from engine.turns.rounds import LAST_INITIATIVE

MODULE = Module("points", turn_system=True)

_PRICES = {
    Act.ATTACK: 1,
    Act.SHOT: 2,
    Act.DEFENCE: 1,
    Act.COUNTER: 1,
    Act.MOVE: 1,
    Act.LONG_MOVE: 1,
    Act.SIDESTEP: 1,
    Act.SHORT: 1,
    Act.HOLD: 1,
    Act.LONG: 2,
    Act.LONG_RELOAD: 2,
    Act.CAST: 2,
    Act.SHORT_CAST: 2,
}
_KINDS = {
    "fighting": (Act.ATTACK, Act.SHOT, Act.DEFENCE, Act.COUNTER),
    "casting": (Act.CAST, Act.SHORT_CAST),
}
_BONUS_FOR = {kind: f"bonus for {kind}" for kind in _KINDS}
"""In a tally: the part of this round's initiative that buys only one kind of action."""
UNCOUNTED = "uncounted"
"""In a tally as the players know it: the creature has more actions than they can account for."""


def actions_for(initiative: int) -> int:
    """
    >>> [actions_for(n) for n in (0, 1, 6, 7, 25)]
    [0, 2, 2, 4, 10]
    """
    return 2 * max(0, -(-initiative // 6))


def _carried_over(creature: Creature) -> int | None:
    """A result of 0 or less stands in for all modifiers in the next round."""
    last = creature.past[0].get(LAST_INITIATIVE, 1) if creature.past else 1
    return last if last <= 0 else None


def _several_attacks(state: State, creature: Creature) -> int:
    return int(6 * (attack_rate(state, creature, not gear.in_hand(state, creature).length) - 1))


def _terms(state: State, creature: Creature) -> list[Term]:
    if (carried := _carried_over(creature)) is not None:
        return [Term("last round", carried)]
    return [*initiative_terms(state, creature), Term("several attacks", _several_attacks(state, creature))]


def _bonus_for(state: State, creature: Creature, kind: str) -> int:
    rows = state.book[CONDITIONS]
    own = (e for e in creature.effects if e.name in rows and rows[e.name].initiative_for == kind)
    from_effects = sum(max(0, effect.mods.get("initiative", 0)) for effect in own)
    return from_effects + (_several_attacks(state, creature) if kind == "fighting" else 0)


def _left(state: State, creature: Creature, tally: Tally) -> Fraction | None:
    """None if an act in the tally is of a kind that the creature has no actions for."""
    initiative = creature.place.initiative if creature.place else 0
    whole = actions_for(initiative)
    left = Fraction(whole)
    for act, price in _PRICES.items():
        if made := tally.get(act, 0):
            foreign = sum(tally.get(_BONUS_FOR[kind], 0) for kind, acts in _KINDS.items() if act not in acts)
            without = actions_for(initiative - foreign)
            if not without:
                return None
            if act is Act.COUNTER:
                price = setting(state, "counter-cost") - _PRICES[Act.DEFENCE]
            left -= Fraction(made * price * whole, without)
    return left


def _fits(state: State, creature: Creature, *acts: Act) -> bool:
    left = _left(state, creature, reduce(plus, acts, creature.tally))
    return (left is not None and left >= 0) or UNCOUNTED in creature.tally


class Points:
    def roll_initiative(self, table: Table, creatures: Sequence[Creature]) -> None:
        roll_each(table, creatures, _terms, lambda state, c: LATE if fights_blind(state, c) else USUAL)
        for creature in creatures:
            for kind, mark in _BONUS_FOR.items():
                amount = _bonus_for(table.state, creature, kind)
                if amount and table[creature.id].place and _carried_over(creature) is None:
                    table.emit(Tallied(creature.id, mark, amount))

    def forbids(self, state: State, creature: Creature, act: Act) -> str:
        if act not in _PRICES or _fits(state, creature, act):
            return ""
        return "points.too_few" if self.has_turn(state, creature) else "points.none_left"

    def spares_defence(self, state: State, creature: Creature) -> bool:
        attack = Act.ATTACK if gear.in_hand(state, creature).length else Act.SHOT
        no_attack_to_lose = count(creature.tally, Act.ATTACK, Act.SHOT) or not _fits(state, creature, attack)
        return bool(no_attack_to_lose) or _fits(state, creature, Act.DEFENCE, attack)

    def has_turn(self, state: State, creature: Creature) -> bool:
        return _fits(state, creature, Act.ATTACK) or _fits(state, creature, Act.CAST)

    def turn_is_over(self, state: State, creature: Creature) -> bool:
        """A turn is for at most half of a creature's actions."""
        budget = self.budget(state, creature)
        return _spent_this_turn(state, creature) * 2 >= budget.whole

    def earns_a_cycle(self, state: State, creature: Creature) -> bool:
        """Until a whole cycle passes in which nobody does anything."""
        return bool(_spent_this_turn(state, creature))

    def sort_key(self, state: State, creature: Creature) -> int:
        return -bonus(state, creature, "dex")

    def budget(self, state: State, creature: Creature) -> Budget:
        whole = actions_for(creature.place.initiative) if creature.place else 0
        return Budget(max(Fraction(0), _left(state, creature, creature.tally) or Fraction(0)), whole)


def _spent_this_turn(state: State, creature: Creature) -> Fraction:
    before = {act.value: creature.tally.get(BEFORE_TURN + act, 0) for act in _PRICES}
    then, now = _left(state, creature, {**creature.tally, **before}), _left(state, creature, creature.tally)
    return (then or Fraction(0)) - (now or Fraction(0))


@turn_system.replace(MODULE)
def _points(state: State) -> TurnSystem:
    return _POINTS


_POINTS = Points()
