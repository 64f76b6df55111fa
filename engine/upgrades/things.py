"""Formats 1 and 2 counted things under names. These events find the pieces that they meant."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal

from attrs import evolve, field, frozen

from engine.adventuring.camping import LaidAside
from engine.belongings.loot import LootFound, LootTaken, pockets
from engine.core.effects import EffectBegan, EffectEnded
from engine.core.events import Event
from engine.core.schema import Who
from engine.core.sheets import BodyPart
from engine.core.state import DAY, Effect, Part, State
from engine.core.things import (
    ARMOUR_SPOTS,
    GROUND,
    NOBODY,
    WEAPON_SPOTS,
    Spot,
    Thing,
    ThingMoved,
    held_by,
    holders,
    kit_of,
    moving,
    with_kit,
)
from engine.creatures import gear
from engine.creatures.handling import is_stacked
from engine.creatures.supplies import usual_ammunition


@frozen
class OldCounts(Part):
    """What the upgrade has to remember between events."""

    tag = "old-counts"
    is_carried_over = False
    worths: Mapping[str, int] = field(factory=dict)
    marked: Mapping[tuple[int, str], int] = field(factory=dict)
    """The piece that each mark is about, by the mark's bearer and name."""
    loose: Mapping[str, tuple[Thing, ...]] = field(factory=dict)
    """By kind, the pieces that were last lost. They may be on their way to another holder."""


def _remember(state: State, **changes: object) -> State:
    return state.with_part(evolve(state.part(OldCounts), **changes))  # type: ignore[arg-type]


def _is_marked(thing: Thing) -> bool:
    return bool(thing.used or thing.mana or thing.drained or thing.thirsts_until or thing.poison)


def _first_to_go(thing: Thing) -> tuple[int, ...]:
    """Spares go before what is in use, the soonest to spoil before the rest, and fresh before used."""
    spot = 0 if thing.spot in ("pack", "quiver", "belt") else 2 if thing.spot == "hand" else 1
    return spot, thing.due is None, thing.due or 0, _is_marked(thing), -thing.id


def _lose(state: State, holder: int, pieces: list[Thing], number: int) -> State:
    lost = list[Thing]()
    for thing in sorted(pieces, key=_first_to_go):
        if count := min(thing.count, number - sum(each.count for each in lost)):
            state = moving(state, thing, holder, NOBODY, count=count).apply(state)
            lost.append(evolve(thing, count=count, id=thing.id if count == thing.count else 0))
    return (
        _remember(state, loose={**state.part(OldCounts).loose, lost[0].kind: tuple(lost)}) if lost else state
    )


def _arrive(state: State, holder: int, thing: Thing, spot: Spot) -> State:
    thing = evolve(thing, spot=spot, laid_aside_from=None, unlisted=False)
    stacks = (held for held in held_by(state, holder) if held.is_like(thing))
    if spot in ("pack", "quiver") and is_stacked(state.book, thing.kind) and (stack := next(stacks, None)):
        thing = evolve(thing, id=stack.id)
    return (ThingMoved(thing, who=holder) if thing.id else moving(state, thing, NOBODY, holder)).apply(state)


def _gain(state: State, holder: int, kind: str, number: int, spot: Spot, handed_on: bool) -> State:
    old = state.part(OldCounts)
    loose = list(old.loose.get(kind, ()) if handed_on else ())
    while number:
        thing = loose.pop(0) if loose else Thing(kind=kind, count=number, worth=old.worths.get(kind))
        if thing.count > number:
            loose.insert(0, evolve(thing, count=thing.count - number))
            thing = evolve(thing, id=0, count=number)
        state, number = _arrive(state, holder, thing, spot), number - thing.count
    return _remember(state, loose={**old.loose, kind: tuple(loose)})


