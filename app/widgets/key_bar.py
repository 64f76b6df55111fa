"""The rows at the foot of a screen: remarks, and the bar of keys."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from app.widgets.styles import STYLES, strip_of, styled

if TYPE_CHECKING:
    from app.commands.completion import Completion


class Shortcut(NamedTuple):
    keys: str
    name: str
    action: str
    label: str
    """For the key bar; empty leaves it out."""
    summary: str


def on_screen(action: str) -> str:
    return action if action.startswith("app.") else f"screen.{action}"


class Key(NamedTuple):
    name: str
    label: str
    action: str


class KeyBar(Widget):
    """The last row: keys that can be clicked, or the completions of what is being typed."""

    DEFAULT_CSS = "KeyBar { height: 1; background: $panel; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._items: list[tuple[Text, str]] = []
        self._lead = Text(" ")
        self._first = 0

    def show_keys(self, keys: Sequence[Key]) -> None:
        self._show(
            Text(" "), [(styled(key.name, "key") + Text(f" {key.label}"), key.action) for key in keys], 0
        )

    def show_completions(self, completions: Sequence["Completion"], chosen: int | None) -> None:
        items = []
        for index, completion in enumerate(completions[: (chosen or 0) + 40]):
            text = Text(completion.text.strip('"'), STYLES["chosen" if index == chosen else ""])
            items.append((Text.assemble(text), f"screen.take_completion({index})"))
        if len(completions) == 1 and completions[0].hint:
            items.append((styled(completions[0].hint, "dim"), ""))
        self._show(styled(" Tab ", "key"), items, max(0, (chosen or 0) - 2))

    def _show(self, lead: Text, items: list[tuple[Text, str]], first: int) -> None:
        if (lead, items, first) != (self._lead, self._items, self._first):
            self._lead, self._items, self._first = lead, items, first
            self.refresh()

    def _fitting(self) -> list[tuple[int, Text, str]]:
        """Each item that fits whole, with the column at which it ends."""
        fitting: list[tuple[int, Text, str]] = []
        end = self._lead.cell_len - 2
        for text, action in self._items[self._first :]:
            end += text.cell_len + 2
            if end > self.size.width and fitting:
                break
            fitting.append((end, text, action))
        return fitting

    def render_line(self, y: int) -> Strip:
        text = self._lead + Text("  ").join(text for _end, text, _action in self._fitting())
        text.end = ""
        return strip_of(text, self.size.width, self.rich_style)

    async def on_click(self, event: events.Click) -> None:
        action = next((action for end, _text, action in self._fitting() if event.x <= end), "")
        if action:
            await self.run_action(action)


class Remark(Static):
    """A few rows of text, which lay the screen out anew only if their height may change."""

    _shown = Text()

    def show(self, text: Text) -> None:
        if text != self._shown:
            one_row = all(0 < t.cell_len <= self.size.width and "\n" not in t for t in (text, self._shown))
            self._shown = text
            self.update(text, layout=not one_row)
