"""Food and water. Unless `hunger` is on, they are counted only for those who carry some."""

from attrs import evolve, frozen

from engine.belongings.equipment import EQUIPMENT, Equipment, find_gear, held_equipment
from engine.belongings.inventory import weighing
from engine.belongings.transfers import (
    PURSE,
    ItemsChanged,
    Purse,
    PurseChanged,
    gain,
    lose,
    lose_coins,
    take_from_purse,
)
from engine.core import effects
from engine.core.effects import CONDITIONS
from engine.core.events import Event
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.sheets import Character
from engine.core.state import DAY, HOUR, Creature, Effect, State
from engine.core.table import Command, Table
from engine.turns import clock
from engine.turns.resting import rest_for_nights, resters

NEEDS = ("food", "water")
_NIGHT = 8 * HOUR
_BOARDED = Effect(name="boarded at an inn", quiet=True)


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
    """Its own first, and then from the common pack."""
    pack = table.state.part(Purse).items
    common = [
        (row, pack[name]) for name, row in table.book[EQUIPMENT].items() if name in pack and row.feeds == need
    ]
    had, left = days_of(table.state, table[who], need) + sum(count for _row, count in common), days
    for holder, stores in ((who, [*held_equipment(table.state, table[who])]), (PURSE, common)):
        for row, count in stores:
            if row.feeds == need and (used := min(left, count)):
                _use_up(table, holder, row, used)
                left -= used
    if 0 < had <= days:
        table.notice("provisions.short" if left else "provisions.last", who=who, term=need, days=left)
    if setting(table.state, "hunger") and isinstance(table[who].sheet, Character):
        _go_without(table, who, need, left, fed=left < days)


def _use_up(table: Table, who: int, row: Equipment, count: int) -> None:
    rest = find_gear(table.book, row.leaves) if row.leaves else None
    leaves = rest.name if rest else row.leaves
    if who != PURSE:
        table.emit(Consumed(who, row.name, count, leaves))
        return
    table.emit(PurseChanged(-count, row.name))
    if leaves:
        table.emit(PurseChanged(count, leaves))


def _go_without(table: Table, who: int, need: str, days: int, fed: bool) -> None:
    """A meal ends it, and each day without adds the condition's modifiers once more."""
    for row in table.book[CONDITIONS].values():
        if row.lack_of == need and fed:
            effects.end(table, who, row.name)
        if row.lack_of == need and days:
            held = table[who].effect(row.name)
            mods = {what: n * days + (held.mods.get(what, 0) if held else 0) for what, n in row.mods.items()}
            effects.begin(table, who, evolve(effects.condition(table.state, row.name), mods=mods))


@clock.after_waiting.add()
def _eat_and_drink(table: Table, seconds: int) -> None:
    now = table.state.clock
    days = now // DAY - (now - seconds) // DAY
    if days and setting(table.state, "daily-rations"):
        for creature in table.state.creatures.values():
            own_food = creature.side == "party" and creature.present and not creature.has(_BOARDED.name)
            for need in NEEDS if own_food else ():
                _consume(table, creature.id, need, days)


@frozen
class Lodged(Event):
    tag = "lodged"
    who: tuple[int, ...]
    seconds: int
    bill: int


@frozen
class Lodge(Command):
    """The common purse pays first. The characters share the rest, each as far as it is able."""

    seconds: int
    targets: tuple[int, ...] = ()
    bill: Coins | None = None

    def run(self, table: Table) -> None:
        if self.seconds < _NIGHT:
            raise Refusal("provisions.short_stay")
        guests = resters(table, self.targets)
        payers = [
            who for who in guests if isinstance(table[who].sheet, Character) and not table[who].hidden
        ] or guests
        usual = len(payers) * -(-self.seconds // DAY) * setting(table.state, "inn-price")
        bill = usual if self.bill is None else int(self.bill)
        table.emit(Lodged(tuple(guests), self.seconds, bill))
        _settle_bill(table, payers, bill)
        for who in guests:
            for need in NEEDS:
                _go_without(table, who, need, 0, fed=True)
            effects.begin(table, who, _BOARDED)
        rest_for_nights(table, guests, self.seconds, _NIGHT)
        for who in guests:
            effects.end(table, who, _BOARDED.name)


def _settle_bill(table: Table, payers: list[int], bill: int) -> None:
    purse = table.state.part(Purse).coins
    if bill > (means := purse + sum(table[who].sheet.coins for who in payers)):
        table.object("provisions.too_poor", price=str(Coins(bill)), purse=str(Coins(means)))
    take_from_purse(table, min(purse, bill))
    bill -= min(purse, bill)
    for place, who in enumerate(sorted(payers, key=lambda who: table[who].sheet.coins)):
        share = min(table[who].sheet.coins, -(-bill // (len(payers) - place)))
        lose_coins(table, who, share)
        bill -= share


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
