"""Items that work by themselves later: fuses, slow poisons, and things that do not keep."""

from attrs import evolve

from engine.belongings.inventory import receive
from engine.belongings.lots import Lot
from engine.board.hexes import Hex
from engine.core import effects
from engine.core.state import ROUND, Effect
from engine.core.table import Table
from engine.core.things import GROUND, NOBODY, Thing, held_by
from engine.creatures import handling
from engine.magic import bookkeeping
from engine.magic.aiming import Aim, centre, within
from engine.magic.bookkeeping import Kept
from engine.magic.powers import ALCHEMY, Item
from engine.magic.taking_effect import PowerUse, take_effect
from engine.turns.clock import time_is_up


def set_off_later(table: Table, user: int, item: Item, aim: Aim, seconds: int) -> None:
    """On a map it waits on its hex. Elsewhere it waits for those named, while they keep its warning."""
    name = bookkeeping.numbered(table.state, effects.PLACE, Kept.FUSE, item.name)
    at = centre(table.state, aim) if item.radius else None
    bookkeeping.put(table, effects.PLACE, name, seconds, user, **(at._asdict() if at else {}))
    table.notice("alchemy.delayed", item=item.name, rounds=-(-seconds // ROUND))
    on_the_map = within(table.state, at, item.radius) if at else []
    for who in aim.targets or (() if item.radius else (user,)):
        if who not in on_the_map:
            bookkeeping.put(table, who, bookkeeping.key(Kept.AWAITS, name))
            if item.warning:
                effects.begin(table, who, effects.condition(table.state, item.warning))


def _go_off(table: Table, item: Item, user: int, victims: list[int], at: Hex | None = None) -> None:
    table.notice("alchemy.goes_off", item=item.name)
    if at:
        victims = [*victims, *within(table.state, at, item.radius)]
    if victims:
        user = user if user in table.state.creatures else victims[0]
        take_effect(table, PowerUse(power=evolve(item, radius=0), user=user, aim=Aim(targets=tuple(victims))))


@effects.effect_ended.add()
def _fuse_burns_down(table: Table, who: int, effect: Effect, expired: bool) -> None:
    subject = bookkeeping.subject_of(effect, Kept.FUSE)
    item = table.book[ALCHEMY].get(bookkeeping.unnumbered(subject)) if subject else None
    if not item:
        return
    awaits, victims = bookkeeping.key(Kept.AWAITS, effect.name), []
    for creature in table.state.creatures.values():
        if creature.has(awaits):
            victims += [creature.id] if not item.warning or creature.has(item.warning) else []
            bookkeeping.drop(table, creature.id, awaits)
            if not bookkeeping.of_kind(table[creature.id].effects, Kept.AWAITS):
                effects.end(table, creature.id, item.warning)
    _go_off(table, item, effect.other, victims, Hex(**effect.mods) if effect.mods else None)


@time_is_up.add()
def _keeps_no_longer(table: Table, holder: int, thing: Thing) -> None:
    """It spoils, or goes off in its holder's hands. What it was made from is left."""
    held = held_by(table.state, holder).get(thing.id)
    if held is None or held.due is None or held.due > table.state.clock:
        return
    item = table.book[ALCHEMY].get(held.kind) or Item(name=held.kind)
    if holder > 0 and not item.unstable:
        table.notice("alchemy.spent", who=holder, item=item.name)
    handling.use_up(table, holder, held, held.count)
    if item.base and holder == GROUND:
        handling.move(
            table, Thing(kind=item.base, count=held.count, name=held.name), NOBODY, GROUND, held.spot
        )
    elif item.base:
        receive(table, holder, Lot(item.base, held.count, held.name))
    for _ in range(held.count if item.unstable else 0):
        _go_off(table, item, holder, [holder] if holder > 0 else [])
