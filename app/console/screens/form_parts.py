"""A field that holds tables, such as a spell's effects. Each is a line that opens a form of its own."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import Static

from app.text.language import _


class PartLine(Static, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "open"), Binding("delete", "drop")]

    def __init__(self, parts: "Parts", at: int, text: str) -> None:
        super().__init__(Text(text))
        self.parts, self.at = parts, at

    def action_open(self) -> None:
        self.parts.open(self.at)

    on_click = action_open

    def action_drop(self) -> None:
        self.app.call_next(self.parts.put, self.at, None)


class Parts(Vertical):
    DEFAULT_CSS = """
    Parts { width: 1fr; height: auto; }
    Parts PartLine { height: auto; padding: 0 1; background: $panel; }
    Parts PartLine:focus { color: $primary; text-style: reverse; }
    """

    def __init__(
        self,
        values: Sequence[Any],
        many: bool,
        form_for: Callable[[Any], Screen[Any]],
        summary: Callable[[Any], str],
    ) -> None:
        super().__init__()
        self.values, self.many, self.form_for, self.summary = list(values), many, form_for, summary

    def compose(self) -> ComposeResult:
        for at, value in enumerate(self.values):
            yield PartLine(self, at, f"{at + 1}. " * self.many + self.summary(value))
        if self.many or not self.values:
            yield PartLine(self, len(self.values), _("+ Enter adds, ↓ goes on"))

    def open(self, at: int) -> None:
        async def closed(part: object) -> None:
            if part is not None:
                await self.put(at, part)

        self.app.push_screen(self.form_for(self.values[at] if at < len(self.values) else None), closed)

    async def put(self, at: int, part: object) -> None:
        """None takes the entry out."""
        self.values[at : at + 1] = [] if part is None else [part]
        await self.recompose()
        self.screen.set_focus(self.query(PartLine)[at])
        if part is not None:
            self.screen.focus_next()
