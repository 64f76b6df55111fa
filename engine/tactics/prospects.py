"""Each use of each means that is worth anything, as if the creature stood where it has to."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from engine.board.hexes import Hex
from engine.combat.missiles import ranges
from engine.core.abilities import Ability
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.state import Creature
from engine.core.table import Command, Table
from engine.core.things import kit_of
from engine.creatures.attributes import size_gap
from engine.creatures.gear import Weapon
from engine.house.bleeding import Bleeding, FirstAid
from engine.magic import held_items
from engine.magic.abilities import caught_by, uses_left
from engine.magic.aiming import Aim, in_the_cone, within
from engine.magic.mana import mana
from engine.magic.powers import Item, Power, Spell
from engine.magic.pricing import Price, price
from engine.stunts.rows import Stunt
from engine.tactics import worth
from engine.tactics.checks import NoDice
from engine.tactics.estimates import LONGEST
from engine.tactics.means import Means
from engine.tactics.paths import works_from
from engine.tactics.situation import Reason, Situation
from engine.tactics.targets import Interest
from engine.turns.budget import Act, attacks_this_round

_FOUGHT_WITH = ("damage", "kill", "heal", "condition", "morph", "shrink")
_RAM, _USED_UP, _FIRST_AID = 0.75, 0.8, 0.5
"""What is taken off for bruises that fade, for a thing that will be gone, and for a roll that may fail."""
_LONGEST_RAM = 5
"""A ram is how one comes into a melee: from so near, or with no map in the first round."""


class Prospect(NamedTuple):
    worth: float
    other: Creature
    """Whom it has to get near to."""
    span: tuple[int, int]
    act: Act
    command: Command
    reason: Reason
    about: int = 0
    means: Means | None = None


def _is_for_a_fight(means: Means, creature: Creature) -> bool:
    """Nobody throws away a weapon of which the sheet counts no spares."""
    row = means.row
    if means.kind == "shot" and isinstance(row, Weapon) and row.length:
        return row.name in kit_of(creature).counted
    if isinstance(row, Stunt) and not row.by_itself:
        return False
    if isinstance(row, Power) and means.kind != "flask":
        quick = means.rounds <= LONGEST and not (isinstance(row, Item) and row.delay)
        return quick and any(outcome.do in _FOUGHT_WITH for outcome in row.effects)
    return True


def _sorted_out(seen: Situation, fits: Callable[[Means], bool]) -> list[Means]:
    """Those of its means that serve the purpose and are not used up."""
    own = seen.profile(seen.me)
    if fits not in own.kept:
        own.kept[fits] = [means for means in own.means if fits(means) and _is_for_a_fight(means, seen.me)]
    return [
        means
        for means in own.kept[fits]
        if not (isinstance(means.row, Ability) and means.row.uses) or uses_left(seen.me, means.row)
        if means.kind != "stunt" or seen.style in ("soldier", "cunning")
    ]


def _price(seen: Situation, means: Means, targets: tuple[int, ...], units: int) -> Price | None:
    """For as many of the units as it can pay for. None if it cannot pay for one."""
    spell, view = means.row, seen.view
    if not isinstance(spell, Spell):
        return Price(0)
    left = held_items.item_mana(view, seen.me, means.source) if means.source else mana(view, seen.me)
    if left < spell.mana:
        return None
    if spell.buys == "range":
        return _priced(seen, spell, targets, units, left)
    kept, key = seen.profile(seen.me).kept, (means, units, left, *(seen.profile(view[t]) for t in targets))
    if key not in kept:
        kept[key] = _priced(seen, spell, targets, units, left)
    cost: Price | None = kept[key]
    return cost


def _priced(seen: Situation, spell: Spell, targets: tuple[int, ...], units: int, left: int) -> Price | None:
    table, aim = Table(seen.view, NoDice()), Aim(targets=targets if spell.targets else ())
    try:
        least = price(table, seen.who, spell, aim, None)
        if least.mana > left or units == 1 or spell.buys not in ("bolts", "dice", "rounds"):
            return least if least.mana <= left else None
        most = price(table, seen.who, spell, aim, left)
    except Refusal:
        return None
    if most.units <= units:
        return most
    return Price(least.mana + (most.mana - least.mana) // (most.units - 1) * (units - 1), units)


def _mana_said(means: Means, cost: Price) -> int | None:
    """A line names it only where it buys more than the least."""
    return cost.mana if cost.units > 1 and getattr(means.row, "buys", "") != "range" else None


def band_of(seen: Situation, means: Means, distance: int | None) -> int | None:
    """One distance stands for its whole band of range."""
    if means.kind != "shot" or distance is None or not isinstance(means.row, Weapon):
        return None
    return next((most for most in ranges(seen.view, means.row) if distance <= most), means.span[1])


def _harm(seen: Situation, means: Means, foe: Creature) -> tuple[float, int | None]:
    """What it is worth against one foe, and the mana for it."""
    own, target = seen.profile(seen.me), seen.profile(foe)
    if means.kind == "ram":
        distance = seen.distance(foe)
        too_late = seen.view.round > 1 if distance is None else not 1 < distance <= _LONGEST_RAM
        unfit = too_late or seen.style == "mindless" or size_gap(seen.view, seen.me, foe) < 0
        return 0 if unfit else _RAM * worth.of_harm(seen, own.against(means, target, gait="walk"), foe), None
    if means.kind != "spell":
        estimate = own.against(means, target, distance=band_of(seen, means, seen.distance(foe)))
        value = worth.of_harm(seen, estimate, foe)
        if means.kind in ("blow", "shot") and not getattr(seen.me.sheet, "routine", ()):
            value *= attacks_this_round(seen.view, seen.me, means.kind == "shot")
        return value * (_USED_UP if means.kind in ("item", "flask", "coating") else 1), None
    bolts = getattr(means.row, "buys", "") in ("bolts", "dice")
    if not (cost := _price(seen, means, (foe.id,), 1 if bolts else LONGEST - 1)):
        return 0, None
    estimate = own.against(means, target, mana=_mana_said(means, cost))
    if bolts and estimate.mean:
        cost = _price(seen, means, (foe.id,), int(seen.apparent_hp(foe) / estimate.mean) + 1) or cost
    value = worth.of_harm(seen, estimate, foe, cost.units if bolts else 1)
    spoilable = 0.5 if means.rounds > 1 and seen.engaged else 1
    return value * spoilable / means.rounds, _mana_said(means, cost)


def _caught(seen: Situation, means: Means, aim: Hex) -> list[Creature]:
    row, view = means.row, seen.view
    if isinstance(row, Ability):
        return [view[who] for who in caught_by(view, seen.who, row, Aim(at=aim))]
    assert isinstance(row, Power)
    inside = in_the_cone(view, seen.who, aim, row.range or 0) if row.cone else within(view, aim, row.radius)
    return [view[who] for who in inside if view[who].present]


def _over_an_area(seen: Situation, means: Means, wanted: list[Interest]) -> Iterator[Prospect]:
    """Aimed at a foe or between two, so that it catches nobody but foes."""
    who, feet, known = seen.who, seen.feet, {foe.id: foe for foe in seen.foes}
    weights = {interest.foe.id: interest.weight for interest in wanted}

    def prospect(caught: list[Creature], command: Command, span: tuple[int, int]) -> Prospect:
        value = sum(_harm(seen, means, foe)[0] for foe in caught) * max(weights.get(c.id, 0) for c in caught)
        reason = "several" if len(caught) > 1 else next((i.reason for i in wanted if i.foe in caught), None)
        return Prospect(value, caught[0], span, means.act, command, reason or "nearest", means=means)

    placed = {at: interest.foe for interest in wanted if (at := seen.hex_of(interest.foe))}
    if not feet or not placed:
        most = min(setting(seen.view, "area-targets"), getattr(means.row, "targets", 99))
        ranked = sorted(wanted, key=lambda interest: -interest.weight)
        if caught := [i.foe for i in ranked if _harm(seen, means, i.foe)[0]][:most]:
            yield prospect(caught, means.command(who, tuple(c.id for c in caught)), means.span)
        return
    lines = (one.line_to(other) for one, other in combinations(placed, 2))
    for aim in dict.fromkeys([*placed, *(line[len(line) // 2] for line in lines)]):
        if not (feet.board.is_floor(aim) and works_from(feet.board, feet.at, aim, means.span)):
            if aim in placed:
                yield prospect([placed[aim]], means.command(who, (placed[aim].id,)), means.span)
            continue
        caught = _caught(seen, means, aim)
        if caught and all(c.id in known for c in caught):
            named = (placed[aim].id,) if aim in placed else ()
            yield prospect(caught, means.command(who, named, at=None if named else aim), (0, 100_000))


def _may_harm(means: Means) -> bool:
    row = means.row
    return means.kind == "coating" or not (means.on_itself or (isinstance(row, Power) and row.does("heal")))


def harmful(seen: Situation, wanted: list[Interest]) -> Iterator[Prospect]:
    for means in _sorted_out(seen, _may_harm):
        if means.has_area:
            yield from (each for each in _over_an_area(seen, means, wanted) if each.worth)
            continue
        for foe, weight, reason, about in wanted:
            value, spent = _harm(seen, means, foe)
            if not value:
                continue
            command = means.command(seen.who, (foe.id,), mana=spent)
            if means.kind == "coating":
                yield Prospect(value * weight / 2, seen.me, (0, 0), means.act, command, "poison", means=means)
            else:
                yield Prospect(value * weight, foe, means.span, means.act, command, reason, about, means)


def _may_help(means: Means) -> bool:
    row = means.row
    if isinstance(row, Ability):
        return not (row.hostile or means.has_area)
    return means.kind in ("spell", "item", "stunt") and isinstance(row, Power) and not (row.trap or row.harm)


def _help(seen: Situation, means: Means, friend: Creature) -> Prospect | None:
    heals = isinstance(means.row, Power) and means.row.does("heal")
    if heals and 2 * friend.hp > friend.max_hp and not friend.part(Bleeding):
        return None
    if not (cost := _price(seen, means, (friend.id,), LONGEST - 1)):
        return None
    target, spent = None if friend is seen.me else seen.profile(friend), _mana_said(means, cost)
    estimate = seen.profile(seen.me).against(means, target, friend=True, mana=spent)
    healing, boost = worth.of_healing(seen, estimate, friend), worth.of_strengthening(seen, estimate, friend)
    spoilable = 0.5 if means.rounds > 1 and seen.engaged else 1
    reason: Reason = "wounded friend" if healing > boost else "strengthens"
    command = means.command(seen.who, (friend.id,), mana=spent)
    value = max(healing, boost) * spoilable / means.rounds
    return (
        Prospect(value, friend, means.span, means.act, command, reason, friend.id, means) if value else None
    )


def helpful(seen: Situation) -> Iterator[Prospect]:
    """The mindless help nobody, and a beast only itself."""
    if seen.style == "mindless":
        return
    side = [seen.me] if seen.style == "beast" else [seen.me, *seen.friends]
    for means in _sorted_out(seen, _may_help):
        yield from filter(None, (_help(seen, means, c) for c in (side[:1] if means.on_itself else side)))
    for friend in side if seen.style != "beast" else ():
        if friend.part(Bleeding) and (value := _FIRST_AID * worth.of_staunching(friend)):
            yield Prospect(
                value, friend, (0, 1), Act.LONG, FirstAid(seen.who, friend.id), "bleeding", friend.id
            )
