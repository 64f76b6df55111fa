"""Giving, taking, dropping, buying and selling."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen

from engine.belongings.coins import coins_of, gain_coins, lose_coins, pay
from engine.belongings.inventory import (
    Share,
    hand_to,
    how_many,
    part_with,
    receive,
    shares,
    take_out,
    weighing,
)
from engine.belongings.loot import (
    Hoard,
    LootFound,
    draw_coins,
    is_among_the_loot,
    search,
    unsearched_treasure,
)
from engine.belongings.lots import Lot, find_gear, gear_charts
from engine.core.hooks import gather
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.ruleset import RowsLoaded, setting
from engine.core.spelling import nearest
from engine.core.state import State
from engine.core.table import Command, Table
from engine.core.terms import share_of
from engine.core.things import GROUND, NOBODY, PURSE, Thing, held_by, holders
from engine.creatures import handling
from engine.creatures.supplies import EQUIPMENT, Equipment
from engine.turns.budget import Act, spend

Goods = tuple[Coins | Lot, ...]


def _has(state: State, who: int, wanted: Coins | Lot) -> bool:
    if isinstance(wanted, Lot):
        return how_many(state, who, wanted) >= wanted.number
    return wanted <= coins_of(state, who)


def _source(table: Table, who: int, wanted: Coins | Lot) -> int:
    """The creature itself, or the ground if this is of a monster's treasure, which is then among the loot."""
    if who == PURSE or table[who].side == "party" or _has(table.state, who, wanted):
        return who
    if unsearched_treasure(table.state, table[who]):
        search(table, [table[who]])
    searched = who in table.state.part(Hoard).searched
    return GROUND if searched and is_among_the_loot(table.state, wanted) else who


def _where_it_lies(state: State, wanted: Coins | Lot) -> int:
    """Find the source of a gift with no giver: the loot, whoever has the piece so named, or nobody."""
    if is_among_the_loot(state, wanted):
        return GROUND
    if isinstance(wanted, Lot):
        for holder in holders(state):
            if any(
                thing.name == wanted.name or _is_the_named(thing, wanted) for thing in held_by(state, holder)
            ):
                return holder
    return NOBODY


def _is_the_named(thing: Thing, lot: Lot) -> bool:
    return bool(lot.own_name) and (thing.kind, thing.name) == (lot.name, lot.own_name)


def _particulars(lot: Lot) -> dict[str, Any]:
    """What a line says of pieces that are there already."""
    said = {"name": lot.own_name or None, "guise": lot.guise or None, "worth": lot.worth}
    return {key: value for key, value in said.items() if value is not None}


def _lose_coins(table: Table, source: int, coppers: int) -> int:
    """Return how many change hands, which is fewer if the GM forces it past a lack."""
    if source > 0 or source == PURSE:
        has = coins_of(table.state, source)
        lose_coins(table, source, coppers)
        return min(has, coppers)
    if source == GROUND:
        draw_coins(table, coppers)
    return coppers


def _pass(table: Table, source: int, who: int, wanted: Coins | Lot) -> None:
    """What the GM forces past a lack is made up anew."""
    if not isinstance(wanted, Lot):
        _lose_coins(table, source, wanted)
        gain_coins(table, who, wanted)
        return
    found = take_out(table, source, wanted) if source else []
    for share in found:
        if source == who:
            handling.alter(table, who, share.thing, count=share.number, **_particulars(wanted))
        else:
            hand_to(table, share, source, who, **_particulars(wanted))
    if lacking := wanted.number - sum(share.number for share in found):
        receive(table, who, wanted._replace(number=lacking))


def _lose(table: Table, who: int, wanted: Coins | Lot) -> None:
    source = _source(table, who, wanted)
    if isinstance(wanted, Lot):
        part_with(table, source, wanted)
    else:
        _lose_coins(table, source, wanted)


def _write_down(table: Table, things: Goods, weight: int | None) -> None:
    """A thing of the GM's that is given a weight becomes a row of the book."""
    if weight is None:
        return
    lots = [thing for thing in things if isinstance(thing, Lot)]
    if len(lots) != 1 or find_gear(table.book, lots[0].name):
        raise Refusal("belongings.has_weight")
    table.emit(RowsLoaded.of(EQUIPMENT, [Equipment(name=lots[0].name, weight=weight)]))


@gather
def local_prices(state: State, kind: str) -> Iterator[int]:
    """What such a thing costs where the party is."""
    yield from ()


