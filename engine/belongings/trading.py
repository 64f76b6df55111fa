"""Giving, taking, buying and selling."""

from attrs import frozen

from engine.belongings.equipment import EQUIPMENT, Equipment, Lot, find_gear, gear_charts
from engine.belongings.inventory import part_with, receive, weighing
from engine.belongings.loot import draw, take_from_treasure
from engine.belongings.transfers import PURSE, CoinsChanged, PurseChanged, lose_coins, pay
from engine.belongings.worth import value, worth_of
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.ruleset import RowsLoaded, setting
from engine.core.spelling import nearest
from engine.core.table import Command, Table
from engine.core.terms import share_of
from engine.turns.budget import Act, spend

Things = tuple[Coins | Lot, ...]


def _get(table: Table, who: int, thing: Coins | Lot) -> None:
    if isinstance(thing, Lot):
        receive(table, who, thing)
    else:
        table.emit(PurseChanged(int(thing)) if who == PURSE else CoinsChanged(who, int(thing)))


def _lose(table: Table, who: int, thing: Coins | Lot) -> None:
    if take_from_treasure(table, who, thing):
        return
    if isinstance(thing, Lot):
        part_with(table, who, thing)
    else:
        lose_coins(table, who, int(thing))


def _write_down(table: Table, things: Things, weight: int | None) -> None:
    """A thing of the GM's that is given a weight becomes a row of the book."""
    if weight is None:
        return
    lots = [thing for thing in things if isinstance(thing, Lot)]
    if len(lots) != 1 or find_gear(table.book, lots[0].name):
        raise Refusal("belongings.has_weight")
    table.emit(RowsLoaded.of(EQUIPMENT, [Equipment(name=lots[0].name, weight=weight)]))


def _listed_price(table: Table, things: Things, percent: int = 100) -> int:
    """Treasure counts at its whole worth, and anything else at this share of its price."""
    price = worth = 0
    for thing in things:
        if not isinstance(thing, Lot):
            raise Refusal("belongings.not_wares")
        if (each := worth_of(table.state, thing.name)) is not None:
            worth += each * thing.number
            continue
        row = find_gear(table.book, thing.name)
        if row is None or (not row.price and row.name not in table.book.built_in(EQUIPMENT)):
            wares = [s for chart in gear_charts() for r in table.book[chart].values() for s in r.spellings]
            raise Refusal(
                "belongings.no_price", item=thing.name, nearest="" if row else nearest(thing.name, wares)
            )
        if getattr(row, "making", ""):
            table.notice("belongings.at_cost", item=row.name)
        price += row.price * thing.number
    return price * percent // 100 + worth


def _haggled(price: int, percent: int) -> int:
    return share_of(price, 100 + percent, 100)


@frozen
class Give(Command):
    """To each of the targets. In a fight, handing something over is a short action."""

    targets: tuple[int, ...]
    things: Things
    giver: int = 0
    weight: int | None = None
    worth: Coins | None = None
    """Of each piece."""

    def run(self, table: Table) -> None:
        takers = tuple(who for who in self.targets if who != self.giver)
        if not takers:
            raise Refusal("belongings.to_itself")
        _write_down(table, self.things, self.weight)
        for thing in self.things if self.worth is not None else ():
            if not isinstance(thing, Lot):
                raise Refusal("belongings.not_wares")
            value(table, thing.name, int(self.worth or 0))
        if self.giver > 0 and table.state.fight and table[self.giver].fighting:
            spend(table, self.giver, Act.SHORT)
        with weighing(table, (*takers, self.giver) if self.giver else takers):
            for who in takers:
                for thing in self.things:
                    if self.giver:
                        _lose(table, self.giver, thing)
                    else:
                        draw(table, thing)
                    _get(table, who, thing)


@frozen
class Take(Command):
    targets: tuple[int, ...]
    things: Things

    def run(self, table: Table) -> None:
        with weighing(table, self.targets):
            for who in self.targets:
                for thing in self.things:
                    _lose(table, who, thing)


@frozen
class Buy(Command):
    """Each target buys all the things; a price is that of them all."""

    targets: tuple[int, ...]
    things: Things
    price: Coins | None = None
    weight: int | None = None
    percent: int = 0

    def run(self, table: Table) -> None:
        price = _listed_price(table, self.things) if self.price is None else int(self.price)
        _write_down(table, self.things, self.weight)
        with weighing(table, self.targets):
            for who in self.targets:
                pay(table, who, _haggled(price, self.percent))
                for thing in self.things:
                    _get(table, who, thing)


@frozen
class Sell(Command):
    targets: tuple[int, ...]
    things: Things
    price: Coins | None = None
    percent: int = 0

    def run(self, table: Table) -> None:
        share = setting(table.state, "selling-percent")
        listed = _listed_price(table, self.things, share) if self.price is None else self.price
        price = Coins(_haggled(listed, self.percent))
        with weighing(table, self.targets):
            for who in self.targets:
                for thing in self.things:
                    _lose(table, who, thing)
                if price:
                    _get(table, who, price)
