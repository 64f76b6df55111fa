"""A scrolling pane of ready-made rows, and the pane of wrapped lines built on it."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from app.text.lines import Line
from app.widgets.styles import strip_of, wrapped


class Row(NamedTuple):
    text: Text
    ids: tuple[int, ...] = ()
    """The creatures that a click on it means."""


def rows_of(lines: Sequence[Line], width: int) -> list[Row]:
    """Wrap lines to the width."""
    return [Row(text) for line in lines for text in wrapped(line, max(1, width))]


class Picked(Message):
    """Creatures were clicked: to select them, or to ask for their menu."""

    def __init__(self, ids: tuple[int, ...], menu: bool) -> None:
        super().__init__()
        self.ids = ids
        self.menu = menu


class RowsPane(ScrollView, can_focus=False):
    DEFAULT_CLASSES = "pane"
    DEFAULT_CSS = "RowsPane { overflow-x: hidden; overflow-y: auto; }"
    ALLOW_SELECT = False

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.rows: list[Row] = []
        self._titles = ("", "")

    def lay_out(self, width: int) -> list[Row]:
        raise NotImplementedError

    def row_to_follow(self) -> int | None:
        return None

    def entitle(self, title: str, subtitle: str = "") -> None:
        if (title, subtitle) != self._titles:
            self._titles = title, subtitle
            self.border_title, self.border_subtitle = Text(title), Text(subtitle)

    def redraw(self) -> None:
        width, height = self.size
        rows = self.lay_out(width) if width else []
        if len(rows) > height > 0:
            rows = self.lay_out(width - 1)
        if rows != self.rows:
            changed = [y for y, (old, new) in enumerate(zip_longest(self.rows, rows)) if old != new]
            self.rows = rows
            self.virtual_size = Size(0, len(rows))
            for y in changed:
                self.refresh_line(y)
        wanted, top = self.row_to_follow(), int(self.scroll_y)
        if wanted is not None and not top <= wanted < top + height:
            self.call_after_refresh(self.scroll_to, y=max(0, wanted - height // 2), animate=False)

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        y += int(self.scroll_y)
        return strip_of(
            self.rows[y].text if y < len(self.rows) else Text(end=""), self.size.width, self.rich_style
        )

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        y = offset.y + int(self.scroll_y) if offset else len(self.rows)
        if y < len(self.rows) and self.rows[y].ids:
            self.post_message(Picked(self.rows[y].ids, menu=event.button == 3 or event.chain == 2))


class LinesPane(RowsPane):
    lines: Sequence[Line] = ()

    def show(self, title: str, lines: Sequence[Line], subtitle: str = "") -> None:
        if title != self._titles[0]:
            self.scroll_y = 0
        self.entitle(title, subtitle)
        if lines != self.lines:
            self.lines = lines
            self.redraw()

    def lay_out(self, width: int) -> list[Row]:
        return rows_of(self.lines, width)
