"""When a creature has had enough, and how it gets out."""

from collections.abc import Iterator

from engine.combat.flight import Flee
from engine.core import effects
from engine.core.state import Does
from engine.creatures.editing import SetCondition
from engine.creatures.load import mobility
from engine.tactics import morale
from engine.tactics.closing_in import going
from engine.tactics.situation import Intent, Reason, Situation
from engine.turns.budget import MOVES, count
from engine.turns.moves import Move
from engine.turns.rounds import NextTurn


def reason_to_run(seen: Situation) -> Reason | None:
    if seen.order == "flee":
        return "ordered"
    if seen.order == "fight" or not seen.foes:
        return None
    if morale.is_broken(seen.view, seen.me):
        return "broken"
    return "hurt" if morale.is_hurt_beast(seen.view, seen.me) else None


def _is_caught(seen: Situation) -> bool:
    """A foe at blows with it is at least as fast."""
    own = mobility(seen.view, seen.me)
    return any(mobility(seen.view, seen.view[foe]) >= own for foe in seen.engaged)


def retreats(seen: Situation, reason: Reason) -> Iterator[Intent]:
    """One that can speak yields if it cannot get away. If all of these are refused, it fights."""
    who, feet = seen.who, seen.feet
    may_yield = reason == "broken" and seen.style != "beast"
    surrender = Intent(SetCondition((who,), effects.usual(seen.view, Does.BEATEN).name), "cornered")
    if may_yield and _is_caught(seen):
        yield surrender
    yield Intent(Flee((who,)), reason)
    if not feet:
        yield Intent(Move((who,), "move"), reason)
    elif dangers := [at for foe in seen.foes if (at := seen.hex_of(foe))]:
        yield from (going(seen, Intent(move, reason), move.to) for move in feet.away_from(dangers))
    if count(seen.me.tally, *MOVES) or not seen.engaged:
        yield Intent(NextTurn(), reason)
    if may_yield:
        yield surrender
