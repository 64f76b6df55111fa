"""A sheet's lines of gear as things, and a creature's things as those lines again.

The sheet of a creature at the table lists no gear: its `Kit` has it all.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, TypeVar

from attrs import evolve, fields

from engine.core.charts import Rulebook
from engine.core.sheets import Character, Monster, Particulars, Sheet
from engine.core.state import Creature, State
from engine.core.things import ARMOUR_SPOTS, WEAPON_SPOTS, Kit, Spot, Stores, Thing, kit_of, with_kit
from engine.creatures.gear import NO_ARMOUR, UNARMED, WEAPONS, ordinary
from engine.creatures.supplies import usual_ammunition

S = TypeVar("S", bound=Sheet)

GEAR_LINES: Mapping[str, Any] = {
    **dict.fromkeys(("off_hand", "shield", "armour"), ""),
    **dict.fromkeys(("weapons", "pieces", "particulars"), ()),
    **{key: {} for key in ("ammo", "items", "metals")},
}
"""The fields of a sheet that list things, each with its value when it lists none."""

_MARKS = [field.name for field in fields(Particulars) if field.name not in ("kind", "count")]


def without_gear(sheet: S) -> S:
    """Protection that is given directly goes with a character's armour, if it has one."""
    lines = {key: blank for key, blank in GEAR_LINES.items() if getattr(sheet, key, blank) != blank}
    if isinstance(sheet, Character) and sheet.armour not in ("", NO_ARMOUR):
        lines["protection"] = {}
    return evolve(sheet, **lines) if lines else sheet


def _weapons(book: Rulebook, sheet: Sheet) -> Iterator[tuple[str, Spot]]:
    """A monster has the weapons after which its attacks are named."""
    if isinstance(sheet, Character):
        kinds, off_hand = list(sheet.weapons), sheet.off_hand
    else:
        rows = [book.find(WEAPONS, attack.name) for attack in getattr(sheet, "attacks", ())]
        kinds, off_hand = list(dict.fromkeys(row.name if row else UNARMED for row in rows)), ""
    for position, kind in enumerate(kinds):
        if position and kind == off_hand:
            yield kind, "off hand"
            off_hand = ""
        elif kind != UNARMED:
            yield kind, "belt" if position else "hand"
    if off_hand not in ("", UNARMED):
        yield off_hand, "off hand"


def _armour(sheet: Sheet) -> Iterator[tuple[str, Spot]]:
    yield from ((kind, "piece") for kind in getattr(sheet, "pieces", ()))
    if (armour := getattr(sheet, "armour", "")) not in ("", NO_ARMOUR):
        yield armour, "armour"
    if sheet.shield:
        yield sheet.shield, "shield"


def _listed(book: Rulebook, sheet: Sheet) -> Iterator[Thing]:
    """What a sheet lists, with no ids. Its `items` may list the armour that is worn."""
    metals, packed = getattr(sheet, "metals", {}), Counter(sheet.items)
    for kind, spot in _weapons(book, sheet):
        yield Thing(kind=kind, spot=spot, metal=metals.get(kind, ""))
    for kind, spot in _armour(sheet):
        protection = sheet.protection if spot == "armour" and isinstance(sheet, Character) else {}
        metal, unlisted = metals.get(kind, ""), packed[kind] < 1
        yield Thing(kind=kind, spot=spot, metal=metal, protection=protection, unlisted=unlisted)
        packed[kind] -= 1
    for weapon, shots in sheet.ammo.items():
        if shots:
            yield Thing(kind=usual_ammunition(book, weapon)[0], count=shots, spot="quiver")
    yield from (Thing(kind=kind, count=n, metal=metals.get(kind, "")) for kind, n in (+packed).items())


