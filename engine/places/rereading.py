"""Reading an adventure's document, and dropping or renaming what its last reading had and this one lacks."""

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import evolve, frozen

from engine.core.charts import CHARTS, Chart, Row
from engine.core.events import Event
from engine.core.ruleset import Record, RowsLoaded
from engine.core.serialising import converter
from engine.core.state import State
from engine.core.table import Command, Table
from engine.dungeon.key import DUNGEONS
from engine.dungeon.memory import Delving, with_delving
from engine.dungeon.rekeying import follow_the_key
from engine.places.adding import Additions, add_again
from engine.places.documents import DocumentRead, Documents
from engine.places.parting import Waiting
from engine.places.road import Journey
from engine.places.rows import PLACES, SHOPS, TABLES

T = TypeVar("T")
_CHARTS: tuple[Chart[Any], ...] = (PLACES, DUNGEONS, SHOPS, TABLES)


def _rekeyed(by_name: Mapping[str, T], old: str, new: str) -> dict[str, T]:
    return {new if name == old else name: each for name, each in by_name.items() if new or name != old}


@frozen
class RowWithdrawn(Event):
    """A document no longer has a row. With a new name, the party and all that has happened follow it."""

    tag = "row-withdrawn"
    chart: str
    name: str
    now: str = ""

    def apply(self, state: State) -> State:
        chart = CHARTS[self.chart]
        rows = _rekeyed(state.book[chart], self.name, self.now)
        rows |= {self.now: evolve(rows[self.now], name=self.now)} if self.now else {}
        state = evolve(state, book=state.book.with_rows(chart, rows, whole=True))
        return self._followed(state) if chart in (PLACES, DUNGEONS) else state

    def _renamed(self, name: str) -> str:
        return self.now if name == self.name else name

    def _followed(self, state: State) -> State:
        delving, documents, journey = state.part(Delving), state.part(Documents), state.part(Journey)
        for creature in state.creatures.values():
            if (where := creature.part(Waiting)).waits:
                where = evolve(where, dungeon=self._renamed(where.dungeon), place=self._renamed(where.place))
                state = state.set_part(creature.id, where)
        state = state.with_part(evolve(documents, paths=_rekeyed(documents.paths, self.name, self.now)))
        state = state.with_part(Additions(_rekeyed(state.part(Additions).by_dungeon, self.name, self.now)))
        if journey.place == self.name:
            state = state.with_part(evolve(journey, place=self.now) if self.now else Journey())
        return with_delving(
            state,
            inside=self._renamed(delving.inside),
            place=self._renamed(delving.place),
            sites=_rekeyed(delving.sites, self.name, self.now),
        )


def _heir(old: Row, gone: list[str], fresh: list[Row]) -> Row | None:
    """The new row that is an old one under another name: one that says the same, or the only candidate."""
    if len(gone) == len(fresh) == 1:
        return fresh[0]
    for key in ("text", "notes", "people"):
        alike = [row for row in fresh if getattr(row, key, None) and getattr(row, key) == getattr(old, key)]
        if len(alike) == 1:
            return alike[0]
    return None


@frozen
class ReadDocument(Command):
    loading: Record
    path: str
    checksum: int = 0

    def _rows(self, chart: Chart[Any]) -> list[Row]:
        loads = (e for e in self.loading.events if isinstance(e, RowsLoaded) and e.chart == chart.name)
        return [converter.structure(plain, chart.row) for event in loads for plain in event.rows]

    def run(self, table: Table) -> None:
        rows = {chart: self._rows(chart) for chart in _CHARTS}
        before = table.state
        for chart in _CHARTS:
            self._withdraw(table, chart, rows[chart])
        renamed = table.state
        self.loading.run(table)
        if renamed.book[DUNGEONS].keys() - before.book[DUNGEONS].keys():
            add_again(renamed, table)  # After the command it is too late: the old key had another name.
            follow_the_key(renamed, table)
        names = {chart.name: tuple(row.name for row in each) for chart, each in rows.items()}
        places = (*names[PLACES.name], *names[DUNGEONS.name])
        table.emit(DocumentRead(self.path, places, self.checksum, names))

    def _withdraw(self, table: Table, chart: Chart[Any], rows: list[Row]) -> None:
        """A row that another document gives too stays, and so does a dungeon that the party has been in."""
        read, known = table.state.part(Documents).rows, table.book[chart]
        wanted = {
            name for path, each in read.items() if path != self.path for name in each.get(chart.name, ())
        }
        wanted |= {row.name for row in rows}
        gone = [name for name in read.get(self.path, {}).get(chart.name, ()) if name not in wanted]
        fresh = [row for row in rows if row.name not in known] if chart in (PLACES, DUNGEONS) else []
        for name in (name for name in gone if name in known):
            if heir := _heir(known[name], gone, fresh):
                fresh.remove(heir)
                table.emit(RowWithdrawn(chart.name, name, heir.name))
            elif chart is not DUNGEONS or name not in table.state.part(Delving).sites:
                table.emit(RowWithdrawn(chart.name, name))
