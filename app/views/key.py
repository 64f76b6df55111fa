"""A dungeon's key, for the GM: a room, or the corridor that the party is in."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from app.text.glossary import key_name, row_name, signed, term
from app.text.language import N_, _, current, either
from app.text.lines import Line, Span, Style, listed, text_line
from app.views.places import place_lines, table_lines
from content.effect_lines.writing import write_effect
from engine.adventuring.traps import Trap
from engine.belongings.lots import gear_meant, split_count
from engine.belongings.lots import listed as parts_of
from engine.board.areas import Area
from engine.board.board import Board, token_of
from engine.board.hexes import Hex
from engine.campaign.notes import Notes, names
from engine.core.charts import Rulebook
from engine.core.state import State
from engine.dungeon.doors import door_key, door_strength
from engine.dungeon.key import DUNGEONS, PaperDoor, Room, TrapKey
from engine.dungeon.layout import Layout
from engine.dungeon.memory import Delving, layout_if_any, layouts, memory_of, site_of, with_site
from engine.dungeon.plan import DOORWAY, DOWN
from engine.dungeon.residents import dwellers
from engine.dungeon.surroundings import surroundings
from engine.dungeon.traps import is_armed, is_found
from engine.encounters.bringing import sheet_of
from engine.magic.effect_lines import line_of_holder
from engine.places.offers import Offer
from engine.places.rows import TABLES
from engine.places.visiting import place_of

DOOR_WORDS = {
    "open": N_("open door"),
    "shut": N_("shut door"),
    "locked": N_("locked door"),
    "secret": N_("secret door"),
}
_MOST = 20
"""Traps or doors of one room."""
_MOST_NOTES = 4


class KeyView(NamedTuple):
    title: str
    lines: tuple[Line, ...]
    readable: bool = False


def in_language(english: str, czech: str) -> str:
    return either(english or czech, czech)


def room_title(room: Room) -> str:
    name = in_language(room.name, room.cs)
    number = room.label or room.number
    return f"{number}. {name}" if name else _("Room {number}").format(number=number)


def level_title(state: State, layout: Layout) -> str:
    dungeon = state.book[DUNGEONS][state.part(Delving).inside]
    if len(dungeon.levels) == 1:
        return row_name(dungeon)
    own = "" if layout.key is dungeon else in_language(layout.key.name, layout.key.cs)
    return f"{row_name(dungeon)} · " + (own or _("level {number}").format(number=layout.index + 1))


def place_name(state: State) -> str:
    """Where the party is, if it is in a dungeon."""
    layout = layout_if_any(state)
    room = layout and layout.rooms.get(site_of(state).room)
    return " · ".join([level_title(state, layout), *([room_title(room)] if room else [])]) if layout else ""


def notes_on_room(state: State, room: Room) -> list[Line]:
    """The GM's notes that have its name, or its number after the word for a room."""
    called = [name for name in (room.name, room.cs) if name]
    called += [f"{word} {room.number}" for word in ("room", "místnost")]
    notes = (note.text for note in reversed(state.part(Notes).notes) if not note.struck)
    found = islice((text for text in notes if any(names(text, name) for name in called)), _MOST_NOTES)
    return [text_line(_("Note: {text}").format(text=text), "warning") for text in found]


def paragraphs(text: str, style: Style = "") -> list[Line]:
    return [text_line(paragraph, style) for paragraph in text.split("\n\n") if paragraph]


def roll_words(book: Rulebook, trap: Trap) -> str:
    return write_effect(line_of_holder(trap), book, current() == "cs")


def _thing(book: Rulebook, written: str) -> str:
    """With its count, as loot is listed. Money and dice stay as they are written."""
    name, count = split_count(book, written)
    row = gear_meant(book, name)
    return row_name(row) + (f" ×{count}" if count and count > 1 else "") if row else written


def _entry(label: str, style: Style, *parts: str) -> Line:
    first, *rest = [part for part in parts if part] or [""]
    return Line((Span(f"{label} ", style), Span(first), Span("".join(f" · {part}" for part in rest), "dim")))


def _figure(key: str, value: int) -> str:
    return f"{key_name(key)} {signed(value) if key in ('lock', 'disarm') else value}"


def _creatures(state: State, layout: Layout, room: int, here: bool) -> Iterator[Line]:
    """Those that wait there, and those of it that are at the table."""
    tokens = ((c, token_of(state, c.id)) for c in state.creatures.values() if here and c.side != "party")
    at_table = [c for c, token in tokens if (token and layout.room_at(token.at) == room) or not layout.plan]
    counts = Counter[Span]()
    for c in (*at_table, *(dweller.creature for dweller in dwellers(state, [room]))):
        hurt = f"{c.hp}/{c.max_hp}" if c.id and c.hp < c.max_hp else ""
        note = term(state.book, c.status) if c.status != "up" else _("hidden") if c.hidden else hurt
        counts[Span(c.sheet.name + (f" ({note})" if note else ""), c.side if c.fighting else "dim")] += 1
    if counts:
        kinds = (span._replace(text=f"{n}× {span.text}") if n > 1 else span for span, n in counts.items())
        yield Line((Span(_("Creatures") + " ", "dim"), *listed(kinds)))


def _treasure(state: State, room: Room) -> Iterator[Line]:
    if room.treasure:
        taken = room.number in memory_of(state).rooms("looted")
        things = ", ".join(_thing(state.book, part) for part in parts_of(room.treasure))
        plainness = "" if room.plainness is None else _figure("plainness", room.plainness)
        yield _entry(_("Treasure"), "dim" if taken else "good", things, _("taken") if taken else plainness)


