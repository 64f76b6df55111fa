"""Refusing a dungeon whose key and plan do not agree, when it is loaded."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from attrs import evolve

from engine.core import limits
from engine.core.charts import Rulebook, checks
from engine.core.refusal import Refusal
from engine.core.spelling import printable
from engine.dungeon.key import Dungeon, Level, Room
from engine.dungeon.layout import Layout, lay_out
from engine.dungeon.plan import DOORS, ENTRANCE, TRAP, Plan, read_plan
from engine.encounters.prepared import Group

T = TypeVar("T", Level, Room)


def _text(written: object, key: str) -> str:
    if isinstance(written, list) and all(isinstance(line, str) for line in written):
        written = "\n".join(written)
    if not isinstance(written, str):
        raise Refusal("content.not_text", text=str(written)[:40], key=key)
    return written.replace("\r\n", "\n")


def _in_paragraphs(row: T, *keys: str) -> T:
    """An empty line parts two paragraphs, and is kept."""
    texts = {key: re.split(r"\n\s*\n", _text(getattr(row, key), key)) for key in keys}
    tidy: dict[str, Any] = {
        key: "\n\n".join(filter(None, map(printable, each))) for key, each in texts.items()
    }
    return evolve(row, **tidy)


def _check_groups(groups: tuple[Group, ...], key: str) -> None:
    if any(bool(group.name) == bool(group.sheet) for group in groups):
        raise Refusal("dungeon.nameless", key=key)
    if sum(group.count for group in groups) > limits.CREATURES:
        raise Refusal("roster.full", key=key, limit=limits.CREATURES)
    if any(len(group.at) > group.count and not group.dice for group in groups):
        raise Refusal("encounter.spare_hexes", key=key)


@checks(Level)
def _check_level(level: Level, book: Rulebook) -> Level:
    if len(level.rooms) > limits.ROOMS:
        raise Refusal("dungeon.too_many_rooms", limit=limits.ROOMS)
    numbers = set()
    for room in level.rooms:
        if room.number in numbers:
            raise Refusal("dungeon.room_twice", room=room.number)
        numbers.add(room.number)
        _check_groups((*room.creatures, *room.mentions), f"room {room.number}")
    if level.wandering:
        _check_groups(level.wandering.creatures or (Group(),), "wandering")
    rooms = tuple(_in_paragraphs(room, "read", "read_cs", "notes", "notes_cs") for room in level.rooms)
    return evolve(
        _in_paragraphs(level, "notes", "notes_cs"), plan=_text(level.plan, "plan").rstrip(), rooms=rooms
    )


def _check_traps(layout: Layout) -> None:
    guarded = set()
    for trap in layout.key.traps:
        if bool(trap.at) == bool(trap.room):
            raise Refusal("dungeon.trap_nowhere", key="trap")
        if trap.room and trap.room not in layout.rooms:
            raise Refusal("dungeon.no_room", key="trap", text=trap.room)
        if trap.room in guarded:
            raise Refusal("dungeon.traps_in_room", key="trap", room=trap.room)
        if "roz" in trap.roll.tests and not trap.roll.level:
            raise Refusal("traps.no_maker", key="trap")
        guarded |= {trap.room} - {0}


def _check_against_plan(layout: Layout, plan: Plan) -> None:
    key = layout.key
    if not plan.floor:
        raise Refusal("plan.no_floor")
    for extra in plan.places_of(ENTRANCE)[1:]:
        raise plan.refusal("plan.two_entrances", extra)
    for room in key.rooms:
        if room.number not in plan.numbers:
            raise Refusal("plan.no_number", room=room.number)
        for group in room.creatures:
            for at in group.at:
                if at not in plan.floor or plan.doors.state(at):
                    name = group.sheet.name if group.sheet else group.name
                    raise plan.refusal("plan.creature_in_rock", at, text=str(at), room=room.number, name=name)
    for at in (at for trap in key.traps for at in trap.at):
        if at not in plan.floor and not layout.signed(at, TRAP + DOORS):
            raise plan.refusal("plan.trap_in_rock", at, text=str(at))
    for at in (at for door in key.doors for at in door.at):
        if not layout.signed(at, DOORS):
            raise plan.refusal("plan.no_door", at, text=str(at))


def _reached(layouts: tuple[Layout, ...]) -> set[tuple[int, int]]:
    """The regions of each level that a way in leads to. Below a level with no plan, its entrance is one."""
    doors_in = [
        (layout.index, layout.plan.region_at(at))
        for layout in layouts
        if layout.plan and layout.entrance
        for at in (
            *(at for at, leads_to in layout.stairs.items() if leads_to is None),
            *(
                [layout.entrance]
                if not layout.index or not layouts[layout.index - 1].plan
                else layout.sign(ENTRANCE)
            ),
        )
    ]
    reached = set(doors_in)
    for index, region in doors_in:
        plan = layouts[index].plan
        for at, to in layouts[index].stairs.items():
            there = layouts[to.level].plan if to else None
            if plan and to and there and plan.region_at(at) == region:
                fresh = {(to.level, there.region_at(to.at))} - reached
                reached |= fresh
                doors_in += fresh
    return reached


@contextmanager
def _on_level(dungeon: Dungeon, index: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        place = [f"level {index + 1}"] * (len(dungeon.levels) > 1) + [str(refusal.details.get("key", "plan"))]
        raise Refusal(refusal.code, **{**refusal.details, "key": ": ".join(place)}) from None


@checks(Dungeon)
def _check_dungeon(dungeon: Dungeon, book: Rulebook) -> Dungeon:
    if len(dungeon.levels) > limits.LEVELS:
        raise Refusal("dungeon.too_many_levels", limit=limits.LEVELS)
    for index, level in enumerate(dungeon.levels):
        with _on_level(dungeon, index):
            if level.plan:
                read_plan(level.plan, level.scale)
            elif not level.rooms:
                raise Refusal("dungeon.empty")
            elif level.doors or any(trap.at for trap in level.traps):
                raise Refusal("dungeon.no_plan", key="door" if level.doors else "trap")
    layouts = lay_out(dungeon)
    reached = _reached(layouts)
    for layout in layouts:
        with _on_level(dungeon, layout.index):
            _check_traps(layout)
            if plan := layout.plan:
                _check_against_plan(layout, plan)
                for number, at in sorted(plan.numbers.items()):
                    if (layout.index, plan.region_at(at)) not in reached:
                        raise plan.refusal("plan.no_way_in", at, room=number)
    return dungeon
