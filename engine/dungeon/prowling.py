"""Monsters that come by themselves: drawn by noise, or wandering. Every number here is ours."""

from itertools import groupby, islice
from typing import NamedTuple

from attrs import evolve, frozen

from engine.board.areas import NOWHERE, Area
from engine.board.board import Board, TokenPut, set_door, spreading, standing, token_of
from engine.board.hexes import Hex
from engine.board.routes import cheapest_way
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.ruleset import setting
from engine.core.state import SHIFT, Creature, State
from engine.core.table import Table
from engine.core.terms import Term
from engine.creatures.load import mobility
from engine.dungeon.doors import has_hands
from engine.dungeon.formation import front_hex, party_of
from engine.dungeon.key import DUNGEONS, Wandering
from engine.dungeon.memory import Delving, is_mapped, layout_of, site_of, with_site
from engine.dungeon.residents import (
    bring,
    dwellers,
    meet_again,
    meet_room,
    meet_those_here,
    unborn,
)
from engine.dungeon.sight import look, would_be_seen
from engine.dungeon.surroundings import rooms_in
from engine.dungeon.traps import tread
from engine.encounters.bringing import gathering
from engine.encounters.prepared import Group, settled

NOISE_ROLL = Purpose("noise", "hluk", is_an_attempt=False)
WANDERING_MONSTERS_ROLL = Purpose("wandering monsters", "potulné nestvůry", is_an_attempt=False)

FAR_ENOUGH = 5
"""Wanderers turn up out of sight, and if there is room, at least so many fathoms off."""


@frozen
class Drawn(Event):
    """Monsters are coming. Room 0 is the corridors."""

    tag = "drawn"
    room: int = 0
    wandering: bool = False


@frozen
class WanderersChecked(Event):
    tag = "wanderers-checked"
    clock: int

    def apply(self, state: State) -> State:
        return with_site(state, checked=self.clock)


def can_pass(state: State, creature: Creature) -> Area:
    board = state.part(Board)
    assert board.floor is not None
    barred = board.doors.locked | board.doors.secret if has_hands(state, creature) else board.doors.closed
    return board.floor - barred


def _party_hexes(state: State) -> list[Hex]:
    return [token.at for member in party_of(state) if (token := token_of(state, member.id))]


def _way_to_the_party(state: State, creature: Creature, start: Hex) -> list[Hex]:
    """Up to the nearest of them; empty if there is none, or it is far round."""
    passable, goals, most = can_pass(state, creature), _party_hexes(state), 3 * setting(state, "earshot")

    def distance(at: Hex) -> int:
        return min(map(at.distance, goals))

    def steps(at: Hex) -> list[tuple[Hex, int]]:
        return [(onto, 1) for onto in at.neighbours() if onto in passable and start.distance(onto) <= most]

    return (cheapest_way(start, steps, goals.__contains__, distance) or [start])[1:] if goals else []


def is_on_its_way(state: State, who: int) -> bool:
    """Whether it is an enemy at the table whom the party has not seen yet, and who can come nearer."""
    if who not in state.part(Delving).unseen or not is_mapped(state):
        return False
    creature, token = state[who], token_of(state, who)
    if not (token and creature.hidden and creature.fighting and creature.side == "enemy"):
        return False
    return len(_way_to_the_party(state, creature, token.at)) > 1


def _approach(table: Table, who: int, closed: Area) -> None:
    """An unseen creature comes on until it is seen.

    In a fight it goes by its mobility at most, and no further than into a door that was `closed`.
    """
    state, token = table.state, token_of(table.state, who)
    if not token or not table[who].hidden or not table[who].fighting:
        return
    way = _way_to_the_party(state, table[who], token.at)[:-1]
    here, stop = token.at, None
    for at in way[: mobility(state, table[who])] if state.fight else way:
        if table.state.part(Board).blocks(at):
            set_door(table, at, "open", who)
            look(table)
        facing, here = here.direction_to(at), at
        if not any(t.at == at and table[w].fighting for w, t in table.state.part(Board).tokens.items()):
            stop = TokenPut(who, at, facing)
            if would_be_seen(table.state, table[who], at):
                break
        if state.fight and at in closed:
            break
    if stop:
        table.emit(stop)
        tread(table, who, way[: way.index(stop.at) + 1])


def _come(table: Table, whos: list[int]) -> None:
    closed = table.state.part(Board).doors.closed
    for who in whos:
        _approach(table, who, closed)
    meet_those_here(table)


def come_nearer(table: Table) -> None:
    """The enemies who are at the table but unseen come towards the party."""
    if table.state.part(Board).floor is not None:
        waiting = sorted(table.state.part(Delving).unseen & table.state.creatures.keys())
        _come(table, [who for who in waiting if table[who].side == "enemy"])