def _trap(state: State, trap: TrapKey) -> Line:
    armed, found = is_armed(state, trap), is_found(state, trap)
    what = " ".join(filter(None, [in_language(trap.name, trap.cs), roll_words(state.book, trap.roll)]))
    return _entry(
        _("Trap") + (f" {trap.at[0]}" if trap.at else ""),
        "bad" if armed else "dim",
        what,
        _("harmless") if not armed else _("found") if found else _figure("plainness", trap.plainness),
        _figure("disarm", trap.disarm) if armed and trap.disarm else "",
    )


def _beyond(layout: Layout, hexes: tuple[Hex, ...], room: int) -> str:
    numbers = {layout.room_at(beside) for at in hexes for beside in at.neighbours()} - {0, room}
    return "".join(f" → {number}" for number in sorted(numbers))


def _door(state: State, layout: Layout, at: Hex, room: int) -> Line:
    doors, key = state.part(Board).doors, door_key(state, at)
    how = doors.state(at) or "open"
    locked = how == "locked" or (how == "secret" and key.locked)
    return _entry(
        str(at),
        "neutral" if how == "secret" else "warning",
        _(DOOR_WORDS[how]) + _beyond(layout, doors.whole(at), room),
        in_language(key.name, key.cs),
        _figure("plainness", key.plainness) if how == "secret" else "",
        _("strength {n}").format(n=door_strength(state, at)) if locked else "",
        _figure("lock", key.lock) if locked and key.lock else "",
        _thing(state.book, key.key) if locked else "",
    )


def _exits(state: State, layout: Layout, reach: Area, room: int) -> Iterator[Line]:
    doors, told = state.part(Board).doors, set[Hex]()
    for at in (reach & doors.closed) | (reach & doors.open):
        if at not in told and len(told) < _MOST * layout.key.scale**2:
            told.update(doors.whole(at))
            yield _door(state, layout, at, room)
    for at in islice(reach & layout.sign(DOORWAY), _MOST):
        if layout.plan and at == layout.plan.drawn_as_one(at)[0]:
            yield _entry(
                str(at), "warning", _("doorway") + _beyond(layout, layout.plan.drawn_as_one(at), room)
            )
    for at, leads_to in layout.stairs.items():
        if at in reach and layout.plan and at == layout.plan.drawn_as_one(at)[0]:
            way = _("stairs down") if at in layout.sign(DOWN) else _("stairs up")
            yield _entry(str(at), "warning", way, "" if leads_to else _("out of the dungeon"))


def _features(state: State, layout: Layout, floor: Area, room: int) -> Iterator[Line]:
    reach = floor.grown()
    traps = {id(layout.traps[at]): layout.traps[at] for at in reach & layout.trapped}
    yield from (
        _trap(state, trap) for trap in (*islice(traps.values(), _MOST), layout.room_traps.get(room)) if trap
    )
    yield from _exits(state, layout, reach, room)


def _paper_door(door: PaperDoor) -> Line:
    how = "secret" if door.secret else "locked" if door.locked else "shut"
    return _entry(_(DOOR_WORDS[how]), "neutral" if door.secret else "warning", door.name)


def offer_in_words(state: State, offer: Offer) -> str:
    """Empty if there is none."""
    named: list[str] = []
    for group in offer.creatures:
        count = f"{group.dice or group.count}× " if group.dice or group.count > 1 else ""
        words = count + row_name(sheet_of(state.book, group))
        if named and group.option and group.option[0] > 1:
            words = _("{one} or {other}").format(one=named.pop(), other=words)
        named.append(words)
    return ", ".join([*named, *filter(None, [offer.things])])


def _as_if_on(state: State, level: int) -> State:
    """A state to read another level's key in."""
    if level == site_of(state).level:
        return state
    state, plan = with_site(state, level=level), layouts(state)[level].plan
    return state.with_part(
        memory_of(state).board or (Board(doors=plan.doors, floor=plan.floor) if plan else Board())
    )


def room_key(state: State, level: int, room: Room) -> KeyView:
    here, layout = level == site_of(state).level, layouts(state)[level]
    state, read = _as_if_on(state, level), in_language(room.read, room.read_cs)
    sound = in_language(room.sound, room.sound_cs)
    lines = (
        *paragraphs(read, "typed"),
        *_creatures(state, layout, room.number, here),
        *paragraphs(in_language(room.notes, room.notes_cs)),
        *notes_on_room(state, room),
        *_treasure(state, room),
        *([_entry(_("Sound"), "dim", sound)] if sound else []),
        *_features(state, layout, layout.area_of(room.number), room.number),
        *map(_paper_door, room.doors),
        *(
            line
            for name in room.tables
            if (table := state.book[TABLES].get(name))
            for line in table_lines(table)
        ),
    )
    return KeyView(room_title(room), lines or (text_line(_("Empty."), "dim"),), bool(read))


def key_view(state: State) -> KeyView | None:
    """The place or the room.

    In a corridor, what is near, and then the room that was last entered or looked into.
    """
    if not (layout := layout_if_any(state)):
        place = place_of(state)
        if not place:
            return None
        return KeyView(row_name(place), tuple(place_lines(state, place)), bool(place.text or place.text_cs))
    site = site_of(state)
    if site.room in layout.rooms:
        return room_key(state, layout.index, layout.rooms[site.room])
    near = tuple(_features(state, layout, surroundings(state).floor, 0))
    if site.latest_room not in layout.rooms:
        return KeyView(
            _("Corridor"), (*near, *paragraphs(in_language(layout.key.notes, layout.key.notes_cs)))
        )
    latest = room_key(state, layout.index, layout.rooms[site.latest_room])
    heading = Line((Span(latest.title, "strong"),), "heading")
    rest = (line for line in latest.lines if line not in near)
    return KeyView(_("Corridor"), (*near, heading, *rest), latest.readable)
