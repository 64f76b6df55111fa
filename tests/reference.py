"""docs/reference.md: the schema of content files, with the examples of `reference_examples.md`.

A key's meaning is its line in `reference_meanings.toml` and then its field's docstring, unless that
describes a stored form which is not the written one. With neither, it is the hint that its form gives.
"""

import ast
import inspect
import re
import tomllib
from collections.abc import Mapping
from enum import EnumType
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

import attrs

from app.console.screens.form_hints import hint_for
from content.keys import spellings
from content.values import as_text, fields_of
from content.writing import default_of
from engine.core.charts import Row
from engine.core.outcomes import Do, Traits
from engine.core.schema import Spec, spec_of
from engine.core.sheets import Sheet
from engine.core.state import Does
from engine.magic.powers import Power
from engine.rules import CHARTS
from tests.manual import anchor

HERE = Path(__file__).parent
PAGE = HERE.parent / "docs/reference.md"
MEANINGS = tomllib.loads((HERE / "reference_meanings.toml").read_text(encoding="utf-8"))
EXAMPLES = (HERE / "reference_examples.md").read_text(encoding="utf-8")

SHARED = {Row: "Any row", Sheet: "Any sheet", Power: "Any spell or item"}
"""Classes whose keys are listed once, for all that have them."""
_PARTS = {"Attack": "An attack", "Ability": "An ability", "Outcome": "An effect", "Group": "A group"}
_PARTS |= {"Traits": "Traits", "Level": "A level", "Room": "A room", "TrapKey": "A trap", "DoorKey": "A door"}
_PARTS |= {"Trap": "The roll of a trap", "StairsKey": "Stairs", "Wandering": "Wandering monsters"}
_PARTS |= {"Particulars": "Particulars", "Check": "A check", "PaperDoor": "A door on paper"}
_PARTS |= {"Ware": "A ware", "TableRow": "A row of a random table"}
_PLAIN = {"str": "text", "int": "number", "bool": "yes or no", "Fraction": "fraction", "Dice": "dice"}
_PLAIN |= {"Viability": "viability", "Hex": "hex", "Coins": "money"}
OF_AN_EFFECT = {
    "damage": "amount lucky by_size harm frost per_mana",
    "heal": "amount lucky by_size per_mana",
    "condition": "condition lasts lucky_lasts mods sets cap figure traits",
    "cure": "conditions",
    "kill": "",
    "give": "item",
    "teleport": "amount",
    "morph": "condition lasts",
    "shrink": "condition share lasts mods traits",
    "charm": "condition lasts",
    "dispel": "",
    "antidote": "amount",
    "realign": "",
    "vanish": "",
    "push": "amount",
    "disarm": "",
    "fall": "amount",
    "talk": "",
}
"""The keys that each kind of effect makes use of."""

_INTRODUCTION = """\
# Reference of content

<!-- Written by `python -m tests.generate`. -->

Every table and key of a [content file](content.md),
then [examples](#examples) of each kind of effect and each trait.

| Type | Written |
|---|---|
| number, fraction | `3`, `-1`; `"3/2"` |
| dice | `"2k6+1"`, a range such as `"3-8"`, or a number |
| yes or no | `true`, `false`, `"ano"`, `"ne"` |
| a row of a table | Its English or Czech name, in any grammatical case: `"kožená"`, `"lehkou kuši"` |
| list | `["dýka", "prak"]`, or `"dýka, prak"` |
| names to values | `{ head = 4, torso = 6 }`, or `"head 4, torso 6"` |

A spell, an item, a stunt and an ability also take the key `effect`, an [effect line](effects.md), in place of
`effects`, `trap`, `danger` and the keys of its area.

A time is text: dice and one of `rounds`, `minutes`, `shifts`, `hours`, `days`, `weeks`, `months` and
`years`, such as `"1-3 směny"`. Weights are in coins (mn), 20 to the kilogram, and distances in fathoms.
A list by level begins at level 1.
"""


@cache
def docstrings(cls):
    """Of the fields or members that the class itself declares. One that speaks of several is left out."""
    found = {}
    for before, after in pairwise(ast.parse(inspect.getsource(cls)).body[0].body):
        if isinstance(before, ast.AnnAssign | ast.Assign) and isinstance(after, ast.Expr):
            target = before.target if isinstance(before, ast.AnnAssign) else before.targets[0]
            found[target.id] = " ".join(after.value.value.split())
    return {name: text for name, text in found.items() if not text.startswith("These ")}


def owner(cls, key):
    name = fields_of(cls)[key].name
    return next(base for base in cls.__mro__ if name in inspect.get_annotations(base))


def section_of(cls):
    """Its name in the file of meanings. A ranger's psychic `Power` is told from magic's by its chart."""
    return "powers" if cls is CHARTS["powers"].row else cls.__name__


def meaning(cls, key):
    for base in (base for base in cls.__mro__ if attrs.has(base) and key in fields_of(base)):
        line = MEANINGS.get(section_of(base), {}).get(key, "")
        docstring = docstrings(base).get(fields_of(cls)[key].name, "")
        if text := line if spec_of(fields_of(cls)[key]).as_written else f"{line} {docstring}".strip():
            return text
    return hint_for(cls, key)


def czech(key, at=1):
    others = spellings(key)
    return others[at] if others[1:] else ""


def _link(text, heading):
    return f"[{text}](#{anchor(heading)})"


def _value(value, at=1):
    return f"`{value}` ({czech(value, at)})" if czech(value) else f"`{value}`"


