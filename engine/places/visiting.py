"""Going to a place, and the prices that hold there."""

from collections.abc import Iterator

from attrs import frozen

from engine.adventuring.journeys import moving_on, set_out
from engine.belongings.lots import gear_meant
from engine.belongings.trading import local_prices
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.spelling import fold, is_a_form_of
from engine.core.state import Does, State
from engine.core.table import Command, Table
from engine.creatures.roster import Remove
from engine.dungeon.entering import leave_level
from engine.dungeon.memory import Delving, with_delving
from engine.dungeon.narrating import ReadAloud
from engine.places.rows import PLACES, SHOPS, TABLES, Place, RandomTable, Shop


@frozen
class Arrived(Event):
    tag = "arrived"
    place: str

    def apply(self, state: State) -> State:
        return with_delving(state, place=self.place)


def place_name(state: State) -> str:
    """That of the dungeon or the place that the party is in, if any."""
    return state.part(Delving).inside or state.part(Delving).place


def place_of(state: State) -> Place | None:
    return state.book[PLACES].get(state.part(Delving).place)


def shops_here(state: State) -> list[Shop]:
    return [shop for shop in state.book[SHOPS].values() if shop.place == place_name(state) != ""]


def tables_here(state: State) -> list[RandomTable]:
    return [table for table in state.book[TABLES].values() if table.place == place_name(state) != ""]


@local_prices.add()
def _in_the_shops(state: State, kind: str) -> Iterator[int]:
    """A ware that no table knows is found by its name in any case."""
    asked = fold(kind).split()
    for ware in (ware for shop in shops_here(state) for ware in shop.wares):
        row, words = gear_meant(state.book, ware.name), fold(ware.name).split()
        if (row and row.name == kind) or (len(asked) == len(words) and all(map(is_a_form_of, asked, words))):
            yield ware.price


@moving_on.add()
def _leave_the_locals(table: Table) -> None:
    """At a place, all but the party and its captives stay behind. The hidden may be following it."""
    if place_of(table.state) and not table.state.part(Delving).inside:
        others = (c for c in table.state.creatures.values() if c.side != "party" and not c.hidden)
        Remove(tuple(c.id for c in others if not (c.hp and c.under(Does.BEATEN)))).run(table)


@frozen
class Visit(Command):
    """It takes no time. A road's days pass with `travel`."""

    place: str

    def run(self, table: Table) -> None:
        set_out(table, ())
        if table.state.part(Delving).inside:
            leave_level(table, for_good=True)
        elif self.place != place_name(table.state):
            moving_on(table)
        table.emit(Arrived(self.place))


@frozen
class ReadOutPlace(Command):
    def run(self, table: Table) -> None:
        place = place_of(table.state)
        if not place or not (place.text or place.text_cs):
            raise Refusal("places.nothing_to_read")
        table.emit(ReadAloud(place.text, place.text_cs))
