"""What the console's panes show: the table as the mode lets it be seen, and who is selected."""

from collections.abc import Sequence

from rich.text import Text

from app.console.gm_mode import GmMode
from app.console.map_commands import PLACE
from app.console.menus import spelled
from app.session.session import Session
from app.subjects.seats.answers import private_lines
from app.text.glossary import name_of
from app.text.language import _
from app.text.lines import Line
from app.views.map import NOTHING_AIMED, Aimed
from app.widgets.panes.table import TablePanes


class TableDisplay:
    def __init__(self, session: Session, panes: TablePanes) -> None:
        self.session, self.panes = session, panes
        self.mode = self._gm_mode = GmMode(session)
        self.view = self.mode.view()
        self.selected: tuple[int, ...] = ()
        self.way = "move"
        """The gait in which Enter on the map moves the selected token, or `PLACE`."""
        self.answer: Sequence[Line] = ()
        """A command's long answer, which is shown in place of the sheet."""
        self._answer_title = ""
        self._last_active = 0
        self._players_came_at = 0
        """The length of the history when the players began to look."""

    @property
    def players_look(self) -> bool:
        return self.mode is not self._gm_mode

    def switch_mode(self) -> None:
        """Go from the GM's view to the players' or back, leaving nothing of the other on the panes."""
        from app.console.player_mode import PlayerMode  # Most evenings never need it.

        self.mode = self._gm_mode if self.players_look else PlayerMode(self.session)
        self.selected, self.answer, self._last_active = (), (), 0
        self.panes.forget()
        if self.players_look:
            self._players_came_at = len(self.session.history)
        elif unseen := private_lines(self.session.history, self._players_came_at):
            self._answer_title, self.answer = _("Written to you meanwhile"), unseen

    def update(self) -> None:
        """Show a new state or mode. The selection follows the turn, and otherwise stays."""
        view = self.view = self.mode.view()
        if view.active and view.active != self._last_active:
            self.selected = (view.active,)
        self._last_active, self.panes.map.aimed = view.active, NOTHING_AIMED
        self.selected = tuple(filter(view.row, self.selected)) or tuple(
            row.id for row in (*view.party, *view.others)[:1]
        )
        self.panes.dice_log.show(self.mode.log())
        self.redraw()

    def select(self, ids: tuple[int, ...]) -> None:
        self.selected, self.answer = ids, ()
        self.redraw()

    def show_answer(self, title: str, lines: Sequence[Line]) -> None:
        self._answer_title, self.answer = title, lines
        self.redraw()

    def aim(self, aimed: Aimed) -> None:
        """Mark on the map what is about to be struck."""
        self.panes.map.aim(aimed)

    def next_way(self) -> None:
        ways = [*self.mode.ways(), PLACE]
        self.way = ways[(ways.index(self.way) + 1) % len(ways)]
        self.redraw()

    def redraw(self) -> None:
        """Draw all that depends on the selection and the focus."""
        view, panes = self.view, self.panes
        self.way = self.way if self.way in (*self.mode.ways(), PLACE) else "move"
        reach = self.mode.reach(self.selected[0], self.way) if self._shows_reach() else ()
        panes.show(view, self.selected, reach)
        if view.map:
            by_hand = not view.round or self.way == PLACE
            way = spelled(PLACE) if by_hand else name_of(self.session.state.book, self.way)
            panes.map.border_subtitle = Text(f"F6 · g: {way}")
        if self.answer:
            panes.show_sheet(self._answer_title, self.answer, _("⇧↑↓ scroll · Esc close"), wide=True)
        elif self.selected and (row := view.row(self.selected[0])):
            panes.show_sheet(row.label, self.mode.sheet(row.id))
        else:
            panes.show_sheet(_("Sheet"), [])

    def _shows_reach(self) -> bool:
        """A whole move reaches nearly anywhere, so it is marked only while the map has the keys."""
        if not (self.view.map and self.view.round) or len(self.selected) != 1 or self.way == PLACE:
            return False
        return self.panes.map.has_focus or self.way != "move"
