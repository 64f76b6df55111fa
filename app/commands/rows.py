"""Naming a row of the book in a line."""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import field, frozen

from app.commands.grammar import Kind, Match, Offer, Said, Scene, quoted
from app.commands.names import Named, match_name
from app.text.glossary import row_name
from app.text.language import _, either
from engine.core.charts import Chart, Row
from engine.core.refusal import Refusal
from engine.core.spelling import fold, nearest


def row_names(rows: Iterable[Row]) -> list[Named[Row]]:
    return [Named(spelling, row, row_name(row)) for row in rows for spelling in row.spellings]


def said_row(row: Row) -> Said:
    return Said(quoted(row.name), quoted(row.cs or row.name))


@frozen(eq=False)
class Rows(Kind):
    """A row of any of these charts, by either of its names. The value is the row, or just its key."""

    label: str
    charts: tuple[Chart[Any], ...]
    as_key: bool = field(default=False, kw_only=True)

    def rows(self, scene: Scene) -> Iterator[Row]:
        for chart in self.charts:
            yield from scene.state.book[chart].values()

    def preferred(self, scene: Scene) -> list[Row]:
        """Rows that win over the others, such as what the actor carries."""
        return []

    def read(self, scene: Scene, at: int) -> Match | None:
        own, every = _unshadowed(self.preferred(scene)), _unshadowed(self.rows(scene))
        match = match_name(scene, at, own, of_rows=True)
        if match is None:
            match = match_name(scene, at, every, of_rows=True)
        elif (whole := match_name(scene, at, every, loosest=0)) and (
            whole[1] > match[1] or (whole[1] == match[1] and not match_name(scene, at, own, loosest=0))
        ):
            match = whole
        if match is None:
            return None
        row = match[0].value
        return Match(row.name if self.as_key else row, match[1], said_row(row))

    def offers(self, scene: Scene) -> Iterable[Offer]:
        rows = {row.name: row for row in (*self.preferred(scene), *self.rows(scene))}
        return [
            Offer(quoted(row_name(row)), either(row.text, row.text_cs), row.spellings)
            for row in rows.values()
        ]

    def complain(self, scene: Scene, at: int) -> None:
        text = scene.phrase(at, max(at + 1, scene.run_end(at)))
        spellings = [spelling for row in self.rows(scene) for spelling in row.spellings]
        raise Refusal("command.unfit", text=text, what=_(self.label), nearest=nearest(text, spellings))


def _unshadowed(rows: Iterable[Row]) -> list[Named[Row]]:
    """Of two rows that are spelled alike, the later stands."""
    return list({fold(named.spelling): named for named in row_names(rows)}.values())
