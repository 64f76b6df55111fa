"""Training past the tables' end: the few figures that they lack, from the GM's own book."""

from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input, Label, Static

from app.commands.grammar import quoted
from app.commands.kinds import read_number
from app.text.glossary import name_of
from app.text.language import N_, _
from app.widgets.picker import Dialog
from app.widgets.styles import styled
from engine.characters.advancing import Train, as_trained, lacking_figures
from engine.creatures.attributes import class_of, level

if TYPE_CHECKING:
    from app.console.console import Console

_ASKED = {
    "xp": ("xp", N_("Experience needed")),
    "training": ("costs", N_("Training, in zl")),
    "mana": ("mana", N_("Mana in all")),
    "spells": ("spells", N_("Spells known")),
}


class Training(Dialog[None]):
    DEFAULT_CSS = """
    Training > .frame { width: 64; height: auto; }
    Training Horizontal { height: 1; }
    Training Label { width: 24; color: $text-muted; }
    Training Input { width: 1fr; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", priority=True),
        Binding("down", "app.focus_next", priority=True),
    ]

    def __init__(self, console: "Console", order: Train) -> None:
        super().__init__()
        self.owner, self.order, state = console, order, console.session.state
        self.trained = as_trained(state[order.targets[0]], order.branch)
        self.inputs = {key: Input(max_length=14) for key, _place in lacking_figures(state, self.trained)}
        hint = _("From your book. They are kept for the next character; an empty one is left open.")
        self.remark = Static(styled(hint, "dim"), classes="remark")

    def compose(self) -> ComposeResult:
        profession = name_of(self.owner.session.state.book, class_of(self.trained), self.trained)
        title = f"{self.trained.label}: {profession} {level(self.trained)}"
        with self.frame(title, _("Enter next, then train · Esc close")):
            for key, field in self.inputs.items():
                yield Horizontal(Label(Text(_(_ASKED[key][1]))), field)
            yield self.remark

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if event.value.strip() and (read_number(event.value.replace(" ", "")) or 0) < 1:
            self.remark.update(styled(_("“{text}” is not a whole number.").format(text=event.value), "bad"))
        elif event.input is [*self.inputs.values()][-1]:
            self.dismiss()
            line, owner = self._line(), self.owner
            owner.dispatcher.send(line, lambda: owner.show(owner.session.submit(line, asks=True)))
        else:
            self.focus_next()

    def _line(self) -> str:
        order = self.order
        words = [f"train {quoted(self.trained.label)}", f"as {quoted(order.branch)}" if order.branch else ""]
        words += ["" if order.price is None else f"for {order.price}"]
        words += [
            f"{_ASKED[k][0]} {f.value.replace(' ', '')}" for k, f in self.inputs.items() if f.value.strip()
        ]
        return " ".join(filter(None, words))


def show(console: "Console", order: Train) -> None:
    console.push_screen(Training(console, order))