def _listed_price(table: Table, kind: str) -> int:
    if prices := local_prices(table.state, kind):
        return min(prices)
    row = find_gear(table.book, kind)
    if row is None or (not row.price and row.name not in table.book.built_in(EQUIPMENT)):
        wares = [s for chart in gear_charts() for r in table.book[chart].values() for s in r.spellings]
        slip = "" if row else nearest(kind, wares, closely=True)
        raise Refusal("belongings.no_price", item=kind, nearest=slip)
    if getattr(row, "making", ""):
        table.notice("belongings.at_cost", item=row.name)
    return row.price


def _wares(things: Goods) -> list[Lot]:
    lots = [thing for thing in things if isinstance(thing, Lot)]
    if len(lots) < len(things):
        raise Refusal("belongings.not_wares")
    return lots


def _haggled(price: int, percent: int) -> int:
    return share_of(price, 100 + percent, 100)


@frozen
class Give(Command):
    """To each of the targets. In a fight, handing something over is a short action."""

    targets: tuple[int, ...]
    things: Goods
    giver: int = 0
    weight: int | None = None
    worth: Coins | None = None
    """Of each piece for which the line gives no other."""

    def run(self, table: Table) -> None:
        takers = tuple(who for who in self.targets if who != self.giver)
        if not takers:
            raise Refusal("belongings.to_itself")
        _write_down(table, self.things, self.weight)
        if self.giver > 0 and table.state.fight and table[self.giver].fighting:
            spend(table, self.giver, Act.SHORT)
        with weighing(table, (*takers, self.giver)):
            for who in takers:
                for wanted in self._valued():
                    if self.giver:
                        _pass(table, _source(table, self.giver, wanted), who, wanted)
                    else:
                        _pass(table, _where_it_lies(table.state, wanted), who, wanted)

    def _valued(self) -> Goods:
        if self.worth is None:
            return self.things
        if not any(isinstance(thing, Lot) for thing in self.things):
            raise Refusal("belongings.not_wares")
        worth = int(self.worth)
        return tuple(
            thing._replace(worth=worth) if isinstance(thing, Lot) and thing.worth is None else thing
            for thing in self.things
        )


@frozen
class Take(Command):
    targets: tuple[int, ...]
    things: Goods

    def run(self, table: Table) -> None:
        with weighing(table, self.targets):
            for who in self.targets:
                for wanted in self.things:
                    _lose(table, who, wanted)


@frozen
class Drop(Command):
    """The things lie on the ground, as loot. It takes no action."""

    targets: tuple[int, ...]
    things: Goods

    def run(self, table: Table) -> None:
        with weighing(table, self.targets):
            for who in self.targets:
                for wanted in self.things:
                    self._let_go(table, who, wanted)

    def _let_go(self, table: Table, who: int, wanted: Coins | Lot) -> None:
        if not isinstance(wanted, Lot):
            unseen = who != PURSE and table[who].hidden
            table.emit(LootFound((), int(_lose_coins(table, who, wanted)), unseen))
            return
        for thing, number in take_out(table, who, wanted):
            if who == PURSE:
                handling.move(table, thing, who, GROUND, reason="dropped", count=number)
            else:
                handling.let_fall(table, who, thing, number)


@frozen
class Buy(Command):
    """Each target buys all the things; a price is that of them all."""

    targets: tuple[int, ...]
    things: Goods
    price: Coins | None = None
    weight: int | None = None
    percent: int = 0

    def run(self, table: Table) -> None:
        price = self._asked(table) if self.price is None else int(self.price)
        _write_down(table, self.things, self.weight)
        with weighing(table, self.targets):
            for who in self.targets:
                pay(table, who, _haggled(price, self.percent))
                for wanted in self.things:
                    _pass(table, NOBODY, who, wanted)

    def _asked(self, table: Table) -> int:
        lots = _wares(self.things)
        return sum(
            (_listed_price(table, lot.name) if lot.worth is None else lot.worth) * lot.number for lot in lots
        )


@frozen
class Sell(Command):
    targets: tuple[int, ...]
    things: Goods
    price: Coins | None = None
    percent: int = 0

    def run(self, table: Table) -> None:
        with weighing(table, self.targets):
            for who in self.targets:
                price = self._offered(table, who) if self.price is None else self.price
                for wanted in self.things:
                    _lose(table, who, wanted)
                gain_coins(table, who, _haggled(price, self.percent))

    def _offered(self, table: Table, who: int) -> int:
        """Treasure fetches its whole worth, and anything else a share of its listed price."""
        listed = worth = 0
        for lot in _wares(self.things):
            found = shares(table.state, _source(table, who, lot), lot)
            for thing, number in found or [Share(lot.as_new(), lot.number)]:
                each = thing.worth if lot.worth is None else lot.worth
                if each is None:
                    listed += _listed_price(table, thing.kind) * number
                else:
                    worth += each * number
        return listed * setting(table.state, "selling-percent") // 100 + worth
