"""Treasure that belongs to a place and not to a creature."""

from attrs import frozen

from engine.belongings.loot import add_to_loot
from engine.belongings.treasure import written_treasure
from engine.core.events import Event
from engine.core.schema import Who
from engine.core.state import Part, State
from engine.core.table import Table
from engine.turns.rounds import fight_ended


@frozen
class GuardedTreasure(Part):
    """That of the latest encounter."""

    tag = "guarded-treasure"
    guards: tuple[int, ...] = ()
    text: str = ""


@frozen
class TreasureGuarded(Event):
    tag = "treasure-guarded"
    who: tuple[Who, ...] = ()
    text: str = ""

    def apply(self, state: State) -> State:
        return state.with_part(GuardedTreasure(self.who, self.text))


def make_loot(table: Table, text: str) -> None:
    add_to_loot(table, written_treasure(table, text))


def take_guarded_treasure(table: Table) -> None:
    make_loot(table, table.state.part(GuardedTreasure).text)
    table.emit(TreasureGuarded())


@fight_ended.add()
def _take_what_is_unguarded(table: Table) -> None:
    treasure = table.state.part(GuardedTreasure)
    guards = [table[who] for who in treasure.guards if who in table.state.creatures]
    if guards and not any(guard.side == "enemy" and guard.fighting for guard in guards):
        take_guarded_treasure(table)