def _rows_of(charts):
    return " or ".join(_link(chart, chart) for chart in charts.split())


def type_of(kind, spec):
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return type_of(next(each for each in inner if each is not NoneType), spec)
    if kind is Does:
        return _link("deeds", "What a condition does")
    if kind is Do:
        return _link("a kind of effect", "Kinds of effect")
    if origin is Literal or isinstance(kind, EnumType):
        return ", ".join(map(_value, inner or map(str, kind)))
    if origin is tuple:
        return f"list of {'' if inner[-1] is ... else f'{len(inner)} × '}{type_of(inner[0], spec)}"
    if origin is Mapping:
        return f"{type_of(inner[0], Spec(of=spec.keys_of))} → {type_of(inner[1], spec)}"
    if kind is str and spec.of:
        return _rows_of(spec.of)
    if kind.__name__ in _PLAIN:
        low, high = spec.low != Spec().low, spec.high < 1000
        limits = f" {spec.low} to {spec.high}" if low and high else f" from {spec.low}" if low else ""
        return _PLAIN[kind.__name__] + limits
    heading = _PARTS.get(kind.__name__) or next(name for name, c in CHARTS.items() if c.row is kind)
    return _link(heading.lower(), heading)


def _default(field):
    value = default_of(field)
    if value is attrs.NOTHING:
        return "required"
    return "" if value is False or not as_text(value) else f"`{as_text(value)}`"


def _table(header, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def own_keys(cls):
    return [key for key in fields_of(cls) if cls in SHARED or owner(cls, key) not in SHARED]


def _keys(cls, keys):
    rows = [
        [f"`{key}`", czech(key), type_of(field.type, spec_of(field)), _default(field), meaning(cls, key)]
        for key, field in fields_of(cls).items()
        if key in keys
    ]
    return _table(["Key", "Czech", "Type", "Default", "Meaning"], rows) if rows else ""


def _section(heading, cls, *sentences):
    bases = [
        _link(name.lower(), name)
        for base, name in SHARED.items()
        if issubclass(cls, base) and base is not cls
    ]
    if heading in SHARED.values():
        keys = [key for key in fields_of(cls) if owner(cls, key) is cls]
    else:
        keys, bases = (
            [] if cls is Row else own_keys(cls),
            bases or [_link("any row", "Any row")] * (cls is Row),
        )
    also = f"It has the keys of {' and of '.join(bases)}." if bases else ""
    return [f"### {heading}", " ".join(filter(None, (*sentences, also))), _keys(cls, keys)]


def _chart(chart):
    named = f"Each row is named after one of {_rows_of(chart.names_from)}." if chart.names_from else ""
    return _section(chart.name, chart.row, MEANINGS["charts"].get(chart.name, ""), named)


def parts():
    """The classes of the tables that stand within rows."""
    found = {}

    def visit(kind):
        for inner in get_args(kind):
            visit(inner)
        if attrs.has(kind) and kind.__name__ not in _PLAIN and kind not in found:
            found[kind] = None
            for field in fields_of(kind).values():
                visit(field.type)

    for chart in CHARTS.values():
        visit(chart.row)
    return [cls for cls in found if all(cls is not chart.row for chart in CHARTS.values())]


def examples():
    """Each one's heading, its file and its lines. The first has the cast of all the others."""
    pattern = r"^#+ ([^\n]+)\n(?:[^#`\n][^\n]*\n|`[^`][^\n]*\n|\n)*```toml\n(.*?)```\n\n```\n(.*?)```"
    return re.findall(pattern, EXAMPLES, re.DOTALL | re.MULTILINE)


def example_of(what, name):
    """The heading of the example for an `Effect` or a `Trait`."""
    headings = (heading for heading, _file, _lines in examples())
    return next((h for h in headings if h.startswith(what) and f"`{name}`" in h), "")


def _effects():
    rows = [
        [
            _link(f"`{do}`", example_of("Effect", do)),
            czech(do, -1),
            ", ".join(f"`{key}`" for key in OF_AN_EFFECT[do].split()),
            MEANINGS["effects"].get(do, ""),
        ]
        for do in get_args(Do)
    ]
    return _table(["`do`", "Czech", "Its keys", "Effect"], rows)


def _part(cls):
    heading, *rest = _section(_PARTS[cls.__name__], cls, MEANINGS["parts"][cls.__name__])
    for key in fields_of(Traits) if cls is Traits else ():
        rest[-1] = rest[-1].replace(f"\n| `{key}` |", f"\n| {_link(f'`{key}`', example_of('Trait', key))} |")
    return [heading, *rest]


def page():
    deeds = [[f"`{deed}`", czech(deed.value), docstrings(Does).get(deed.name, "")] for deed in Does]
    pieces = [
        _INTRODUCTION.strip(),
        "## Tables",
        _table(["Table", "Czech"], [[_link(name, name), czech(name)] for name in sorted(CHARTS)]),
        *(piece for cls, heading in SHARED.items() for piece in _section(heading, cls)),
        *(piece for name in sorted(CHARTS) for piece in _chart(CHARTS[name])),
        "## Parts of rows",
        *(piece for cls in parts() for piece in _part(cls)),
        "### Kinds of effect",
        _effects(),
        "### What a condition does",
        _table(["`does`", "Czech", "Its bearer"], deeds),
        EXAMPLES.strip(),
    ]
    return "\n\n".join(filter(None, pieces)) + "\n"
