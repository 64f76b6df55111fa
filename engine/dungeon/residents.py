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
from engine.core.effects import with_book
from engine.core.events import Event
from engine.core.sheets import Character
from engine.core.state import Creature, Effect, State
from engine.core.table import Table
from engine.creatures import labels
from engine.creatures.library import called
from engine.creatures.roster import Add, Removed, arrived, reveal
from engine.dungeon.formation import party_of
from engine.dungeon.memory import (
    Delving,
    Resident,
    RoomMarked,
    is_mapped,
    layout_if_any,
    layout_of,
    memory_of,
    site_of,
    with_delving,
    with_memory,
)
from engine.dungeon.sight import is_out_of_sight, would_be_seen
from engine.encounters.bringing import gathering, sheet_of
from engine.encounters.prepared import Group
from engine.turns.clock import ticking


@frozen
class LeftBehind(Event):
    tag = "left-behind"
    who: int
    room: int = 0

    def apply(self, state: State) -> State:
        c = state[self.who]
        resident = Resident(
            id=c.id,
            label=c.label,
            sheet=c.sheet,
            side=c.side,
            batch=c.batch,
            hp=c.hp,
            status=c.status,
            hidden=c.hidden,
            effects=tuple(evolve(effect, other=0) for effect in c.effects),
            since=state.clock,
            room=self.room,
            token=token_of(state, c.id) if is_mapped(state) else None,
        )
        state = Removed(c.id).apply(TokenLifted(c.id).apply(state))
        return with_memory(state, residents={**memory_of(state).residents, c.id: resident})


def _run_on(state: State, resident: Resident) -> tuple[Effect, ...]:
    """Its timed effects have run on meanwhile, some of them to 0."""
    gone = state.clock - resident.since
    return tuple(evolve(e, left=e.left and max(0, e.left - gone)) for e in resident.effects)


def _as_it_is_now(state: State, resident: Resident) -> Creature:
    return Creature(
        id=resident.id,
        label=resident.label,
        sheet=resident.sheet,
        side=resident.side,
        batch=resident.batch,
        hp=resident.hp,
        status=resident.status,
        hidden=resident.hidden,
        effects=tuple(effect for effect in _run_on(state, resident) if effect.left != 0),
    )


@frozen
class MetAgain(Event):
    tag = "met-again"
    who: int
    label: str
    hidden: bool = False

    def apply(self, state: State) -> State:
        residents = dict(memory_of(state).residents)
        resident = residents.pop(self.who)
        creature = evolve(
            _as_it_is_now(state, resident),
            label=self.label,
            hidden=self.hidden,
            effects=_run_on(state, resident),
        )
        state = with_book(with_memory(state, residents=residents).put(creature), state.book)
        return labels.taking(state, self.label, self.hidden)


@frozen
class UnseenChanged(Event):
    tag = "unseen"
    who: tuple[int, ...] = ()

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
    for each in memory.residents.values():
        if each.room in rooms:
            yield Dweller(_as_it_is_now(state, each), each.token.at if each.token else None, each.room)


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
            hexes = [] if labels.is_taken(table.state, sheet.name) else hexes[:1]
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


def meet_again(table: Table, resident: Resident) -> None:
    state, token = table.state, resident.token
    unseen = token is not None and not would_be_seen(state, _as_it_is_now(state, resident), token.at)
    hidden = resident.hidden or unseen
    label = labels.on_return(state, resident.label, resident.sheet.name, hidden)
    table.emit(MetAgain(resident.id, label, hidden))
    if token:
        _put(table, resident.id, *token)
    _keep_unseen(table, [resident.id] if hidden and not resident.hidden else [])
    effects.end_run_out(table, resident.id)
    if table[resident.id].present:
        arrived(table, [resident.id])


def call_to_the_table(table: Table, room: int) -> None:
    """All of a room's creatures, wherever the party is."""
    meet_room(table, room)
    for resident in memory_of(table.state).residents.values():
        if resident.room == room:
            meet_again(table, resident)


def occupied_rooms(state: State) -> list[int]:
    """Those that some of the party are in."""
    layout = layout_of(state)
    if not layout.plan:
        return [room] if (room := site_of(state).room) else []
    tokens = filter(None, (token_of(state, member.id) for member in party_of(state)))
    return sorted({layout.room_at(token.at) for token in tokens} - {0})


def meet_those_here(table: Table) -> None:
    """Whoever is in sight, or in a room with the party."""
    state = table.state
    layout, rooms, visible = layout_of(state), occupied_rooms(state), state.part(Delving).visible
    for resident in memory_of(state).residents.values():
        token = resident.token
        if token and token.at in visible:
            here = would_be_seen(state, _as_it_is_now(state, resident), token.at)
        else:
            here = False
        if here or (resident.room in rooms and (resident.status == "up" or not token)):
            meet_again(table, resident)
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
    """Those who are neither in sight nor in a room with the party, unless they still bleed or burn."""
    state = table.state
    layout, rooms, busy = layout_of(state), occupied_rooms(state), ticking(state)
    for creature in [c for c in state.creatures.values() if c.side != "party" and c.id not in but]:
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
