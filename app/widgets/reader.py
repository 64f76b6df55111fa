"""A dialog with a page to read."""

from typing import ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType

from app.widgets.panes.rows import RowsPane
from app.widgets.picker import Dialog

P = TypeVar("P", bound=RowsPane)


class Reader(Dialog[None], Generic[P]):
    """A dialog whose `sheet` the arrows scroll, wherever the focus is."""

    DEFAULT_CSS = """
    Reader > .frame { width: 110; height: 100%; max-height: 60; }
    Reader RowsPane { height: 1fr; background: $surface; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"roll({rows})", priority=True)
        for key, rows in (("up", -1), ("down", 1), ("pageup", -15), ("pagedown", 15))
    ]

    def __init__(self, sheet: P) -> None:
        super().__init__()
        self.sheet = sheet
        self.sheet.remove_class("pane")

    def action_roll(self, rows: int) -> None:
        self.sheet.scroll_relative(y=rows, animate=False)
