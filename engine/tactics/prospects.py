"""Each use of each means that is worth anything, as if the creature stood where it has to."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from engine.board.hexes import Hex
from engine.combat.missiles import ranges
from engine.core.abilities import Ability
from engine.core.ruleset import setting
from engine.core.state import Creature
from engine.core.table import Command
from engine.core.things import kit_of
from engine.creatures.attributes import size_gap
from engine.creatures.gear import Weapon, has_shield
from engine.house.bleeding import Bleeding, FirstAid
from engine.magic.abilities import uses_left
from engine.magic.powers import Item, Power
from engine.stunts.rows import Stunt
from engine.tactics import thrift, worth
from engine.tactics.catching import caught
from engine.tactics.estimates import LONGEST
from engine.tactics.means import Means
from engine.tactics.options import is_hostile
from engine.tactics.paths import works_from
from engine.tactics.situation import Reason, Situation
from engine.tactics.spending import SCALED, mana_said, price_for
from engine.tactics.targets import Interest
from engine.turns.budget import Act, attacks_this_round

_FOUGHT_WITH = ("damage", "kill", "heal", "condition", "morph", "shrink")
_RAM, _USED_UP, _FIRST_AID = 0.75, 0.8, 0.5
"""What is taken off for bruises that fade, for a thing that will be gone, and for a roll that may fail."""
_TO_BE_SURE = 1.4
"""A spell is given the mana for so many times the harm that would just fell its target."""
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


def is_for_a_fight(means: Means, creature: Creature) -> bool:
    """Nobody throws away a weapon of which the sheet counts no spares, or takes up a bow with a shield on."""
    row = means.row
    if means.kind == "shot" and isinstance(row, Weapon) and row.length:
        return row.name in kit_of(creature).counted
    if isinstance(row, Weapon) and means.named and (row.two_handed or (means.kind == "shot" and row.reload)):
        return not (has_shield(creature) or kit_of(creature).at("off hand"))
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
        own.kept[fits] = [means for means in own.means if fits(means) and is_for_a_fight(means, seen.me)]
    return [
        means
        for means in own.kept[fits]
        if not (isinstance(means.row, Ability) and means.row.uses) or uses_left(seen.me, means.row)
        if means.kind != "stunt" or seen.style in ("soldier", "cunning")
    ]


def band_of(seen: Situation, means: Means, distance: int | None) -> int | None:
    """One distance stands for its whole band of range."""
    if means.kind != "shot" or distance is None or not isinstance(means.row, Weapon):
        return None
    return next((most for most in ranges(seen.view, means.row) if distance <= most), means.span[1])


def harm(seen: Situation, means: Means, foe: Creature) -> tuple[float, int | None]:
    """What it is worth against one foe, and the mana for it."""
    own, target = seen.profile(seen.me), seen.profile(foe)
    if means.kind == "ram":
        distance = seen.distance(foe)
        too_late = seen.view.round > 1 if distance is None else not 1 < distance <= _LONGEST_RAM
        unfit = (
            too_late
            or seen.style in ("mindless", "beast")
            or own.casts
            or size_gap(seen.view, seen.me, foe) < 0
        )
        return 0 if unfit else _RAM * worth.of_harm(seen, own.against(means, target, gait="walk"), foe), None
    if means.kind != "spell":
        estimate = own.against(means, target, distance=band_of(seen, means, seen.distance(foe)))
        value = worth.of_harm(seen, estimate, foe)
        if means.kind in ("blow", "shot") and not getattr(seen.me.sheet, "routine", ()):
            value *= attacks_this_round(seen.view, seen.me, means.kind == "shot")
        return value * (_USED_UP if means.kind in ("item", "flask", "coating") else 1), None
    bolts = getattr(means.row, "buys", "") in SCALED
    if not (cost := price_for(seen, means, (foe.id,), 1 if bolts else LONGEST - 1)):
        return 0, None
    estimate = own.against(means, target, mana=mana_said(means, cost))
    if bolts and estimate.mean:
        cost = (
            price_for(seen, means, (foe.id,), int(_TO_BE_SURE * seen.apparent_hp(foe) / estimate.mean) + 1)
            or cost
        )
    value = worth.of_harm(seen, estimate, foe, cost.units if bolts else 1)
    spoilable = 0.5 if means.rounds > 1 and seen.engaged else 1
    return value * spoilable / means.rounds, mana_said(means, cost)


def _caught(seen: Situation, means: Means, aim: Hex) -> list[Creature]:
    return [seen.view[who] for who in caught(seen.view, means.command(seen.who, (), at=aim))]


def _beyond(at: Hex, start: Hex, fathoms: int) -> Hex:
    for _ in range(fathoms):
        at = max(at.neighbours(), key=lambda step: (start.distance(step), -abs(step.row - start.row)))
    return at


def _over_an_area(seen: Situation, means: Means, wanted: list[Interest]) -> Iterator[Prospect]:
    """Aimed at a foe, behind one or between two, so that it catches nobody but foes."""
    who, feet, known = seen.who, seen.feet, {foe.id: foe for foe in seen.foes}
    weights = {interest.foe.id: interest.weight for interest in wanted}

    def prospect(
        foes: list[Creature], named: tuple[int, ...], at: Hex | None, span: tuple[int, int]
    ) -> Prospect:
        """With the mana for the toughest of them."""
        harms = [harm(seen, means, foe) for foe in foes]
        value = sum(each for each, _mana in harms) * max(weights.get(foe.id, 0) for foe in foes)
        command = means.command(who, named, at=at, mana=max(mana or 0 for _each, mana in harms) or None)
        reason = "several" if len(foes) > 1 else next((i.reason for i in wanted if i.foe in foes), None)
        return Prospect(value, foes[0], span, means.act, command, reason or "nearest", means=means)

    placed = {at: interest.foe for interest in wanted if (at := seen.hex_of(interest.foe))}
    if not feet or not placed:
        most = min(setting(seen.view, "area-targets"), getattr(means.row, "targets", 99))
        ranked = sorted(wanted, key=lambda interest: -interest.weight)
        if foes := [i.foe for i in ranked if harm(seen, means, i.foe)[0]][:most]:
            yield prospect(foes, tuple(foe.id for foe in foes), None, means.span)
        return
    lines = (one.line_to(other) for one, other in combinations(placed, 2))
    radius = getattr(means.row, "radius", 0)
    behind = (_beyond(at, feet.at, radius) for at in placed if radius and means.kind != "flask")
    for aim in dict.fromkeys([*placed, *(line[len(line) // 2] for line in lines), *behind]):
        if not (feet.board.is_floor(aim) and works_from(feet.board, feet.at, aim, means.span)):
            if aim in placed:
                yield prospect([placed[aim]], (placed[aim].id,), None, means.span)
            continue
        foes = _caught(seen, means, aim)
        if foes and all(foe.id in known for foe in foes):
            named = (placed[aim].id,) if aim in placed else ()
            yield prospect(foes, named, None if named else aim, (0, 100_000))


def may_harm(means: Means) -> bool:
    row = means.row
    return means.kind == "coating" or not (means.on_itself or (isinstance(row, Power) and row.does("heal")))


def is_for_foes(means: Means) -> bool:
    return isinstance(means.row, Weapon) or is_hostile(means.row) or getattr(means.row, "hostile", False)


def harmful(seen: Situation, wanted: list[Interest], only: Sequence[Means] = ()) -> Iterator[Prospect]:
    for means in only or (each for each in _sorted_out(seen, may_harm) if not thrift.keeps(seen, each)):
        if means.has_area:
            yield from (each for each in _over_an_area(seen, means, wanted) if each.worth)
            continue
        for foe, weight, reason, about in wanted:
            value, spent = harm(seen, means, foe)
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


def as_a_help(seen: Situation, means: Means, friend: Creature) -> Command:
    """With mana for as long as it is likely to matter."""
    cost = price_for(seen, means, (friend.id,), LONGEST - 1)
    return means.command(seen.who, (friend.id,), mana=mana_said(means, cost) if cost else None)


def _help(seen: Situation, means: Means, friend: Creature) -> Prospect | None:
    heals = isinstance(means.row, Power) and means.row.does("heal")
    if heals and 2 * friend.hp > friend.max_hp and not friend.part(Bleeding):
        return None
    if thrift.keeps(seen, means, friend if heals else None):
        return None
    if not (cost := price_for(seen, means, (friend.id,), LONGEST - 1)):
        return None
    target, spent = None if friend is seen.me else seen.profile(friend), mana_said(means, cost)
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
