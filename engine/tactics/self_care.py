"""What a creature with any sense does for itself, before it fights and when it cannot."""

from collections.abc import Callable, Iterator

from engine.board.hexes import Hex
from engine.combat.equipping import Equip
from engine.core.state import Creature, Does, State
from engine.core.table import Command
from engine.core.things import GROUND, held_by, kit_of
from engine.creatures import gear
from engine.magic.mana import mana
from engine.stunts.performing import Perform
from engine.stunts.rows import STUNTS
from engine.tactics.closing_in import going, is_shooting
from engine.tactics.escaping import dangers_of, is_unseen_at
from engine.tactics.footwork import Footwork
from engine.tactics.situation import Intent, Reason, Situation
from engine.turns.budget import Act, count
from engine.turns.moves import Move, Way

_ARMS_LENGTH = 6
"""How far a caster likes to stand from its foes."""
_NEAREST_COVER = 3


def putting_out(view: State, me: Creature) -> Iterator[Perform]:
    """The stunts that end its burning."""
    if fire := me.effect_that(Does.ON_FIRE):
        cures = (
            row for row in view.book[STUNTS].values() if any(fire.name in o.conditions for o in row.effects)
        )
        yield from (Perform(me.id, row) for row in cures)


def picking_up(view: State, me: Creature) -> Iterator[Command]:
    """The weapon that it has dropped, if its hand is empty."""
    for thing in held_by(view, GROUND):
        weapon = view.book[gear.WEAPONS].get(thing.kind) if thing.dropped_by == me.id else None
        if weapon and (weapon.length or weapon.reload) and not kit_of(me).at("hand"):
            yield Equip(me.id, weapon)


def _moves(
    seen: Situation, feet: Footwork, ways: list[Way], worth: Callable[[Hex], float], reason: Reason
) -> Iterator[Intent]:
    """For each way, to the best hex that is better than its own, and of equals to the nearest."""
    now = worth(feet.at)
    for way in ways:
        routes = feet.reach(way).values()
        best = max(routes, key=lambda route: (worth(route.at), -route.fathoms), default=None)
        if best and worth(best.at) > now:
            yield going(seen, Intent(Move((seen.who,), way.name, best.at), reason), best.at)


def before_fighting(seen: Situation) -> Iterator[Intent]:
    """The mindless burn, and stand in fire."""
    if seen.style == "mindless":
        return
    if (feet := seen.feet) and feet.at in feet.fires:
        ways = [*feet.can.free_ways, *feet.can.ways]
        yield from _moves(seen, feet, ways, lambda at: at not in feet.fires, "fire")
    yield from (Intent(command, "burning") for command in putting_out(seen.view, seen.me))
    yield from (Intent(command, "disarmed") for command in picking_up(seen.view, seen.me))


def keeping_away(seen: Situation, ways: list[Way]) -> Iterator[Intent]:
    """A caster widens the gap, to where it still sees a foe. It does not turn its back on one at blows."""
    feet, dangers = seen.feet, dangers_of(seen)
    if (
        not (feet and dangers)
        or seen.engaged
        or seen.order == "hold"
        or feet.has_moved
        or not mana(seen.view, seen.me)
    ):
        return

    def gap(at: Hex) -> float:
        fathoms = min(_ARMS_LENGTH, *map(at.distance, dangers))
        return 0 if feet.at.distance(at) > _ARMS_LENGTH or is_unseen_at(feet, at, dangers) else fathoms

    if min(map(feet.at.distance, dangers)) < _ARMS_LENGTH:
        yield from _moves(seen, feet, ways, gap, "distance")


def taking_cover(seen: Situation) -> Iterator[Intent]:
    """One that is shot at, and has had nothing to do in its turn, gets behind a wall."""
    feet, has_acted = seen.feet, count(seen.me.tally, Act.ATTACK, Act.SHOT, Act.CAST)
    if (
        not feet
        or has_acted
        or feet.has_moved
        or seen.engaged
        or seen.style not in ("soldier", "cunning")
        or seen.order == "hold"
    ):
        return
    shooters = [at for foe in seen.foes if is_shooting(seen, foe) and (at := seen.hex_of(foe))]

    def is_covered(at: Hex) -> bool:
        return feet.at.distance(at) <= _NEAREST_COVER and is_unseen_at(feet, at, shooters)

    yield from _moves(seen, feet, feet.can.ways, is_covered, "cover") if shooters else ()
