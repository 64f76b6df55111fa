"""Coins changing hands."""

from attrs import evolve, frozen

from engine.core import limits
from engine.core.events import Event
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import Part, State
from engine.core.table import Table
from engine.core.things import PURSE


@frozen
class Purse(Part):
    """The party's common money. It weighs on nobody."""

    tag = "purse"
    coins: int = 0


@frozen
class PurseChanged(Event):
    tag = "purse"
    change: int
    """In coppers."""

    def apply(self, state: State) -> State:
        return state.with_part(Purse(max(0, state.part(Purse).coins + self.change)))


@frozen
class CoinsChanged(Event):
    tag = "coins"
    who: Who
    change: int
    """In coppers."""

    def apply(self, state: State) -> State:
        sheet = state[self.who].sheet
        return state.change(self.who, sheet=evolve(sheet, coins=Coins(max(0, sheet.coins + self.change))))


def coins_of(state: State, who: int) -> int:
    return state.part(Purse).coins if who == PURSE else int(state[who].sheet.coins)


def _change(table: Table, who: int, coppers: int) -> None:
    if coppers:
        table.emit(PurseChanged(coppers) if who == PURSE else CoinsChanged(who, coppers))


def gain_coins(table: Table, who: int, coppers: int) -> None:
    if coins_of(table.state, who) + coppers > limits.NUMBER:
        raise Refusal("belongings.too_rich", price=str(Coins(limits.NUMBER)))
    _change(table, who, int(coppers))


def lose_coins(table: Table, who: int, coppers: int) -> None:
    """If forced past a lack, it loses what it has."""
    has = coins_of(table.state, who)
    if has < coppers and who == PURSE:
        table.object("belongings.purse_lacks", price=str(Coins(coppers)), purse=str(Coins(has)))
    elif has < coppers:
        table.object("belongings.too_poor", who=who, price=str(Coins(coppers)), purse=str(Coins(has)))
    _change(table, who, -min(int(coppers), has))


def pay(table: Table, who: int, coppers: int) -> None:
    """Pay a bill. The common purse makes up what a member of the party is short of, if it can."""
    short = 0 if who == PURSE or table[who].side != "party" else coppers - table[who].sheet.coins
    if 0 < short <= table.state.part(Purse).coins:
        _change(table, PURSE, -short)
        coppers -= short
    lose_coins(table, who, coppers)
