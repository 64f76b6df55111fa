"""The players' screen. It is handed pictures, and never the game."""

import asyncio
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from app.audience.rows import as_table
from app.audience.view import PlayersView
from app.crashes import report_crash
from app.text.language import _
from app.watch.feed import Feed
from app.watch.panes import CrowdPane, RollPane, TurnPane
from app.widgets.base_app import BaseApp
from app.widgets.panes.log import LogPane
from app.widgets.panes.map import MapPane, map_width

POLL_SECONDS = 0.025
_TALL = 38
"""From this many rows on, the big letters are twice the size."""


class Watch(BaseApp[None]):
    AUTO_FOCUS = None
    CSS = (
        BaseApp.CSS
        + """
    Horizontal > * { height: 100%; }
    #turn { width: 3fr; overflow-y: hidden; }
    #roll { width: 2fr; overflow-y: hidden; }
    #party, #others, #log { width: 1fr; }
    #bottom { height: 1fr; }
    #trouble { background: $error; color: $background; padding: 0 1; }
    """
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q,ctrl+c", "quit"),
        Binding("pageup", "page_log(-1)"),
        Binding("pagedown", "page_log(1)"),
    ]

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self.feed = feed
        self.turn, self.roll = TurnPane("turn"), RollPane("roll")
        self.party, self.others = CrowdPane("party"), CrowdPane("others")
        self.public_log, self.map = LogPane("log"), MapPane("map")
        self.trouble = Static(id="trouble")
        self._top, self._middle = Horizontal(self.turn, self.roll), Horizontal(self.party, self.others)

    def compose(self) -> ComposeResult:
        yield self._top
        yield self._middle
        yield Horizontal(self.public_log, self.map, id="bottom")
        yield self.trouble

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
        if self.feed.poll():
            self._show()

    def action_page_log(self, direction: int) -> None:
        self.public_log.page(direction)

    def _show(self) -> None:
        view, log, last_roll, trouble = self.feed.picture
        self._top.styles.height = 11 if self.size.height >= _TALL else 7
        self.trouble.display = bool(trouble)
        self.trouble.update(Text(trouble))
        self.turn.show(view)
        self.roll.show(last_roll)
        self.public_log.show(log)
        self._middle.display = view is not None
        self.map.display = bool(view and view.ground)
        if view:
            self._show_table(view)

    def _show_table(self, view: PlayersView) -> None:
        width, height = self.size
        table = as_table(view, {figure.name: n for n, figure in enumerate(view.figures, 1)})
        self.public_log.border_subtitle = Text(", ".join(view.effects))
        room = max(3, height // 4 if table.map else height // 3)
        for pane, rows in ((self.party, table.party), (self.others, table.others)):
            pane.room = room
            pane.show(rows, (), table.active)
            pane.redraw()
        needed = max(len(pane.lay_out(width // 2 - 2)) for pane in (self.party, self.others))
        self._middle.styles.height = 2 + max(1, min(room, needed))
        if table.map:
            self.map.styles.width = min(map_width(table.map) + 2, width * 6 // 10)
            # A map that does not fit is shown around the active creature, or else around the party.
            self.map.cursor = table.map.tokens[0].at if table.map.tokens else self.map.cursor
            self.map.show(table.map, (table.active,))
