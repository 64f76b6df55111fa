"""Putting a command together by picking its words, for a GM who knows none of them."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from app.commands.verb_table import verb_for
from app.console.gm_mode import GmMode
from app.text.language import _
from app.widgets.picker import Item, Picker, narrowed
from app.widgets.styles import styled
from engine.core.spelling import fold

_DO_IT = ""


class Builder(Picker[str]):
    """Closes with the finished line. From an empty line, it is the palette.

    A quick one closes as soon as the line is whole; otherwise it goes on to offer the options.
    """

    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "take_and_go_on"), Binding("ctrl+z", "back")]

    def __init__(self, mode: GmMode, line: str = "", quick: bool = False, first: str = "") -> None:
        super().__init__("", keys=_("Enter take · Tab more options · ^Z back · Esc close"))
        self.mode, self.quick, self._first = mode, quick, first
        self.lines = [line.rstrip() + " " if line.strip() else ""]

    def candidates(self, typed: str) -> list[Item[str]]:
        line = self.lines[-1]
        hint = self.mode.read(line)
        title = f"{hint.text} … {hint.missing}?" if hint.missing else hint.text
        self.box.border_title = Text(title if line else _("Commands"))
        items = [
            Item(c.text.strip('"'), c.line, c.hint, _other_spellings(c.text) if not line else ())
            for c in self.mode.complete(line)
            if c.line.startswith(line)
        ]
        if not line and not typed.strip():  # The other spellings of a job turn up when they are typed.
            items = [item for item in items if not ((verb := verb_for(fold(item.text))) and verb.under)]
        items.sort(key=lambda item: item.text != self._first)
        found = narrowed(items, typed)
        own = self.mode.read(line + typed) if typed.strip() else None
        fits = own is not None and not own.problem and not any(fold(i.text) == fold(typed) for i in found)
        self.remark.update(styled(own.problem if own and not found else "", "bad"))
        self.filter.placeholder = _("type to search") if items else hint.missing
        if own and fits:
            found.insert(
                0 if typed.strip().isdigit() else len(found), Item(typed, f"{line}{typed} ", own.text)
            )
        return [Item("▶ " + _("Do it"), _DO_IT, hint.text), *found] if hint.complete and not own else found

    def choose(self, item: Item[str]) -> None:
        if item.value == _DO_IT:
            self.dismiss(self.lines[-1].strip())
        elif self.mode.read(item.value).complete and (self.quick or not self._has_options(item.value)):
            self.dismiss(item.value.strip())
        else:
            self._go_to([*self.lines, item.value])

    def _has_options(self, line: str) -> bool:
        verb = verb_for(fold(line).split()[0])
        return bool(verb and (verb.options or verb.wraps or (verb.slots and verb.slots[-1].optional)))

    def _go_to(self, lines: list[str]) -> None:
        self.lines, self.filter.value = lines, ""
        self.relist()

    def action_take_and_go_on(self) -> None:
        self.quick = False
        if (item := self.highlighted) and item.value != _DO_IT:
            self._go_to([*self.lines, item.value])

    def action_back(self) -> None:
        self._go_to(self.lines[:-1] or self.lines)


def _other_spellings(name: str) -> tuple[str, ...]:
    verb = verb_for(fold(name))
    return tuple(verb.word.folded) if verb else ()
