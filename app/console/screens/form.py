"""What every form is like: labelled fields, a hint for the one in use, and each mistake under its field."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.suggester import Suggester
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Static

from app.text.glossary import sentence
from app.text.language import _
from app.widgets.picker import Dialog
from app.widgets.styles import styled
from content.mistakes import each_of
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.state import State

T = TypeVar("T")

Faults = Mapping[str, Sequence[Refusal]]
"""By the key of a field. Under any other key they are the whole form's."""


class LastName(Suggester):
    """Completes the last item of a comma list."""

    def __init__(self, names: list[str]) -> None:
        super().__init__(case_sensitive=True)
        self.names = names

    async def get_suggestion(self, value: str) -> str | None:
        typed = value.rpartition(",")[2].lstrip()
        name = next((name for name in self.names if typed and fold(name).startswith(fold(typed))), None)
        return name and value.removesuffix(typed) + name


class Field(Vertical):
    DEFAULT_CSS = """
    Field, Field > Horizontal { height: auto; }
    Field Label { width: 23; color: $text-muted; }
    Field.current Label { color: $primary; text-style: bold; }
    Field.faulty Label { color: $error; }
    Field Input { width: 1fr; }
    Field > .note { height: auto; padding-left: 24; display: none; }
    """

    def __init__(self, key: str, label: str, editor: Widget, hint: str = "") -> None:
        super().__init__()
        self.key, self.label, self.editor, self.hint = key, label, editor, hint
        self.note = Static(classes="note")

    def compose(self) -> ComposeResult:
        yield Horizontal(Label(Text(self.label)), self.editor)
        yield self.note

    def say(self, text: str, faulty: bool) -> None:
        self.set_class(faulty, "faulty")
        self.note.update(styled(text, "bad" if faulty else "dim"))
        self.note.display = bool(text)

    def take_focus(self) -> None:
        next(each for each in self.query("*") if each.can_focus).focus()


class Form(Dialog[T]):
    """A subclass gives its `fields`, says what is wrong with them, and does the saving."""

    DEFAULT_CSS = """
    Form > .frame { height: 100%; max-height: 50; }
    Form VerticalScroll { height: 1fr; }
    Form .remark { height: 4; border-top: solid $frame; }
    Form .buttons { height: 1; }
    Form Button { margin-right: 2; }
    Form .status { width: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s,f7", "save"),
        Binding("escape", "leave"),
        Binding("up", "app.focus_previous", priority=True),
        Binding("down", "app.focus_next", priority=True),
    ]

    def __init__(self, state: State, heading: str, fields: Sequence[Field], save_label: str = "") -> None:
        super().__init__()
        self.state, self.heading, self.save_label = state, heading, save_label or _("Save")
        self.fields = {field.key: field for field in fields}
        self.remark, self.status = Static(classes="remark"), Static(classes="status")
        self._tried = self._leaving = False

    def faults(self) -> Faults:
        raise NotImplementedError

    def readings(self) -> Mapping[str, str]:
        """By key, how a text is understood where that took a guess."""
        return {}

    def is_changed(self) -> bool:
        return any(self.text(key) for key in self.fields)

    def save(self) -> None:
        """Called when there are no faults. It closes the form, or raises `Refusal`."""
        raise NotImplementedError

    def text(self, key: str) -> str:
        editor = self.fields[key].editor
        return editor.value.strip() if isinstance(editor, Input) else ""

    def compose(self) -> ComposeResult:
        with self.frame(self.heading, _("↑↓ field · → complete · ^S save · Esc close")):
            yield VerticalScroll(*self.fields.values(), can_focus=False)
            yield self.remark
            with Horizontal(classes="buttons"):
                yield Button(self.save_label, "primary", id="save", compact=True)
                yield Button(_("Cancel"), compact=True)
                yield self.status

    def _words(self, key: str, refusals: Sequence[Refusal]) -> str:
        """Under its own field, a mistake needs no key."""
        places = ({k: v for k, v in each.details.items() if (k, v) != ("key", key)} for each in refusals)
        return "\n".join(
            sentence(self.state, r.code, place) for r, place in zip(refusals, places, strict=True)
        )

    def review(self) -> Faults:
        """Until the first try to save, a field that is still empty is not complained of."""
        faults, readings = self.faults(), self.readings()
        shown = [key for key in self.fields if key in faults and (self._tried or self.text(key))]
        for key, field in self.fields.items():
            field.say(self._words(key, faults[key]) if key in shown else readings.get(key, ""), key in shown)
        labels = ", ".join(self.fields[key].label.removesuffix(" *") for key in shown)
        self.status.update(styled(_("To fix: {fields}").format(fields=labels) if shown else "", "bad"))
        return faults

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._leaving = False
        self.review()
        field = next((each for each in event.widget.ancestors if isinstance(each, Field)), None)
        for each in self.fields.values():
            each.set_class(each is field, "current")
        self.remark.update(styled(field.hint if field else "", "dim"))
        if field:
            self.call_after_refresh(field.scroll_visible, animate=False)

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._leaving = False

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.focus_next()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        if event.button.id == "save":
            self.action_save()
        else:
            self.dismiss()

    def action_leave(self) -> None:
        if self._leaving or not self.is_changed():
            self.dismiss()
        else:
            self._leaving = True
            self.remark.update(styled(_("Nothing is saved yet. Esc again throws it away."), "warning"))

    def action_save(self) -> None:
        self._tried = True
        faults = self.review()
        general = [refusal for key in faults if key not in self.fields for refusal in faults[key]]
        if first := next((field for key, field in self.fields.items() if key in faults), None):
            first.take_focus()
            self.call_after_refresh(first.scroll_visible, animate=False)
        elif not general:
            try:
                self.save()
            except Refusal as refusal:
                general = list(each_of(refusal))
        if general:
            self.remark.update(styled(self._words("", general), "bad"))
