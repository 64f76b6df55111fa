"""Whom a creature wants to fight, by its style and its orders. Every weight here is ours."""

from math import inf
from typing import NamedTuple

from engine.combat.manoeuvres import melee_foes
from engine.core.state import Creature, Does
from engine.tactics.paths import sees
from engine.tactics.situation import Reason, Situation

MOST_CONSIDERED = 6
"""Of a crowd, it weighs only the nearest."""
_NEAR = 2
_CROWDED = 0.03
_A_CASTER, _AN_ALLY = 2, 0.2
"""How many times a caster counts as a target, and what each ally at the same foe adds."""


class Interest(NamedTuple):
    foe: Creature
    weight: float
    reason: Reason
    about: int = 0


def _remoteness(seen: Situation, foe: Creature) -> int:
    """In fathoms, round any wall. With no map, a foe is the nearer the fewer others are at it."""
    at = seen.hex_of(foe)
    if seen.feet and at:
        distance = seen.distance(foe) or 0
        if sees(seen.feet.board, seen.feet.at, at):
            return distance
        path = seen.feet.path(at, (1, 1))
        return max(distance, len(path.hexes) + 1) + (0 if path.arrives else 20)
    attackers = melee_foes(foe, 1)
    return 0 if seen.who in attackers or foe.id in seen.engaged else 1 + len(attackers)


def _threatens(seen: Situation, foe: Creature, friend: Creature) -> bool:
    distance = seen.distance(foe, friend)
    return foe.id in melee_foes(friend, 1) if distance is None else distance <= _NEAR


def _as_a_soldier(seen: Situation, foe: Creature, further: int) -> Interest:
    weight = 0.08**further
    if seen.who in melee_foes(foe, 1) and (seen.distance(foe) or 0) <= _NEAR:
        return Interest(foe, 200, "same foe")
    if ward := next((c for c in seen.shooters if _threatens(seen, foe, c)), None):
        return Interest(foe, 10 * weight**0.25, "shields", ward.id)
    return Interest(foe, weight, "best chance" if further else "nearest")


def _as_the_cunning(seen: Situation, foe: Creature, usual_menace: float) -> Interest:
    profile = seen.profile(foe)
    allies = len(melee_foes(foe, 1) - {seen.who})
    weight = (1 + _AN_ALLY * min(3, allies)) * profile.menace / usual_menace
    if profile.casts:
        return Interest(foe, _A_CASTER * max(1, weight), "spellcaster")
    return Interest(foe, weight, "outnumbers" if allies else "best chance")


def _room_at(seen: Situation, foe: Creature) -> float:
    """With no map, nothing else keeps a whole pack from falling on one."""
    return 1 if seen.feet else _CROWDED ** len(melee_foes(foe, 0) - {seen.who})


def _by_style(seen: Situation, foes: list[Creature]) -> list[Interest]:
    if seen.style == "cunning":
        usual = sum(seen.profile(foe).menace for foe in foes) / len(foes)
        return [_as_the_cunning(seen, foe, usual) for foe in foes]
    if seen.style == "beast":
        left = [seen.apparent_hp(foe) for foe in foes]
        return [
            Interest(
                foe, (min(left) / hp) ** 3 * _room_at(seen, foe), "weakest" if hp == min(left) else "nearest"
            )
            for foe, hp in zip(foes, left, strict=True)
        ]
    remote, least = [0] * len(foes), inf
    for distance, place in sorted((seen.distance(foe) or 0, place) for place, foe in enumerate(foes)):
        # A wall cannot bring nearer one that is further even as the crow flies.
        remote[place] = distance if distance > least else _remoteness(seen, foes[place])
        least = min(least, remote[place])
    further = [min(30, each - min(remote)) for each in remote]
    if seen.style == "mindless":
        return [Interest(foe, 1e-4**far, "nearest") for foe, far in zip(foes, further, strict=True)]
    return [_as_a_soldier(seen, foe, far) for foe, far in zip(foes, further, strict=True)]


def _guarding(seen: Situation, ward: Creature, interest: Interest) -> Interest:
    if _threatens(seen, interest.foe, ward):
        return Interest(interest.foe, 1_000 * max(1, interest.weight), "guards", ward.id)
    return interest


def _considered(seen: Situation, skip: int) -> list[Creature]:
    foes = [foe for foe in seen.foes if foe.fighting] or seen.foes
    if len(foes) <= MOST_CONSIDERED:
        return [] if skip else foes

    def nearness(foe: Creature) -> tuple[bool, int]:
        hunted = seen.style == "cunning" and seen.profile(foe).casts
        return not hunted, seen.distance(foe) or (0 if seen.feet else _remoteness(seen, foe))

    return sorted(foes, key=nearness)[skip : skip + MOST_CONSIDERED]


def interests(seen: Situation, skip: int = 0) -> list[Interest]:
    """Past the first `skip` foes. The fallen and those who yield are left alone, and sleepers till last."""
    foes, other = _considered(seen, skip), seen.ordered_about
    found = _by_style(seen, foes) if foes else []
    found = [i._replace(weight=i.weight / 4) if i.foe.under(Does.RUNS_AWAY) else i for i in found]
    if other and seen.order == "guard":
        return [_guarding(seen, other, interest) for interest in found]
    return found
