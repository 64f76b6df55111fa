"""What an estimate is worth. Felling a foe of usual menace is 1, and every other figure is ours."""

from functools import lru_cache

from engine.core.state import Creature
from engine.creatures.health import out_at
from engine.house.bleeding import Bleeding
from engine.magic.mana import mana
from engine.tactics.estimates import Estimate, mean_of
from engine.tactics.situation import Situation

A_ROUND = 0.22
"""Of one creature's fighting."""
_A_SCRATCH = 1e-4
_FELLING = 0.25
_MANA_OF_A_FIGHTER = 24
"""A caster with so much left is worth strengthening as a usual fighter is."""


@lru_cache(maxsize=8_192)
def _share_felled(damage: tuple[float, ...], times: int, left: int) -> float:
    """Part of it is for wounding, and part for the blow that fells."""
    dealt = [times * each for each in damage]
    return sum((1 - _FELLING) * min(1, each / left) + _FELLING * (each >= left) for each in dealt) / len(
        dealt
    )


def of_harm(seen: Situation, estimate: Estimate, foe: Creature, times: int = 1) -> float:
    """0 only if it can do nothing to this foe."""
    worth = -A_ROUND * estimate.change
    if estimate.can_wound:
        worth += _A_SCRATCH + _share_felled(estimate.damage, times, seen.apparent_hp(foe))
    if estimate.backlash:
        worth -= estimate.backlash / max(1, seen.me.hp)
    return 0 if estimate.healing else max(0, worth)


def of_staunching(friend: Creature) -> float:
    """The more, the sooner it would bleed to death."""
    return min(2, 2 * mean_of(friend.part(Bleeding).loss) / max(1, friend.hp))


def of_healing(seen: Situation, estimate: Estimate, friend: Creature) -> float:
    """Nothing for scratches, and most for getting one of the fallen back on its feet."""
    if not estimate.healing or estimate.mean:
        return 0
    missing, least = friend.max_hp - friend.hp, out_at(seen.view, friend)
    worth = of_staunching(friend)
    if 2 * missing >= friend.max_hp:
        worth += 3 * min(estimate.healing, missing) * missing / friend.max_hp**2
    return worth + 0.3 * (friend.hp <= least < friend.hp + estimate.healing)


def of_strengthening(seen: Situation, estimate: Estimate, friend: Creature) -> float:
    """It counts for more on a better fighter, and for little far from the foes."""
    if estimate.change <= 0 or estimate.mean or friend.status != "up" or not seen.foes:
        return 0
    near = any((seen.distance(foe, friend) or 0) <= 8 for foe in seen.foes)
    strength = min(2, seen.profile(friend).menace / seen.usual_menace)
    if friend is seen.me and seen.profile(friend).casts:  # Its staff is no measure of what it can do.
        strength = min(1.5, mana(seen.view, friend) / _MANA_OF_A_FIGHTER)
    return 0.6 * A_ROUND * estimate.change * strength * (1 if near else 0.2)
