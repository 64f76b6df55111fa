"""A dungeon's creatures: they come to the table when they are met, and are put back when they are left."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import evolve, frozen

from engine.board.board import Board, TokenLifted, TokenPut, spreading, standing, token_of
from engine.board.facing import towards_foes
from engine.board.hexes import DIRECTIONS, Hex
from engine.characters.senses import felt_distance, sense_of, strangers
from engine.core import effects
from engine.core.events import Event
from engine.core.schema import Who
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.core.table import Table
from engine.creatures import labels
from engine.creatures.absence import absent, back_at_the_table, keep, off_the_table
from engine.creatures.library import called
from engine.creatures.roster import Add, Removed, arrived, label_on_return, reveal
from engine.dungeon.formation import party_of
from engine.dungeon.memory import (
    Delving,
    RoomMarked,
    Whereabouts,
    is_mapped,
    layout_if_any,
    layout_of,
    memory_of,
    site_of,
    with_delving,
    with_memory,
)
from engine.dungeon.sight import is_out_of_sight, would_be_seen
from engine.dungeon.stocking import stock_rooms
from engine.encounters.bringing import gathering, sheet_of
from engine.encounters.prepared import Group
from engine.turns.clock import ticking
from engine.turns.prisoners import is_prisoner


@frozen
class LeftBehind(Event):
    tag = "left-behind"
    who: Who
    room: int = 0

    def apply(self, state: State) -> State:
        who = self.who
        where = Whereabouts(self.room, token_of(state, who) if is_mapped(state) else None)
        state = Removed(who).apply(TokenLifted(who).apply(keep(state, state[who])))
        return with_memory(state, residents={**memory_of(state).residents, who: where})


def _as_it_is_now(state: State, who: int) -> Creature:
    return absent(state, who).as_at(state.clock)


@frozen
class MetAgain(Event):
    tag = "met-again"
    who: Who
    label: str
    hidden: bool = False

    def apply(self, state: State) -> State:
        residents = dict(memory_of(state).residents)
        del residents[self.who]
        state = with_memory(state, residents=residents)
        return back_at_the_table(state, self.who, label=self.label, hidden=self.hidden)


@frozen
class UnseenChanged(Event):
    tag = "unseen"
    who: tuple[Who, ...] = ()

    def apply(self, state: State) -> State:
        return with_delving(state, unseen=frozenset(self.who))


class Dweller(NamedTuple):
    """A creature of this level that is not at the table. One that has never been met has no id."""

    creature: Creature
    at: Hex | None
    room: int


def unborn(state: State, group: Group) -> Creature:
    sheet = called(sheet_of(state.book, group), site_of(state).czech)
    return Creature(id=0, label=sheet.name, sheet=sheet, side=group.side, hp=1, batch=0, hidden=group.hidden)


def dwellers(state: State, rooms: Iterable[int]) -> Iterator[Dweller]:
    """Room 0 is the corridors."""
    layout, memory, rooms = layout_of(state), memory_of(state), set(rooms)
    for room in sorted(rooms - memory.rooms("met")):
        yield from (Dweller(unborn(state, post.group), post.at, room) for post in layout.posts.get(room, ()))
    for who, each in memory.residents.items():
        if each.room in rooms:
            yield Dweller(_as_it_is_now(state, who), each.token.at if each.token else None, each.room)


def _keep_unseen(table: Table, whos: Iterable[int]) -> None:
    unseen = table.state.part(Delving).unseen
    if more := set(whos) - unseen:
        table.emit(UnseenChanged(tuple(sorted(unseen | more))))


def _put(table: Table, who: int, at: Hex, facing: int | None) -> None:
    """On the nearest free floor, unless it lies."""
    board, creature = table.state.part(Board), table[who]
    taken = standing(table.state) if creature.status == "up" else {}
    at = next((n for n in spreading(at, board.is_floor) if n not in taken and board.is_floor(n)), at)
    table.emit(TokenPut(who, at, (towards_foes(table.state, who, at) or 0) if facing is None else facing))


def _has_been_met(state: State, character: Character) -> bool:
    """Whether it is at the table or off it: there is only one of a character."""
    elsewhere = (c.label for c in off_the_table(state) if isinstance(c.sheet, Character))
    return labels.is_taken(state, character.name) or character.name in elsewhere


def bring(table: Table, placed: Sequence[tuple[Hex | None, Group]]) -> list[int]:
    """Those in sight join first and by themselves, so that neither labels nor dice tell of the others."""
    state, joined = table.state, list[int]()

    def is_hidden(each: tuple[Hex | None, Group]) -> bool:
        at, group = each
        return group.hidden or (at is not None and not would_be_seen(state, unborn(state, group), at))

    for (hidden, group), twins in groupby(
        sorted(placed, key=is_hidden), lambda each: (is_hidden(each), each[1])
    ):
        hexes, sheet, first = [at for at, _ in twins], unborn(state, group).sheet, table.state.last_id + 1
        if isinstance(sheet, Character):
            hexes = [] if _has_been_met(table.state, sheet) else hexes[:1]
        Add(sheet, len(hexes), hidden, group.side).run(table)
        whos = range(first, first + len(hexes))
        for who, at in zip(whos, hexes, strict=True):
            if at:
                _put(table, who, at, DIRECTIONS.index(group.facing) if group.facing else None)
        _keep_unseen(table, whos if hidden and not group.hidden else ())
        joined += whos
    return joined


def meet_room(table: Table, room: int) -> None:
    posts = layout_of(table.state).posts.get(room)
    if posts and room not in memory_of(table.state).rooms("met"):
        table.emit(RoomMarked(room, "met"))
        with gathering(table):
            bring(table, posts)


def meet_again(table: Table, who: int) -> None:
    state = table.state
    resident, token = _as_it_is_now(state, who), memory_of(state).residents[who].token
    unseen = token is not None and not would_be_seen(state, resident, token.at)
    hidden = resident.hidden or unseen
    label = label_on_return(table, resident, hidden)
    table.emit(MetAgain(who, label, hidden))
    if token:
        _put(table, who, *token)
    _keep_unseen(table, [who] if hidden and not resident.hidden else [])
    effects.end_run_out(table, who)
    if table[who].present:
        arrived(table, [who])


def call_to_the_table(table: Table, room: int) -> None:
    """All of a room's creatures, wherever the party is."""
    meet_room(table, room)
    for who, where in memory_of(table.state).residents.items():
        if where.room == room:
            meet_again(table, who)


