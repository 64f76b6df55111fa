"""Outcomes that the GM hangs on a check or a contest, and what a spell or a thing does from now on."""

from collections.abc import Sequence

from attrs import evolve, frozen

from engine.adventuring.checks import AttributeChecked, CheckAttribute, Contest, Contested
from engine.core.charts import CHARTS
from engine.core.events import Event
from engine.core.outcomes import EffectLine
from engine.core.ruleset import RowsLoaded
from engine.core.table import Command, Table
from engine.magic.effect_lines import trap_of
from engine.magic.powers import Power
from engine.magic.springing import spring


def befall(table: Table, victims: Sequence[int], line: EffectLine | None, cause: str, by: int = 0) -> None:
    if line and victims:
        trap = trap_of(line)
        spring(table, victims, evolve(trap, name=trap.name if line.trap else cause), by=by)


@frozen
class CheckWithOutcomes(Command):
    """The outcomes fall on each who has rolled, but that of a success on the `targets` if there are any."""

    check: CheckAttribute
    success: EffectLine | None = None
    failure: EffectLine | None = None
    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        since = len(table.events)
        self.check.run(table)
        for event in table.events[since:]:
            if isinstance(event, AttributeChecked) and event.outcome == "success":
                by = event.who if self.targets else 0
                befall(table, self.targets or [event.who], self.success, "check", by)
            elif isinstance(event, AttributeChecked):
                befall(table, [event.who], self.failure, "check")


@frozen
class ContestWithOutcome(Command):
    """It falls on the loser, and after a draw on nobody."""

    contest: Contest
    outcome: EffectLine

    def run(self, table: Table) -> None:
        self.contest.run(table)
        result = table.events[-1]
        assert isinstance(result, Contested)
        if result.winner:
            loser = result.target if result.winner == result.who else result.who
            befall(table, [loser], self.outcome, "contest", result.winner)


@frozen
class EffectSet(Event):
    """The row that was loaded just before has a new effect."""

    tag = "effect-set"
    chart: str
    name: str


@frozen
class SetEffect(Command):
    chart: str
    row: Power

    def run(self, table: Table) -> None:
        table.emit(RowsLoaded.of(CHARTS[self.chart], [self.row]))
        table.emit(EffectSet(self.chart, self.row.name))
