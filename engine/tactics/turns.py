"""How far the tactician plays, and what it has in mind for a turn."""

from functools import partial

from attrs import evolve, frozen

from engine.core.state import Creature, Side, State
from engine.dungeon.prowling import is_on_its_way
from engine.tactics.checks import tried
from engine.tactics.knowledge import view_of
from engine.tactics.orders import Orders
from engine.tactics.situation import Intent, stands
from engine.tactics.tactician import act
from engine.turns.budget import turn_system
from engine.turns.order import fight_of, is_ready
from engine.turns.rounds import NextTurn

MOST_ROUNDS = 60
MOST_LINES_A_TURN = 40
"""Far more than any budget pays for. It keeps a GM's own free move from going on for ever."""


def sides_standing(state: State) -> set[Side]:
    """The hidden do not fight until the GM springs them, but those on their way will."""
    every = state.creatures.values()
    return {c.side for c in every if stands(c) and (not c.hidden or is_on_its_way(state, c.id))} - {"neutral"}


def is_decided(state: State) -> bool:
    """On tied initiative, the fallen still get their blow in."""
    standing = sides_standing(state)
    if len(standing) != 1:
        return not standing
    tied = (c for c in state.creatures.values() if c.side not in standing and c.place and c.place.tied)
    return not any(is_ready(state, creature) for creature in tied if not creature.hidden)


@frozen
class Scope:
    """Whose turns are played. With nobody named, those of the creatures that play by themselves."""

    creatures: frozenset[int] = frozenset()
    one_turn: bool = False
    to_the_end: bool = False
    """Everybody's, round after round."""
    past_hidden: bool = False
    """The hidden let their turns go by, and those do not count."""

    def takes_in(self, creature: Creature) -> bool:
        if self.past_hidden and creature.hidden:
            return True
        return self.to_the_end or creature.id in self.creatures or creature.part(Orders).automatic


def plan_for(state: State, who: int) -> list[Intent]:
    """Its turn as far as the first roll, on which the rest hangs. It is as if the turn were its now."""
    view, plan = view_of(state, who), list[Intent]()
    view = evolve(view, fight=evolve(fight_of(view), active=who))
    if not is_ready(view, view[who]):
        return [Intent(NextTurn(), "nothing left")]
    while len(plan) < MOST_LINES_A_TURN:
        intent, after = act(view, who, partial(tried, view))
        if isinstance(intent.command, NextTurn):
            return plan or [intent]
        plan.append(intent)
        if not after or not is_ready(after, after[who]):
            break
        if state.active == who and turn_system(after).turn_is_over(after, after[who]):
            break
        view = after
    return plan
