"""F1: a crib, then the keys and every command, narrowed as one types."""

from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from app.commands.reference import describe_verb, job_line
from app.commands.verb_table import by_job, topics_in, verbs_in
from app.console.keys import EXPLORING_KEYS, MAP_KEYS, OTHER_KEYS, SHORTCUTS, VERB_OF_KEY
from app.console.menus import spelled
from app.subjects.core.crib import CRIB
from app.text.language import N_, _
from app.text.lines import Line, Span, heading, text_line
from app.widgets.panes.rows import LinesPane
from app.widgets.picker import Item, narrowed
from app.widgets.reader import Reader
from engine.core.charts import Rulebook

if TYPE_CHECKING:
    from app.console.console import Console

_BASICS = (
    N_("Type a verb, then names: “attack Vorok Ork 2”, or “a vor o2”, or “a o2” for the active creature."),
    N_("End any command with “force” to overrule a rule, and with “dice 4 2” to give real rolls."),
    N_("Every command is saved at once, and every one can be undone."),
)


def _row(name: str, summary: str) -> Line:
    return Line((Span(f"{name:<14}", "warning"), Span(" " + _(summary))))


def _verb_of(key: str) -> str:
    return spelled(VERB_OF_KEY[key]) if key in VERB_OF_KEY else ""


def _everything(book: Rulebook) -> list[Line]:
    lines = [Line((Span(f"{line.shown:<26}", "typed"), Span(" " + _(summary)))) for line, summary in CRIB]
    lines += [heading(_("Keys, and what to type in their place"))]
    lines += [_row(f"{key.name:<5}{_verb_of(key.name)}", key.summary) for key in SHORTCUTS]
    lines += [_row(_(name), summary) for name, summary in OTHER_KEYS]
    lines += [
        heading(_("On the map")),
        *(_row(name, summary) for name, _order, _label, summary in (*MAP_KEYS, *EXPLORING_KEYS)),
    ]
    lines += [heading(_("Typing a line")), *(text_line(_(text)) for text in _BASICS)]
    for topic in topics_in(book):
        lines += [
            heading(_(topic.title)),
            *(job_line(*job, "warning", 15) for job in by_job(topic.verbs)),
        ]
    return lines


def _about(book: Rulebook, typed: str) -> list[Line]:
    items = [
        Item(verb.word.said.shown, verb, _(verb.summary), tuple(verb.word.folded)) for verb in verbs_in(book)
    ]
    return [line for item in narrowed(items, typed) for line in describe_verb(item.value)]


class Help(Reader[LinesPane]):
    PHONES_MAY_ACT = True
    DEFAULT_CSS = """
    Help > .frame { width: 100; height: 100%; max-height: 60; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f1", "dismiss")]

    def __init__(self, book: Rulebook, about: str) -> None:
        super().__init__(LinesPane())
        self.book, self.about = book, about

    def compose(self) -> ComposeResult:
        with self.frame(_("Help"), _("PgDn keys and all commands · Esc close")):
            yield Input(self.about, _("type a command to see all its options"))
            yield self.sheet

    def on_mount(self) -> None:
        self._show(self.about)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._show(event.value)

    def _show(self, typed: str) -> None:
        self.sheet.show(typed, _about(self.book, typed) if typed.strip() else _everything(self.book))


def show(console: "Console", about: str = "") -> None:
    console.push_screen(Help(console.session.state.book, about))
