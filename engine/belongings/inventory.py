"""Where a thing goes when a creature gets it, and which pieces go when some are lost."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from engine.belongings.lots import Lot, find_gear
from engine.belongings.packing import room, unpacked
from engine.combat.blow import Blow, after_blow
from engine.combat.equipping import Equipped, after_equipping
from engine.core.hooks import reaction
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.core.table import Table
from engine.core.things import ARMOUR_SPOTS, NOBODY, PURSE, WEAPON_SPOTS, Spot, Thing, held_by, kit_of
from engine.creatures import handling
from engine.creatures.gear import WEAPONS, Armour, Gear, Shield, Weapon
from engine.creatures.load import carried, load
from engine.creatures.supplies import EQUIPMENT, usual_ammunition
from engine.house.armour import Piece

_A_PAIR = 2
"""More like weapons than this are packed."""
_SPARES_FIRST: tuple[Spot, ...] = ("pack", "unseen", "arms", "quiver", "belt")


class Share(NamedTuple):
    """So many pieces of a thing."""

    thing: Thing
    number: int


def _reluctance(thing: Thing, lot: Lot) -> tuple[int, ...]:
    """Spares go before what is in use, plain pieces before special ones, and fresh before used ones."""
    spot = _SPARES_FIRST.index(thing.spot) if thing.spot in _SPARES_FIRST else len(_SPARES_FIRST)
    is_special = bool(thing.name or thing.guise or thing.veiled)
    is_other = thing.kind != lot.name or (lot.worth is not None and thing.worth != lot.worth)
    return (
        is_other,
        is_special,
        spot,
        bool(thing.laid_aside_from),
        thing.spot == "hand",
        thing.used,
        -thing.id,
    )


def meant(things: Iterable[Thing], lot: Lot) -> list[Thing]:
    """The things that a lot names, in the order in which they are parted with."""
    named = [thing for thing in things if thing.kind == lot.name or thing.answers_to(lot.name)]
    if lot.own_name and (own := [thing for thing in named if thing.name == lot.own_name]):
        named = own
    return sorted(named, key=lambda thing: _reluctance(thing, lot))


def how_many(state: State, holder: int, lot: Lot) -> int:
    return sum(thing.count for thing in meant(held_by(state, holder), lot))


def shares(state: State, holder: int, lot: Lot) -> list[Share]:
    """The holder's pieces that make up the lot, as far as it has them."""
    found, left = list[Share](), lot.number
    for thing in meant(held_by(state, holder), lot):
        if left:
            found.append(Share(thing, min(left, thing.count)))
            left -= found[-1].number
    return found


def take_out(table: Table, holder: int, lot: Lot) -> list[Share]:
    """The pieces that it is to part with. If forced past a lack, they are all that it has."""
    has = how_many(table.state, holder, lot)
    if has < lot.number and holder == PURSE:
        table.object("belongings.pack_lacks", item=lot.name, count=has)
    elif has < lot.number:
        table.object(
            "belongings.too_few" if has else "belongings.lacks", who=holder, item=lot.name, count=has
        )
    return shares(table.state, holder, lot)


def part_with(table: Table, who: int, lot: Lot) -> None:
    """The pieces leave the game."""
    for thing, number in take_out(table, who, lot):
        handling.use_up(table, who, thing, number)


@reaction
def gear_packed(table: Table, who: int, item: Gear) -> None:
    """A character has got something, and has not put it on."""


def _is_for_the_quiver(state: State, creature: Creature, kind: str) -> bool:
    kit = kit_of(creature)
    if kind in kit.counted:
        return True
    launchers = [thing.kind for thing in kit.at(*WEAPON_SPOTS) if state.book[WEAPONS][thing.kind].reload]
    return isinstance(creature.sheet, Character) and any(
        kind in usual_ammunition(state.book, weapon) for weapon in launchers
    )


def _spots_for(state: State, creature: Creature, thing: Thing, number: int) -> list[Spot]:
    """Where the first few pieces go, one to a spot. The rest go into the pack."""
    kit, row = kit_of(creature), find_gear(state.book, thing.kind)
    if not isinstance(creature.sheet, Character):
        return []
    if isinstance(row, Weapon):
        ready = kit.at(*WEAPON_SPOTS)
        room_for = _A_PAIR - sum(each.kind == thing.kind for each in ready)
        spots: list[Spot] = ["belt" if ready else "hand", "belt"]
        return spots[: max(0, min(number, room_for))]
    in_use = {each.laid_aside_from or each.spot for each in kit}
    if isinstance(row, Shield) and "shield" not in in_use and not state.fight:
        return ["shield"]
    if isinstance(row, Armour) and not in_use & {"armour", "piece"} and not state.fight:
        return ["armour"]
    return []


def _list_what_is_worn(table: Table, who: int) -> None:
    """With a second piece of armour, `items` lists the first too, so that the two are told apart."""
    for thing in kit_of(table[who]):
        if thing.unlisted:
            handling.alter(table, who, thing, unlisted=False)


def hand_to(table: Table, share: Share, by: int, who: int, **changes: Any) -> None:
    """Move pieces to where their new holder keeps such things. Out of a fight, lacking armour goes on."""
    (thing, number), row = share, find_gear(table.book, share.thing.kind)
    if who == PURSE or (thing.kind in table.book[EQUIPMENT] or thing.kind in kit_of(table[who]).counted):
        is_ammunition = who != PURSE and _is_for_the_quiver(table.state, table[who], thing.kind)
        handling.move(table, thing, by, who, "quiver" if is_ammunition else "pack", count=number, **changes)
        return
    if isinstance(row, Armour | Shield | Piece):
        _list_what_is_worn(table, who)
    spots = _spots_for(table.state, table[who], thing, number)
    packed: list[tuple[Spot, int]] = [("pack", number - len(spots))] if number > len(spots) else []
    for spot, count in [*((spot, 1) for spot in spots), *packed]:
        rest = held_by(table.state, by).get(thing.id) if by else None
        handling.move(table, rest or thing, by, who, spot, count=count, **changes)
    if row and spots and spots[0] in ARMOUR_SPOTS:
        table.emit(
            Equipped(
                who, row.name, name=changes.get("name", thing.name), guise=changes.get("guise", thing.guise)
            )
        )
        after_equipping(table, who)
    elif row and isinstance(table[who].sheet, Character):
        gear_packed(table, who, row)


def receive(table: Table, who: int, lot: Lot, **particulars: Any) -> None:
    """Give things that are new to the game."""
    hand_to(table, Share(lot.as_new(), lot.number), NOBODY, who, **particulars)


@contextmanager
def weighing(table: Table, whos: tuple[int, ...]) -> Iterator[None]:
    """Remark on a load that has changed its class, and on containers that have been overfilled."""
    before = table.state
    yield
    for who in (who for who in dict.fromkeys(whos) if who > 0):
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
    """A flask or a torch out of the pack is gone once it is thrown, or broken on a foe."""
    who, name = blow.attacker.id, blow.weapon.name
    is_gone = blow.missile or (blow.hit and blow.weapon.splash and not blow.weapon.harmless)
    if is_gone and not blow.shot and name in table.book[EQUIPMENT]:
        for thing in meant(kit_of(table[who]).at("pack"), Lot(name))[:1]:
            handling.use_up(table, who, thing)
