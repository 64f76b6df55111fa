"""A place of the adventure, its shops and its tables, laid out for the GM."""

from collections.abc import Iterator
from itertools import groupby

from app.text.figures import money
from app.text.glossary import row_name
from app.text.language import _, either, ngettext
from app.text.lines import Line, Span, heading, text_line
from engine.core.sheets import MONSTERS
from engine.core.state import State
from engine.places.road import journey_of
from engine.places.rows import Place, RandomTable, Shop
from engine.places.visiting import shops_here, tables_here


def _pair(name: str, text: str) -> Line:
    return Line((Span(name, "strong"), Span(f" {text}" if text else "")), "detail")


def shop_lines(shop: Shop) -> list[Line]:
    return [heading(row_name(shop)), *(_pair(ware.name, money(ware.price)) for ware in shop.wares)]


def _stretches(faces: tuple[int, ...]) -> str:
    runs = (
        [face for _n, face in run] for _key, run in groupby(enumerate(faces), lambda each: each[1] - each[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def table_lines(table: RandomTable) -> list[Line]:
    often = [
        *([_("{n}× a day").format(n=table.by_day)] if table.by_day and table.place else []),
        *([_("{n}× a night").format(n=table.by_night)] if table.by_night and table.place else []),
    ]
    rows = (_pair(_stretches(row.faces), either(row.text, row.text_cs) or _("nothing")) for row in table.rows)
    return [heading(" · ".join([row_name(table), str(table.die), *often])), *rows]


def place_lines(state: State, place: Place) -> Iterator[Line]:
    if text := either(place.text or place.text_cs, place.text_cs):
        yield text_line(text, "typed")
    if place.days:
        left = journey_of(state).days or place.days
        days = ngettext("{n} day's journey", "{n} days' journey", place.days).format(n=place.days)
        yield text_line(
            days
            + (
                f" · {_('{n} % to go').format(n=round(100 * left / place.days))}" if left < place.days else ""
            ),
            "warning",
        )
    yield from map(text_line, place.notes_cs if either("", "cs") and place.notes_cs else place.notes)
    if people := [sheet for name in place.people if (sheet := state.book[MONSTERS].get(name))]:
        yield heading(_("People"))
        yield from (
            _pair(row_name(sheet), either(sheet.notes or sheet.text, sheet.text_cs)) for sheet in people
        )
    yield from (line for shop in shops_here(state) for line in shop_lines(shop))
    yield from (line for table in tables_here(state) for line in table_lines(table))
