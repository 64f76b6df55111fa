"""The house turn system: a round holds one long action or two short ones, and any immediate ones."""

from collections.abc import Sequence
from fractions import Fraction

from engine.creatures.attributes import bonus
from engine.hooks import Module
from engine.ruleset import setting
from engine.state import SIDES, Creature, State, Tally
from engine.table import Table
from engine.terms import Term
from engine.turns.budget import Act, Budget, TurnSystem, attacks_this_round, count, plus, turn_system
from engine.turns.initiative import USUAL, initiative_terms, roll_by_sides, roll_each
from engine.turns.order import Placed
from engine.turns.rounds import LAST_INITIATIVE
from engine.turns.sides import attack_actions, attacks_left, pace, too_slow

MODULE = Module("actions")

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

    def _free_defences(self, state: State, creature: Creature, tally: Tally) -> int:
        return attack_actions(state, creature, tally) * attacks_this_round(state, creature)

    def _used(self, state: State, creature: Creature, tally: Tally) -> int:
        """In short actions. An attack frees defences and reloads, whether they came before it or after."""
        attacks = attack_actions(state, creature, tally)
        defences = max(0, tally.get(Act.DEFENCE, 0) - self._free_defences(state, creature, tally))
        reloads = 0 if attacks else count(tally, Act.QUICK_RELOAD, Act.SHORT_RELOAD)
        return 2 * (attacks + count(tally, *_LONG)) + count(tally, *_SHORT) + defences + reloads

    def _fits(self, state: State, creature: Creature, *acts: Act) -> bool:
        tally = creature.tally
        for act in acts:
            tally = plus(tally, act)
        return self._used(state, creature, tally) <= 2 * pace(creature)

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
        no_attack_to_lose = bool(self.forbids(state, creature, Act.ATTACK))
        return no_attack_to_lose or self._fits(state, creature, Act.DEFENCE, Act.ATTACK)

    def has_turn(self, state: State, creature: Creature) -> bool:
        return self._fits(state, creature, Act.SHORT) or not self.forbids(state, creature, Act.ATTACK)

    def turn_is_over(self, state: State, creature: Creature) -> bool:
        return False

    def goes_round_again(self, state: State) -> bool:
        return False

    def sort_key(self, state: State, creature: Creature) -> int:
        return -bonus(state, creature, "dex") if _rolls_for_each(state) else SIDES.index(creature.side)

    def budget(self, state: State, creature: Creature) -> Budget:
        tally, whole = creature.tally, 2 * pace(creature)
        attacks = attacks_left(state, creature, self)
        free = self._free_defences(state, creature, plus(tally, Act.ATTACK) if attacks else tally)
        left = max(0, whole - self._used(state, creature, tally))
        return Budget(Fraction(left), whole, attacks, max(0, free - tally.get(Act.DEFENCE, 0)))


@turn_system.replace(MODULE)
def _actions(state: State) -> TurnSystem:
    return _ACTIONS


_ACTIONS = Actions()
