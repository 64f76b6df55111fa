"""All that a save depends on, as it is written down in tests/saves/schema.txt."""

import re
from enum import Enum
from pathlib import Path
from typing import get_args

import attrs

from content.rulebook import RULEBOOK
from engine.core import hooks
from engine.core.charts import CHARTS, Row
from engine.core.events import EVENTS
from engine.core.history import Entry
from engine.core.schema import key_of, spec_of
from engine.core.sheets import Character, Monster
from engine.core.state import PARTS
from engine.magic.bookkeeping import Kept
from engine.turns.budget import Act
from saves.codec import Header

SNAPSHOT = Path(__file__).parent / "saves" / "schema.txt"


def _default(field):
    if field.default is attrs.NOTHING:
        return ""
    value = field.default.factory() if isinstance(field.default, attrs.Factory) else field.default
    return "=default" if attrs.has(type(value)) and value == type(value)() else f"={value!r}"


def _within(kind):
    yield from [kind] if attrs.has(kind) and isinstance(kind, type) else ()
    for inner in get_args(kind):
        yield from _within(inner)


def _record(name, kind):
    """Its fields in order, since the data folder's checksums depend on that, and the records within it."""
    fields = [field for field in attrs.fields(kind) if spec_of(field).stored]
    yield f"{name}: " + " ".join(key_of(field) + _default(field) for field in fields)
    for field in fields:
        for inner in _within(field.type):
            if not issubclass(inner, Row | Character | Monster) or inner not in {
                c.row for c in CHARTS.values()
            }:
                yield from _record(f"{name}.{key_of(field)}", inner) if inner.__name__ not in _AS_TEXT else ()


_AS_TEXT = ("Dice", "Viability", "Sheet", "Event")


def lines():
    yield from _record("header", Header)
    yield from _record("entry", Entry)
    for tag, event in sorted(EVENTS.items()):
        yield from _record(f"event {tag}", event)
    for tag, part in sorted(PARTS.items()):
        yield from _record(f"part {tag}", part)
    for name, chart in sorted(CHARTS.items()):
        yield from _record(f"chart {name}", chart.row)
        yield f"rows of {name}: " + " | ".join(RULEBOOK[chart])
    for kind in (Kept, Act):
        assert issubclass(kind, Enum)
        yield f"{kind.__name__.lower()}: " + " | ".join(kind)
    yield "modules: " + " ".join(hooks.MODULES)
    for name, rules in sorted(hooks.in_order().items()):
        yield f"hook {name}: " + " ".join(re.sub(r"^engine\.", "", rule) for rule in rules)


def text():
    return "".join(f"{line.rstrip()}\n" for line in lines())
