"""What a dungeon does after every command: traps spring, the party looks around, and monsters come."""

from typing import Literal

from attrs import frozen

from engine.board.areas import Area
from engine.board.board import Board, DoorSet
from engine.board.crowding import make_room
from engine.board.hexes import Hex
from engine.core.events import Event
from engine.core.ruleset import setting
from engine.core.state import State
from engine.core.table import Table
from engine.dungeon.doors import Battered
from engine.dungeon.entering import cut_level, leave_level
from engine.dungeon.formation import front_hex, party_of
from engine.dungeon.memory import (
    Delving,
    RoomChanged,
    RoomMarked,
    TrapMarked,
    is_mapped,
    layout_if_any,
    layout_of,
    memory_of,
    site_of,
)
from engine.dungeon.prowling import check_for_wanderers, come_nearer, make_noise
from engine.dungeon.refuge import take_refuge
from engine.dungeon.rekeying import follow_the_key
from engine.dungeon.residents import meet_those_here, occupied_rooms
from engine.dungeon.searching import NoticePlace
from engine.dungeon.sight import draw, look, optics
from engine.dungeon.traps import tread
from engine.turns.moves import Moved
from engine.turns.rounds import FightEnded, RoundBegan

Reason = Literal[
    "", "room", "creature", "trap", "locked", "trapped door", "dark", "blocked", "apart", "way out"
]


@frozen
class Halted(Event):
    """A walk is over, and the party has looked around."""

    tag = "halted"
    fathoms: int = 0
    seconds: int = 0
    reason: Reason = ""
    at: Hex | None = None
    """Of what stopped it."""
    short: bool = False
    """It has not got to where it was going."""


def look_around(table: Table, with_eyes: bool = True) -> None:
    """See, take note of the room, and meet whoever is there."""
    if is_mapped(table.state):
        if with_eyes:
            look(table)
        front = front_hex(table.state)
        if front and (room := layout_of(table.state).room_at(front)) != site_of(table.state).room:
            table.emit(RoomChanged(room))
    new = [
        room for room in occupied_rooms(table.state) if room not in memory_of(table.state).rooms("visited")
    ]
    for room in new:
        table.emit(RoomMarked(room, "visited"))
    meet_those_here(table)
    if new and setting(table.state, "notice-on-entering") and (party := party_of(table.state)):
        NoticePlace(tuple(member.id for member in party)).run(table)


def _sight_may_differ(before: State, table: Table) -> bool:
    old, new = before.part(Board), table.state.part(Board)
    same_map = old.floor is new.floor and old.doors is new.doors and before.book is table.book
    marked = any(isinstance(event, TrapMarked) for event in table.events)
    return not same_map or marked or optics(before) != optics(table.state)


def keep_up(before: State, table: Table) -> None:
    """Rolls that the players do not see come last, so that they shift none that they do."""
    follow_the_key(before, table)
    if not table.state.part(Delving).inside:
        return
    if not (layout := layout_if_any(table.state)):
        leave_level(table, for_good=True)  # A save of format 2 may have lost the level.
        return
    cut_level(table)
    if layout.plan and not is_mapped(table.state):
        return  # A forecast has cleared the map away.
    make_room(before, table)
    events = list(table.events)
    for event in events if layout.plan else ():
        if isinstance(event, Moved) and event.who in table.state.creatures:
            tread(table, event.who, event.via)
        elif (
            isinstance(event, DoorSet)
            and event.state != "secret"
            and event.hexes[0] in before.part(Board).doors.secret
        ):
            draw(table, Area.of(event.hexes) & memory_of(table.state).players_map.seen)
    if layout.plan and any(isinstance(event, FightEnded) for event in events):
        take_refuge(table)
    if not any(isinstance(event, Halted) for event in events):
        look_around(table, _sight_may_differ(before, table))
    a_round_has_passed = any(isinstance(event, RoundBegan) and event.number > 1 for event in events)
    if a_round_has_passed:
        come_nearer(table)  # Those who hear the noise only now have the next round to walk in.
    if a_round_has_passed or any(isinstance(event, Battered) for event in events):
        make_noise(table)
        if not table.state.fight:
            come_nearer(table)
    if not table.state.fight:
        check_for_wanderers(table)
