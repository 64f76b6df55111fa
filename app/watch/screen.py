"""The players' screen. It is handed what players may see, and never the game."""

import asyncio
from functools import partial
from time import monotonic
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Static

from app.audience.rows import as_table
from app.crashes import report_crash
from app.log.blocks import Block
from app.text.language import _
from app.views.table import TableView
from app.watch.feed import Feed
from app.watch.panes import CrowdPane, OutcomePane, RollPane, TurnPane, moment_title
from app.watch.playback import Playback, Still
from app.widgets.arranging import Places, arrange, stacked
from app.widgets.base_app import BaseApp
from app.widgets.panes.log import LogPane
from app.widgets.panes.map import MapPane
from app.widgets.panes.rows import rows_of

POLL_SECONDS = 0.025
_TALL = 38
"""From this many rows on, the big letters are twice the size."""
_FRAME = 2
"""The rows or columns that a pane's border takes."""
_LEAST_WORDS, _LEAST_MAP, _LEAST_LOG = 3, 9, 4
"""Rows."""


class Watch(BaseApp[None]):
    AUTO_FOCUS = None
    CSS = (
        BaseApp.CSS
        + """
    Screen { overflow: hidden hidden; }
    .pane { position: absolute; }
    #turn, #roll, #outcome, #party, #others { overflow-y: hidden; }
    #trouble { dock: bottom; background: $error; color: $background; padding: 0 1; }
    """
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q,ctrl+c", "quit"),
        Binding("pageup", "page_log(-1)"),
        Binding("pagedown", "page_log(1)"),
        Binding("z", "zoom"),
    ]

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self.feed = feed
        self.turn, self.roll = TurnPane("turn"), RollPane("roll")
        self.party, self.others = CrowdPane("party"), CrowdPane("others")
        self.public_log, self.map = LogPane("log"), MapPane("map", from_afar=True)
        self.trouble = Static(id="trouble")
        self.outcome = OutcomePane("outcome")
        self._panes = (self.outcome, self.turn, self.roll, self.party, self.others, self.public_log, self.map)
        self.playback, self.still = Playback(feed.programme), Still(None)

    def compose(self) -> ComposeResult:
        yield from (*self._panes, self.trouble)

    def on_mount(self) -> None:
        self.map.can_focus = False
        self.party.entitle(_("Party"))
        self.others.entitle(_("In sight"))
        self.public_log.border_title, self.map.border_title = Text(_("Dice log")), Text(_("Map"))
        self._show()
        self.follow(monotonic())
        self.run_worker(self._keep_following(), exit_on_error=False)

    async def _keep_following(self) -> None:
        """A look is one `stat`. A Textual timer would wake the whole screen for each."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                self.follow(monotonic())
            except Exception:
                report_crash("watch")

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)

    def follow(self, now: float) -> None:
        """Look at the save, and draw whatever is due at this time."""
        if has_news := self.feed.poll():
            self.playback.take_news(now)
        still = self.playback.still(now, in_motion=self.animation_level != "none")
        page = self.playback.page(self.outcome.pages)
        if has_news or (still, page) != (self.still, self.outcome.page):
            self.still, self.outcome.page = still, page
            self._show()

    def action_page_log(self, direction: int) -> None:
        self.public_log.page(direction)

    def action_zoom(self) -> None:
        self.map.action_order("zoom")

    def _show(self) -> None:
        still, view = self.still, self.still.view
        self.trouble.display = bool(self.feed.trouble)
        self.trouble.update(Text(self.feed.trouble))
        self.turn.show(view)
        self.roll.show(still.throws)
        self.public_log.show(
            self.feed.programme.log.blocks if still.earlier is None else list(map(Block, still.earlier[::-1]))
        )
        ids = {figure.name: n for n, figure in enumerate(view.figures, 1)} if view else {}
        table = as_table(view, ids) if view else None
        if view and table:
            self.public_log.border_subtitle = Text(", ".join(view.effects))
            self.party.figures, self.others.figures = view.party, view.others
            self.party.show(table.party, (), table.active)
            self.others.show(table.others, (), table.active)
            if table.map:
                self.map.show(table.map, (ids.get(still.actor, table.active),), exploring=table.exploring)
        places = Places({self.outcome: self.size.region}) if still.is_page else self._places(table)
        arrange(self._panes, places)
        self._show_outcome(has_turn=self.turn.display)

    def _show_outcome(self, has_turn: bool) -> None:
        pane, still = self.outcome, self.still
        pane.outcomes, pane.working = still.outcomes, still.working
        pane.redraw()
        pages = f"{pane.page % pane.pages + 1}/{pane.pages}" if pane.pages > 1 else ""
        pane.entitle("" if has_turn or still.is_page else moment_title(still.view), pages)

    def _words_need(self) -> int:
        """The rows for the longest outcome still to come, so that the panes do not jump at each beat."""
        told = (self.still.outcomes, *(cue.beat.outcomes for cue in self.playback.queue))
        return max(_LEAST_WORDS, *(len(rows_of(lines, self.size.width - _FRAME)) for lines in told)) + _FRAME

    def _places(self, table: TableView | None) -> Places:
        """The creatures come first, then the outcome, the map, the big letters and last the log."""
        (width, height), screen = self.size, self.size.region
        if not table:
            return {self.turn: screen}
        side = max(min(36, width // 2), width * 35 // 100) if table.map else width // 2
        crowds = [pane for pane in (self.party, self.others) if pane.figures]
        heights = [[len(rows) + _FRAME for rows in pane.foldings(side - _FRAME)] for pane in crowds]
        together = sum if table.map else partial(max, default=0)
        least, wanted = together(map(min, heights)), together(min(each[:2]) for each in heights)
        if table.map:
            least, wanted = max(least, _LEAST_MAP), max(wanted, _LEAST_MAP)
        words = max(_LEAST_WORDS + _FRAME, min(self._words_need(), height - least))
        letters = 11 if height >= _TALL else 7
        top, rest = screen.split_horizontal(
            0 if table.exploring or letters + words + wanted > height else letters
        )
        places = Places(zip((self.turn, self.roll), top.split_vertical(width * 3 // 5), strict=True))
        places[self.outcome], rest = rest.split_horizontal(min(words, rest.height))
        if table.map:
            places[self.map], column = rest.split_vertical(width - side)
            return places | self._in_a_column(column, crowds, heights)
        return places | self._side_by_side(rest, crowds, heights)

    def _in_a_column(self, column: Region, crowds: list[CrowdPane], heights: list[list[int]]) -> Places:
        """The party takes what it wants of the room that the others can spare, folded by kind or by name."""
        left, rows = column.height, list[tuple[Widget, int | None]]()
        for n, (pane, own) in enumerate(zip(crowds, heights, strict=True)):
            spared = [sum(min(each[:most]) for each in heights[n + 1 :]) for most in (3, None)]
            taken = next((each for kept in spared for each in own[:3] if each + kept <= left), None)
            rows.append((pane, taken := taken or _fitting(own, left - spared[1])))
            pane.fold_to(taken - _FRAME)
            left -= taken
        return stacked(column, *rows, (self.public_log, left if left >= _LEAST_LOG else 0))

    def _side_by_side(self, region: Region, crowds: list[CrowdPane], heights: list[list[int]]) -> Places:
        taken = max((_fitting(each, region.height) for each in heights), default=1 + _FRAME)
        upper, lower = region.split_horizontal(min(taken, region.height))
        for pane in crowds:
            pane.fold_to(taken - _FRAME)
        places = Places(zip((self.party, self.others), upper.split_vertical(region.width // 2), strict=True))
        return places | ({self.public_log: lower} if lower.height >= _LEAST_LOG else {})


def _fitting(heights: list[int], room: int) -> int:
    """The height of the first folding that fits, or else of the shortest."""
    return next((height for height in heights if height <= room), min(heights))
