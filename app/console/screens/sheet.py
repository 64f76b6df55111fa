"""The form that makes or edits a character or a monster."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar

import attrs
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.suggester import Suggester
from textual.widgets import Button, Input, Label, Static

from app.text.glossary import explain, key_name, name_of, row_name
from app.text.language import N_, _, either
from app.widgets.picker import Dialog
from app.widgets.styles import styled
from content.keys import spellings
from content.rows import changed, read_row
from content.values import as_text, fields_of
from engine.core.charts import CHARTS, Rulebook
from engine.core.refusal import Refusal
from engine.core.schema import spec_of
from engine.core.sheets import Character, Monster, Sheet
from engine.core.spelling import fold
from engine.creatures.editing import Rewrite
from engine.creatures.roster import Add

if TYPE_CHECKING:
    from app.console.console import Console

_FIRST = {
    Character: "name race class level str dex con int cha hp weapons armour shield ammo off_hand spells",
    Monster: "name viability hp attacks routine defence str_bonus dex_bonus con int size vulnerability",
}
_NOT_IN_FORMS = ("cs", "aliases", "ours", "text", "text_cs", "abilities")
_EXAMPLES = {
    "attacks": N_("name attack/damage/parry, such as: claw 5/+1, bite 7/+2, spit 4 5-10-15"),
    "routine": N_("the attacks of one round, such as: claw, claw, bite"),
    "ammo": N_("such as: long bow: 20"),
    "protection": N_("such as: head: 4, torso: 6, arms: 5, legs: 5"),
    "metals": N_("such as: long sword: silver steel"),
    "viability": N_("k8 of hp, such as: 2, 3+1, 1/2"),
    "vulnerability": N_("such as: humanoid, animal, undead, or B C J 1/2"),
    "size": "A0, A, B, C, D, E",
}


def _keys(kind: type[Sheet]) -> list[str]:
    keys = dict.fromkeys([*_FIRST[kind].split(), *fields_of(kind)])
    return [key for key in keys if key not in _NOT_IN_FORMS]


def _names(book: Rulebook, field: "attrs.Attribute[Any]") -> list[str]:
    spec = spec_of(field)
    return [
        row_name(row) for chart in (spec.keys_of or spec.of).split() for row in book[CHARTS[chart]].values()
    ]


def _in_own_language(sheet: Sheet) -> Sheet:
    if not isinstance(sheet, Monster):
        return sheet
    names = {attack.name: either(attack.name, attack.cs) for attack in sheet.attacks}
    attacks = tuple(attrs.evolve(attack, name=names[attack.name]) for attack in sheet.attacks)
    return attrs.evolve(sheet, attacks=attacks, routine=tuple(names[name] for name in sheet.routine))


class LastName(Suggester):
    """Completes the last item of a comma list."""

    def __init__(self, names: list[str]) -> None:
        super().__init__(case_sensitive=True)
        self.names = names

    async def get_suggestion(self, value: str) -> str | None:
        typed = value.rpartition(",")[2].lstrip()
        name = next((name for name in self.names if typed and fold(name).startswith(fold(typed))), None)
        return name and value.removesuffix(typed) + name


class SheetForm(Dialog[None]):
    DEFAULT_CSS = """
    SheetForm > .frame { height: 100%; max-height: 50; }
    SheetForm VerticalScroll { height: 1fr; }
    SheetForm Horizontal { height: 1; }
    SheetForm Label { width: 21; color: $text-muted; }
    SheetForm Horizontal:focus-within Label { color: $primary; text-style: bold; }
    SheetForm Input { width: 1fr; }
    SheetForm .remark { height: 3; }
    SheetForm Button { margin-right: 2; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s,f7", "save"),
        Binding("up", "app.focus_previous", priority=True),
        Binding("down", "app.focus_next", priority=True),
    ]

    def __init__(self, console: "Console", kind: type[Sheet], who: int = 0) -> None:
        super().__init__()
        self.owner, self.kind, self.who = console, kind, who
        self.book = console.session.state.book
        self.sheet = console.session.state[who].sheet if who else None
        self.shown = self.sheet and _in_own_language(self.sheet)
        self.written = {key: self._text_of(key) for key in _keys(kind)}
        self.inputs = {key: self._input_for(key) for key in self.written}
        self.remark = Static(classes="remark")

    def _text_of(self, key: str) -> str:
        field = fields_of(self.kind)[key]
        value = getattr(self.shown, field.name, None)
        named = spec_of(field).of or spec_of(field).keys_of
        return (
            ""
            if value == field.default
            else as_text(value, (lambda n: name_of(self.book, n)) if named else str)
        )

    def _input_for(self, key: str) -> Input:
        field = fields_of(self.kind)[key]
        plain_default = not isinstance(field.default, attrs.Factory) and field.default is not attrs.NOTHING  # type: ignore[arg-type]
        placeholder = as_text(field.default) if plain_default else ""
        return Input(self.written[key], placeholder, name=key, suggester=LastName(_names(self.book, field)))

    def compose(self) -> ComposeResult:
        new = _("New character") if self.kind is Character else _("New monster")
        with self.frame(
            self.sheet.name if self.sheet else new, _("↑↓ field · → complete · ^S save · Esc close")
        ):
            with VerticalScroll(can_focus=False):
                yield from self._rows()
            yield self.remark
            yield Horizontal(
                Button(_("Save"), "primary", id="save", compact=True), Button(_("Cancel"), compact=True)
            )

    def _rows(self) -> Iterator[Horizontal]:
        for key, field in self.inputs.items():
            needed = fields_of(self.kind)[key].default is attrs.NOTHING
            yield Horizontal(
                Label(Text((_("max hp") if key == "hp" else key_name(key)) + " *" * needed)), field
            )

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        key = event.widget.name
        if key in self.inputs and not self._complaining:
            names = ", ".join(_names(self.book, fields_of(self.kind)[key]))
            self.remark.update(styled(_(_EXAMPLES[key]) if key in _EXAMPLES else names, "dim"))
        self._complaining = False

    _complaining = False

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.focus_next()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "save":
            self.action_save()
        else:
            self.dismiss()

    def action_save(self) -> None:
        try:
            self._save(
                {key: f.value.strip() for key, f in self.inputs.items() if f.value != self.written[key]}
            )
        except Refusal as refusal:
            self.remark.update(styled(explain(self.owner.session.state, refusal), "bad"))
            blamed = str(refusal.details.get("key") or refusal.details.get("text", "")).split(",")[0]
            field = next((f for key, f in self.inputs.items() if blamed in spellings(key)), None)
            if field and not field.has_focus:
                self._complaining = True
                field.focus()
        else:
            self.dismiss()

    def _save(self, edits: dict[str, str]) -> None:
        if self.sheet is None:
            sheet = read_row(self.kind, {key: text for key, text in edits.items() if text}, self.book)
            self.owner.perform(Add(sheet), f"new {sheet.name}")
        elif edits:
            if "attacks" in edits:  # The routine names them as the form does.
                edits.setdefault("routine", self.written["routine"])
            emptied = {key: self.inputs[key].placeholder for key, text in edits.items() if not text}
            sheet = changed(self.sheet, edits | emptied, self.book)
            self.owner.perform(Rewrite({self.who: sheet}), f"edit {sheet.name}")


def show(console: "Console", kind: str = "", who: int = 0) -> None:
    is_character = isinstance(console.session.state[who].sheet, Character) if who else kind == "character"
    console.push_screen(SheetForm(console, Character if is_character else Monster, who))
