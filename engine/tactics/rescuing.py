"""Saving a character who is bleeding or burning to death, which comes before fighting. It is ours."""

from collections.abc import Iterator

from attrs import evolve

from engine.core.sheets import Character
from engine.core.state import Creature
from engine.magic.aiming import Aim
from engine.stunts.performing import ACTS
from engine.tactics import prospects, self_care
from engine.tactics.closing_in import going
from engine.tactics.doorways import follows
from engine.tactics.into_reach import in_this_turn
from engine.tactics.means import span_of
from engine.tactics.prospects import Prospect
from engine.tactics.situation import Intent, Situation
from engine.tactics.thrift import is_dying
from engine.turns.moves import Move


def _remedies(seen: Situation, dying: Creature) -> list[Prospect]:
    """What would help within a round, the best first: smothering the flames, healing, first aid."""
    smothering = [
        Prospect(0, dying, span_of(deed.stunt), ACTS[deed.stunt.action], deed, "wounded friend", dying.id)
        for cure in self_care.putting_out(seen.view, dying)
        for deed in [evolve(cure, actor=seen.who, aim=Aim(targets=(dying.id,)))]
        if dying is not seen.me
    ]
    healing = (
        each
        for each in prospects.helpful(seen)
        if each.other.id == dying.id and each.reason != "strengthens"
        if not each.means or each.means.rounds == 1
    )
    return [*smothering, *sorted(healing, key=lambda each: -each.worth)]


def _is_the_nearest(seen: Situation, dying: Creature) -> bool:
    helpers = (c for c in seen.friends if c.fighting and isinstance(c.sheet, Character) and c is not dying)
    own = seen.distance(dying) or 0
    return all(own <= (seen.distance(dying, helper) or own) for helper in helpers)


def _rescue(seen: Situation, dying: Creature) -> Iterator[Intent]:
    """In this turn if it can. Otherwise the nearest, and whoever can heal, set out while there is time."""
    remedies, may_move = _remedies(seen, dying), seen.order != "hold"
    for remedy in remedies:
        for first in in_this_turn(seen.view, remedy.command)[:1]:
            intent = Intent(first, remedy.reason, dying.id)
            if not isinstance(first, Move):
                yield intent
            elif may_move:
                yield going(seen, intent, first.to)
    feet, goal = seen.feet, seen.hex_of(dying)
    is_wanted = remedies and not is_dying(dying, 1) and (remedies[0].means or _is_the_nearest(seen, dying))
    if is_wanted and may_move and feet and goal and feet.at.distance(goal) > 1:
        yield from follows(seen, feet, feet.path(goal, (1, 1)).hexes, remedies[0].reason, dying.id)


def rescues(seen: Situation) -> Iterator[Intent]:
    """What one of the party does for its dying characters, the weakest first."""
    if seen.me.side == "party" and seen.style not in ("mindless", "beast"):
        dying = (c for c in (seen.me, *seen.friends) if isinstance(c.sheet, Character) and is_dying(c))
        for character in sorted(dying, key=lambda c: c.hp):
            yield from _rescue(seen, character)
