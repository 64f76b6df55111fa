"""What there is to look up, and how well a few letters match it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from app.text.glossary import key_name, row_name
from app.text.language import N_, _, current
from content.keys import spellings
from engine.core.charts import CHARTS, Chart, Row, Rulebook
from engine.core.spelling import fold
from engine.lookup.guide import GUIDE

_TITLES = {
    "arms": N_("tactical weapons"),
    "callings": N_("classes: ranges, experience and gifts"),
    "peoples": N_("races: ranges and gifts"),
    "character": N_("characters"),
    "monster": N_("monsters"),
    "skills": N_("thief's skills"),
}
_TABLE_WORDS = ("table", "tabulka", "tab")


class Subject(NamedTuple):
    """A row, or with none a whole chart."""

    chart: Chart[Any]
    row: Row | None
    shown: str
    spellings: tuple[str, ...]


def title(chart: Chart[Any]) -> str:
    return _(_TITLES[chart.name]) if chart.name in _TITLES else key_name(chart.name)


def model_of(book: Rulebook, chart: Chart[Any], row: Row) -> Row:
    """The row that it is named after, which has its Czech name."""
    return book[CHARTS[chart.names_from]].get(row.name, row) if chart.names_from else row


def _all(book: Rulebook) -> Iterator[Subject]:
    """Rules come first, then tables, then their rows."""
    for row in book[GUIDE].values():
        yield Subject(GUIDE, row, row_name(row), row.spellings)
    for chart in CHARTS.values():
        if book[chart]:
            names = (*spellings(chart.name), title(chart), _TITLES.get(chart.name, ""))
            yield Subject(chart, None, title(chart), tuple(filter(None, names)))
    for chart in CHARTS.values():
        for row in () if chart is GUIDE else book[chart].values():
            model = model_of(book, chart, row)
            yield Subject(chart, row, row_name(model), (*model.spellings, *row.spellings))


@lru_cache(maxsize=4)
def _subjects(book: Rulebook, language: str) -> list[Subject]:
    return list(_all(book))


def subjects(book: Rulebook) -> list[Subject]:
    return _subjects(book, current())


def _closeness(typed: str, subject: Subject) -> int | None:
    """The whole name; its start; starts of its words; a piece of it; words of its text."""
    names, words = [fold(name) for name in subject.spellings], typed.split()
    if typed in names:
        return 0
    if any(name.startswith(typed) for name in names):
        return 1
    if any(all(any(part.startswith(word) for part in name.split()) for word in words) for name in names):
        return 2
    if any(typed in name for name in names):
        return 3
    text = fold(f"{subject.row.text} {subject.row.text_cs}") if subject.row else ""
    return 4 if len(typed) > 2 and all(word in text for word in words) else None


def search(book: Rulebook, text: str) -> list[tuple[int, Subject]]:
    """The closest first. `table` before a name asks for whole tables alone."""
    typed, among = fold(text), subjects(book)
    first, _space, rest = typed.partition(" ")
    if first in _TABLE_WORDS:
        typed, among = rest, [subject for subject in among if subject.row is None]
    scored = [(score, subject) for subject in among if (score := _closeness(typed, subject)) is not None]
    return sorted(scored, key=lambda pair: pair[0])
