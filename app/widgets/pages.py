"""Pages to read over the review or the console: summaries, and the review's keys."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from app.session.computation import Computation
from app.summaries.chapters import encounters
from app.summaries.in_characters import summary_lines
from app.summaries.report import Summary
from app.summaries.summary import encounter_summary, session_summary
from app.text.language import _
from app.text.lines import Line, text_line
from app.widgets.panes.rows import LinesPane
from app.widgets.reader import Reader
from app.widgets.styles import styled
from engine.core.history import History

Page = Callable[[int], list[Line]]
"""Its lines for a width."""


class Pages(Reader[LinesPane]):
    PHONES_MAY_ACT = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "leaf(-1)"),
        Binding("right,tab", "leaf(1)"),
        Binding("q,s,enter", "dismiss"),
    ]

    def __init__(self, title: str, pages: Sequence[Page], at: int = 0) -> None:
        super().__init__(LinesPane())
        self.heading, self.pages, self.at = title, pages, at % len(pages)
        keys = (
            _("←→ other encounters · ↑↓ scroll · Esc close")
            if pages[1:]
            else _("↑↓ PgUp PgDn scroll · Esc close")
        )
        self.box = self.frame(title, keys)

    def compose(self) -> ComposeResult:
        with self.box:
            yield self.sheet

    def on_resize(self) -> None:
        self.call_after_refresh(self.action_leaf, 0)

    def action_leaf(self, by: int) -> None:
        self.at = (self.at + by) % len(self.pages)
        title = f"{self.heading} {self.at + 1}/{len(self.pages)}" if self.pages[1:] else self.heading
        self.box.border_title = styled(title)
        self.workers.cancel_node(self)
        page, width = self.pages[self.at], self.sheet.size.width - 1
        if (computation := Computation(lambda _reached: page(width))).ends_at_once():
            self.sheet.show(title, computation.result())
        else:
            self._wait_for(title, computation)

    @work(exit_on_error=False)
    async def _wait_for(self, title: str, computation: Computation[list[Line]]) -> None:
        await computation.wait(lambda progress: self.sheet.show(title, [text_line(progress)]))
        self.sheet.show(title, computation.result())


class Summaries(Pages):
    """Opens at an encounter, or at the whole session for 0. The dice are behind a key."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("d", "details")]

    def __init__(self, history: History, encounter: int) -> None:
        self.details = False
        pages = [self._page(partial(encounter_summary, chapter)) for chapter in encounters(history.steps())]
        super().__init__(_("Summary"), [*pages, self._page(partial(session_summary, history))], encounter - 1)
        self.box.border_subtitle = styled(_("←→ other encounters · d the dice · ↑↓ scroll · Esc close"))

    def _page(self, summarise: Callable[[], Summary]) -> Page:
        once = cache(summarise)
        return lambda width: summary_lines(once(), width, self.details)

    def action_details(self) -> None:
        self.details = not self.details
        self.action_leaf(0)
