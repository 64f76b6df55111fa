"""The GM's standing orders, and who plays its turns by itself."""

from typing import Literal

from attrs import evolve, frozen

from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import Part, State
from engine.core.table import Command, Table
from engine.turns.rounds import fight_ended

Order = Literal["", "fight", "shoot", "hold", "flee", "guard", "target"]


@frozen
class Orders(Part):
    tag = "orders"
    order: Order = ""
    target: int = 0
    """Whom it guards or goes for."""
    automatic: bool = False
    """Its turns are played as part of whichever command passes the turn to it."""


@frozen
class Ordered(Event):
    tag = "ordered"
    who: tuple[Who, ...]
    order: Order = ""
    target: Who = 0

    def apply(self, state: State) -> State:
        for who in self.who:
            state = state.set_part(who, evolve(state[who].part(Orders), order=self.order, target=self.target))
        return state


@frozen
class AutomaticSet(Event):
    tag = "automatic"
    who: tuple[Who, ...]
    on: bool

    def apply(self, state: State) -> State:
        for who in self.who:
            state = state.set_part(who, evolve(state[who].part(Orders), automatic=self.on))
        return state


@frozen
class GiveOrder(Command):
    """It stands until the next order, or the end of the fight. One of a group may be what the rest guard."""

    targets: tuple[int, ...]
    order: Order = ""
    target: int = 0

    def run(self, table: Table) -> None:
        if not (others := tuple(who for who in self.targets if who != self.target)):
            raise Refusal("tactics.about_itself", who=self.target)
        table.emit(Ordered(others, self.order, self.target))


@frozen
class SetAutomatic(Command):
    targets: tuple[int, ...]
    on: bool

    def run(self, table: Table) -> None:
        table.emit(AutomaticSet(self.targets, self.on))


@fight_ended.add()
def _orders_lapse(table: Table) -> None:
    if ordered := tuple(c.id for c in table.state.creatures.values() if c.part(Orders).order):
        table.emit(Ordered(ordered))
