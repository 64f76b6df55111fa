"""The line on which the GM types: history, completion, and the two rows under it."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input

from app.commands.completion import Completion
from app.widgets.styles import STYLES, strip_of, styled
from engine.core.limits import LINE_LENGTH


class CommandLine(Input):
    DEFAULT_CSS = """
    CommandLine, CommandLine:focus { height: 1; width: 1fr; border: none; padding: 0;
                                     background: $surface; background-tint: 0%; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(-1)"),
        Binding("down", "recall(1)"),
        Binding("tab", "complete(1)"),
        Binding("shift+tab", "complete(-1)"),
    ]

    class Pasted(Message):
        """Several lines at once, which is no command."""

        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    class Stepped(Message):
        """Tab on an empty line."""

        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    def __init__(self, complete: Callable[[str], list[Completion]], take: Callable[[str], None]) -> None:
        super().__init__(max_length=LINE_LENGTH, select_on_focus=False)
        self.cursor_blink = False
        self._complete, self._take = complete, take
        self.history: list[str] = []
        self.suggested = ""
        """What the right arrow fills an empty line with."""
        self._recalled: int | None = None
        self._draft = ""
        self._cycle: list[Completion] = []

    async def on_key(self, event: events.Key) -> None:
        """Act on a bound key at once. Textual would let letters typed ahead overtake it."""
        bound = None if event.is_printable else self.screen.active_bindings.get(event.key)
        if bound and await self.app.run_action(bound.binding.action, bound.node):
            event.stop()
            event.prevent_default()

    async def action_submit(self) -> None:
        self._take(self.value.strip())

    def put(self, line: str) -> None:
        self.value = line
        self.cursor_position = len(line)

    def remember(self, line: str) -> None:
        if self.history[-1:] != [line]:
            self.history.append(line)
        self._recalled, self._cycle = None, []

    def forget(self) -> None:
        """Leave nothing of what was being typed."""
        self._recalled, self._draft, self._cycle = None, "", []
        self.clear()

    def action_recall(self, step: int) -> None:
        if (
            self._recalled is None
            or self.value != [*self.history, self._draft][min(self._recalled, len(self.history))]
        ):
            self._recalled, self._draft = len(self.history), self.value
        self._recalled = max(0, min(len(self.history), self._recalled + step))
        self.put([*self.history, self._draft][self._recalled])

    def completions(self) -> tuple[list[Completion], int | None]:
        """What Tab goes through, and which of them is on the line."""
        for index, completion in enumerate(self._cycle):
            if completion.line == self.value:
                return self._cycle, index
        self._cycle = []
        return self._complete(self.value), None

    def action_complete(self, step: int) -> None:
        if not self.value.strip():
            self.post_message(self.Stepped(step))
            return
        completions, index = self.completions()
        if completions:
            self._cycle = completions if len(completions) > 1 else []
            self.put(completions[(min(step, 0) if index is None else index + step) % len(completions)].line)

    def action_cursor_right(self, select: bool = False) -> None:
        if self.value:
            super().action_cursor_right(select)
        else:
            self.put(self.suggested)

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.prevent_default()
            event.stop()
            self.post_message(self.Pasted(event.text))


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

    def show_completions(self, completions: Sequence[Completion], chosen: int | None) -> None:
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
