"""The form for a row of any chart, or for a part of one, built from its class."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Any, Generic, TypeVar, get_args, get_origin

import attrs
from textual.widgets import Input

from app.console.screens.form import Faults, Field, Form, LastName
from app.console.screens.form_hints import hint_for
from app.console.screens.form_layouts import LAYOUTS, UNASKED
from app.console.screens.form_names import Names
from app.console.screens.form_parts import Parts
from app.subjects.stunts.describing import effect_text, in_words
from app.text.glossary import duration, key_name
from app.text.language import _, current
from content.effect_lines.reading import read_effect
from content.mistakes import below, blamed_key, each_of
from content.values import EFFECT, as_text, fields_of, read_whole, required_keys
from content.writing import default_of
from engine.core import limits
from engine.core.abilities import Ability
from engine.core.charts import Row, Rulebook
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.sheets import Sheet
from engine.core.state import ROUND, State
from engine.magic.powers import Power

R = TypeVar("R")

_FIELD_OF = {"follows": "abilities", "arms.layers": "pieces"}
"""For a fault that names no field of the row, by its key or its code."""
_SET_BY = {
    EFFECT: "effects traits trap danger rebounds harm radius cone lucky unlucky condition rounds".split()
}
"""The fields that are emptied with an effect line."""


def _part_class(cls: type, key: str) -> type | None:
    """Of a field whose entries have forms of their own."""
    return next((inner for inner in get_args(fields_of(cls)[key].type) if inner in LAYOUTS), None)


def _keys(cls: type, row: object) -> list[str]:
    """Those that matter most come first. A description is changed in the language that it is read in."""
    first = LAYOUTS[cls].first.split() if cls in LAYOUTS else ["name"]
    unasked = (*UNASKED, "text") if issubclass(cls, Sheet) else UNASKED
    others = () if cls in LAYOUTS and LAYOUTS[cls].only else fields_of(cls)
    keys = [key for key in dict.fromkeys([*first, *others]) if key not in unasked]
    in_czech = current() == "cs" and isinstance(row, Row) and row.text_cs
    return ["text_cs" if key == "text" and in_czech else key for key in keys]


def _as_typed(names: Names, value: Any) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if names.key == "casting" and value == "1 round":
        return duration(ROUND)
    return str(Coins(value)) if names.key == "price" else as_text(value, names.shown)


def _summary(book: Rulebook, part: Any) -> str:
    """A part in one line: what it is, and what it has that is not the default."""
    cls, words = type(part), []
    for key in _keys(cls, part):
        if key == EFFECT:
            words.append(effect_text(book, part))
        elif (value := getattr(part, (field := fields_of(cls)[key]).name)) != default_of(field):
            text = _as_typed(Names(book, cls, key), value)
            words.append(text if key == "name" else f"{key_name(key)} {text}")
    return " · ".join(filter(None, words)) or "–"


class RowForm(Form[R], Generic[R]):
    """Closes with the row. Of one that is edited, only the fields that were changed are read."""

    def __init__(
        self, state: State, cls: type[R], row: R | None = None, heading: str = "", name: str = ""
    ) -> None:
        self.cls, self.row, self.book = cls, row, state.book
        self.names = {key: Names(state.book, cls, key) for key in _keys(cls, row) if key != EFFECT}
        self.before: dict[str, Any] = {}
        fields = [self._field(state, key, name if key == "name" else "") for key in _keys(cls, row)]
        super().__init__(state, heading or _(LAYOUTS[cls].title), fields)
        self._guesses: dict[str, str] = {}

    def as_shown(self) -> R | None:
        return self.row

    def _field(self, state: State, key: str, begun: str) -> Field:
        if key == EFFECT:
            return self._effect_field()
        field, names = fields_of(self.cls)[key], self.names[key]
        default = default_of(field)
        value = getattr(self.as_shown(), field.name, default)
        label = _("max hp") if key == "hp" else key_name(key)
        hint = hint_for(self.cls, key)
        if part := _part_class(self.cls, key):
            many = get_origin(field.type) is tuple
            self.before[key] = list(value) if many else [value] if value else []
            parts = Parts(self.before[key], many, partial(RowForm, state, part), partial(_summary, self.book))
            keys = _("Enter opens a line, and Delete takes it out.")
            return Field(key, label, parts, f"{_(hint)}\n{keys}")
        self.before[key] = "" if value == default else _as_typed(names, value)
        editor = Input(
            self.before[key] or begun,
            "" if default is attrs.NOTHING else _as_typed(names, default),
            suggester=LastName(names.offered),
            select_on_focus=not names.is_list,  # One key would wipe out a long list.
            max_length=limits.NAME_LENGTH if key == "name" else 0,
        )
        offered = "" if names.any_word or field.type is bool or key == "harm" else ", ".join(names.offered)
        hints = "\n".join(filter(None, (hint and _(hint), offered)))
        return Field(key, f"{label} *" if default is attrs.NOTHING else label, editor, hints)

    def _effect_field(self) -> Field:
        row = self.row if isinstance(self.row, Power | Ability) else None
        line = self.before[EFFECT] = effect_text(self.book, row) if row else ""
        placeholder = (
            _("more than a line can say; it stays unless you type one") if row and row.effects else ""
        )
        editor = Input(line, placeholder, select_on_focus=False, max_length=limits.LINE_LENGTH)
        return Field(EFFECT, key_name(EFFECT), editor, _(hint_for(self.cls, EFFECT)))

    def _now(self, key: str) -> Any:
        editor = self.fields[key].editor
        return editor.values if isinstance(editor, Parts) else self.text(key)

    def edits(self) -> dict[str, Any]:
        return {key: self._now(key) for key in self.fields if self._now(key) != self.before[key]}

    def is_changed(self) -> bool:
        return bool(self.edits())

    def _written(self, key: str, typed: Any) -> object:
        """As a file would have it, where a price is in coppers."""
        editor = self.fields[key].editor
        if isinstance(editor, Parts):
            return typed if editor.many else typed[0]
        if key == EFFECT:
            self._guesses[key] = in_words(self.book, read_effect(typed, self.book))
            return typed
        if key == "price":
            return int(Coins.parse(typed))
        text, guesses = self.names[key].completed(typed, self.before[key])
        self._guesses[key] = "→ " + ", ".join(guesses) if guesses else ""
        return text

    def read(self) -> tuple[R | None, Faults]:
        edits, fields, self._guesses = self.edits(), fields_of(self.cls), {}
        faults, raw = defaultdict[str, list[Refusal]](list), dict[str, object]()
        for key in required_keys(self.cls):
            if not self._now(key):
                faults[key].append(Refusal("form.required"))
        for key in (key for key, typed in edits.items() if typed):
            try:
                raw[key] = self._written(key, edits[key])
            except Refusal as refusal:
                faults[key] += below(key, refusal)
        blank = [k for key in edits if not edits[key] and key not in faults for k in _SET_BY.get(key, [key])]
        emptied = {fields[key].name: default_of(fields[key]) for key in blank if key in fields}
        over = self.row and attrs.evolve(self.row, **emptied)  # type: ignore[misc]
        try:
            return read_whole(self.cls, raw, self.book, over), faults
        except Refusal as refusal:
            told = set(faults)
            for each in each_of(refusal):
                key = blamed_key(each)
                key = key if key in self.fields else _FIELD_OF.get(key or each.code, key)
                if told.isdisjoint(key.split(", ")):
                    is_missing = each.code == "content.missing_key" and "key" not in each.details
                    faults[key].append(Refusal("form.required") if is_missing else each)
            return None, faults

    def other_faults(self, row: R | None) -> Faults:
        """Those that the content reader cannot know of. The row is None if it has any of its own."""
        return {}

    def faults(self) -> Faults:
        row, faults = self.read()
        return {**self.other_faults(row), **faults}

    def readings(self) -> Mapping[str, str]:
        return self._guesses

    def on_input_changed(self, event: Input.Changed) -> None:
        """An effect's reading is shown as it is typed."""
        if EFFECT in self.fields and event.input is self.fields[EFFECT].editor:
            self.review()

    def save(self) -> None:
        row, _faults = self.read()
        assert row is not None
        self.take(row)
        self.dismiss(row)

    def take(self, row: R) -> None:
        """Make use of the finished row, or raise `Refusal`."""
