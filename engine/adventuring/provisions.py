"""Food and water. Like ammunition, they are counted only for those who carry some."""

from attrs import frozen

from engine.belongings.equipment import EQUIPMENT, find_gear, held_equipment
from engine.belongings.inventory import weighing
from engine.belongings.transfers import ItemsChanged, gain, lose
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.state import DAY, Creature, State
from engine.core.table import Command, Table
from engine.turns import clock

NEEDS = ("food", "water")


@frozen
class Consumed(Event):
    tag = "consumed"
    who: int
    item: str
    count: int
    leaves: str = ""

    def apply(self, state: State) -> State:
        state = ItemsChanged(self.who, self.item, -self.count).apply(state)
        return ItemsChanged(self.who, self.leaves, self.count).apply(state) if self.leaves else state


def days_of(state: State, creature: Creature, need: str) -> int:
    return sum(count for row, count in held_equipment(state, creature) if row.feeds == need)


def _consume(table: Table, who: int, need: str, days: int) -> None:
    had = days_of(table.state, table[who], need)
    left = days
    for row, count in held_equipment(table.state, table[who]):
        if row.feeds == need and (used := min(left, count)):
            rest = find_gear(table.book, row.leaves) if row.leaves else None
            table.emit(Consumed(who, row.name, used, rest.name if rest else row.leaves))
            left -= used
    if 0 < had <= days:
        table.notice("provisions.short" if left else "provisions.last", who=who, term=need, days=left)


@clock.after_waiting.add()
def _eat_and_drink(table: Table, seconds: int) -> None:
    now = table.state.clock
    days = now // DAY - (now - seconds) // DAY
    if days and setting(table.state, "daily-rations"):
        for creature in table.state.creatures.values():
            for need in NEEDS if creature.side == "party" and creature.present else ():
                _consume(table, creature.id, need, days)


@frozen
class Refill(Command):
    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        party = tuple(c.id for c in table.state.creatures.values() if c.side == "party" and c.present)
        vessels = [row for row in table.book[EQUIPMENT].values() if row.feeds == "water" and row.leaves]
        with weighing(table, self.targets or party):
            for who in self.targets or party:
                for row in vessels:
                    if empty := table[who].sheet.items.get(row.leaves, 0):
                        lose(table, who, row.leaves, empty)
                        gain(table, who, row.name, empty)
        if not table.events:
            raise Refusal("provisions.full")
