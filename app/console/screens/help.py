"""F1: the keys, then every command, narrowed as one types."""

from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from app.commands.reference import describe_verb
from app.commands.verbs import TOPICS, VERBS
from app.console.keys import MAP_KEYS, OTHER_KEYS, SHORTCUTS
from app.console.panes.rows import LinesPane
from app.console.picker import Dialog, Item, narrowed
from app.language import N_, _
from app.log.lines import Line, Span, plain

if TYPE_CHECKING:
    from app.console.console import Console

_BASICS = (
    N_("Type a verb, then names: “attack Vorok Ork 2”, or “a vor o2”, or “a o2” for the active creature."),
    N_("End any command with “force” to overrule a rule, and with “dice 4 2” to give real rolls."),
    N_("Every command is saved at once, and every one can be undone."),
)


def _heading(title: str) -> Line:
    return Line((Span(title, "strong"),), "heading")


def _row(name: str, summary: str) -> Line:
    return Line((Span(f"{name:<12}", "warning"), Span(" " + _(summary))))


def _everything() -> list[Line]:
    lines = [*(plain(_(text)) for text in _BASICS), _heading(_("Keys"))]
    lines += [_row(shortcut.name, shortcut.summary) for shortcut in SHORTCUTS]
    lines += [_row(_(name), summary) for name, summary in OTHER_KEYS]
    lines += [_heading(_("On the map")), *(_row(name, summary) for name, _order, _label, summary in MAP_KEYS)]
    for topic in TOPICS:
        lines += [
            _heading(_(topic.title)),
            *(_row(verb.word.said.shown, verb.summary) for verb in topic.verbs),
        ]
    return lines


def _about(typed: str) -> list[Line]:
    items = [Item(verb.word.said.shown, verb, _(verb.summary), tuple(verb.word.folded)) for verb in VERBS]
    return [line for item in narrowed(items, typed) for line in describe_verb(item.value)]


class Help(Dialog[None]):
    DEFAULT_CSS = """
    Help > .frame { width: 100; height: 100%; max-height: 60; }
    Help LinesPane { height: 1fr; background: $surface; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1", "dismiss"),
        Binding("up", "roll(-1)"),
        Binding("down", "roll(1)"),
        Binding("pageup", "roll(-15)"),
        Binding("pagedown", "roll(15)"),
    ]

    def __init__(self, about: str) -> None:
        super().__init__()
        self.about, self.page = about, LinesPane()
        self.page.remove_class("pane")

    def compose(self) -> ComposeResult:
        with self.frame(_("Help"), _("↑↓ PgUp PgDn scroll · Esc close")):
            yield Input(self.about, _("type a command to see all its options"))
            yield self.page

    def on_mount(self) -> None:
        self._show(self.about)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._show(event.value)

    def _show(self, typed: str) -> None:
        self.page.show(typed, _about(typed) if typed.strip() else _everything())

    def action_roll(self, rows: int) -> None:
        self.page.scroll_relative(y=rows, animate=False)


def show(console: "Console", about: str = "") -> None:
    console.push_screen(Help(about))
