"""The grappled and the bound: what they cannot do, and when a holder lets go."""

from collections.abc import Iterator

from engine.combat.blow import Blow, check_blow
from engine.combat.positions import distance_between
from engine.core import effects
from engine.core.state import Creature, Does, State
from engine.core.table import Table
from engine.turns.budget import MOVES, Act, acted, disabilities

_LEFT_TO_THE_PINNED = (None, Act.CAST, Act.SHORT_CAST, Act.HOLD, Act.DEFENCE)
_NEEDS_BOTH_HANDS = (*MOVES, Act.SHOT, Act.CAST, Act.SHORT_CAST)


def holder_of(state: State, creature: Creature) -> Creature | None:
    hold = creature.effect_that(Does.IN_A_HOLD)
    return state.creatures.get(hold.other) if hold else None


def held_by(state: State, who: int) -> list[Creature]:
    """Those whom this creature has in a hold."""
    held = (c for c in state.creatures.values() if c.effects)
    return [c for c in held if (hold := c.effect_that(Does.IN_A_HOLD)) and hold.other == who]


@disabilities.add()
def _pinned(state: State, creature: Creature, act: Act | None) -> Iterator[str]:
    if creature.effects and act not in _LEFT_TO_THE_PINNED and creature.under(Does.PINNED):
        yield "stunts.pinned"


@acted.add()
def _let_go_to_act(table: Table, who: int, act: Act) -> None:
    for held in held_by(table.state, who) if act in _NEEDS_BOTH_HANDS else ():
        effects.end_all(table, held.id, Does.IN_A_HOLD)


@check_blow.add()
def _let_go_to_strike_another(table: Table, blow: Blow) -> None:
    for held in held_by(table.state, blow.attacker.id):
        if held.id != blow.target.id:
            effects.end_all(table, held.id, Does.IN_A_HOLD)


def loosen_holds(table: Table) -> None:
    """After every command, end each hold whose holder has fallen, left, been pinned or been pushed off."""
    for creature in table.state.creatures.values():
        if creature.effects and (hold := creature.effect_that(Does.IN_A_HOLD)) and hold.other:
            holder = holder_of(table.state, creature)
            able = holder and holder.fighting and not holder.under(Does.PINNED, Does.HELD)
            if (
                not (able and creature.present)
                or (distance_between(table.state, hold.other, creature.id) or 0) > 1
            ):
                effects.end(table, creature.id, hold.name)
