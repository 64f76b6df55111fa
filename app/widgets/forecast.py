"""The forecast, whose figures settle as the fights come in."""

from contextlib import closing
from secrets import randbelow
from typing import ClassVar

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static
from textual.worker import get_current_worker

from app.crashes import report_crash
from app.subjects.odds.forecasting import advised, played
from app.subjects.odds.report import report, title
from app.text.glossary import explain
from app.text.language import _
from app.widgets.panes.rows import Row, RowsPane, rows_of
from app.widgets.reader import Reader
from app.widgets.styles import styled
from engine.core.refusal import Refusal
from engine.odds.advice import Advice
from engine.odds.fights import Matchup, Result
from engine.odds.figures import Figures

_BAR = 30
_SEEDS = 100_000
_REDRAW = 0.25


class _Page(RowsPane):
    def __init__(self, plan: Matchup) -> None:
        super().__init__()
        self.plan, self.figures = plan, Figures()
        self.advice: Advice | None = None
        self.details = False

    def lay_out(self, width: int) -> list[Row]:
        lines = (
            report(self.plan, self.figures, width, self.advice, self.details) if self.figures.fights else []
        )
        return rows_of(lines, width)


class Forecast(Reader[_Page]):
    DEFAULT_CSS = """
    Forecast > .frame { width: 80; height: 100%; max-height: 28; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("r", "again"), Binding("d", "details")]

    def __init__(self, plan: Matchup, fights: int) -> None:
        super().__init__(_Page(plan))
        self.plan, self.fights = plan, fights
        self.progress = Static(classes="remark")
        self._drawn: int | None = None

    def compose(self) -> ComposeResult:
        with self.frame(title(self.plan), _("↑↓ scroll · d details · r other dice · Esc stop and close")):
            yield self.progress
            yield self.sheet

    def on_mount(self) -> None:
        self._draw()
        self.set_interval(_REDRAW, self._draw)
        self.run_worker(self._play, thread=True, exit_on_error=False)

    def _play(self) -> None:
        """This thread only waits for the processes. Leaving the screen cancels it, which ends them."""
        worker = get_current_worker()
        try:
            with closing(played(self.plan, self.fights)) as batches:
                for results in batches:
                    if worker.is_cancelled:
                        return
                    self.call_later(self._take, results)
            with closing(advised(self.plan, self.fights)) as beats:
                for advice in beats:
                    if worker.is_cancelled:
                        return
                    if advice:
                        self.call_later(self._advise, advice)
        except Refusal as refusal:
            self.call_later(self._fail, refusal)
        except Exception:
            self.call_later(self._fail, Refusal("command.crashed", path=str(report_crash("forecast"))))

    def _take(self, results: list[Result]) -> None:
        self.sheet.figures.add(results)

    def _advise(self, advice: Advice) -> None:
        self.sheet.advice = advice
        self.sheet.redraw()

    def _fail(self, refusal: Refusal) -> None:
        self._draw()
        self.progress.update(styled(explain(self.plan.state, refusal), "bad"))

    def _draw(self) -> None:
        done = self.sheet.figures.fights
        if done != self._drawn:
            self._drawn = done
            full = _BAR * done // self.fights
            gauge = styled("■" * full, "key") + styled("·" * (_BAR - full), "dim")
            self.progress.update(gauge + styled(f" {done}/{self.fights}", "dim"))
            self.progress.display = done < self.fights
            self.sheet.redraw()

    def action_details(self) -> None:
        self.sheet.details = not self.sheet.details
        self.sheet.redraw()

    def action_again(self) -> None:
        self.app.switch_screen(Forecast(evolve(self.plan, seed=randbelow(_SEEDS)), self.fights))
