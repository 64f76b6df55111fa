"""Each level that the party has been on, with its way, as the paths of a drawing."""

from collections.abc import Iterator

from app.audience.drawing import Drawing, draw_level
from app.audience.own_grid import players_grid, view_on_own_grid
from app.text.language import _
from app.views.map import map_view
from engine.board.board import token_of
from engine.board.hexes import Hex
from engine.core.history import History
from engine.core.state import State
from engine.dungeon.entering import LevelLeft, Stepped
from engine.dungeon.memory import Delving, is_mapped
from engine.secrecy.secrets import Veiled


def _levels(history: History, secret_ways: bool) -> Iterator[tuple[State, list[list[Hex]]]]:
    """Yield each level as the party last left it, and the ways of whoever went first there."""
    last: dict[tuple[str, int], State] = {}
    ways: dict[tuple[str, int], list[list[Hex]]] = {}

    def level_of(state: State) -> tuple[str, int]:
        return state.part(Delving).inside, state.part(Delving).site.level

    for step in history.steps():
        state = step.before
        told = secret_ways or not any(isinstance(event, Veiled) for event in step.events)
        for event in step.events if any(isinstance(e, Stepped | LevelLeft) for e in step.events) else ():
            if isinstance(event, LevelLeft) and is_mapped(state):
                last[level_of(state)] = state
            elif isinstance(event, Stepped) and told and not state[event.who[0]].hidden:
                was, to = token_of(state, event.who[0]), event.at[0]
                drawn = ways.setdefault(level_of(state), [])
                if was and was.at.distance(to) <= 2:
                    drawn += [] if drawn and drawn[-1][-1] == was.at else [[was.at]]
                    drawn[-1].append(to)
            state = event.apply(state)
    if is_mapped(history.state):
        last[level_of(history.state)] = history.state
    return ((state, ways.get(level, [])) for level, state in last.items())


def gm_maps(history: History) -> list[Drawing]:
    views = ((map_view(state), ways) for state, ways in _levels(history, secret_ways=True))
    return [draw_level(view.title, view, ways) for view, ways in views if view]


def players_maps(history: History) -> list[Drawing]:
    drawings: list[Drawing] = []
    for state, ways in _levels(history, secret_ways=False):
        if ground := view_on_own_grid(state).ground:
            grid = players_grid(state)
            own_ways = [[grid.own(at) for at in way] for way in ways]
            drawings.append(draw_level(f"{_('Map')} {len(drawings) + 1}", ground, own_ways))
    return drawings
