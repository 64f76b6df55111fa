"""All the panes together, laid out for the terminal's size."""

from collections.abc import Collection, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.widget import Widget

from app.text.language import _
from app.text.lines import Line
from app.views.table import TableView
from app.widgets.arranging import Places, arrange, stacked
from app.widgets.map_drawing import LARGE
from app.widgets.panes.choices import ChoicesPane
from app.widgets.panes.initiative import InitiativePane
from app.widgets.panes.log import LogPane
from app.widgets.panes.map import MapPane, fight_size, map_size
from app.widgets.panes.roster import FOLD_FROM, RosterPane
from app.widgets.panes.rows import LinesPane
from engine.board.hexes import Hex

_ROOM_FOR_ALL = 140
_LEAST_SHEET = 10
_LEAST_LOG, _LEAST_CHOICES = 11, 5


class TablePanes(Widget):
    """Room goes to what matters now: the map and the key while exploring, and else the creatures and the log.

    Where the map and the sheet do not both fit, or the key and the sheet, `prefer_map` says which is shown.
    """

    DEFAULT_CSS = """
    TablePanes { height: 1fr; overflow: hidden hidden; }
    TablePanes > * { position: absolute; }
    TablePanes #map, TablePanes #choices { display: none; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.party, self.others = RosterPane("party"), RosterPane("others")
        self.order = InitiativePane("order")
        self.dice_log, self.map, self.sheet = LogPane("log"), MapPane("map"), LinesPane("sheet")
        self.choices = ChoicesPane("choices")
        self._panes = (self.party, self.order, self.others, self.dice_log, self.map, self.sheet, self.choices)
        self.view: TableView | None = None
        self.prefer_map = True
        self._top_height = self._map_width = self._choices = 0
        self._selected: tuple[int, ...] = ()
        self._sheet: tuple[str, Sequence[Line], str] = ("", (), "")
        self._reading = self._just_selected = False
        self._places = Places()
        self.others.entitle(_("Monsters"))
        self.dice_log.border_title = Text(_("Dice log"))

    def compose(self) -> ComposeResult:
        yield from self._panes

    def show(self, view: TableView, selected: tuple[int, ...] = (), reach: Collection[Hex] = ()) -> None:
        if self.view is None or view.status != self.view.status:
            self.dice_log.border_subtitle = Text(view.status)
        if view.map and not (self.view and self.view.map and self.view.map.title == view.map.title):
            self.map.border_title = Text(view.map.title or _("Map"))
        self._just_selected = view is self.view and (self._just_selected or selected != self._selected)
        self.view, self._selected = view, selected
        self.party.entitle(_("Party"), " · ".join(note.text for note in view.notes) if view.exploring else "")
        self.party.show(view.party, selected, view.active)
        self.others.show(view.others, selected, view.active)
        self.order.show(view)
        if view.map:
            self.map.show(view.map, selected, reach, view.exploring and view.map.in_dungeon)
        self.arrange_panes()

    def show_sheet(self, title: str, lines: Sequence[Line], subtitle: str = "", wide: bool = False) -> None:
        self._sheet, self._reading = (title, lines, subtitle), wide
        self.arrange_panes()

    def show_choices(self, title: str, lines: Sequence[Line], highlighted: int = 0) -> None:
        """With none, the log takes their room."""
        self.choices.entitle(title)
        self.choices.show(lines, highlighted)
        if len(lines) != self._choices:
            self._choices = len(lines)
            self.arrange_panes()

    def forget(self) -> None:
        """Keep no trace of what has been shown, before somebody else looks."""
        self._top_height = self._map_width = 0
        self.show_choices("", [])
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
        if not (view := self.view):
            return
        if view.key and self.prefer_map and not self._reading and not self._just_selected:
            self.sheet.show(view.key.title, view.key.lines, _("^R reads it out") if view.key.readable else "")
        else:
            self.sheet.show(*self._sheet)
        if view.exploring and view.map and view.map.in_dungeon:
            self.map.border_subtitle = Text(_("F6: the arrows walk, z zooms"))
        places = self._for_exploring(view) if view.exploring else self._for_a_fight(view)
        if self.size.height and places != self._places:
            self._places = places
            arrange(self._panes, places)
            self.call_after_refresh(self.arrange_panes)  # At a new width, a roster may need other rows.

    def _for_exploring(self, view: TableView) -> Places:
        width, height = self.size
        beside = width // 2 if self._reading or not view.map else max(32, min(60, width * 2 // 5))
        left, right = self.size.region.split_vertical(width - beside)
        party = min(2 + max(1, len(self.party.rows)), height * 2 // 5)
        standing = any(not row.down for row in view.others)
        # A pane that has not been shown has no width, and so no rows yet.
        others = min(2 + len(self.others.lay_out(max(1, beside - 2))), max(3, height // 4)) if standing else 0
        log = max(7, height * 3 // 10) if view.map else height
        if view.map and map_size(view.map, LARGE).width > left.width:
            log = max(log, height - max(map_size(view.map).height + 2, height // 2))
        return {
            **stacked(left, (self.map, None), (self.dice_log, log)),
            **stacked(right, (self.party, party), (self.others, others), (self.sheet, None)),
        }

    def _choices_in(self, region: Region) -> int:
        """The rows that they get of it."""
        return min(2 + self._choices, max(_LEAST_CHOICES, region.height - _LEAST_LOG)) if self._choices else 0

    def _below_the_rosters(self, region: Region, pane: Widget, size: Size, with_a_sheet: bool) -> Places:
        """The log beside a pane of this size.

        The choices have the whole width where that leaves it enough.
        """
        rows = self._choices_in(region)
        upper, lower = region.split_horizontal(region.height - rows)
        is_across = bool(rows) and size.height <= upper.height
        left, right = (upper if is_across else region).split_vertical(region.width - size.width)
        sheet = right.height - max(size.height, right.height // 2) if with_a_sheet else 0
        beside = stacked(right, (pane, None), *[(self.sheet, sheet)] * (sheet >= _LEAST_SHEET))
        if is_across:
            return beside | {self.dice_log: left, self.choices: lower}
        return beside | stacked(left, (self.dice_log, None), (self.choices, rows))

    def _for_a_fight(self, view: TableView) -> Places:
        """The rosters and the map grow with what they hold, and shrink only between fights."""
        width, height = self.size
        roomy = width >= _ROOM_FOR_ALL
        board = view.map if not self._reading and (roomy or self.prefer_map) else None
        for pane in (self.party, self.others):
            pane.keep_to(height * (4 if board else 5) // 10 - 2)
        order_rows = min(len(self.order.rows), height // 5)
        needed = 2 + max(3, order_rows, len(self.party.rows), len(self.others.rows))
        most = max(height * (4 if board else 5) // 10, min(height // 2, 2 + len(self.others.rows)))
        self._top_height = min(most, max(needed, self._top_height if view.round else 0))
        top, bottom = self.size.region.split_horizontal(self._top_height)
        order = max(21, min(36, width // 4))
        party, rest = top.split_vertical((width - order) // 2)
        places = Places(
            zip((self.party, self.order, self.others), (party, *rest.split_vertical(order)), strict=True)
        )
        if not board:
            sheet = min(80, width // 2) if self._reading else max(28, min(50, width * 3 // 10))
            size = Size(sheet, height if self._reading else 0)
            return places | self._below_the_rosters(bottom, self.sheet, size, with_a_sheet=False)
        is_cropped = bool(view.round) and not self.map.has_focus
        wanted = fight_size(board) if is_cropped else map_size(board)
        self._map_width = max(wanted.width, self._map_width) if is_cropped else 0
        log = width // 2 if is_cropped or roomy else 24 if self.map.has_focus else 36
        across = min(max(wanted.width, self._map_width, 50 if roomy else 36), width - log)
        size = Size(across, wanted.height)
        return places | self._below_the_rosters(bottom, self.map, size, with_a_sheet=roomy or is_cropped)
