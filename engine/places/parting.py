"""A party that splits between levels or places.

Those who stay are away until the others come back, or they are sent on.
"""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import frozen

from engine.board.board import TokenLifted, token_of
from engine.board.hexes import Hex
from engine.characters.ranger import Master
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import Part, State
from engine.core.table import Command, Table
from engine.creatures.roster import AwayChanged
from engine.dungeon.entering import (
    Enter,
    LevelEntered,
    arrive_in,
    cut_level,
    leave_level,
    level_with,
    put_around,
)
from engine.dungeon.formation import party_of
from engine.dungeon.memory import Delving, layout_of, layouts, site_of
from engine.dungeon.plan import DOWN, UP
from engine.dungeon.upkeep import look_around
from engine.dungeon.walking import Go
from engine.places.distances import check_no_road_is_skipped
from engine.places.visiting import Arrived, Visit


class Site(NamedTuple):
    """What is on the table at one time."""

    dungeon: str
    level: int
    place: str


@frozen
class Waiting(Part):
    tag = "waiting"
    waits: bool = False
    dungeon: str = ""
    level: int = 0
    place: str = ""
    room: int = 0
    column: int = -1
    row: int = -1

    @property
    def site(self) -> Site:
        return Site(self.dungeon, self.level, self.place)


@frozen
class Parted(Event):
    """With no `where`, they are with the party again."""

    tag = "parted"
    who: Who
    where: Waiting = Waiting()

    def apply(self, state: State) -> State:
        state = TokenLifted(self.who).apply(state) if token_of(state, self.who) else state
        return AwayChanged(self.who, self.where.waits).apply(state).set_part(self.who, self.where)


def site_now(state: State) -> Site:
    delving = state.part(Delving)
    return Site(delving.inside, site_of(state).level if delving.inside else 0, delving.place)


def is_waiting(state: State, who: int) -> bool:
    return state[who].away and state[who].part(Waiting).waits


def _stay(table: Table, whos: Iterable[int]) -> None:
    site, room = site_now(table.state), site_of(table.state).room
    for who in list(whos):
        token = token_of(table.state, who) if site.dungeon else None
        table.emit(Parted(who, Waiting(True, *site, room, *(token.at if token else (-1, -1)))))


def _rejoin(table: Table) -> None:
    """Whoever waits on this level or in this place."""
    site = site_now(table.state)
    for creature in list(table.state.creatures.values()):
        where = creature.part(Waiting)
        if is_waiting(table.state, creature.id) and where.site == site:
            table.emit(Parted(creature.id))
            if site.dungeon and layout_of(table.state).plan and where.column >= 0:
                put_around(table, [creature.id], Hex(where.column, where.row))


def _turn_to(table: Table, where: Waiting) -> None:
    """Put the site of those who wait there on the table."""
    _stay(table, (member.id for member in party_of(table.state)))
    czech = site_of(table.state).czech
    if table.state.part(Delving).inside:
        leave_level(table, for_good=table.state.part(Delving).inside != where.dungeon)
    table.emit(
        LevelEntered(where.dungeon, where.level, "in", czech) if where.dungeon else Arrived(where.place)
    )
    if where.dungeon:
        cut_level(table)
    _rejoin(table)
    if where.dungeon and not layout_of(table.state).plan:
        arrive_in(table, [], where.room)
    if where.dungeon:
        look_around(table)


@frozen
class Apart(Command):
    """A command that takes the party somewhere, for only some of it or for all who are together."""

    going: Command
    only: tuple[int, ...] = ()

    def _leaves_the_site(self, state: State) -> bool:
        if not isinstance(self.going, Go):
            return True
        goal, layout = self.going.goal, layout_of(state)
        if isinstance(goal, int):
            return level_with(layouts(state), layout.index, goal) != layout.index
        stairs = (
            [goal]
            if isinstance(goal, Hex)
            else layout.sign({"up": UP, "down": DOWN}[goal])
            if goal in ("up", "down")
            else []
        )
        return any(end and end.level != layout.index for end in map(layout.stairs.get, stairs))

    def run(self, table: Table) -> None:
        if table.state.fight and self.only:
            raise Refusal("journeys.in_fight")
        if waiting := [who for who in self.only if is_waiting(table.state, who)]:
            _turn_to(table, table[waiting[0]].part(Waiting))
        if isinstance(self.going, Visit | Enter):
            goal = self.going.place if isinstance(self.going, Visit) else self.going.name
            check_no_road_is_skipped(table, goal)
        if self.only and self._leaves_the_site(table.state):
            party = party_of(table.state)
            _stay(
                table, (c.id for c in party if c.id not in self.only and c.part(Master).who not in self.only)
            )
        self.going.run(table)
        _rejoin(table)