def occupied_rooms(state: State) -> list[int]:
    """Those that some of the party are in."""
    layout = layout_of(state)
    if not layout.plan:
        return [room] if (room := site_of(state).room) else []
    tokens = filter(None, (token_of(state, member.id) for member in party_of(state)))
    return sorted({layout.room_at(token.at) for token in tokens} - {0})


def meet_those_here(table: Table) -> None:
    """Whoever is in sight, or in a room with the party."""
    stock_rooms(table)
    state = table.state
    layout, rooms, visible = layout_of(state), occupied_rooms(state), state.part(Delving).visible
    for who, where in memory_of(state).residents.items():
        token = where.token
        seen = token and token.at in visible and would_be_seen(state, _as_it_is_now(state, who), token.at)
        if seen or (where.room in rooms and (absent(state, who).creature.status == "up" or not token)):
            meet_again(table, who)
    manned = {layout.in_the_open[at] for at in visible & layout.manned} - memory_of(state).rooms("met")
    for dweller in dwellers(state, manned) if manned else ():
        if dweller.at and not dweller.creature.hidden and would_be_seen(state, dweller.creature, dweller.at):
            rooms.append(dweller.room)
    for room in rooms:
        meet_room(table, room)
    _reveal_those_in_sight(table)


def _reveal_those_in_sight(table: Table) -> None:
    unseen = table.state.part(Delving).unseen
    here = sorted(unseen & table.state.creatures.keys())
    if seen := {who for who in here if not table[who].hidden or not is_out_of_sight(table.state, who)}:
        for who in sorted(seen):
            reveal(table, who)
        table.emit(UnseenChanged(tuple(sorted(unseen - seen))))


def leave_behind(table: Table, everybody: bool = False, but: Container[int] = ()) -> None:
    """Those who are neither in sight nor in a room with the party, unless they still bleed or burn.

    Prisoners go with the party.
    """
    state = table.state
    layout, rooms, busy = layout_of(state), occupied_rooms(state), ticking(state)
    for creature in [c for c in state.creatures.values() if c.side != "party" and c.id not in but]:
        if is_prisoner(creature):
            continue
        token = token_of(state, creature.id)
        room = layout.room_at(token.at) if token and layout.plan else site_of(state).room
        if not (token if layout.plan else room):
            continue
        suffers = creature.hp and (creature.id in busy or any(effect.tick for effect in creature.effects))
        if everybody or (is_out_of_sight(state, creature.id) and room not in rooms and not suffers):
            table.emit(LeftBehind(creature.id, room))


@strangers.add()
def _those_not_at_the_table(state: State, creature: Creature) -> Iterator[tuple[Creature, int | None]]:
    layout, sense, own = layout_if_any(state), sense_of(state, creature), token_of(state, creature.id)
    if layout and layout.plan and sense and own:
        for other, at, _room in dwellers(state, (0, *layout.rooms)):
            near = at and other.present and own.at.distance(at) <= sense.range
            if at and near and (distance := felt_distance(state, creature, at) or 0) <= sense.range:
                yield evolve(other, label=f"{other.label} ({at})"), distance
