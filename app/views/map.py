"""The map as plain values."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from app.views.key import level_title
from engine.board.areas import NOWHERE, Area
from engine.board.board import Board, token_of
from engine.board.doors import DOOR_STATES
from engine.board.hexes import Hex
from engine.combat.fire import burning_hexes, oiled_hexes
from engine.core.answers import TableAnswers
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.core.sheets import Sheet
from engine.core.state import Does, Side, State
from engine.core.table import Command, Table
from engine.creatures.absence import absent
from engine.dungeon.formation import front_hex
from engine.dungeon.layout import Layout
from engine.dungeon.memory import Delving, layout_of, memory_of
from engine.dungeon.plan import DOWN, UP
from engine.encounters.bringing import sheet_of
from engine.odds.attempts import attempt_at
from engine.tactics.catching import caught, friends_caught, hexes_caught
from engine.turns.moves import WAYS, before_move, reachable


class TokenView(NamedTuple):
    id: int
    at: Hex
    facing: int
    tag: str
    """Two characters, or a letter and a longer number."""
    side: Side
    down: bool = False
    hidden: bool = False


Layers = tuple[tuple[str, Area], ...]


class Aimed(NamedTuple):
    """What a line that is about to be played would strike."""

    creatures: tuple[int, ...] = ()
    friends: tuple[int, ...] = ()
    """Those of them whom its area would harm, though they are no foes."""
    area: frozenset[Hex] = frozenset()


NOTHING_AIMED = Aimed()


def aimed_by(state: State, command: Command) -> Aimed:
    attempt = attempt_at(state, command)
    if not attempt or not attempt.actors[0]:
        return NOTHING_AIMED
    if area := hexes_caught(state, command):
        return Aimed(
            tuple(caught(state, command)), tuple(friends_caught(state, attempt.actors[0], command)), area
        )
    return Aimed(attempt.targets)


class MapView(NamedTuple):
    first: Hex
    last: Hex
    """The corners of all that there is to draw."""
    layers: Layers
    """What each hex looks like. A later one covers an earlier."""
    tokens: tuple[TokenView, ...] = ()
    visible: Area | None = None
    """Set in a dungeon: what the party sees now."""
    seen: Area = NOWHERE
    labels: Mapping[Hex, str] = {}
    front: Hex | None = None
    """Where the party is."""
    scouts: tuple[int, ...] = ()
    title: str = ""
    names_hexes: bool = True
    """False for the players in a dungeon, where a hex's name would tell the size of the plan."""
    aimed: Aimed = NOTHING_AIMED

    @property
    def in_dungeon(self) -> bool:
        return self.visible is not None

    def look(self, at: Hex) -> str:
        return next((look for look, area in reversed(self.layers) if at in area), "rock")


def tags(labels: Iterable[str]) -> dict[str, str]:
    """Two characters for each label, different as far as its letters allow. A twin keeps its whole number."""
    given: dict[str, str] = {}
    for label in labels:
        twin = re.search(r" (\d{1,3}|[A-Z]{1,2})$", label)
        name = label[: twin.start() if twin else None]
        letters = [c for c in name if c.isalnum() and ord(c) < 0x1100] or ["?"]
        if twin:
            candidates = [letter.upper()[0] + twin[1] for letter in letters]
        else:
            candidates = [letters[0] + letter for letter in letters[1:]] or [letters[0] + " "]
        given[label] = next((tag for tag in candidates if tag not in given.values()), candidates[0])
    return given


@lru_cache(maxsize=4)
def _ground(columns: int, rows: int, walls: frozenset[Hex]) -> Layers:
    return ("floor", Area(dict.fromkeys(range(rows), (1 << columns) - 1))), ("rock", Area.of(walls))


def patch_layers(state: State) -> Layers:
    """Oil and fire, where there is any."""
    patches = ("oil", oiled_hexes(state)), ("fire", burning_hexes(state))
    return tuple((look, Area.of(hexes)) for look, hexes in patches if hexes)


def open_map(board: Board, *doors: tuple[str, Area]) -> MapView:
    """One that is not a dungeon's, and is all in sight."""
    layers = (*_ground(board.columns, board.rows, board.walls), *doors)
    return MapView(Hex(0, 0), Hex(board.columns - 1, board.rows - 1), layers)


def _initial(sheet: Sheet, czech: bool) -> str:
    return (sheet.cs if czech and sheet.cs else sheet.name)[0].lower() if ord(sheet.name[0]) < 0x1100 else "?"


@lru_cache(maxsize=4)
def _labels(
    layout: Layout, met: frozenset[int], book: Rulebook, czech: bool
) -> tuple[Mapping[Hex, str], Area, Area]:
    """Rooms' numbers, and the initials of those who have not been met; and where each kind is."""
    posts = (post for room, posts in layout.posts.items() if room not in met for post in posts)
    waiting = {p.at: _initial(sheet_of(book, p.group), czech) for p in posts if p.at}
    numbers = {at: str(number) for number, at in layout.plan.numbers.items()} if layout.plan else {}
    return {**waiting, **numbers}, Area.of(waiting), Area.of(numbers)


def _dungeon_map(state: State, board: Board, floor: Area, doors: Layers) -> MapView:
    layout, memory, delving = layout_of(state), memory_of(state), state.part(Delving)
    labels, waiting, numbers = _labels(layout, memory.rooms("met"), state.book, delving.site.czech)
    left = [
        (r.token.at, absent(state, who).creature.status) for who, r in memory.residents.items() if r.token
    ]
    layers = (
        *(("floor", floor), ("rock", floor.rim), ("up", layout.sign(UP)), ("down", layout.sign(DOWN))),
        ("fallen", Area.of(at for at, status in left if status != "up")),
        *(("hidden trap", layout.trapped), ("trap", memory.found_traps), ("spent", memory.spent_traps)),
        *(("waiting", waiting), ("left", Area.of(at for at, status in left if status == "up"))),
        *(("number", numbers), *doors),
    )
    return MapView(
        Hex(0, 0),
        Hex(board.columns - 1, board.rows - 1),
        layers,
        visible=delving.visible,
        seen=memory.players_map.seen,
        labels=labels,
        front=front_hex(state),
        scouts=delving.scouts,
        title=level_title(state, layout),
    )


def map_view(state: State) -> MapView | None:
    board = state.part(Board)
    if not board.columns:
        return None
    placed = [state[who] for who in board.tokens if not state[who].under(Does.GONE)]
    tag_of = tags(creature.label for creature in sorted(placed, key=lambda c: (c.hidden, c.id)))
    tokens = (
        TokenView(c.id, *board.tokens[c.id], tag_of[c.label], c.side, c.status != "up", c.hidden)
        for c in placed
    )
    doors = tuple((how, getattr(board.doors, how)) for how in DOOR_STATES)
    view = open_map(board, *doors) if board.floor is None else _dungeon_map(state, board, board.floor, doors)
    return view._replace(tokens=tuple(tokens), layers=(*view.layers, *patch_layers(state)))


def ways_to_move(state: State) -> list[str]:
    ways = state.book[WAYS].values()
    return [way.name for way in ways if way.name != "turn" and (not way.needs or way.needs in state.rules)]


def reachable_hexes(state: State, who: int, way: str) -> frozenset[Hex]:
    """Nothing if a rule forbids the move itself, such as a run with no run-up."""
    if not state.fight or not token_of(state, who):
        return frozenset()
    row = state.book[WAYS][way]
    try:
        before_move(Table(state, TableAnswers(Random())), who, row)
    except Refusal:
        return frozenset()
    return frozenset(reachable(state, who, row))
