"""The moves of one entry, one after another, for the players to follow."""

from typing import NamedTuple

from app.audience.view import PlayersView, players_view
from app.log.sight import whereabouts_shown
from engine.board.board import Board, TokenPut
from engine.core.history import Step
from engine.core.state import State
from engine.dungeon.entering import Stepped
from engine.secrecy.secrets import Veiled
from engine.turns.moves import Moved

A_MOVE, A_STEP, ALL_OF_THEM = 0.5, 0.08, 4.0
"""Seconds."""
MOST_FRAMES = 40


class Frame(NamedTuple):
    view: PlayersView
    seconds: float


def _in_sight(state: State) -> object:
    return {who: token.at for who, token in state.part(Board).tokens.items() if whereabouts_shown(state, who)}


def frames_of(step: Step) -> tuple[Frame, ...]:
    """The table between one move and the next. A move that the players do not see takes no time."""
    if any(isinstance(event, Veiled) for event in step.events):
        return ()
    state, shown, between = step.before, _in_sight(step.before), list[tuple[State, float]]()
    for event, following in zip(step.events, (*step.events[1:], None), strict=True):
        before, state = state, event.apply(state)
        if isinstance(event, Stepped) or (isinstance(event, TokenPut) and isinstance(following, Moved)):
            now = _in_sight(before)
            if now != shown and now != _in_sight(state):
                shown = now
                between.append((before, A_STEP if isinstance(event, Stepped) else A_MOVE))
    between = between[:: -(-len(between) // MOST_FRAMES) or 1]
    hurry = min(1, ALL_OF_THEM / (sum(seconds for _state, seconds in between) or 1))
    return tuple(Frame(players_view(state), seconds * hurry) for state, seconds in between)
