"""The house turn system: a round holds one long action or two short ones, and any immediate ones."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce

from engine.core.hooks import Module
from engine.core.ruleset import setting
from engine.core.state import SIDES, Creature, State, Tally
from engine.core.table import Table
from engine.core.terms import Term
from engine.creatures.attributes import bonus
from engine.turns.budget import Act, Budget, TurnSystem, attacks_this_round, count, plus, turn_system
from engine.turns.initiative import USUAL, initiative_terms, roll_by_sides, roll_each
from engine.turns.order import Placed
from engine.turns.rounds import LAST_INITIATIVE
from engine.turns.sides import attack_actions, attacks_left, pace, too_slow

MODULE = Module("actions", turn_system=True)

_LONG = (Act.LONG, Act.LONG_MOVE, Act.CAST, Act.LONG_RELOAD)
_SHORT = (Act.SHORT, Act.MOVE, Act.SHORT_CAST, Act.HOLD)


def _own_terms(state: State, creature: Creature) -> list[Term]:
    penalties = [term for term in initiative_terms(state, creature) if term.value < 0]
    return [Term("dex", bonus(state, creature, "dex")), *penalties]


def _rolls_for_each(state: State) -> bool:
    return bool(setting(state, "own-initiative") or setting(state, "initiative-once"))


class Actions:
    def roll_initiative(self, table: Table, creatures: Sequence[Creature]) -> None:
        if not _rolls_for_each(table.state):
            roll_by_sides(table, creatures)
            return
        keeps = setting(table.state, "initiative-once")
        for creature in creatures:
            earlier = [tally[LAST_INITIATIVE] for tally in creature.past if LAST_INITIATIVE in tally]
            if keeps and earlier:
                table.emit(Placed((creature.id,), earlier[0]))
        roll_each(table, [c for c in creatures if not table[c.id].place], _own_terms, lambda *_: USUAL)

    def _used(self, state: State, creature: Creature, tally: Tally) -> int:
        """In short actions. An attack frees defences and reloads, whether they came before it or after."""
        attacks, defences = attack_actions(state, creature, tally), tally.get(Act.DEFENCE, 0)
        if attacks and defences:
            defences = max(0, defences - attacks * attacks_this_round(state, creature))
        reloads = 0 if attacks else count(tally, Act.QUICK_RELOAD, Act.SHORT_RELOAD)
        return 2 * (attacks + count(tally, *_LONG)) + count(tally, *_SHORT) + defences + reloads

    def _fits(self, state: State, creature: Creature, *acts: Act) -> bool:
        return self._used(state, creature, reduce(plus, acts, creature.tally)) <= 2 * pace(creature)

    def _can_attack(self, state: State, creature: Creature) -> bool:
        return not too_slow(creature) and self._fits(state, creature, Act.ATTACK)

    def forbids(self, state: State, creature: Creature, act: Act) -> str:
        if act is Act.SIDESTEP and creature.tally.get(act, 0) >= setting(state, "sidesteps"):
            return "actions.one_sidestep"
        if act is Act.SHORT_RELOAD and creature.tally.get(act):
            return "actions.one_reload"
        if act in (Act.ATTACK, Act.SHOT) and too_slow(creature):
            return "conditions.slowed"
        if act is Act.SIDESTEP or self._fits(state, creature, act):
            return ""
        if act is Act.DEFENCE and self._fits(state, creature, act, Act.ATTACK):
            return ""
        return "actions.no_long" if self._fits(state, creature, Act.SHORT) else "actions.none_left"

    def spares_defence(self, state: State, creature: Creature) -> bool:
        keeps_its_attack = self._fits(state, creature, Act.DEFENCE, Act.ATTACK)
        return keeps_its_attack or not self._can_attack(state, creature)

    def has_turn(self, state: State, creature: Creature) -> bool:
        return self._fits(state, creature, Act.SHORT) or self._can_attack(state, creature)

    def turn_is_over(self, state: State, creature: Creature) -> bool:
        return False

    def earns_a_cycle(self, state: State, creature: Creature) -> bool:
        return False

    def sort_key(self, state: State, creature: Creature) -> int:
        return -bonus(state, creature, "dex") if _rolls_for_each(state) else SIDES.index(creature.side)

    def budget(self, state: State, creature: Creature) -> Budget:
        tally, whole = creature.tally, 2 * pace(creature)
        attacks = attacks_left(state, creature, self)
        attacking = attack_actions(state, creature, plus(tally, Act.ATTACK) if attacks else tally)
        free = attacking * attacks_this_round(state, creature)
        left = max(0, whole - self._used(state, creature, tally))
        return Budget(Fraction(left), whole, attacks, max(0, free - tally.get(Act.DEFENCE, 0)))


@turn_system.replace(MODULE)
def _actions(state: State) -> TurnSystem:
    return _ACTIONS


_ACTIONS = Actions()
