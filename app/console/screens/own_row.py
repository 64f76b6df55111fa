"""The form for a spell, an item, a stunt or a condition of the GM's."""

from typing import TYPE_CHECKING, Any

from attrs import evolve

from app.console.screens.form import Faults
from app.console.screens.row_form import RowForm
from app.text.glossary import row_name
from content.enchanting import gear_rows, is_gear
from content.needs import Entry
from content.rows import changed
from engine.core.charts import CHARTS, Chart, Row, split_magic
from engine.core.events import Noticed
from engine.core.refusal import Refusal
from engine.core.ruleset import Record, RowsLoaded
from engine.magic.powers import Item

if TYPE_CHECKING:
    from app.console.console import Console


class OwnRowForm(RowForm[Row]):
    """A name that the chart has opens that row. Under another name, it is the model for a new one."""

    def __init__(self, console: "Console", chart: Chart[Any], name: str) -> None:
        self.owner, self.chart = console, chart
        row = console.session.state.book.find(chart, name)
        super().__init__(console.session.state, chart.row, row, row_name(row) if row else "", name)

    def as_shown(self) -> Row | None:
        return self.row and evolve(self.row, name=row_name(self.row))

    def _lacks_gear(self, item: Item) -> bool:
        return item.kind == "gear" and ("base" in self.edits() or not is_gear(self.book, item.name))

    def other_faults(self, row: Row | None) -> Faults:
        faults = {}
        if "name" in self.edits() and self.book.find(self.chart, self.text("name")):
            faults["name"] = [Refusal("form.known", text=self.text("name"))]
        return {**faults, **self._faults_of_item(row)} if isinstance(row, Item) else faults

    def _faults_of_item(self, item: Item) -> Faults:
        """What would load, and then do nothing."""
        faults = {}
        if self._lacks_gear(item) and not item.base:
            faults["base"] = [Refusal("form.needs_base")]
        elif split_magic(item.base):
            faults["base"] = [Refusal("form.magic_base")]
        return faults

    def take(self, row: Row) -> None:
        if not self.is_changed():
            return
        row = changed(evolve(row, cs="", aliases=()) if "name" in self.edits() else row, {}, self.book)
        entries = [Entry(self.chart, evolve(row, ours=False))]
        if isinstance(row, Item) and self._lacks_gear(row):
            entries += gear_rows(self.book, row)
        loaded = (RowsLoaded.of(chart, [each]) for chart, each in entries)
        self.owner.perform(Record((*loaded, Noticed("form.made", {"item": row.name}))), f"new {row.name}")


def show(console: "Console", kind: str, name: str = "") -> None:
    console.push_screen(OwnRowForm(console, CHARTS[kind], name))
