"""Searching, noticing and listening, with the numbers of the place. Each rolls once, for all of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple

from attrs import field, frozen

from engine.adventuring.perception import Sought, alertness, perception, searching_time
from engine.belongings.loot import no_loot_waits
from engine.board.areas import NOWHERE, Area
from engine.board.board import Board, board_of, set_door, token_of
from engine.board.hexes import Hex
from engine.characters.deeds import Tried, finish, set_about
from engine.characters.thief import Skill, Task, tasks_at_hand
from engine.core.events import Event
from engine.core.purposes import purpose_named
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.state import SHIFT, Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term, total
from engine.core.things import PURSE
from engine.creatures.vulnerability import nature
from engine.dungeon import traps
from engine.dungeon.doors import door_key
from engine.dungeon.key import TrapKey
from engine.dungeon.memory import RoomMarked, layout_if_any, layout_of, memory_of
from engine.dungeon.prowling import Drawn, is_on_its_way
from engine.dungeon.residents import call_to_the_table, dwellers
from engine.dungeon.sight import draw, is_out_of_sight
from engine.dungeon.surroundings import Surroundings, doors_at_hand, flood, rooms_in, surroundings
from engine.encounters.treasure import GuardedTreasure, take_guarded_treasure
from engine.turns.budget import those_able


@frozen
class DoorFound(Event):
    tag = "door-found"
    at: Hex
    who: Who = 0


@frozen
class Heard(Event):
    """From one room, or from the corridors."""

    tag = "heard"
    room: int = 0
    creatures: Mapping[str, int] = field(factory=dict)


class Secret(NamedTuple):
    sought: Sought
    plainness: int
    find: Callable[[Table, int], None]


def _find_door(at: Hex, table: Table, who: int) -> None:
    doors = table.state.part(Board).doors
    if at in doors.secret:
        table.emit(DoorFound(at, who))
        set_door(table, at, "locked" if door_key(table.state, at).locked else "shut")
        draw(table, Area.of(doors.whole(at)))


def _find_trap(trap: TrapKey, table: Table, who: int) -> None:
    if traps.is_armed(table.state, trap) and not traps.is_found(table.state, trap):
        traps.mark_found(table, trap, who)


def _find_treasure(room: int, table: Table, who: int) -> None:
    if room not in memory_of(table.state).rooms("treasure found"):
        table.emit(RoomMarked(room, "treasure found"))


def _has_treasure(state: State, room: int) -> bool:
    key = layout_of(state).rooms.get(room)
    return bool(key and key.treasure) and room not in memory_of(state).rooms("looted")


def traps_in(state: State, around: Surroundings) -> list[TrapKey]:
    """The armed ones, the nearest first."""
    hexes = sorted(around.reach & layout_of(state).trapped, key=around.at.distance) if around.at else []
    return [*traps.armed_on(state, hexes), *filter(None, [traps.guard_of(state, around.room)])]


def _secrets(state: State, around: Surroundings) -> Iterator[Secret]:
    for trap in traps_in(state, around):
        if not traps.is_found(state, trap):
            yield Secret("mechanisms", trap.plainness, partial(_find_trap, trap))
    for at in around.reach & state.part(Board).doors.secret:
        yield Secret("objects", door_key(state, at).plainness, partial(_find_door, at))
    if _has_treasure(state, around.room):
        plainness = layout_of(state).rooms[around.room].plainness
        if plainness is not None and around.room not in memory_of(state).rooms("treasure found"):
            yield Secret("objects", plainness, partial(_find_treasure, around.room))


def _roll_for(
    table: Table,
    whos: Sequence[int],
    deed: str,
    secrets: Sequence[Secret],
    skill: Callable[[State, Creature, Sought], list[Term]],
    usually: Sought = "objects",
) -> None:
    """The log shows each roll against its best chance."""
    found: dict[Secret, int] = {}
    for who in whos:
        own = partial(skill, table.state, table[who])
        chances = {secret: [*own(secret.sought), Term("plainness", secret.plainness)] for secret in secrets}
        best = max(chances.values(), key=total, default=own(usually))
        table.chance(purpose_named(deed), who, best)
        rolled = table.last_roll.natural
        found = {secret: who for secret, chance in chances.items() if rolled <= total(chance)} | found
    table.emit(Tried(tuple(whos), deed, bool(found), secret=True))
    for secret in filter(found.__contains__, secrets):
        secret.find(table, found[secret])


def _rummage(table: Table, who: int, room: int, thoroughly: bool) -> None:
    """Treasure that has been found is taken, unless a known trap guards it. An unknown one springs."""
    if (
        thoroughly
        and _has_treasure(table.state, room)
        and layout_of(table.state).rooms[room].plainness is None
    ):
        _find_treasure(room, table, who)
    rich = _has_treasure(table.state, room)
    found = rich and room in memory_of(table.state).rooms("treasure found")
    if not (guard := traps.guard_of(table.state, room)):
        if found:
            traps.take_treasure(table, room)
    elif traps.is_found(table.state, guard):
        if found:
            table.notice("dungeon.treasure_trapped")
    elif found or (thoroughly and not rich):
        traps.set_off(table, guard, [who])


@no_loot_waits.add()
def _help_oneself(table: Table, carrier: int) -> None:
    """With no foe left in sight, the treasure that takes no finding is taken. A trap on it springs."""
    state = table.state
    foes = (c for c in state.creatures.values() if c.side == "enemy" and not c.hidden)
    if state.fight or not layout_if_any(state) or any(foe.fighting for foe in foes):
        return
    room = surroundings(state, carrier).room
    if not _has_treasure(state, room):
        return
    if layout_of(state).rooms[room].plainness is None:
        _find_treasure(room, table, carrier)
    if room not in memory_of(table.state).rooms("treasure found"):
        return
    if not (guard := traps.guard_of(state, room)):
        traps.take_treasure(table, room)
    elif carrier == PURSE:
        raise Refusal("dungeon.treasure_trapped")
    else:
        traps.set_off(table, guard, [carrier])


@frozen
class SearchPlace(Command):
    """The room or the stretch of corridor where the first searcher is."""

    actors: tuple[int, ...]
    sought: Sought | None = None
    area: int = 0

    def run(self, table: Table) -> None:
        searchers = those_able(table, self.actors)
        around = surroundings(table.state, searchers[0], self.area)
        seconds = searching_time(len(around.floor) or self.area or 1, len(searchers))
        set_about(table, searchers, seconds)
        secrets = [secret for secret in _secrets(table.state, around) if self.sought in (None, secret.sought)]
        deed = f"search for {self.sought}" if self.sought else "search"
        _roll_for(table, searchers, deed, secrets, perception, self.sought or "objects")
        if self.sought != "mechanisms":
            _rummage(table, searchers[0], around.room, thoroughly=True)
        finish(table, seconds)


@frozen
class NoticePlace(Command):
    actors: tuple[int, ...]

    def run(self, table: Table) -> None:
        whos = those_able(table, self.actors)
        around = surroundings(table.state, whos[0])
        secrets = list(_secrets(table.state, around))
        _roll_for(
            table, whos, "chance discovery", secrets, lambda state, creature, _: alertness(state, creature)
        )
        _rummage(table, whos[0], around.room, thoroughly=False)


def _earshot(state: State, who: int) -> tuple[Area, set[int]]:
    """Behind the door that it stands at, or else all around its room. A second shut door stops the sound."""
    around, board = surroundings(state, who), state.part(Board)
    if not around.at or board.floor is None:
        return NOWHERE, {around.room}
    doors = doors_at_hand(state, who, "shut", "locked")
    beside = [at for at in doors if around.at.distance(at) == 1]
    own = around.floor if around.room or beside else NOWHERE
    start = Area.of(each for at in beside or doors for each in board.doors.whole(at))
    passable = board.floor - board.doors.closed - own
    heard = flood(start if beside else start | around.floor, passable, setting(state, "earshot")) - own
    return heard, rooms_in(state, heard) - {around.room or -1}


def _sounds(state: State, area: Area, rooms: set[int]) -> Iterator[tuple[int, Heard]]:
    """Each with its plainness. The undead and those who lie in wait make none."""
    layout = layout_of(state)
    unseen = [(c, token_of(state, c.id)) for c in state.creatures.values() if is_out_of_sight(state, c.id)]
    there = [*dwellers(state, rooms), *((c, t.at, layout.room_at(t.at)) for c, t in unseen if t)]
    for number in sorted(rooms):
        key, names = layout.rooms.get(number), Counter[str]()
        for creature, at, room in there:
            stirs = creature.fighting and not creature.hidden and nature(state, creature) != "undead"
            names[creature.sheet.name] += bool(room == number and stirs and (room or at in area))
        if +names or (key and key.sound and not key.creatures):
            loudness = key.loudness if key and key.loudness is not None else setting(state, "loudness")
            yield loudness, Heard(number, dict(+names))


@frozen
class Listen(Command):
    actors: tuple[int, ...]
    room: int = 0
    """Where there is no plan to say what is behind the door."""

    def run(self, table: Table) -> None:
        listeners = those_able(table, self.actors)
        if self.room and self.room not in layout_of(table.state).rooms:
            raise Refusal("dungeon.no_room", text=self.room)
        area, rooms = (NOWHERE, {self.room}) if self.room else _earshot(table.state, listeners[0])
        set_about(table, listeners, SHIFT)
        sounds = [
            Secret("objects", n, partial(_hear, heard)) for n, heard in _sounds(table.state, area, rooms)
        ]
        _roll_for(table, listeners, "listening", sounds, perception)
        finish(table, SHIFT)


def _hear(heard: Heard, table: Table, who: int) -> None:
    table.emit(heard)


def _search_by_skill(table: Table, who: int, sought: Sought) -> Task:
    around = surroundings(table.state, who)
    secrets = [secret for secret in _secrets(table.state, around) if secret.sought == sought]
    plainest = max((secret.plainness for secret in secrets), default=0)

    def done(margin: int, fatal: bool) -> None:
        for secret in secrets:
            if margin >= plainest - secret.plainness:
                secret.find(table, who)
        if sought == "objects":
            _rummage(table, who, around.room, thoroughly=margin >= 0)

    return Task([Term("plainness", plainest)], done)


def _disarm_by_skill(table: Table, who: int, trap: TrapKey) -> Task:
    """Ours: a fatal failure springs it."""

    def done(margin: int, fatal: bool) -> None:
        if margin >= 0:
            traps.disarm(table, trap, who)
        elif fatal:
            traps.set_off(table, trap, [who])

    return Task([Term("mechanism", trap.disarm)], done)


@tasks_at_hand.add()
def _thieving(table: Table, who: int, skill: Skill) -> Iterator[Task]:
    state = table.state
    if layout_if_any(state) and skill.use in ("finds objects", "finds mechanisms"):
        yield _search_by_skill(table, who, "objects" if skill.use == "finds objects" else "mechanisms")
    elif layout_if_any(state) and skill.use == "disarms":
        known = [trap for trap in traps_in(state, surroundings(state, who)) if traps.is_found(state, trap)]
        if not known:
            table.object("dungeon.no_known_trap")
        yield from (_disarm_by_skill(table, who, trap) for trap in known[:1])


def _trap_meant(state: State, at: Hex | None, who: int = 0) -> TrapKey:
    layout_of(state)
    found = traps.armed_on(state, [at]) if at else traps_in(state, surroundings(state, who))
    if not found:
        raise Refusal("dungeon.no_trap")
    return found[0]


def _call(table: Table, room: int) -> None:
    """A room's creatures join the table. In a fight, the enemies among them set out for the party."""
    before = table.state
    call_to_the_table(table, room)
    if any(is_on_its_way(table.state, who) for who in table.state.creatures.keys() - before.creatures.keys()):
        if before.fight:
            table.emit(Drawn(room))
        else:
            table.notice("dungeon.come_in_a_fight")


