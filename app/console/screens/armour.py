"""The form that assembles armour from pieces, with what it comes to as one goes."""

from typing import TYPE_CHECKING, ClassVar

from attrs import evolve
from textual.binding import Binding, BindingType

from app.text.glossary import explain, key_name, row_name, signed
from app.text.language import _
from app.widgets.picker import Item, Picker, narrowed
from app.widgets.styles import styled
from engine.combat.equipping import character_sheet
from engine.core.refusal import Refusal
from engine.core.sheets import BODY_PARTS
from engine.creatures.editing import Rewrite
from engine.creatures.load import carried
from engine.creatures.outfit import outfitted, written_sheet
from engine.house.armour import PIECES, Piece, check_layers, hindrance, protection

if TYPE_CHECKING:
    from app.console.console import Console

_SAVE = ""


class ArmourForm(Picker[str]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "save")]

    def __init__(self, console: "Console", who: int) -> None:
        self.owner, self.state = console, console.session.state
        self.creature = self.state[who]
        self.sheet = self.was = character_sheet(
            evolve(self.creature, sheet=written_sheet(self.state.book, self.creature))
        )
        super().__init__(self.creature.label, keys=_("Enter put on or take off · ^S save · Esc close"))

    def _item(self, piece: Piece) -> Item[str]:
        guards = ", ".join(f"{key_name(part)} {piece.on(part)}" for part in BODY_PARTS if piece.on(part))
        mark = "[x]" if piece.name in self.sheet.pieces else "[ ]"
        return Item(f"{mark} {row_name(piece)}", piece.name, f"{guards} · {piece.weight} mn", piece.spellings)

    def candidates(self, typed: str) -> list[Item[str]]:
        state, dressed = self.state, outfitted(self.state, evolve(self.creature, sheet=self.sheet))
        parts = " · ".join(f"{key_name(part)} {protection(state, dressed, part)}" for part in BODY_PARTS)
        penalty = hindrance(state, dressed)
        costs = _("in combat {combat}, initiative {initiative}, load {load} mn").format(
            combat=signed(penalty.combat), initiative=signed(penalty.initiative), load=carried(state, dressed)
        )
        self.remark.update(styled(f"{parts}\n", "strong") + styled(costs))
        pieces = [self._item(piece) for piece in state.book[PIECES].values()]
        return narrowed([*pieces, Item("▶ " + _("Save"), _SAVE)], typed)

    def choose(self, item: Item[str]) -> None:
        if item.value == _SAVE:
            self.action_save()
            return
        worn = self.sheet.pieces
        pieces = (
            tuple(name for name in worn if name != item.value) if item.value in worn else (*worn, item.value)
        )
        try:
            check_layers(self.state.book, pieces)
        except Refusal as refusal:
            self.remark.update(styled(explain(self.state, refusal), "bad"))
        else:
            self.sheet = evolve(self.sheet, pieces=pieces, armour="", protection={})
            self.relist(self.options.highlighted or 0)

    def action_save(self) -> None:
        try:
            if self.sheet != self.was:
                self.owner.perform(Rewrite({self.creature.id: self.sheet}), f"armour {self.creature.label}")
        except Refusal as refusal:
            self.remark.update(styled(explain(self.state, refusal), "bad"))
        else:
            self.dismiss()


def show(console: "Console", who: int) -> None:
    console.push_screen(ArmourForm(console, who))
