"""What treasure is worth, where no table has a price for it."""

from collections.abc import Mapping

from attrs import field, frozen

from engine.belongings.equipment import find_gear
from engine.belongings.inventory import owned
from engine.belongings.transfers import Purse
from engine.core.events import Event
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.state import Part, State
from engine.core.table import Table


@frozen
class Worths(Part):
    tag = "worths"
    coppers: Mapping[str, int] = field(factory=dict)
    """For one piece, by its name."""


@frozen
class Valued(Event):
    tag = "valued"
    item: str
    coppers: int

    def apply(self, state: State) -> State:
        return state.with_part(Worths({**state.part(Worths).coppers, self.item: self.coppers}))


def worth_of(state: State, name: str) -> int | None:
    return state.part(Worths).coppers.get(name)


def value(table: Table, name: str, coppers: int) -> None:
    """All things of one name are worth the same, so the GM is told when that would go wrong."""
    state, row = table.state, find_gear(table.book, name)
    if row and row.price:
        raise Refusal("belongings.has_price", item=name)
    held = name in state.part(Purse).items or any(name in owned(state, c) for c in state.creatures.values())
    if held and (before := worth_of(state, name)) not in (None, coppers):
        table.object("belongings.other_worth", item=name, price=str(Coins(before or 0)))
    if worth_of(state, name) != coppers:
        table.emit(Valued(name, coppers))
