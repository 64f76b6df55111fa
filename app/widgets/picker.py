"""Dialogs, and the one that every choice is made in: a list that narrows as one types."""

from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from app.text.language import _
from app.widgets.styles import fitted, styled
from engine.core.limits import LINE_LENGTH
from engine.core.spelling import fold

T = TypeVar("T")


class Dialog(ModalScreen[T]):
    """Its content goes into `self.frame(...)`. Escape closes it with None."""

    PHONES_MAY_ACT: ClassVar[bool] = False
    """Whether play may go on behind it, because it is only read. Otherwise the players' commands wait."""
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 60%; }
    Dialog > .frame { width: 78; max-width: 100%; height: 90%; max-height: 40; padding: 0 1;
                      border: round $primary; background: $surface; border-title-style: bold;
                      border-subtitle-color: $text-muted; }
    Dialog Input, Dialog Input:focus { height: 1; border: none; padding: 0 1; background: $panel; }
    Dialog OptionList, Dialog OptionList:focus { height: 1fr; max-height: 100%; border: none; padding: 0;
                      background: $surface; background-tint: 0%; text-wrap: nowrap; text-overflow: ellipsis; }
    Dialog OptionList > .option-list--option-highlighted { text-style: reverse; color: $primary;
                      background: $surface; }
    Dialog .remark { height: auto; max-height: 4; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def frame(self, title: str, keys: str = "") -> Vertical:
        frame = Vertical(classes="frame")
        frame.border_title, frame.border_subtitle = Text(title), Text(keys)
        return frame


class Item(NamedTuple, Generic[T]):
    text: str
    value: T
    hint: str = ""
    others: tuple[str, ...] = ()
    """More words by which it is found."""


def narrowed(items: Sequence[Item[T]], typed: str) -> list[Item[T]]:
    """Those whose name begins so come first, then those that have all the words somewhere."""
    start, words = fold(typed), fold(typed).split()

    def rank(item: Item[T]) -> int:
        names = [fold(name.strip('"')) for name in (item.text, *item.others)]
        if any(name.startswith(start) for name in names):
            return 0 if start in names else 1 if names[0].startswith(start) else 2
        return 3 if all(word in " ".join([*names, fold(item.hint)]) for word in words) else 4

    return [item for item in sorted(items, key=rank) if rank(item) < 4] if start else list(items)


class Picker(Dialog[T]):
    """Closes with the chosen item's value. A subclass may do something else in `choose`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "go('cursor_up')"),
        Binding("down", "go('cursor_down')"),
        Binding("pageup", "go('page_up')"),
        Binding("pagedown", "go('page_down')"),
    ]

    def __init__(self, title: str, items: Sequence[Item[T]] = (), keys: str = "") -> None:
        super().__init__()
        self.items = items
        self.listed: list[Item[T]] = []
        self.box = self.frame(title, keys or _("↑↓ choose · Enter take · Esc close"))
        self.filter = Input(placeholder=_("type to search"), max_length=LINE_LENGTH)
        self.options = OptionList(markup=False)
        self.options.can_focus = False
        self.remark = Static(classes="remark")

    def compose(self) -> ComposeResult:
        with self.box:
            yield self.filter
            yield self.options
            yield self.remark

    def on_mount(self) -> None:
        self.relist()

    def candidates(self, typed: str) -> list[Item[T]]:
        return narrowed(self.items, typed)

    def relist(self, highlighted: int = 0) -> None:
        self._listed_for = self.filter.value
        self.listed = self.candidates(self.filter.value)
        width = min(34, max((cell_len(item.text) for item in self.listed if item.hint), default=0))
        self.options.set_options(
            (fitted(Text(item.text), max(width, cell_len(item.text))) + styled(f"  {item.hint}", "dim"))
            for item in self.listed
        )
        self.options.highlighted = min(highlighted, len(self.listed) - 1) if self.listed else None

    @property
    def highlighted(self) -> Item[T] | None:
        if self._listed_for != self.filter.value:
            self.relist()
        return None if self.options.highlighted is None else self.listed[self.options.highlighted]

    def choose(self, item: Item[T]) -> None:
        self.dismiss(item.value)

    async def action_go(self, action: str) -> None:
        await self.options.run_action(action)

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if self._listed_for != self.filter.value:
            self.relist()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if self.is_active and (item := self.highlighted):
            self.choose(item)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.is_active:
            self.choose(self.listed[event.option_index])
