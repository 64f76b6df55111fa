"""The hex map: four characters to a hex, every second row shifted by two."""

from collections.abc import Collection
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from app.views.map import MapView, TokenView
from app.widgets.styles import STYLES, strip_of, styled
from engine.board.hexes import Hex

_ARROWS = "→↗↖←↙↘"
_CELL, _MARGIN = 4, 3
_REACH = Style(color="#8cc265", bold=True)


def map_width(view: MapView) -> int:
    return _MARGIN + view.columns * _CELL + 2


def _token(token: TokenView, selected: Collection[int]) -> Text:
    text = styled(
        token.tag + ("×" if token.down else _ARROWS[token.facing]), "dim" if token.down else token.side
    )
    text.stylize(Style(italic=token.hidden, underline=token.hidden, reverse=token.id in selected))
    return text


def draw_map(
    view: MapView,
    selected: Collection[int] = (),
    reach: Collection[Hex] = (),
    cursor: Hex | None = None,
    corner: Hex = Hex(0, 0),
) -> list[Text]:
    """The column letters, then each row from the corner on."""
    tokens = {token.at: token for token in sorted(view.tokens, key=lambda t: (not t.down, t.id in selected))}
    columns = range(corner.column, view.columns)
    rows = [styled(" " * _MARGIN + "".join(f"  {Hex(column, 0)!s:.1} " for column in columns), "dim")]
    for row in range(corner.row, view.rows):
        text = styled(f"{row + 1:>2}" + "  " * (row % 2), "dim")
        for at in (Hex(column, row) for column in columns):
            edge = "[" if at == cursor else "]" if cursor == Hex(at.column - 1, row) else " "
            if edge == " " and at in view.walls and Hex(at.column - 1, row) in view.walls:
                text += styled("▒", "dim")
            else:
                text += styled(edge, "key")
            if at in tokens:
                text += _token(tokens[at], selected)
            elif at in view.walls:
                text += styled("▒▒▒", "dim")
            else:
                text.append(*((" + ", _REACH) if at in reach else (" · ", STYLES["dim"])))
        rows.append(text + styled("]" if cursor == Hex(view.columns - 1, row) else "", "key"))
    return rows


class MapOrder(Message):
    """A key or a click on a hex: `go`, `place`, `wall`, `attack`, `left`, `right`, `gait` or `leave`."""

    def __init__(self, order: str, at: Hex, token: TokenView | None) -> None:
        super().__init__()
        self.order, self.at, self.token = order, at, token


class MapPane(Widget, can_focus=True):
    DEFAULT_CLASSES = "pane"
    ALLOW_SELECT = False
    FOCUS_ON_CLICK = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1, 0)"),
        Binding("right", "step(1, 0)"),
        Binding("up", "step(0, -1)"),
        Binding("down", "step(0, 1)"),
        Binding("enter,space", "order('go')"),
        Binding("p", "order('place')"),
        Binding("w", "order('wall')"),
        Binding("a", "order('attack')"),
        Binding("g", "order('gait')"),
        Binding("comma", "order('left')"),
        Binding("full_stop", "order('right')"),
        Binding("escape", "order('leave')"),
    ]

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.view: MapView | None = None
        self.selected: Collection[int] = ()
        self.reach: Collection[Hex] = ()
        self.cursor = self._corner = Hex(0, 0)
        self._rows: list[Text] = []

    def show(self, view: MapView, selected: Collection[int] = (), reach: Collection[Hex] = ()) -> None:
        if (view, selected, reach) == (self.view, self.selected, self.reach):
            return
        if selected != self.selected or not self.has_focus:
            self.cursor = next((token.at for token in view.tokens if token.id in selected), self.cursor)
        self.view, self.selected, self.reach = view, selected, reach
        self.action_step(0, 0)

    def forget(self) -> None:
        self.view, self.cursor, self._corner = None, Hex(0, 0), Hex(0, 0)

    def action_step(self, columns: int, rows: int) -> None:
        """Move the cursor, and the window on the map with it."""
        if not (view := self.view):
            return
        column = max(0, min(view.columns - 1, self.cursor.column + columns))
        row = max(0, min(view.rows - 1, self.cursor.row + rows))
        across, down = max(1, (self.size.width - _MARGIN - 2) // _CELL), max(1, self.size.height - 1)
        self.cursor = Hex(column, row)
        self._corner = Hex(
            _window(self._corner.column, column, across, view.columns),
            _window(self._corner.row, row, down, view.rows),
        )
        cursor = self.cursor if self.has_focus else None
        self._rows = draw_map(view, self.selected, self.reach, cursor, self._corner)
        self.refresh()

    def on_resize(self) -> None:
        self.action_step(0, 0)

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.action_step(0, 0)

    def action_order(self, order: str) -> None:
        here = [token for token in self.view.tokens if token.at == self.cursor] if self.view else []
        self.post_message(MapOrder(order, self.cursor, min(here, key=lambda token: token.down, default=None)))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if not self.view or not offset or not offset.y:
            self.action_order("gait")
            return
        row = self._corner.row + offset.y - 1
        column = self._corner.column + (offset.x - _MARGIN - 2 * (row % 2)) // _CELL
        if 0 <= column < self.view.columns and row < self.view.rows:
            self.cursor = Hex(column, row)
            taken = any(token.at == self.cursor for token in self.view.tokens)
            self.action_order("go" if event.button != 3 else "attack" if taken else "wall")

    def on_mouse_scroll_down(self) -> None:
        self.action_step(0, 2)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(0, -2)

    def render_line(self, y: int) -> Strip:
        return strip_of(
            self._rows[y] if y < len(self._rows) else Text(end=""), self.size.width, self.rich_style
        )


def _window(start: int, cursor: int, size: int, whole: int) -> int:
    """Where a window of this size begins, so that the cursor is in it with two hexes to spare."""
    margin = min(2, (size - 1) // 2)
    return max(0, min(max(min(start, cursor - margin), cursor + margin + 1 - size), whole - size))
