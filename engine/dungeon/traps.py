"""The traps of the key: springing and disarming them. Each works once, and only on the party."""

from collections.abc import Iterable, Iterator

from engine.board.areas import Area
from engine.board.hexes import Hex
from engine.core.state import Creature, State
from engine.core.table import Table
from engine.dungeon.key import TrapKey
from engine.dungeon.memory import RoomMarked, TrapMarked, layout_if_any, layout_of, memory_of
from engine.dungeon.sight import draw
from engine.encounters.treasure import make_loot
from engine.magic.springing import spring
from engine.turns.moves import hazards


def is_found(state: State, trap: TrapKey) -> bool:
    memory = memory_of(state)
    return trap.at[0] in memory.found_traps if trap.at else trap.room in memory.rooms("trap found")


def is_armed(state: State, trap: TrapKey) -> bool:
    memory = memory_of(state)
    return trap.at[0] not in memory.spent_traps if trap.at else trap.room not in memory.rooms("trap spent")


def armed_on(state: State, hexes: Iterable[Hex]) -> list[TrapKey]:
    layout = layout_if_any(state)
    found = {id(trap): trap for at in hexes if layout and (trap := layout.traps.get(at))}
    return [trap for trap in found.values() if is_armed(state, trap)]


def guard_of(state: State, room: int) -> TrapKey | None:
    """The armed trap on a room's treasure."""
    trap = layout_of(state).room_traps.get(room)
    return trap if trap and is_armed(state, trap) else None


def take_treasure(table: Table, room: int) -> None:
    table.emit(RoomMarked(room, "looted"))
    make_loot(table, layout_of(table.state).rooms[room].treasure)


def mark_found(table: Table, trap: TrapKey, who: int = 0) -> None:
    table.emit(TrapMarked("found", trap.at, trap.room, who))
    if trap.at:
        draw(table, Area.of(trap.at))


def _free_what_it_guarded(table: Table, trap: TrapKey) -> None:
    memory = memory_of(table.state)
    if trap.room in memory.rooms("treasure found") - memory.rooms("looted"):
        take_treasure(table, trap.room)


def disarm(table: Table, trap: TrapKey, who: int = 0) -> None:
    table.emit(TrapMarked("disarmed", trap.at, trap.room, who))
    _free_what_it_guarded(table, trap)


def set_off(table: Table, trap: TrapKey, victims: Iterable[int]) -> None:
    table.emit(TrapMarked("sprung", trap.at, trap.room))
    for who in victims:
        spring(table, [who], trap.roll)
    _free_what_it_guarded(table, trap)


def tread(table: Table, who: int, hexes: Iterable[Hex]) -> bool:
    """Whether it sprang any. A found trap is stepped over, but in a fight there is no time for that.

    Those who live here know their traps.
    """
    state = table.state
    traps = armed_on(state, hexes)
    if state[who].side != "party":
        for trap in traps:
            table.notice("dungeon.knows_the_trap", who=who, text=str(trap.at[0]))
        return False
    sprung = [trap for trap in traps if state.fight or not is_found(state, trap)]
    for trap in sprung:
        set_off(table, trap, [who] if table[who].hp else [])
    return bool(sprung)


@hazards.add()
def _found_traps(state: State, mover: Creature) -> Iterator[Hex]:
    if mover.side == "party" and layout_if_any(state):
        memory = memory_of(state)
        yield from (at for at in memory.found_traps if at not in memory.spent_traps)


def handle(table: Table, who: int, door: Iterable[Hex]) -> bool:
    """Whether working a door sprang a trap on it, found or not."""
    traps = armed_on(table.state, door) if table[who].side == "party" else []
    for trap in traps:
        set_off(table, trap, [who])
    return bool(traps)
