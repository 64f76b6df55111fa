"""The line on which the GM types: history, completion, and the two rows under it."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import Input

from app.commands.completion import Completion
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
        self.takes_key: Callable[[str, str], bool] = lambda key, character: False
        """Is given each key first, and says whether it has dealt with it."""
        self._recalled: int | None = None
        self._draft = ""
        self._cycle: list[Completion] = []

    async def on_key(self, event: events.Key) -> None:
        """Act on a bound key at once. Textual would let letters typed ahead overtake it."""
        bound = None if event.is_printable else self.screen.active_bindings.get(event.key)
        is_taken = self.takes_key(event.key, event.character or "")
        if is_taken or (bound and await self.app.run_action(bound.binding.action, bound.node)):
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
        """Textual would take the first line, even a blank one."""
        lines = [line for line in event.text.splitlines() if line.strip()]
        event.text = "".join(lines[:1]) if len(lines) < 2 else event.text
        if len(lines) > 1:
            event.prevent_default()
            event.stop()
            self.post_message(self.Pasted(event.text))
