"""All the panes together, laid out for the terminal's size."""

from collections.abc import Collection, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from app.text.language import _
from app.text.lines import Line
from app.views.table import TableView
from app.widgets.panes.initiative import InitiativePane
from app.widgets.panes.log import LogPane
from app.widgets.panes.map import MapPane, map_width
from app.widgets.panes.roster import FOLD_FROM, RosterPane
from app.widgets.panes.rows import LinesPane
from engine.board.hexes import Hex

_ROOM_FOR_ALL = 140


class TablePanes(Vertical):
    """Where the map and the sheet do not both fit beside the log, `prefer_map` says which is shown."""

    DEFAULT_CSS = """
    TablePanes { height: 1fr; }
    TablePanes #top { height: 7; }
    TablePanes #top > * { height: 100%; }
    TablePanes #party, TablePanes #others { width: 3fr; }
    TablePanes #order { width: 2fr; min-width: 21; max-width: 36; }
    TablePanes #bottom { height: 1fr; }
    TablePanes #log { width: 1fr; height: 100%; }
    TablePanes #map { height: 100%; display: none; }
    TablePanes #sheet { width: 30%; min-width: 28; max-width: 50; height: 100%; }
    TablePanes #sheet.wide { width: 50%; max-width: 80; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.party, self.others = RosterPane("party"), RosterPane("others")
        self.order = InitiativePane("order")
        self.dice_log, self.map, self.sheet = LogPane("log"), MapPane("map"), LinesPane("sheet")
        self._top = Horizontal(self.party, self.order, self.others, id="top")
        self.view: TableView | None = None
        self.prefer_map = True
        self._top_height = 0
        self.party.entitle(_("Party"))
        self.others.entitle(_("Monsters"))
        self.dice_log.border_title = Text(_("Dice log"))
        self.map.border_title = Text(_("Map"))

    def compose(self) -> ComposeResult:
        yield self._top
        yield Horizontal(self.dice_log, self.map, self.sheet, id="bottom")

    def show(self, view: TableView, selected: tuple[int, ...] = (), reach: Collection[Hex] = ()) -> None:
        if self.view is None or view.status != self.view.status:
            self.dice_log.border_subtitle = Text(view.status)
        self.view = view
        self.party.show(view.party, selected, view.active)
        self.others.show(view.others, selected, view.active)
        self.order.show(view)
        if view.map:
            self.map.show(view.map, selected, reach)
        self.arrange_panes()

    def show_sheet(self, title: str, lines: Sequence[Line], subtitle: str = "", wide: bool = False) -> None:
        self.sheet.set_class(wide, "wide")
        self.sheet.show(title, lines, subtitle)
        self.arrange_panes()

    def forget(self) -> None:
        """Keep no trace of what has been shown, before somebody else looks."""
        self._top_height = 0
        self.map.forget()
        for pane in (self.party, self.order, self.others):
            pane.scroll_y = 0

    def selectable(self) -> list[tuple[int, ...]]:
        """Each creature, and before many twins their folded row."""
        found: list[tuple[int, ...]] = []
        for twins in (*self.party.batches(), *self.others.batches()):
            ids = tuple(row.id for row in twins)
            found += [ids] * (len(ids) >= FOLD_FROM) + [(who,) for who in ids]
        return found

    def beside(self, selected: tuple[int, ...], step: int) -> tuple[int, ...]:
        """What Tab selects next, going round; nothing at an empty table."""
        choices = self.selectable()
        at = choices.index(selected) if selected in choices else -step
        return choices[(at + step) % len(choices)] if choices else ()

    def on_resize(self) -> None:
        self.call_after_refresh(self.arrange_panes)

    def arrange_panes(self) -> None:
        """The top row grows with what it holds, up to half the height. It shrinks only between fights."""
        width, height = self.size
        if not self.view or not height:
            return
        board = self.view.map
        room, reading = width >= _ROOM_FOR_ALL, self.sheet.has_class("wide")
        with_map = board is not None and not reading and (room or self.prefer_map)
        self.map.display, self.sheet.display = with_map, room or not with_map
        if board and with_map:
            beside = 36 + (width * 3 // 10 if room else 0) if not self.map.has_focus or room else 24
            self.map.styles.width = min(max(map_width(board) + 2, 36), width - beside)
        needed = 2 + max(3, *(len(pane.rows) for pane in (self.party, self.others, self.order)))
        most = height * (4 if with_map else 5) // 10
        self._top_height = min(most, max(needed, self._top_height if self.view.round else 0))
        self._top.styles.height = self._top_height
