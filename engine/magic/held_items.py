"""The alchemical items that a creature has: which are ready, and their charges and mana."""

from engine.core.state import DAY, Creature, State
from engine.core.table import Table
from engine.core.things import Thing, kit_of
from engine.creatures import gear, handling
from engine.magic.mana import ManaChanged
from engine.magic.powers import ALCHEMY, Item


def holds(creature: Creature, name: str) -> bool:
    return any(thing.kind == name for thing in kit_of(creature))


def held(state: State, creature: Creature) -> list[Item]:
    kinds = dict.fromkeys(thing.kind for thing in kit_of(creature))
    return [state.book[ALCHEMY][kind] for kind in kinds if kind in state.book[ALCHEMY]]


def _ready(state: State, creature: Creature, item: Item) -> list[Thing]:
    kit = kit_of(creature)
    if item.kind in ("ring", "worn"):
        return [thing for thing in kit.at("worn") if thing.kind == item.name]
    if item.kind != "gear":
        return kit.of_kind(item.name)
    in_use = kit.at("hand", "off hand", "shield", "armour")
    return [thing for thing in in_use if gear.ordinary(state.book, thing.kind) == item.name]


def is_ready(state: State, creature: Creature, item: Item) -> bool:
    """Worn or in hand, where the item needs that."""
    return item.kind not in ("ring", "worn", "gear") or bool(_ready(state, creature, item))


def piece_to_use(creature: Creature, item: Item, called: str = "") -> Thing | None:
    """The one so called. Otherwise a known one before an unknown, then the most used, then the oldest."""
    pieces = [
        thing for thing in kit_of(creature).of_kind(item.name) if not called or thing.answers_to(called)
    ]
    return min(
        pieces,
        key=lambda t: (t.veiled, bool(t.guise), -t.used, t.due is None, t.due or 0, t.id),
        default=None,
    )


def charges_left(item: Item, thing: Thing) -> int:
    return max(1, item.charges - thing.used)


def mana_in(state: State, item: Item, thing: Thing) -> int:
    if not item.daily_mana:
        return thing.mana
    return max(0, item.daily_mana - (thing.drained if thing.drained_on == state.clock // DAY else 0))


def piece_to_cast_from(state: State, creature: Creature, item: Item, called: str = "") -> Thing | None:
    """The one so called, or the one with the most mana among those that are ready."""
    pieces = _ready(state, creature, item) or kit_of(creature).of_kind(item.name)
    return max(
        pieces, key=lambda thing: (thing.answers_to(called), mana_in(state, item, thing)), default=None
    )


def item_mana(state: State, creature: Creature, item: Item, called: str = "") -> int:
    """That of the piece that it would cast from."""
    return mana_in(state, item, piece_to_cast_from(state, creature, item, called) or Thing(kind=item.name))


def set_item_mana(table: Table, who: int, item: Item, amount: int, called: str = "") -> None:
    thing = piece_to_cast_from(table.state, table[who], item, called)
    table.emit(ManaChanged(who, item_mana(table.state, table[who], item, called), amount, item.name))
    if thing and item.daily_mana:
        handling.alter(
            table, who, thing, drained=item.daily_mana - amount, drained_on=table.state.clock // DAY
        )
    elif thing:
        handling.alter(table, who, thing, mana=amount)