@frozen
class CountChanged(Event):
    """A holder has so many more or fewer of a kind of thing, on one of its sheet's lists."""

    tag = "old-count"
    who: Who
    item: str
    change: int
    on: Literal["items", "weapons", "ammo"] = "items"
    handed_on: bool = False
    """Somebody lost such a thing earlier in the same entry, and this is the same piece."""
    eaten: bool = False

    def apply(self, state: State) -> State:
        pieces = held_by(state, self.who).of_kind(self.item)
        if self.change < 0:
            return _lose(state, self.who, [thing for thing in pieces if self._is_listed(thing)], -self.change)
        if self.on != "weapons":
            spot: Spot = "quiver" if self.on == "ammo" else "pack"
            return _gain(state, self.who, self.item, self.change, spot, self.handed_on)
        for _piece in range(self.change):
            has_arms = held_by(state, self.who).at(*WEAPON_SPOTS) or state[self.who].part(LaidAside).aside
            spot = "belt" if has_arms else "hand"
            state = _gain(state, self.who, self.item, 1, spot, self.handed_on)
        return state

    def _is_listed(self, thing: Thing) -> bool:
        if self.on == "items":
            return thing.spot in ("pack", "worn", *ARMOUR_SPOTS) and not thing.unlisted
        return thing.spot in (WEAPON_SPOTS if self.on == "weapons" else ("quiver",))


@frozen
class ShotsLeft(Event):
    tag = "old-shots"
    who: Who
    weapon: str
    left: int

    def apply(self, state: State) -> State:
        kinds, kit = usual_ammunition(state.book, self.weapon), kit_of(state[self.who])
        stock = [thing for thing in kit.at("quiver") if thing.kind in kinds]
        change = self.left - sum(thing.count for thing in stock)
        return CountChanged(self.who, stock[0].kind if stock else kinds[0], change, "ammo").apply(state)


@frozen
class WornListed(Event):
    """The armour that it wears is among its `items` from now on."""

    tag = "worn-listed"
    who: Who

    def apply(self, state: State) -> State:
        kit = kit_of(state[self.who])
        things = (evolve(thing, unlisted=False) if thing.spot in ARMOUR_SPOTS else thing for thing in kit)
        return state.set_part(self.who, evolve(kit, things=tuple(things)))


@frozen
class CountedLootFound(Event):
    """The foes' coins and `items` are among these, with whatever was rolled."""

    tag = "old-loot"
    foes: tuple[Who, ...]
    coins: int = 0
    items: Mapping[str, int] = field(factory=dict)

    def apply(self, state: State) -> State:
        state, rest = LootFound(self.foes, self.coins).apply(state), Counter(self.items)
        for who in self.foes:
            for thing in pockets(state[who]):
                is_found = rest[thing.kind] >= thing.count
                worth = state.part(OldCounts).worths.get(thing.kind)
                move = moving(state, thing, who, GROUND if is_found else NOBODY, spot="pack", worth=worth)
                state = move.apply(state)
                rest[thing.kind] -= thing.count if is_found else 0
            worn = [evolve(thing, unlisted=thing.spot in ARMOUR_SPOTS) for thing in kit_of(state[who])]
            state = state.set_part(who, evolve(kit_of(state[who]), things=tuple(worn)))
        for kind, number in (+rest).items():
            state = _gain(state, GROUND, kind, number, "pack", handed_on=False)
        return state


@frozen
class CountedLootTaken(Event):
    tag = "old-loot-taken"
    coins: int = 0
    items: Mapping[str, int] = field(factory=dict)
    left_behind: bool = False

    def apply(self, state: State) -> State:
        for kind, number in self.items.items():
            state = CountChanged(GROUND, kind, -number).apply(state)
        return LootTaken(self.coins).apply(state)


@frozen
class Valued(Event):
    """Every thing of this name is worth so much."""

    tag = "valued"
    item: str
    coppers: int

    def apply(self, state: State) -> State:
        for holder in holders(state):
            if (kit := held_by(state, holder)).count(self.item):
                things = (evolve(t, worth=self.coppers) if t.kind == self.item else t for t in kit)
                state = with_kit(state, holder, evolve(kit, things=tuple(things)))
        return _remember(state, worths={**state.part(OldCounts).worths, self.item: self.coppers})


@frozen
class ArmsLaidAside(Event):
    """A character was carried over in mid-camp, with these arms off its sheet."""

    tag = "old-laid-aside"
    who: Who
    weapon: str = ""
    off_hand: str = ""
    shield: str = ""
    armour: str = ""
    pieces: tuple[str, ...] = ()
    protection: Mapping[BodyPart, int] = field(factory=dict)

    def apply(self, state: State) -> State:
        arms: list[tuple[str, Spot]] = [(self.weapon, "hand"), (self.off_hand, "off hand")]
        arms += [(self.shield, "shield"), (self.armour, "armour"), *((kind, "piece") for kind in self.pieces)]
        for kind, spot in arms:
            lies: Spot = "pack" if spot in ARMOUR_SPOTS else "belt"
            spares = [t for t in kit_of(state[self.who]).at(lies) if t.kind == kind and not t.laid_aside_from]
            if spares:
                state = _change_piece(state, self.who, spares[0], {"laid_aside_from": spot})[0]
            elif lies == "pack" and kind not in ("", gear.NO_ARMOUR):
                thing = Thing(kind=kind, laid_aside_from=spot, unlisted=True)
                state = moving(state, thing, NOBODY, self.who).apply(state)
        return state.set_part(self.who, LaidAside(True, self.protection))


