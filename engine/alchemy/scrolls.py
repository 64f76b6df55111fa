"""The mana in each piece of an item whose maker decides how much goes into it."""

from engine.core.refusal import Refusal
from engine.core.state import Creature, Effect, State
from engine.core.table import Table
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.magic.mana import ManaChanged
from engine.magic.powers import Item

_Record = tuple[int, Effect]
"""A piece's mark, after the id of the creature that bears it."""


def _borne(creature: Creature, item: Item) -> list[_Record]:
    found = bookkeeping.of_kind(creature.effects, Kept.MANA_WRITTEN).items()
    return [(creature.id, mark) for subject, mark in found if bookkeeping.unnumbered(subject) == item.name]


def _by_holder(state: State, item: Item) -> tuple[dict[int, list[_Record]], list[_Record]]:
    """And the marks of pieces that are gone. Marks stay with the maker, who hands the newest over first."""
    counts = {c.id: c.sheet.items.get(item.name, 0) for c in state.creatures.values()}
    held = {who: _borne(state[who], item)[:count] for who, count in counts.items()}
    spare = [record for who, count in counts.items() for record in _borne(state[who], item)[count:]]
    for who, count in counts.items():
        while spare and len(held[who]) < count:
            held[who].append(spare.pop())
    return held, spare


def strengths(state: State, creature: Creature, item: Item) -> list[int]:
    """Of the pieces that the console saw made, in the order in which they would be used."""
    return [mark.mods["mana"] for _who, mark in _by_holder(state, item)[0].get(creature.id, [])]


def _mark(table: Table, who: int, item: Item, mana: int) -> None:
    bookkeeping.put(
        table, who, bookkeeping.numbered(table.state, who, Kept.MANA_WRITTEN, item.name), mana=mana
    )


def take_stock(table: Table, item: Item) -> None:
    """Move each mark to its piece's holder, so that no new piece inherits the mana of one that is gone."""
    held, spare = _by_holder(table.state, item)
    moved = [(who, record) for who, records in held.items() for record in records if record[0] != who]
    for bearer, mark in (*spare, *(record for _who, record in moved)):
        bookkeeping.drop(table, bearer, mark.name)
    for who, (_bearer, mark) in moved:
        _mark(table, who, item, mark.mods["mana"])


def write(table: Table, who: int, item: Item, mana: int) -> None:
    table.emit(ManaChanged(who, 0, mana, item.name))
    _mark(table, who, item, mana)


def read(table: Table, who: int, item: Item, named: int | None) -> int:
    """The oldest piece, or the one whose mana is named. Another figure goes to a piece of unknown mana."""
    take_stock(table, item)
    known = [mark for _who, mark in _borne(table[who], item)]
    if not (strength := named or next((mark.mods["mana"] for mark in known), 0)):
        raise Refusal("alchemy.how_much_mana", item=item.name)
    all_known = len(known) == table[who].sheet.items.get(item.name, 0)
    for mark in ([mark for mark in known if mark.mods["mana"] == strength] or known * all_known)[:1]:
        bookkeeping.drop(table, who, mark.name)
    return strength
