"""Things and coins changing hands."""

from attrs import evolve, frozen

from engine.core.events import Event
from engine.core.money import Coins
from engine.core.state import State
from engine.core.table import Table


@frozen
class ItemsChanged(Event):
    tag = "items"
    who: int
    item: str
    """The key of a row in the book, or free text."""
    change: int

    def apply(self, state: State) -> State:
        sheet = state[self.who].sheet
        items = {**sheet.items, self.item: sheet.items.get(self.item, 0) + self.change}
        return state.change(self.who, sheet=evolve(sheet, items={k: n for k, n in items.items() if n > 0}))


@frozen
class CoinsChanged(Event):
    tag = "coins"
    who: int
    change: int
    """In coppers."""

    def apply(self, state: State) -> State:
        sheet = state[self.who].sheet
        return state.change(self.who, sheet=evolve(sheet, coins=Coins(max(0, sheet.coins + self.change))))


def gain(table: Table, who: int, item: str, count: int = 1) -> None:
    table.emit(ItemsChanged(who, item, count))


def lose(table: Table, who: int, item: str, count: int = 1) -> None:
    held = table[who].sheet.items.get(item, 0)
    if held < count:
        table.object("belongings.too_few" if held else "belongings.lacks", who=who, item=item, count=held)
    if held:
        table.emit(ItemsChanged(who, item, -min(held, count)))


def pay_coins(table: Table, who: int, coppers: int) -> None:
    if table[who].sheet.coins < coppers:
        purse = str(Coins(table[who].sheet.coins))
        table.object("belongings.too_poor", who=who, price=str(Coins(coppers)), purse=purse)
    if paid := min(coppers, table[who].sheet.coins):
        table.emit(CoinsChanged(who, -paid))
