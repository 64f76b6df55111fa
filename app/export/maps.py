"""Each level that the party has been on, with its way, as the paths of a drawing."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.audience.outlines import HALF, ROW, middle, outline
from app.audience.view import players_view
from app.text.language import _
from app.views.map import MapView, map_view
from engine.board.areas import NOWHERE
from engine.board.board import token_of
from engine.board.hexes import Hex
from engine.core.history import History
from engine.core.state import State
from engine.dungeon.entering import LevelLeft, Stepped
from engine.dungeon.memory import Delving, is_mapped
from engine.secrecy.secrets import Veiled

_SIGNS = {
    **{"shut": ("+", "strong"), "locked": ("L", "strong"), "secret": ("S", "strong")},
    **{"up": ("▲", "good"), "down": ("▼", "good"), "number": ("", "strong")},
    **{"hidden trap": ("^", "bad"), "trap": ("^", "bad"), "spent": ("^", "dim")},
}


class Drawing(NamedTuple):
    title: str
    box: str
    widest: int
    rock: str
    floor: str
    unknown: str
    """The floor that the players have not seen."""
    doors: str
    way: str
    signs: list[tuple[int, int, str, str]]


def _line(ways: Iterable[list[Hex]]) -> str:
    return "".join("M" + " ".join("{} {}".format(*middle(at)) for at in way) for way in ways if way[1:])


def _drawing(title: str, view: MapView, ways: list[list[Hex]]) -> Drawing:
    floor = rock = doors = NOWHERE
    signs: dict[Hex, tuple[str, str]] = {}
    for look, area in view.layers:
        floor, rock = (floor, rock | area) if look == "rock" else (floor | area, rock)
        doors |= area if look in ("open", "shut", "locked", "secret") else NOWHERE
        if look in _SIGNS:
            signs |= {at: (_SIGNS[look][0] or view.labels[at], _SIGNS[look][1]) for at in area}
    signs |= {view.front: ("@", "party")} if view.front else {}
    left, top = 2 * HALF * view.first.column - 2 * HALF, ROW * view.first.row - ROW
    columns, rows = view.last.column - view.first.column + 3, view.last.row - view.first.row + 2
    return Drawing(
        title,
        f"{left} {top} {2 * HALF * columns} {ROW * rows}",
        2 * columns,
        outline(rock),
        outline(floor & view.seen),
        outline(floor - view.seen),
        outline(doors),
        _line(ways),
        [(*middle(at), *sign) for at, sign in sorted(signs.items())],
    )


def _levels(history: History, secret_ways: bool) -> Iterator[tuple[State, list[list[Hex]]]]:
    """Each as the party last left it, and the ways of whoever went first there."""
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
    return [_drawing(view.title, view, ways) for view, ways in views if view]


def players_maps(history: History) -> list[Drawing]:
    views = ((players_view(state).ground, ways) for state, ways in _levels(history, secret_ways=False))
    titled = enumerate(((view, ways) for view, ways in views if view), 1)
    return [_drawing(_("Map") + f" {number}", view, ways) for number, (view, ways) in titled]
