"""F8: rules, options and real dice. Each change is a command like any other."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from app.commands.requests import Refused, Working
from app.text.glossary import row_name, term
from app.text.language import _, either
from app.widgets.picker import Item, Picker, narrowed
from app.widgets.styles import styled
from engine.core.charts import Row
from engine.core.hooks import MODULES
from engine.core.rolling import RealDice
from engine.core.ruleset import PRESETS, RULE_NAMES, SETTINGS, TURN_SYSTEMS
from engine.core.state import State

if TYPE_CHECKING:
    from app.console.console import Console


def _item(mark: str, row: Row, line: str) -> Item[str]:
    hint = either(row.text, row.text_cs) + (" " + _("(ours)") if row.ours else "")
    return Item(f"{mark} {row_name(row)}", line, hint, row.spellings)


def _switch(on: object) -> str:
    return "[x]" if on else "[ ]"


def _items(state: State) -> Iterator[Item[str]]:
    names = state.book[RULE_NAMES]
    for side, hint in (("party", _("The players roll their own")), ("enemy", _("The GM rolls for monsters"))):
        real = side in state.part(RealDice).sides
        text = f"{_switch(real)} " + _("Real dice: {who}").format(who=term(state.book, side))
        yield Item(text, f"dice {side} {'console' if real else 'real'}", hint)
    for name, rules in PRESETS.items():
        yield _item("(•)" if rules == state.rules else "( )", names[name], f"rules {name}")
    for name in TURN_SYSTEMS:
        yield _item("  (•)" if name in state.rules else "  ( )", names[name], f"rules {name}")
    for name in MODULES:
        if name not in TURN_SYSTEMS:
            on = name in state.rules
            yield _item(f"  {_switch(on)}", names[name], f"rules {'-' if on else '+'}{name}")
    for row in state.book[SETTINGS].values():
        if row.module in ("", *state.rules):
            if row.is_option:
                yield _item(_switch(row.value), row, f"rules {'-' if row.value else '+'}{row.name}")
            else:
                yield _item(f"{row.value:>3}", row, f"rules {row.name}=")


class Figure(Picker[str]):
    """Asks for a number."""

    def candidates(self, typed: str) -> list[Item[str]]:
        self.filter.placeholder = _("number")
        return [Item(typed, typed)] if typed.strip() else []


class Settings(Picker[str]):
    def __init__(self, console: "Console") -> None:
        super().__init__(_("Rules and dice"), keys=_("Enter change · Esc close"))
        self.owner = console

    def candidates(self, typed: str) -> list[Item[str]]:
        return narrowed(list(_items(self.owner.session.state)), typed)

    def choose(self, item: Item[str]) -> None:
        if item.value.endswith("="):
            self.app.push_screen(
                Figure(item.hint), lambda figure: self._change(item.value + figure) if figure else None
            )
        else:
            self._change(item.value)

    def _change(self, line: str) -> None:
        self.owner.dispatcher.send(line, lambda: self._play(line))

    def _play(self, line: str) -> None:
        outcome = self.owner.session.submit(line)
        outcome = self.owner.session.finish() if isinstance(outcome, Working) else outcome
        if not self.is_attached:  # It was closed while the line waited for a player's roll.
            self.owner.show(outcome)
        elif isinstance(outcome, Refused):
            self.remark.update(styled(outcome.message, "bad"))
        else:
            self.remark.update("")
            self.owner.show(outcome)
            self.relist(self.options.highlighted or 0)


def show(console: "Console") -> None:
    console.push_screen(Settings(console))