_CLEARED: Mapping[str, Mapping[str, Any]] = {
    "charges used": {"used": 0},
    "mana stored": {"mana": 0},
    "mana written": {"mana": 0},
    "mana drained": {"drained": 0},
    "keeps": {"due": None},
    "thirst": {"thirst": 0, "thirsts_until": None},
    "worn": {"spot": "pack"},
    "coated": {"poison": ""},
}
"""The kinds of quiet effects that stood for a piece's state, each with the fields of a piece without one."""


def _change_piece(state: State, holder: int, thing: Thing, changes: Mapping[str, Any]) -> tuple[State, int]:
    move = moving(state, thing, holder, holder, count=1, **changes)
    return move.apply(state), move.thing.id


@frozen
class MarkPut(Event):
    """A quiet effect named `KIND: THING`, or `KIND: THING #N` for one of several pieces, begins."""

    tag = "old-mark"
    who: Who
    effect: Effect

    def apply(self, state: State) -> State:
        kind, _, subject = self.effect.name.partition(": ")
        found = self._piece(state, kind, subject)
        if found is None:  # A bite can be poisoned too, and that is still an effect.
            return EffectBegan(self.who, self.effect).apply(state) if kind == "coated" else state
        count, until = self.effect.mods.get("count", 0), state.clock + (self.effect.left or 0)
        changes: Mapping[str, Mapping[str, Any]] = {
            "charges used": {"used": count},
            "mana stored": {"mana": count},
            "mana written": {"mana": self.effect.mods.get("mana", 0)},
            "mana drained": {"drained": count, "drained_on": state.clock // DAY},
            "keeps": {"due": until},
            "thirst": {"thirst": count, "thirsts_until": until},
            "worn": {"spot": "worn"},
            "coated": {"poison": subject.partition(" | ")[2]},
        }
        state, piece = _change_piece(state, *found, changes[kind])
        return _remember(state, marked={**state.part(OldCounts).marked, (self.who, self.effect.name): piece})

    def _piece(self, state: State, kind: str, subject: str) -> tuple[int, Thing] | None:
        """Find the piece that the mark is about already, or else a blank one, the bearer's if it has one."""
        if kind == "coated":
            row = state.book.find(gear.WEAPONS, subject.partition(" | ")[0])
            blade = row and gear.wielded(state[self.who], row.name)
            return (self.who, blade) if blade else None
        own = kit_of(state[self.who])
        same = own.get(state.part(OldCounts).marked.get((self.who, self.effect.name), 0))
        if same and kind != "keeps":
            return self.who, same
        is_numbered = kind in ("keeps", "mana written")
        item = subject.rpartition(" #")[0] if is_numbered else subject
        if not is_numbered and (pieces := own.of_kind(item)):
            return self.who, max(pieces, key=lambda thing: (thing.spot == "worn", _is_marked(thing)))
        for holder in (self.who,) if kind in ("worn", "thirst") else (self.who, *holders(state)):
            for thing in reversed(held_by(state, holder).of_kind(item)):
                if evolve(thing, **_CLEARED[kind]) == thing:
                    return holder, thing
        return None


@frozen
class MarkDropped(Event):
    tag = "old-mark-ended"
    who: Who
    name: str

    def apply(self, state: State) -> State:
        kind, marked = self.name.partition(": ")[0], dict(state.part(OldCounts).marked)
        piece = marked.pop((self.who, self.name), 0)
        for holder in holders(state) if kind != "keeps" else ():  # What has spoilt is lost by the next event.
            if thing := held_by(state, holder).get(piece):
                state = _change_piece(state, holder, thing, _CLEARED[kind])[0]
        return _remember(EffectEnded(self.who, self.name).apply(state), marked=marked)
