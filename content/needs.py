"""The GM's own rows that belong with a row: those of the same name, and those that it names."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from content.values import fields_of
from engine.belongings.lots import gear_charts
from engine.core.charts import CHARTS, Chart, Row, Rulebook
from engine.core.schema import spec_of
from engine.core.spelling import fold
from engine.creatures.gear import ordinary


class Entry(NamedTuple):
    chart: Chart[Any]
    row: Row


def loosely_named(key: str) -> str:
    """The charts whose rows this key names, where any other word is allowed too."""
    if key in ("item", "items", "fuel", "leaves"):
        return " ".join(chart.name for chart in gear_charts())
    if key in ("condition", "conditions", "warning", "stopped_by"):
        return "conditions"
    return {"spells": "spells", "branch_of": "classes"}.get(key, "")


def own_namesakes(book: Rulebook, name: str) -> list[Entry]:
    own = ((chart, row) for chart, rows, _whole in book.own_rows() for row in rows)
    return [Entry(chart, row) for chart, row in own if fold(row.name) == fold(name)]


def _names_in(value: Any, charts: str = "", keys: str = "") -> Iterator[tuple[str, str]]:
    """Each name in a row, with a chart that may have it."""
    if isinstance(value, str):
        yield from ((chart, value) for chart in charts.split())
    elif isinstance(value, Mapping):
        yield from _names_in(tuple(value), keys)
        yield from _names_in(tuple(value.values()), charts)
    elif isinstance(value, tuple):
        for item in value:
            yield from _names_in(item, charts)
    elif attrs.has(type(value)):
        for key, field in fields_of(type(value)).items():
            spec, loose = spec_of(field), loosely_named(key)
            yield from _names_in(getattr(value, field.name), spec.of or loose, loose or spec.keys_of)


def needed_by(entries: Sequence[Entry], book: Rulebook, there: Rulebook) -> list[Entry]:
    """The rows of `book` that these name, however indirectly, and that are not `there`."""
    every, seen = list(entries), {(chart.name, row.name) for chart, row in entries}
    for chart, row in every:
        for named, name in (*_names_in(row), *_names_in(row.name, chart.names_from)):
            found = book.find(CHARTS[named], ordinary(book, name))
            if found is None or there.find(CHARTS[named], found.name):
                continue
            for entry in own_namesakes(book, found.name):
                if (entry.chart.name, entry.row.name) not in seen and entry.row.name not in there[
                    entry.chart
                ]:
                    seen.add((entry.chart.name, entry.row.name))
                    every.append(entry)
    return every[len(entries) :]