class _Stocktaking:
    """Brings a kit into line with a sheet. What the two have in common stays the same things."""

    def __init__(self, kit: Kit, last_id: int) -> None:
        self.unclaimed = list(kit)
        self.ids = count(last_id + 1)

    def _split(self, things: list[Thing], thing: Thing, number: int) -> Thing:
        """Take so many pieces out of one of `things`."""
        at = things.index(thing)
        if number >= thing.count:
            return things.pop(at)
        things[at] = evolve(thing, count=thing.count - number)
        return evolve(thing, id=next(self.ids), count=number)

    def claim(self, wanted: Thing, number: int, anywhere: bool) -> list[Thing]:
        """Up to so many of the kit's pieces for a line of the sheet."""
        spots, found = (wanted.spot, "worn" if wanted.spot == "pack" else None), list[Thing]()
        fitting = [t for t in self.unclaimed if t.kind == wanted.kind and (anywhere or t.spot in spots)]
        for thing in sorted(fitting, key=lambda thing: thing.unlisted):
            if short := number - sum(each.count for each in found):
                found.append(self._split(self.unclaimed, thing, short))
        return [self._as_written(thing, wanted, stays=thing.spot in spots) for thing in found]

    def _as_written(self, thing: Thing, wanted: Thing, stays: bool) -> Thing:
        thing = evolve(thing, metal=wanted.metal, unlisted=wanted.unlisted)
        thing = evolve(thing, protection=wanted.protection) if wanted.spot == "armour" else thing
        return thing if stays else evolve(thing, spot=wanted.spot, laid_aside_from=None)

    def things_for(self, lines: list[Thing]) -> list[Thing]:
        found = [self.claim(line, line.count, anywhere=False) for line in lines]
        for line, things in zip(lines, found, strict=True):
            things += self.claim(line, line.count - sum(thing.count for thing in things), anywhere=True)
            if short := line.count - sum(thing.count for thing in things):
                things.append(evolve(line, id=next(self.ids), count=short))
        laid_aside = [thing for thing in self.unclaimed if thing.laid_aside_from and thing.unlisted]
        return [*(thing for things in found for thing in things), *laid_aside]

    def mark(self, things: list[Thing], all_particulars: tuple[Particulars, ...]) -> None:
        """Give the pieces their own names, worth and charges. Those that have them already are left alone."""
        already = list(map(_particulars_of, things))
        settled = {thing.id for thing in things if _particulars_of(thing) in all_particulars}
        for particulars in all_particulars:
            others = [t for t in things if t.kind == particulars.kind and t.id not in settled]
            left = 0 if particulars in already else particulars.count
            for thing in sorted(others, key=lambda thing: _particulars_of(thing) is not None):
                if left > 0:
                    at, marks = things.index(thing), {key: getattr(particulars, key) for key in _MARKS}
                    things.insert(at, evolve(self._split(things, thing, left), **marks))
                    settled.add(things[at].id)
                    left -= things[at].count


def _particulars_of(thing: Thing) -> Particulars | None:
    found = Particulars(kind=thing.kind, count=thing.count, **{key: getattr(thing, key) for key in _MARKS})
    return None if found == Particulars(kind=thing.kind, count=thing.count) else found


def kit_from(book: Rulebook, sheet: Sheet, kit: Kit, last_id: int) -> Kit:
    """The kit as the sheet lists it. New things get ids above `last_id`."""
    stocktaking = _Stocktaking(kit, last_id)
    things = stocktaking.things_for(list(_listed(book, sheet)))
    stocktaking.mark(things, sheet.particulars)
    return Kit(tuple(things), frozenset(usual_ammunition(book, weapon)[0] for weapon in sheet.ammo))


def outfitted(state: State, creature: Creature) -> Creature:
    """A creature that was made from a sheet, with the sheet's gear as its things."""
    kit = kit_from(state.book, creature.sheet, kit_of(creature), state.part(Stores).last_id)
    return evolve(creature, sheet=without_gear(creature.sheet)).with_part(kit)


def put_outfitted(state: State, creature: Creature) -> State:
    creature = outfitted(state, creature)
    return with_kit(state.put(creature), creature.id, kit_of(creature))


def listed_items(kit: Kit) -> Mapping[str, int]:
    """What a sheet's `items` hold: everything but ready weapons and their ammunition."""
    items = Counter[str]()
    for thing in kit.at("pack", "worn", *ARMOUR_SPOTS):
        items[thing.kind] += 0 if thing.unlisted else thing.count
    return dict(+items)


def _ammo_lines(book: Rulebook, kit: Kit) -> tuple[dict[str, int], Counter[str]]:
    """The quiver by the weapons that shoot it, and what is in it that no line of `ammo` can name."""
    ammo, rest = dict[str, int](), Counter[str]()
    for kind in sorted(kit.counted):
        shots = sum(thing.count for thing in kit.of_kind(kind) if thing.spot == "quiver")
        own = [thing.kind for thing in kit.at(*WEAPON_SPOTS)]
        weapons = (*(ordinary(book, name) for name in own), *own, *book[WEAPONS])
        if weapon := next((name for name in weapons if usual_ammunition(book, name)[0] == kind), ""):
            ammo[weapon] = shots
        else:
            rest[kind] = shots
    return ammo, rest


def written_sheet(book: Rulebook, creature: Creature) -> Sheet:
    """The creature's sheet with all its things written in, to be edited or kept in a file."""
    sheet, kit = creature.sheet, kit_of(creature)
    ammo, loose = _ammo_lines(book, kit)
    lines: dict[str, Any] = {
        "shield": kit.kind_at("shield"),
        "armour": kit.kind_at("armour"),
        "ammo": ammo,
        "items": dict(Counter(listed_items(kit)) + loose),
        "particulars": tuple(filter(None, map(_particulars_of, kit))),
    }
    if not isinstance(sheet, Monster):
        spare = tuple(thing.kind for thing in kit.at("off hand", "belt"))
        lines |= {
            "weapons": (kit.kind_at("hand") or UNARMED, *spare) if spare else kit.kinds.get("hand", ()),
            "off_hand": kit.kind_at("off hand"),
            "pieces": kit.kinds.get("piece", ()),
            "metals": {thing.kind: thing.metal for thing in kit if thing.metal},
            "protection": next((thing.protection for thing in kit.at("armour")), sheet.protection),
        }
    return evolve(sheet, **lines)


def lists_things(creature: Creature) -> bool:
    """Whether its supplies are counted. Those of a sheet that lists none are left to the GM."""
    return bool(listed_items(kit_of(creature)))
