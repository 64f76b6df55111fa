"""Food and water. Unless `hunger` is on, they are counted only for those who carry some."""

from attrs import evolve, frozen

from engine.belongings.coins import Purse, lose_coins
from engine.belongings.inventory import part_with, receive, weighing
from engine.belongings.lots import Lot, find_gear
from engine.core import effects
from engine.core.effects import CONDITIONS
from engine.core.events import Event
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.sheets import Character
from engine.core.state import DAY, HOUR, Effect, State
from engine.core.table import Command, Table
from engine.core.things import NOBODY, PURSE, Thing, held_by, kit_of
from engine.creatures import handling
from engine.creatures.supplies import EQUIPMENT, Equipment
from engine.turns import clock
from engine.turns.resting import rest_for_nights, resters

NEEDS = ("food", "water")
_NIGHT = 8 * HOUR
_BOARDED = Effect(name="boarded at an inn", quiet=True)


def _stores(state: State, holder: int, need: str) -> list[tuple[Equipment, Thing]]:
    rows = ((state.book[EQUIPMENT].get(thing.kind), thing) for thing in held_by(state, holder))
    return [(row, thing) for row, thing in rows if row and row.feeds == need and not thing.veiled]


def _consume(table: Table, who: int, need: str, days: int) -> None:
    """Its own first, and then from the common pack, unless it is hidden."""
    had, left = 0, days
    for holder in (who,) if table[who].hidden else (who, PURSE):
        for row, thing in _stores(table.state, holder, need):
            had += thing.count
            if used := min(left, thing.count):
                _use_up(table, holder, row, thing, used)
                left -= used
    if 0 < had <= days:
        table.notice("provisions.short" if left else "provisions.last", who=who, term=need, days=left)
    if setting(table.state, "hunger") and isinstance(table[who].sheet, Character):
        _go_without(table, who, need, left, fed=left < days)


def _use_up(table: Table, holder: int, row: Equipment, thing: Thing, count: int) -> None:
    handling.use_up(table, holder, thing, count, "eaten")
    if row.leaves:
        rest = find_gear(table.book, row.leaves)
        empty = Thing(kind=rest.name if rest else row.leaves, count=count)
        handling.move(table, empty, NOBODY, holder, reason="eaten")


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
    who: tuple[Who, ...]
    seconds: int
    bill: int


@frozen
class Lodge(Command):
    """The common purse pays first. The characters share the rest. Guests leave with full skins."""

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
        _fill_skins(table, tuple(guests))


def _settle_bill(table: Table, payers: list[int], bill: int) -> None:
    purse = table.state.part(Purse).coins
    if bill > (means := purse + sum(table[who].sheet.coins for who in payers)):
        table.object("provisions.too_poor", price=str(Coins(bill)), purse=str(Coins(means)))
    lose_coins(table, PURSE, min(purse, bill))
    bill -= min(purse, bill)
    for place, who in enumerate(sorted(payers, key=lambda who: table[who].sheet.coins)):
        share = min(table[who].sheet.coins, -(-bill // (len(payers) - place)))
        lose_coins(table, who, share)
        bill -= share


def _fill_skins(table: Table, whos: tuple[int, ...]) -> None:
    vessels = [row for row in table.book[EQUIPMENT].values() if row.feeds == "water" and row.leaves]
    with weighing(table, whos):
        for who in whos:
            for row in vessels:
                if empty := kit_of(table[who]).count(row.leaves):
                    part_with(table, who, Lot(row.leaves, empty))
                    receive(table, who, Lot(row.name, empty))


@frozen
class Refill(Command):
    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        party = tuple(c.id for c in table.state.creatures.values() if c.side == "party" and c.present)
        _fill_skins(table, self.targets or party)
        if not table.events:
            raise Refusal("provisions.full")
