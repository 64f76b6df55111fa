"""Things and coins changing hands."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from engine.core.events import Event
from engine.core.money import Coins
from engine.core.state import Part, State
from engine.core.table import Table

PURSE = -1
"""Stands for a creature's id where the party's common money and things are meant."""


@frozen
class Purse(Part):
    """It weighs on nobody."""

    tag = "purse"
    coins: int = 0
    items: Mapping[str, int] = field(factory=dict)


@frozen
class PurseChanged(Event):
    """By so many coppers, or with an item by so many of that."""

    tag = "purse"
    change: int
    item: str = ""

    def apply(self, state: State) -> State:
        purse = state.part(Purse)
        if not self.item:
            return state.with_part(evolve(purse, coins=max(0, purse.coins + self.change)))
        items = {**purse.items, self.item: purse.items.get(self.item, 0) + self.change}
        return state.with_part(evolve(purse, items={name: n for name, n in items.items() if n > 0}))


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


def take_from_purse(table: Table, count: int, item: str = "") -> None:
    purse = table.state.part(Purse)
    has = purse.items.get(item, 0) if item else purse.coins
    if has < count and item:
        table.object("belongings.pack_lacks", item=item, count=has)
    elif has < count:
        table.object("belongings.purse_lacks", price=str(Coins(count)), purse=str(Coins(has)))
    if taken := min(has, count):
        table.emit(PurseChanged(-taken, item))


def pay(table: Table, who: int, coppers: int) -> None:
    """A bill. The common purse makes up what a member of the party is short of, if it can."""
    short = 0 if who == PURSE or table[who].side != "party" else coppers - table[who].sheet.coins
    if 0 < short <= table.state.part(Purse).coins:
        table.emit(PurseChanged(-short))
        coppers -= short
    lose_coins(table, who, coppers)


def lose_coins(table: Table, who: int, coppers: int) -> None:
    if who == PURSE:
        take_from_purse(table, coppers)
        return
    if table[who].sheet.coins < coppers:
        purse = str(Coins(table[who].sheet.coins))
        table.object("belongings.too_poor", who=who, price=str(Coins(coppers)), purse=purse)
    if paid := min(coppers, table[who].sheet.coins):
        table.emit(CoinsChanged(who, -paid))
