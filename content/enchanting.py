"""The rows by which an enchanted weapon, armour or shield fights."""

from typing import Any

from attrs import evolve

from content.needs import Entry
from engine.core.charts import CHARTS, Chart, Rulebook
from engine.creatures.gear import ARMOURS, MAGIC_WEAPON, SHIELDS, WEAPONS, Weapon
from engine.magic.powers import Item

_OF_GEAR: tuple[Chart[Any], ...] = (WEAPONS, ARMOURS, SHIELDS)


def is_gear(book: Rulebook, name: str) -> bool:
    return any(name in book[chart] for chart in _OF_GEAR)


def gear_rows(book: Rulebook, item: Item) -> list[Entry]:
    """Those of its `base`, under its own name. A weapon hurts as a magic one."""
    chart = next(chart for chart in _OF_GEAR if book.find(chart, item.base))
    base = book.find(chart, item.base)
    assert base
    names = {
        "name": item.name,
        "cs": item.cs,
        "aliases": item.aliases,
        "text": item.text,
        "text_cs": item.text_cs,
    }
    piece = evolve(base, **names, weight=item.weight or base.weight, price=item.price + base.price)
    entries = [Entry(chart, evolve(piece, harm=MAGIC_WEAPON) if isinstance(piece, Weapon) else piece)]
    for other in CHARTS.values():
        if other.names_from == chart.name and (row := book[other].get(base.name)):
            entries.append(Entry(other, evolve(row, name=item.name, cs="", aliases=())))
    return entries