@frozen
class Discover(Command):
    """The GM's hand: the treasure here, the nearest trap, a hex's secret, or a room's creatures."""

    what: Hex | int | Literal["treasure", "trap"] = "treasure"

    def run(self, table: Table) -> None:
        state, what, told = table.state, self.what, len(table.events)
        room = surroundings(state).room if layout_if_any(state) else 0
        if isinstance(what, Hex) and what in board_of(state, what).doors.secret:
            _find_door(what, table, 0)
        elif isinstance(what, int):
            _call(table, what)
        elif what != "treasure":
            _find_trap(_trap_meant(state, what if isinstance(what, Hex) else None), table, 0)
        elif room and _has_treasure(state, room):
            _find_treasure(room, table, 0)
            if traps.guard_of(state, room):
                table.notice("dungeon.treasure_trapped")
            else:
                traps.take_treasure(table, room)
        elif state.part(GuardedTreasure).text:
            take_guarded_treasure(table)
        if len(table.events) == told:
            raise Refusal("dungeon.nothing_to_find")


@frozen
class SetOffTrap(Command):
    """The GM's hand springs a trap on these, or with nobody named makes it harmless."""

    targets: tuple[int, ...] = ()
    at: Hex | None = None

    def run(self, table: Table) -> None:
        trap = _trap_meant(table.state, self.at, *self.targets[:1])
        if self.targets:
            traps.set_off(table, trap, [who for who in self.targets if table[who].hp])
        else:
            traps.disarm(table, trap)
