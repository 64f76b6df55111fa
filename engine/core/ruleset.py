"""Which rules are in force: the turn system, modules, settings and loaded tables."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve, field, frozen

from engine.core.charts import CHARTS, Chart, Row, Rulebook, checks
from engine.core.effects import with_book
from engine.core.events import Event
from engine.core.hooks import MODULES, reaction
from engine.core.refusal import Refusal
from engine.core.serialising import Stored, converter
from engine.core.state import State
from engine.core.table import Command, Table

TURN_SYSTEMS = ("sides", "points", "actions")
PRESETS: Mapping[str, frozenset[str]] = {
    "basic": frozenset({"sides"}),
    "extended": frozenset({"points"}),
    "house": frozenset({"actions", "situations", "criticals", "movement", "ramming", "lunge"}),
    "tactical": frozenset(
        {"points", "criticals", "movement", "ramming", "lunge", "arms", "shields", "shooting", "metals"}
    ),
}
DEFAULT_PRESET = "house"


@frozen(kw_only=True)
class Setting(Row):
    """A number that a GM may change. One that runs from 0 to 1 is an option, off or on."""

    value: int
    low: int = 0
    high: int = 1
    module: str = ""
    """Where it matters; empty for basic combat."""

    @property
    def is_option(self) -> bool:
        return (self.low, self.high) == (0, 1)


SETTINGS = Chart("settings", Setting)
RULE_NAMES = Chart("rules", Row)
"""Presets, turn systems and modules, for their Czech names and summaries."""


@checks(Setting)
def _check_setting(row: Setting, book: Rulebook) -> Setting:
    if not row.low <= row.value <= row.high:
        raise Refusal("content.out_of_range", key="value", text=str(row.value), low=row.low, high=row.high)
    return row


def setting(state: State, name: str) -> int:
    return state.book[SETTINGS][name].value


def require(state: State, module: str) -> None:
    if module not in state.rules:
        raise Refusal("rules.off", item=module)


def carry_out(table: Table, command: Command) -> None:
    """Run a command, unless it belongs to a module that is off."""
    if command.needs:
        require(table.state, command.needs)
    command.run(table)


def describe(rules: frozenset[str]) -> list[tuple[str, str]]:
    """The nearest preset, then the changes to it, each as its sign and name."""
    preset = min(PRESETS, key=lambda name: len(PRESETS[name] ^ rules))
    added = [("+", name) for name in MODULES if name in rules - PRESETS[preset]]
    dropped = [
        ("-", name) for name in MODULES if name in PRESETS[preset] - rules and name not in TURN_SYSTEMS
    ]
    return [("", preset), *added, *dropped]


@frozen
class RulesSet(Event):
    tag = "rules"
    on: tuple[str, ...]

    def apply(self, state: State) -> State:
        return evolve(state, rules=frozenset(self.on))


@frozen
class SettingChanged(Event):
    tag = "setting"
    name: str
    value: int

    def apply(self, state: State) -> State:
        row = evolve(state.book[SETTINGS][self.name], value=self.value)
        return evolve(state, book=state.book.with_rows(SETTINGS, {self.name: row}))


@frozen
class TablesKept(Event):
    """The built-in figures that the session plays with, whatever a later release has."""

    tag = "tables"
    changes: Mapping[str, Any] = field(factory=dict)

    def apply(self, state: State) -> State:
        return with_book(state, state.book.over(state.book.built_in.other(self.changes)))


@frozen
class RowsLoaded(Event):
    """Whole rows from a file, so that the session resumes without it."""

    tag = "loaded"
    chart: str
    rows: tuple[Stored, ...]
    whole: bool = False
    """They replace the chart rather than add to it."""

    @classmethod
    def of(cls, chart: Chart[Any], rows: list[Row], whole: bool = False) -> "RowsLoaded":
        return cls(chart.name, tuple(converter.unstructure(row) for row in rows), whole)

    def apply(self, state: State) -> State:
        chart = CHARTS[self.chart]
        rows = [converter.structure(plain, chart.row) for plain in self.rows]
        return with_book(state, state.book.with_rows(chart, {r.name: r for r in rows}, whole=self.whole))


@frozen
class Change:
    """A preset, `+module`, `-module`, `+option`, `-option` or `setting=value`."""

    name: str
    value: int = 1


@reaction
def rules_changed(table: Table, before: frozenset[str]) -> None: ...


@frozen
class ChangeRules(Command):
    changes: tuple[Change, ...]

    def run(self, table: Table) -> None:
        before = rules = table.rules
        for name, value in ((change.name, change.value) for change in self.changes):
            if name in table.book[SETTINGS]:
                _change_setting(table, table.book[SETTINGS][name], value)
            elif name in PRESETS or name in TURN_SYSTEMS:
                if not value:
                    raise Refusal("rules.cannot_drop", item=name)
                rules = PRESETS.get(name) or rules.difference(TURN_SYSTEMS) | {name}
            else:
                rules = rules | {name} if value else rules - {name}
        for name in sorted(rules):
            for needed in MODULES[name].needs:
                if needed not in rules:
                    raise Refusal("rules.needs", item=name, needed=needed)
        if rules != before or not table.events:
            table.emit(RulesSet(tuple(name for name in MODULES if name in rules)))
            rules_changed(table, before)


def _change_setting(table: Table, row: Setting, value: int) -> None:
    if not row.low <= value <= row.high:
        raise Refusal("rules.setting_range", item=row.name, low=row.low, high=row.high)
    table.emit(SettingChanged(row.name, value))


@frozen
class Record(Command):
    """Events that were worked out away from the table, such as the rows of a file."""

    events: tuple[Event, ...]

    def run(self, table: Table) -> None:
        for event in self.events:
            table.emit(event)
