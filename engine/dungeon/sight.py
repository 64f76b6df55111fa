"""What the party sees by its lights and infravision, and draws on its map."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from attrs import frozen

from engine.adventuring.light import flame_reach
from engine.board.areas import NOWHERE, Area
from engine.board.board import Board, token_of
from engine.board.hexes import Hex
from engine.board.sight import view_from
from engine.characters.classes import SENSES
from engine.characters.senses import escapes, is_sight, sense_of, sense_range
from engine.core.events import Event
from engine.core.ruleset import setting
from engine.core.state import Creature, Does, State
from engine.core.table import Table
from engine.dungeon.memory import Delving, Look, is_mapped, layout_of, memory_of, with_delving, with_memory
from engine.dungeon.plan import DOWN, UP

TOUCH = 1
"""So far anybody can feel the way in the dark."""


@frozen
class Saw(Event):
    """All that is in sight now."""

    tag = "saw"
    visible: Area = NOWHERE
    lit: Area | None = None
    """Set if only infravision shows the rest."""

    def apply(self, state: State) -> State:
        unlit = NOWHERE if self.lit is None else self.visible - self.lit
        return with_delving(state, visible=self.visible, unlit=unlit)


@frozen
class Mapped(Event):
    """The hexes that are new to the players, or have changed."""

    tag = "mapped"
    looks: Mapping[Look, Area]

    def apply(self, state: State) -> State:
        return with_memory(state, players_map=memory_of(state).players_map.redrawn(self.looks))


class Optics(NamedTuple):
    """All that sight depends on, besides the map."""

    eyes: list[tuple[Hex, int]]
    """Each with how far it sees in the dark."""
    lights: list[tuple[Hex, int]]
    bright: bool
    blackout: bool
    farthest: int


def optics(state: State) -> Optics:
    """The hidden neither see nor shine, since that would show on the players' map."""
    placed = [(state[who], t.at) for who, t in state.part(Board).tokens.items() if not state[who].hidden]
    party = [(c, at) for c, at in placed if c.side == "party" and not c.away]
    deeds = {deed for effect in state.effects for deed in effect.does}
    blackout = Does.NO_LIGHT in deeds or any(c.under(Does.NO_LIGHT) for c, _at in party)
    eyes, lights = [], []
    for creature, at in party:
        if creature.status == "up" and not creature.under(Does.SENSELESS):
            sense = sense_of(state, creature)
            sees = (
                sense_range(state, creature, sense, {}) if sense and is_sight(sense) and not blackout else 0
            )
            eyes.append((at, sees))
    for creature, at in placed:
        if creature.effects and not creature.away:
            spell = setting(state, "spell-light") if creature.under(Does.GOOD_LIGHT) else 0
            lights += [(at, reach)] if (reach := max(spell, flame_reach(state, creature))) else []
    return Optics(eyes, lights, Does.GOOD_LIGHT in deeds, blackout, setting(state, "sight"))


def _is_near(area: Area, at: Hex, fathoms: int) -> bool:
    columns = (1 << 2 * fathoms + 1) - 1 << at.column >> fathoms
    return any(area.rows.get(row, 0) & columns for row in range(at.row - fathoms, at.row + fathoms + 1))


def _seen_now(state: State) -> Saw:
    """A wall is lit only by a floor that is in sight, never from its other side."""
    board, lit_rooms = state.part(Board), layout_of(state).lit
    assert board.floor is not None
    eyes, lights, bright, blackout, farthest = optics(state)
    lit = in_view = by_warmth = NOWHERE
    for at, reach in lights:
        lit |= view_from(board, at, min(reach, farthest))
    for at, in_the_dark in eyes:
        reach = max((at.distance(light) + radius for light, radius in lights), default=TOUCH)
        reach = farthest if bright or _is_near(lit_rooms, at, farthest) else min(reach, farthest)
        in_view |= (view := view_from(board, at, reach))
        if in_the_dark := min(in_the_dark, farthest):
            by_warmth |= view if in_the_dark == reach else view_from(board, at, in_the_dark)
    if not bright:
        by_flame, by_room = (
            each & ((each & board.floor) - board.doors.closed).grown()
            for each in (in_view & lit, in_view & lit_rooms)
        )
        in_view = by_flame | by_room
    visible = (NOWHERE if blackout else in_view) | Area.of(at for at, _ in eyes).grown()
    return Saw(visible | by_warmth, visible if by_warmth - visible else None)


def _looks(state: State, hexes: Area) -> Iterator[tuple[Look, Area]]:
    """A hex has the first look that fits it."""
    board, memory, layout = state.part(Board), memory_of(state), layout_of(state)
    assert board.floor is not None
    left = (hexes & board.floor) - board.doors.secret
    yield "rock", hexes - left
    marks: tuple[tuple[Look, Area], ...] = (
        ("shut", board.doors.closed),
        ("open", board.doors.open),
        ("trap", memory.found_traps),
        ("spent", memory.spent_traps),
        ("up", layout.sign(UP)),
        ("down", layout.sign(DOWN)),
    )
    for look, area in marks:
        if area and (here := left & area):
            yield look, here
            left -= here
    yield "floor", left


def draw(table: Table, hexes: Area) -> None:
    """Put these hexes on the players' map, as they are now."""
    drawn = memory_of(table.state).players_map.looks
    news = {
        look: new for look, area in _looks(table.state, hexes) if (new := area - drawn.get(look, NOWHERE))
    }
    if news:
        table.emit(Mapped(news))


def look(table: Table) -> None:
    saw, delving = _seen_now(table.state), table.state.part(Delving)
    if saw != Saw(delving.visible, delving.visible - delving.unlit if delving.unlit else None):
        table.emit(saw)
    draw(table, saw.visible)


def would_be_seen(state: State, creature: Creature, at: Hex) -> bool:
    delving = state.part(Delving)
    if at in delving.unlit:
        return not all(escapes(state, s, creature) for s in state.book[SENSES].values() if is_sight(s))
    return at in delving.visible


def is_out_of_sight(state: State, who: int) -> bool:
    """Whether it stands in a part of a dungeon where the party cannot see it."""
    token = token_of(state, who) if is_mapped(state) and state[who].side != "party" else None
    return token is not None and not would_be_seen(state, state[who], token.at)


def strangers_in_view(state: State) -> set[int]:
    others = (c for c in state.creatures.values() if c.side != "party" and c.fighting and not c.hidden)
    return {c.id for c in others if token_of(state, c.id) and not is_out_of_sight(state, c.id)}
