"""Where a thing goes when a creature gets it, and where it comes from when it is lost."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from attrs import evolve, frozen

from engine.belongings.equipment import EQUIPMENT, Lot, find_gear, in_use, packed, room, unpacked
from engine.belongings.transfers import PURSE, ItemsChanged, PurseChanged, gain, take_from_purse
from engine.combat.blow import Blow, after_blow
from engine.combat.equipping import rewrite_gear
from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.sheets import Character, Sheet
from engine.core.state import Creature, State
from engine.core.table import Table
from engine.creatures.gear import UNARMED, Armour, Gear, Shield, Weapon, ordinary
from engine.creatures.load import carried, load
from engine.house.armour import Piece

_NO_ARMOUR = "no armour"
_A_PAIR = 2
"""More like weapons than this are packed."""


@frozen
class WeaponsChanged(Event):
    """The weapon in hand is the last of its kind to go, and leaves the hand empty."""

    tag = "weapons"
    who: int
    item: str
    change: int

    def apply(self, state: State) -> State:
        sheet = state[self.who].sheet
        assert isinstance(sheet, Character)
        weapons = [*sheet.weapons, *[self.item] * self.change]
        for at in [at for at, name in enumerate(weapons) if name == self.item][::-1][: max(0, -self.change)]:
            weapons[at : at + 1] = [] if at or len(weapons) == 1 else [UNARMED]
        off_hand = sheet.off_hand if sheet.off_hand in weapons else ""
        return state.change(self.who, sheet=evolve(sheet, weapons=tuple(weapons), off_hand=off_hand))


@frozen
class AmmoChanged(Event):
    tag = "ammo-changed"
    who: int
    item: str
    change: int
    weapon: str

    def apply(self, state: State) -> State:
        sheet = state[self.who].sheet
        ammo = {**sheet.ammo, self.weapon: sheet.ammo.get(self.weapon, 0) + self.change}
        return state.change(self.who, sheet=evolve(sheet, ammo=ammo))


@frozen
class WornListed(Event):
    """What is worn joins `items`, so that a second one is told from it and a change loses neither."""

    tag = "worn-listed"
    who: int

    def apply(self, state: State) -> State:
        sheet = state[self.who].sheet
        return state.change(
            self.who, sheet=evolve(sheet, items=dict(Counter(sheet.items) | Counter(in_use(sheet))))
        )


def _launcher(state: State, sheet: Sheet, name: str) -> str:
    """The weapon that it carries for this ammunition."""
    row = state.book[EQUIPMENT].get(name)
    own = (
        (*sheet.ammo, *(ordinary(state.book, weapon) for weapon in sheet.weapons))
        if isinstance(sheet, Character)
        else ()
    )
    return next((weapon for weapon in own if row and weapon in row.ammo_for), "")


def owned(state: State, creature: Creature) -> Mapping[str, int]:
    """Everything but money."""
    sheet = creature.sheet
    things = Counter(sheet.weapons if isinstance(sheet, Character) else ()) + Counter(in_use(sheet))
    things.update(packed(sheet))
    for name in state.book[EQUIPMENT] if sheet.ammo else ():
        things[name] += sheet.ammo.get(_launcher(state, sheet, name), 0)
    return {name: count for name, count in things.items() if count and name not in (UNARMED, _NO_ARMOUR)}


@reaction
def gear_packed(table: Table, who: int, item: Gear) -> None:
    """A character has got something, and has not put it on."""


def receive(table: Table, who: int, lot: Lot) -> None:
    """A character puts on armour or a shield if it has none, unless a fight is on."""
    if who == PURSE:
        table.emit(PurseChanged(lot.number, lot.name))
        return
    sheet, row = table[who].sheet, find_gear(table.book, lot.name)
    if weapon := _launcher(table.state, sheet, lot.name):
        table.emit(AmmoChanged(who, lot.name, lot.number, weapon))
        return
    if isinstance(row, Weapon) and isinstance(sheet, Character):
        ready = max(0, min(lot.number, _A_PAIR - sheet.weapons.count(lot.name)))
        if ready:
            table.emit(WeaponsChanged(who, lot.name, ready))
        if lot.number > ready:
            gain(table, who, lot.name, lot.number - ready)
        gear_packed(table, who, row)
        return
    if isinstance(row, Armour | Shield | Piece) and in_use(sheet):
        table.emit(WornListed(who))
    gain(table, who, *lot)
    sheet = table[who].sheet
    if isinstance(sheet, Character) and row and not table.state.fight:
        if isinstance(row, Shield) and not sheet.shield:
            rewrite_gear(table, who, row.name, evolve(sheet, shield=row.name))
        elif isinstance(row, Armour) and sheet.armour in ("", _NO_ARMOUR) and not sheet.pieces:
            rewrite_gear(table, who, row.name, evolve(sheet, armour=row.name))
        else:
            gear_packed(table, who, row)


def _without(sheet: Sheet, name: str) -> Sheet:
    if sheet.shield == name or not isinstance(sheet, Character):
        return evolve(sheet, shield="")
    if sheet.armour == name:
        return evolve(sheet, armour="", protection={})
    return evolve(sheet, pieces=tuple(piece for piece in sheet.pieces if piece != name))


def part_with(table: Table, who: int, lot: Lot) -> None:
    """Spares go first. If forced past a lack, it parts with what it has."""
    if who == PURSE:
        take_from_purse(table, lot.number, lot.name)
        return
    name, has = lot.name, owned(table.state, table[who]).get(lot.name, 0)
    if has < lot.number:
        table.object("belongings.too_few" if has else "belongings.lacks", who=who, item=name, count=has)
    left, sheet = min(has, lot.number), table[who].sheet
    if name in in_use(sheet) and left > packed(sheet).get(name, 0):
        table.emit(WornListed(who))
        rewrite_gear(table, who, name, _without(table[who].sheet, name), off=True)
    if spare := min(left, table[who].sheet.items.get(name, 0)):
        table.emit(ItemsChanged(who, name, -spare))
    if left > spare and (weapon := _launcher(table.state, sheet, name)):
        table.emit(AmmoChanged(who, name, spare - left, weapon))
    elif left > spare:
        table.emit(WeaponsChanged(who, name, spare - left))


@contextmanager
def weighing(table: Table, whos: tuple[int, ...]) -> Iterator[None]:
    """Remark on a load that has changed its class, and on containers that have been overfilled."""
    before = table.state
    yield
    for who in (who for who in dict.fromkeys(whos) if who != PURSE):
        state, creature = table.state, table[who]
        if (now := load(state, creature)) != load(before, before[who]):
            table.notice("belongings.load", who=who, item=now.name, weight=carried(state, creature))
        weight, holds = room(state, creature)
        if (weight, holds) == room(before, before[who]):
            continue
        if 0 < holds < weight:
            table.notice("belongings.overfilled", who=who, weight=weight, holds=holds)
        elif holds and (left_over := unpacked(state, creature)):
            table.notice("belongings.fits_no_bag", who=who, item=left_over)


@after_blow.add()
def _use_up_what_was_thrown(table: Table, blow: Blow) -> None:
    who, name = blow.attacker.id, blow.weapon.name
    sheet = table[who].sheet
    gone = blow.missile or (blow.hit and blow.weapon.splash and not blow.weapon.harmless)
    if gone and name in sheet.items and name in table.book[EQUIPMENT] and name not in sheet.ammo:
        table.emit(ItemsChanged(who, name, -1))
