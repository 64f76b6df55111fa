"""Arrows and bolts on a sheet, which are counted under the weapon that shoots them."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from attrs import evolve

from engine.belongings.lots import Lot, gear_meant, split_count, written_lot
from engine.core.charts import Rulebook
from engine.core.sheets import Character, Sheet
from engine.creatures.gear import WEAPONS, ordinary
from engine.creatures.supplies import EQUIPMENT

S = TypeVar("S", bound=Sheet)


def ammunition_in(book: Rulebook, text: str) -> Lot | None:
    """Such as `20 šipek`, or `5 hvězdic` of a weapon that is thrown."""
    name, count = split_count(book, text)
    row = gear_meant(book, name)
    if row and (_is_ammunition(book, row.name) or (count is not None and row.name in book[WEAPONS])):
        return written_lot(book, text)
    return None


def _is_ammunition(book: Rulebook, name: str) -> bool:
    row = book[EQUIPMENT].get(name)
    return bool(row and (row.ammo_for or row.bundle > 1) and name not in book[WEAPONS])


def _launcher(book: Rulebook, sheet: Sheet, name: str) -> str:
    row = book[EQUIPMENT].get(name)
    own = (*sheet.ammo, *(ordinary(book, w) for w in sheet.weapons)) if isinstance(sheet, Character) else ()
    return next((weapon for weapon in own if row and weapon in row.ammo_for), "")


def _stowed(book: Rulebook, sheet: S, loose: Mapping[str, int]) -> S:
    """As `give` does: what no weapon of its own shoots is among its things."""
    ammo, items = dict(sheet.ammo), Counter(sheet.items)
    for name, count in loose.items():
        if weapon := _launcher(book, sheet, name):
            ammo[weapon] = ammo.get(weapon, 0) + count
        else:
            items[name] += count
    return evolve(sheet, ammo=ammo, items=dict(+items))


def with_ammo_by_weapon(book: Rulebook, sheet: S) -> S:
    """Where `ammo` has named the missiles themselves."""
    loose = {name: count for name, count in sheet.ammo.items() if _is_ammunition(book, name)}
    rest = {name: count for name, count in sheet.ammo.items() if name not in loose}
    return _stowed(book, evolve(sheet, ammo=rest), loose) if loose else sheet


def with_ammo_unpacked(book: Rulebook, sheet: S) -> S:
    """Where the missiles are listed among its things."""
    loose = {name: count for name, count in sheet.items.items() if _launcher(book, sheet, name)}
    rest = {name: count for name, count in sheet.items.items() if name not in loose}
    return _stowed(book, evolve(sheet, items=rest), loose) if loose else sheet
