"""The players' screen. It is handed pictures, and never the game."""

import asyncio
from collections import deque
from time import monotonic
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from app.audience.rows import as_table
from app.audience.view import PlayersView
from app.crashes import report_crash
from app.text.language import _
from app.views.table import TableView
from app.watch.feed import Feed
from app.watch.frames import Frame
from app.watch.panes import CrowdPane, RollPane, TurnPane
from app.widgets.arranging import Places, arrange, stacked
from app.widgets.base_app import BaseApp
from app.widgets.panes.log import LogPane
from app.widgets.panes.map import MapPane

POLL_SECONDS = 0.025
_TALL = 38
"""From this many rows on, the big letters are twice the size."""


class Watch(BaseApp[None]):
    AUTO_FOCUS = None
    CSS = (
        BaseApp.CSS
        + """
    Screen { overflow: hidden hidden; }
    .pane { position: absolute; }
    #turn, #roll { overflow-y: hidden; }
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
        self._panes = (self.turn, self.roll, self.party, self.others, self.public_log, self.map)
        self._frames: deque[Frame] = deque()
        self._frame_ends = 0.0

    def compose(self) -> ComposeResult:
        yield from (*self._panes, self.trouble)

    def on_mount(self) -> None:
        self.map.can_focus = False
        self.party.entitle(_("Party"))
        self.others.entitle(_("In sight"))
        self.public_log.border_title, self.map.border_title = Text(_("Dice log")), Text(_("Map"))
        self.feed.poll()
        self._show()
        self.run_worker(self._keep_following(), exit_on_error=False)

    async def _keep_following(self) -> None:
        """A look is one `stat`. A Textual timer would wake the whole screen for each."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                self.follow()
            except Exception:
                report_crash("watch")

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)

    def follow(self) -> None:
        """A newer entry cuts short the moves that are still being shown."""
        if self.feed.poll():
            self._frames = deque(self.feed.frames)
            self._frame_ends = monotonic() + (self._frames[0].seconds if self._frames else 0)
            self._show()
        elif self._frames and monotonic() >= self._frame_ends:
            self.next_frame()

    def next_frame(self) -> None:
        self._frames.popleft()
        self._frame_ends = monotonic() + (self._frames[0].seconds if self._frames else 0)
        self._show_map()

    def action_page_log(self, direction: int) -> None:
        self.public_log.page(direction)

    def action_zoom(self) -> None:
        self.map.action_order("zoom")

    def _show(self) -> None:
        view, log, last_roll, trouble = self.feed.picture
        self.trouble.display = bool(trouble)
        self.trouble.update(Text(trouble))
        self.turn.show(view)
        self.roll.show(last_roll)
        self.public_log.show(log)
        table = _as_table(view) if view else None
        if view and table:
            self.public_log.border_subtitle = Text(", ".join(view.effects))
            self.map.border_subtitle = Text(table.status if table.exploring else "")
            self._show_map()
        arrange(self._panes, self._places(table, bool(last_roll.throws)))

    def _show_map(self) -> None:
        view = self._frames[0].view if self._frames else self.feed.picture.view
        if view and (table := _as_table(view)).map:
            self.map.show(table.map, (table.active,), exploring=table.exploring)

    def _rows_for(self, pane: CrowdPane, table: TableView, width: int, room: int) -> int:
        pane.room = room
        pane.show(table.party if pane is self.party else table.others, (), table.active)
        pane.redraw()
        return 2 + max(1, min(room, len(pane.lay_out(max(1, width - 2)))))

    def _places(self, table: TableView | None, rolled: bool) -> Places:
        """While the party explores, the map has the whole height."""
        (width, height), exploring = self.size, bool(table and table.exploring)
        top, rest = self.size.region.split_horizontal(0 if exploring else 11 if height >= _TALL else 7)
        places = Places(zip((self.turn, self.roll), top.split_vertical(width * 3 // 5), strict=True))
        if not table:
            return places | {self.public_log: rest}
        if not table.map:
            rows = max(
                self._rows_for(p, table, width // 2, max(3, height // 3)) for p in (self.party, self.others)
            )
            middle, places[self.public_log] = rest.split_horizontal(rows)
            return places | Places(
                zip((self.party, self.others), middle.split_vertical(width // 2), strict=True)
            )
        places[self.map], side = rest.split_vertical(width - max(min(36, width // 2), width * 35 // 100))
        room = max(2, rest.height // 4)
        party = self._rows_for(self.party, table, side.width, room + exploring)
        others = self._rows_for(self.others, table, side.width, room) if table.others else 0
        roll = [(self.roll, 7)] if exploring and rolled and height >= _TALL else []
        return places | stacked(
            side, (self.party, party), (self.others, others), *roll, (self.public_log, None)
        )


def _as_table(view: PlayersView) -> TableView:
    return as_table(view, {figure.name: n for n, figure in enumerate(view.figures, 1)})
