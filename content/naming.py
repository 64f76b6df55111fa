"""Which row a written name means: the one so spelled, or else the one of whose name it is a form."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from engine.core.charts import CHARTS, Rulebook
from engine.core.refusal import Refusal
from engine.core.spelling import nearest

_INFLECTED = ContextVar("inflected", default=True)


@contextmanager
def exact_names() -> Iterator[None]:
    """While the row that is so spelled may be yet to come."""
    token = _INFLECTED.set(False)
    try:
        yield
    finally:
        _INFLECTED.reset(token)


def row_meant(charts: str, written: str, book: Rulebook) -> str:
    """Its key, in any of these charts, or nothing."""
    among = [CHARTS[name] for name in charts.split()]
    for chart in among:
        if row := book.find(chart, written):
            return str(row.name)
    forms = {row.name for chart in among if _INFLECTED.get() for row in book.find_inflected(chart, written)}
    return str(forms.pop()) if len(forms) == 1 else ""


def row_name(charts: str, written: str, book: Rulebook) -> str:
    if name := row_meant(charts, written, book):
        return name
    valid = [s for chart in charts.split() for row in book[CHARTS[chart]].values() for s in row.spellings]
    raise Refusal("content.unknown_value", text=written, nearest=nearest(written, valid))
