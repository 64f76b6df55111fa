"""The alchemical items that a creature has: which are worn, and their charges and mana."""

from engine.belongings.equipment import Lot
from engine.belongings.inventory import part_with
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.core.table import Table
from engine.creatures import gear
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.magic.mana import ManaChanged
from engine.magic.powers import ALCHEMY, Item


def _as_gear(creature: Creature) -> tuple[str, ...]:
    sheet = creature.sheet
    return (*sheet.weapons, sheet.armour, sheet.shield) if isinstance(sheet, Character) else (sheet.shield,)


def holds(creature: Creature, name: str) -> bool:
    return name in creature.sheet.items or name in _as_gear(creature)


def held(state: State, creature: Creature) -> list[Item]:
    names = dict.fromkeys(filter(None, (*creature.sheet.items, *_as_gear(creature))))
    return [state.book[ALCHEMY][name] for name in names if name in state.book[ALCHEMY]]


def is_ready(state: State, creature: Creature, item: Item) -> bool:
    """Worn or in hand, where the item needs that."""
    if item.kind in ("ring", "worn"):
        return creature.has(bookkeeping.key(Kept.WORN, item.name))
    if item.kind == "gear":
        sheet = creature.sheet
        hands = (gear.in_hand(state, creature).name, gear.parrying_weapon(state, creature).name)
        ready = (*hands, sheet.shield, getattr(sheet, "armour", ""))
        return item.name in (gear.ordinary(state.book, name) for name in ready)
    return True


def _keeper(state: State, creature: Creature, kind: Kept, item: Item) -> Creature:
    """An item that has changed hands still has its marks on its former owner."""
    name = bookkeeping.key(kind, item.name)
    former = (c for c in state.creatures.values() if c.has(name) and not holds(c, item.name))
    return creature if creature.has(name) else next(former, creature)


def count(state: State, creature: Creature, kind: Kept, item: Item) -> int:
    return bookkeeping.number(_keeper(state, creature, kind, item), bookkeeping.key(kind, item.name))


def set_count(
    table: Table, who: int, kind: Kept, item: Item, amount: int, seconds: int | None = None
) -> None:
    name = bookkeeping.key(kind, item.name)
    bookkeeping.drop(table, _keeper(table.state, table[who], kind, item).id, name)
    if amount:
        bookkeeping.put(table, who, name, seconds, count=amount)


def charges_left(state: State, creature: Creature, item: Item) -> int:
    return max(1, item.charges - count(state, creature, Kept.CHARGES_USED, item))


def item_mana(state: State, creature: Creature, item: Item) -> int:
    if item.daily_mana:
        return max(0, item.daily_mana - count(state, creature, Kept.MANA_DRAINED, item))
    return count(state, creature, Kept.MANA_STORED, item)


def set_item_mana(table: Table, who: int, item: Item, amount: int) -> None:
    table.emit(ManaChanged(who, item_mana(table.state, table[who], item), amount, item.name))
    if item.daily_mana:
        set_count(
            table,
            who,
            Kept.MANA_DRAINED,
            item,
            item.daily_mana - amount,
            bookkeeping.until_midnight(table.state),
        )
    else:
        set_count(table, who, Kept.MANA_STORED, item, amount)


def take_away(table: Table, who: int, name: str) -> None:
    if holds(table[who], name):
        part_with(table, who, Lot(name))


def use_up(table: Table, who: int, item: Item) -> None:
    """One piece is gone, and with it the time that the oldest had left."""
    for kind in (Kept.CHARGES_USED, Kept.MANA_STORED):
        set_count(table, who, kind, item, 0)
    take_away(table, who, item.name)
    timers = [
        (creature.id != who, mark.left or 0, creature.id, mark.name)
        for creature in table.state.creatures.values()
        for subject, mark in bookkeeping.of_kind(creature.effects, Kept.KEEPS).items()
        if bookkeeping.unnumbered(subject) == item.name
        and (creature.id == who or not holds(creature, item.name))
    ]
    if timers:
        bookkeeping.drop(table, *min(timers)[2:])
    if not holds(table[who], item.name):
        bookkeeping.drop(table, who, bookkeeping.key(Kept.WORN, item.name))