def _earshot(state: State, floor: Area) -> tuple[Area, Area]:
    """Where the party's noise is heard along the ways: through one closed door at most, and through two."""
    doors = state.part(Board).doors
    open_floor, closed = floor - doors.closed, doors.closed - doors.secret
    heard = [Area.of(_party_hexes(state))] * 3  # By the number of doors passed.
    for _ in range(setting(state, "earshot")):
        heard = [
            area | (area.grown() & open_floor) | (((area & closed) | nearer).grown() & closed)
            for area, nearer in zip(heard, (NOWHERE, *heard), strict=False)
        ]
    return heard[1], heard[2]


def make_noise(table: Table) -> None:
    """Enemies within earshot who can get to the party may join the table, to come towards it.

    A second closed door halves the chance, and a third stops the sound.
    """
    state = table.state
    board, layout = state.part(Board), layout_of(state)
    if board.floor is None:
        return
    clear, earshot = _earshot(state, board.floor)
    rooms = {n for n in rooms_in(state, earshot) if not n or not layout.rooms[n].stays}
    restless = [d for d in dwellers(state, rooms) if d.creature.side == "enemy" and d.creature.fighting]
    for room, each in groupby(sorted(restless, key=lambda d: d.room), lambda d: d.room):
        band = [d for d in each if d.at and not d.creature.hidden and (room or d.at in earshot)]
        if not any(d.at and _way_to_the_party(state, d.creature, d.at) for d in band):
            continue
        percent = setting(state, "noise-percent")
        is_clear = bool(clear & layout.area_of(room)) if room else any(d.at in clear for d in band)
        chance = [Term("noise", percent), Term("closed doors", 0 if is_clear else -(percent // 2))]
        if table.chance(NOISE_ROLL, 0, chance).success:
            table.emit(Drawn(room))
            meet_room(table, room)
            for who in (d.creature.id for d in band if d.creature.id):
                meet_again(table, who)


def _wandering(state: State) -> Wandering | None:
    return layout_of(state).key.wandering or state.book[DUNGEONS][state.part(Delving).inside].wandering


def until_wanderers(state: State) -> int | None:
    """Seconds to the next check."""
    wandering = _wandering(state)
    return site_of(state).checked + wandering.every * SHIFT - state.clock if wandering else None


def _way_in(state: State, creature: Creature) -> Hex | None:
    """The nearest place out of sight from which it can get to the party."""
    front, visible, taken = front_hex(state), state.part(Delving).visible, standing(state)
    if not front:
        return None
    doors, near = state.part(Board).doors, spreading(front, can_pass(state, creature).__contains__)
    unseen = [
        at for at in islice(near, 2_000) if at not in visible and at not in taken and not doors.state(at)
    ]
    return next((at for at in unseen if front.distance(at) >= FAR_ENOUGH), unseen[-1] if unseen else None)


class Wanderers(NamedTuple):
    """Monsters that are going to come."""

    after: int
    """Seconds."""
    group: Group
    at: Hex | None


def roll_for_wanderers(table: Table, seconds: int = 0) -> Wanderers | None:
    """Roll once for each period that has gone by, or will in so many seconds, until some come."""
    wandering, due = _wandering(table.state), until_wanderers(table.state)
    if not wandering or due is None or due > seconds:
        return None
    period, groups = wandering.every * SHIFT, wandering.creatures
    chance = [Term("wandering monsters", wandering.chance)]
    checks = range(due, seconds + 1, period)
    after = next((at for at in checks if table.chance(WANDERING_MONSTERS_ROLL, 0, chance).success), None)
    found = None
    if after is not None:
        group = groups[
            table.roll(WANDERING_MONSTERS_ROLL, Dice(1, len(groups))).total - 1 if groups[1:] else 0
        ]
        at = _way_in(table.state, unborn(table.state, group)) if is_mapped(table.state) else None
        if at or not is_mapped(table.state):
            found = Wanderers(max(0, after), group, at)
        else:
            table.notice("dungeon.shut_out")
    until = found.after if found else seconds
    table.emit(WanderersChecked(table.state.clock + until - (until - due) % period))
    return found


def bring_wanderers(table: Table, wanderers: Wanderers) -> None:
    table.emit(Drawn(wandering=True))
    (group,) = settled(table, [evolve(wanderers.group, option=())])
    with gathering(table):
        joined = bring(table, [(wanderers.at, group)] * group.count)
    _come(table, joined)


def check_for_wanderers(table: Table) -> bool:
    """Make the checks that are due. Return whether any came."""
    if wanderers := roll_for_wanderers(table):
        bring_wanderers(table, wanderers)
    return bool(wanderers)
