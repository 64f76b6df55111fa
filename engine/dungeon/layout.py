"""A level's key laid over its plan: where each creature, trap, door and flight of stairs is."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import chain, islice, pairwise, repeat
from typing import NamedTuple

from attrs import define, evolve, field

from engine.board.areas import NOWHERE, Area
from engine.board.board import spreading
from engine.board.doors import NO_DOORS, Doors
from engine.board.hexes import Hex
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.dungeon.key import DUNGEONS, DoorKey, Dungeon, Level, Room, TrapKey
from engine.dungeon.plan import DOORS, DOWN, ENTRANCE, TRAP, UP, Plan, read_plan
from engine.encounters.prepared import Group


class Spot(NamedTuple):
    level: int
    """Counted from 0."""
    at: Hex


class Post(NamedTuple):
    """Where one of a room's creatures waits until it is met."""

    at: Hex | None
    group: Group


@define(eq=False)
class Layout:
    index: int
    key: Level
    plan: Plan | None
    rooms: Mapping[int, Room]
    """Also those that only the plan has."""
    stairs: dict[Hex, Spot | None] = field(factory=dict)
    """None leads out of the dungeon."""

    def room_at(self, at: Hex) -> int:
        return self.plan.room_at(at) if self.plan else 0

    def area_of(self, room: int) -> Area:
        return self.plan.rooms.get(room, NOWHERE) if self.plan else NOWHERE

    def sign(self, sign: str) -> Area:
        return self.plan.signs[sign] if self.plan else NOWHERE

    def signed(self, at: Hex, signs: str) -> Hex | None:
        """The hex, if the plan has such a sign there. On a scaled plan, its character may be named too."""
        scaled = Hex(*(each * self.key.scale for each in at))
        return next((each for each in (at, scaled) for sign in signs if each in self.sign(sign)), None)

    def middle(self, room: int) -> Hex:
        area = self.area_of(room)
        first, last = area.corners
        middle = Hex((first.column + last.column) // 2, (first.row + last.row) // 2)
        return middle if middle in area else min(area, key=middle.distance)

    @cached_property
    def entrance(self) -> Hex | None:
        if not self.plan:
            return None
        numbers = [at for _number, at in sorted(self.plan.numbers.items())]
        return next(chain(self.sign(ENTRANCE), self.sign(UP), numbers, self.plan.floor), None)

    @cached_property
    def lit(self) -> Area:
        """With the walls around it."""
        if self.plan and self.key.lit:
            return self.plan.floor.grown()
        return Area.of(at for n, room in self.rooms.items() if room.lit for at in self.area_of(n)).grown()

    @cached_property
    def doors(self) -> Mapping[Hex, DoorKey]:
        drawn = self.plan.doors if self.plan else None
        named = ((self.signed(at, DOORS) or at, key) for key in self.key.doors for at in key.at)
        return {each: key for at, key in named for each in (drawn.whole(at) if drawn else ())}

    @cached_property
    def drawn_doors(self) -> Doors:
        """As the plan has them, but that the key may lock a plain one."""
        doors = self.plan.doors if self.plan else NO_DOORS
        return doors.changed(
            [at for at, key in self.doors.items() if key.locked and at in doors.shut], "locked"
        )

    @cached_property
    def traps(self) -> Mapping[Hex, TrapKey]:
        """Each has all its hexes in `at`. A sign with no key is the usual trap."""
        if not self.plan:
            return {}
        found: dict[Hex, TrapKey] = {}
        for key in (*(TrapKey(at=(at,)) for at in self.plan.places_of(TRAP)), *self.key.traps):
            hexes = tuple(each for at in key.at for each in self._trapped(self.plan, at))
            found |= dict.fromkeys(hexes, evolve(key, at=hexes))
        return found

    def _trapped(self, plan: Plan, at: Hex) -> tuple[Hex, ...]:
        if sign := self.signed(at, TRAP):
            return plan.drawn_as_one(sign)
        return plan.doors.whole(self.signed(at, DOORS) or at)

    @cached_property
    def trapped(self) -> Area:
        return Area.of(self.traps)

    @cached_property
    def room_traps(self) -> Mapping[int, TrapKey]:
        return {key.room: key for key in self.key.traps if not key.at}

    @cached_property
    def posts(self) -> Mapping[int, tuple[Post, ...]]:
        return {n: tuple(self._posts(room)) for n, room in self.rooms.items() if room.creatures}

    def _posts(self, room: Room) -> Iterator[Post]:
        """Those with no hex of their own spread out from their group's last, or from the room's middle."""
        taken = {at for group in room.creatures for at in group.at} | {self.entrance}
        for group in room.creatures:
            hexes: Iterator[Hex | None] = repeat(None)
            if self.plan:
                start = group.at[-1] if group.at else self.middle(room.number)
                around = spreading(start, self.area_of(room.number).__contains__)
                hexes = chain(group.at, (at for at in around if at not in taken), repeat(start))
            for at in islice(hexes, group.count):
                taken.add(at)
                yield Post(at, group)

    @cached_property
    def in_the_open(self) -> Mapping[Hex, int]:
        """The posts of those who do not hide, each with its room."""
        return {p.at: n for n, posts in self.posts.items() for p in posts if p.at and not p.group.hidden}

    @cached_property
    def manned(self) -> Area:
        return Area.of(self.in_the_open)


def _layout(index: int, key: Level) -> Layout:
    plan = read_plan(key.plan, key.scale) if key.plan else None
    rooms = {number: Room(number=number) for number in (plan.numbers if plan else ())}
    return Layout(index, key, plan, dict(sorted((rooms | {room.number: room for room in key.rooms}).items())))


def _join(layouts: tuple[Layout, ...], one: Spot, other: Spot | None) -> None:
    for start, end in ((one, other), (other, one)):
        if start and (plan := layouts[start.level].plan):
            layouts[start.level].stairs |= dict.fromkeys(plan.drawn_as_one(start.at), end)


def _loose_ends(layout: Layout, sign: str) -> list[Spot]:
    places = layout.plan.places_of(sign) if layout.plan else ()
    return [Spot(layout.index, at) for at in places if at not in layout.stairs]


def _stairs_at(layout: Layout, at: Hex) -> Spot:
    if not layout.plan:
        raise Refusal("dungeon.no_plan", key="stairs")
    if not (found := layout.signed(at, UP + DOWN)):
        raise layout.plan.refusal("plan.no_stairs", at, text=str(at))
    return Spot(layout.index, found)


def _join_stairs(layouts: tuple[Layout, ...]) -> None:
    """By the key; then each `>` to the next level's `<`, in reading order; then parts of one plan."""
    for layout in layouts:
        for key in layout.key.stairs:
            if key.level > len(layouts):
                raise Refusal("dungeon.no_level", key="stairs", level=key.level)
            there = layouts[key.level - 1] if key.level else layout
            for at in key.at:
                _join(layouts, _stairs_at(layout, at), _stairs_at(there, key.to[0]) if key.to else None)
    for upper, lower in pairwise(layouts):
        for down, up in zip(_loose_ends(upper, DOWN), _loose_ends(lower, UP), strict=False):
            _join(layouts, down, up)
    for layout in layouts:
        for down in _loose_ends(layout, DOWN):
            assert layout.plan and layout.entrance
            near = {layout.plan.region_at(down.at), layout.plan.region_at(layout.entrance)}
            apart = (up for up in _loose_ends(layout, UP) if layout.plan.region_at(up.at) not in near)
            _join(layouts, down, next(apart, None))
        for up in _loose_ends(layout, UP):
            _join(layouts, up, None)


def lay_out(dungeon: Dungeon) -> tuple[Layout, ...]:
    layouts = tuple(_layout(index, level) for index, level in enumerate(dungeon.levels))
    _join_stairs(layouts)
    return layouts


@lru_cache(maxsize=8)
def layouts_of(book: Rulebook, name: str) -> tuple[Layout, ...]:
    return lay_out(book[DUNGEONS][name])
