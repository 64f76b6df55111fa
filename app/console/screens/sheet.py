"""The form that makes or edits a character or a monster."""

from typing import TYPE_CHECKING, Any

from attrs import evolve

from app.console.screens.form import Faults
from app.console.screens.row_form import RowForm
from app.text.language import either
from content.ammunition import with_ammo_unpacked
from content.rows import changed
from engine.core.refusal import Refusal
from engine.core.sheets import Character, Monster, Sheet
from engine.creatures.editing import Rewrite
from engine.creatures.outfit import written_sheet
from engine.creatures.roster import Add, refuse_taken_name

if TYPE_CHECKING:
    from app.console.console import Console


def _in_own_language(sheet: Monster) -> Monster:
    names = {attack.name: either(attack.name, attack.cs) for attack in sheet.attacks}
    return evolve(
        sheet,
        attacks=tuple(evolve(attack, name=names[attack.name]) for attack in sheet.attacks),
        routine=tuple(names[name] for name in sheet.routine),
        abilities=tuple(
            evolve(a, follows=tuple(names.get(n, n) for n in a.follows)) for a in sheet.abilities
        ),
    )


class SheetForm(RowForm[Sheet]):
    def __init__(self, console: "Console", kind: type[Sheet], who: int = 0, name: str = "") -> None:
        self.owner, self.who = console, who
        state = console.session.state
        sheet = written_sheet(state.book, state[who]) if who else None
        super().__init__(state, kind, sheet, sheet.name if sheet else "", name)

    def as_shown(self) -> Sheet | None:
        return _in_own_language(self.row) if isinstance(self.row, Monster) else self.row

    def edits(self) -> dict[str, Any]:
        edits = super().edits()
        if "attacks" in edits:  # These two name them as the form does.
            return {key: self.before[key] for key in ("routine", "abilities")} | edits
        return edits

    def other_faults(self, row: Sheet | None) -> Faults:
        try:
            if "name" in self.edits() and (self.who or self.cls is Character):
                refuse_taken_name(self.state, self.text("name"), but=self.who)
        except Refusal as refusal:
            return {"name": [refusal]}
        return {}

    def take(self, row: Sheet) -> None:
        sheet = changed(with_ammo_unpacked(self.book, row) if "items" in self.edits() else row, {}, self.book)
        if not self.who:
            self.owner.perform(Add(sheet), f"new {sheet.name}")
        elif self.is_changed():
            self.owner.perform(Rewrite({self.who: sheet}), f"edit {sheet.name}")


def show(console: "Console", kind: str = "", who: int = 0, name: str = "") -> None:
    is_character = isinstance(console.session.state[who].sheet, Character) if who else kind == "character"
    console.push_screen(SheetForm(console, Character if is_character else Monster, who, name))
