"""When a creature has had enough, and how it gets out."""

from collections.abc import Iterator

from engine.board.hexes import Hex
from engine.combat.flight import DISENGAGED, Disengage, Flee
from engine.core import effects
from engine.core.state import Does
from engine.creatures.editing import SetCondition
from engine.creatures.load import mobility
from engine.magic.powers import Power
from engine.tactics import morale
from engine.tactics.doorways import follows
from engine.tactics.escaping import (
    dangers_of,
    escapes_of,
    has_vanished,
    is_an_exit,
    is_unseen_at,
    landing,
    way_out,
)
from engine.tactics.footwork import Footwork
from engine.tactics.situation import Intent, Reason, Situation
from engine.turns.budget import MOVES, count
from engine.turns.moves import Move
from engine.turns.rounds import NextTurn


def _is_losing(seen: Situation) -> bool:
    """One who has a way out by magic does not wait for its morale to break."""
    me = seen.me
    if 3 * me.hp > me.max_hp or not morale.thinks_of_itself(seen.view, me) or not escapes_of(seen):
        return False
    return bool(seen.engaged) or 3 * morale.losses(seen.view, me.side) >= 100


def reason_to_run(seen: Situation) -> Reason | None:
    if seen.order == "flee":
        return seen.why_ordered
    if seen.order == "fight" or not seen.foes:
        return None
    if morale.is_broken(seen.view, seen.me):
        return "broken"
    if _is_losing(seen) or (has_vanished(seen.me) and seen.me.sheet.habits):
        return "losing"
    return "hurt" if morale.is_hurt_beast(seen.view, seen.me) else None


def _is_caught(seen: Situation) -> bool:
    """A foe at blows with it is at least as fast."""
    own = mobility(seen.view, seen.me)
    return any(mobility(seen.view, seen.view[foe]) >= own for foe in seen.engaged)


def _by_magic(seen: Situation, reason: Reason) -> Iterator[Intent]:
    """A slow spell would be spoilt by a foe at blows with it."""
    feet, dangers = seen.feet, dangers_of(seen)
    if has_vanished(seen.me):
        if not feet or is_an_exit(seen, feet, feet.at) or is_unseen_at(feet, feet.at, dangers):
            yield Intent(SetCondition((seen.who,), effects.usual(seen.view, Does.GONE).name), "escaped")
        return
    for means in escapes_of(seen):
        if isinstance(means.row, Power) and means.row.does("teleport"):
            yield Intent(means.command(seen.who, (), at=landing(seen, means)), reason)
        elif not seen.me.under(Does.UNSEEN) and (means.rounds == 1 or not seen.engaged):
            yield Intent(means.command(seen.who, (seen.who,)), reason)


def _on_foot(seen: Situation, feet: Footwork, hexes: tuple[Hex, ...], reason: Reason) -> Iterator[Intent]:
    """It is gone only once it is out of sight, or off the map."""
    is_unseen = seen.me.under(Does.UNSEEN) or is_unseen_at(feet, feet.at, dangers_of(seen))
    if is_unseen or not hexes:
        yield Intent(Flee((seen.who,)), reason)
    breaks_away = (
        seen.engaged and Disengage.needs not in seen.view.rules and not seen.me.tally.get(DISENGAGED)
    )
    for intent in follows(seen, feet, hexes, reason) if hexes else ():
        is_a_move = isinstance(intent.command, Move)
        yield Intent(Flee((seen.who,), afoot=True), reason) if breaks_away and is_a_move else intent


def retreats(seen: Situation, reason: Reason) -> Iterator[Intent]:
    """One that can speak yields if it cannot get away. If all of these are refused, it fights."""
    who, feet, dangers = seen.who, seen.feet, dangers_of(seen)
    yield from _by_magic(seen, reason)
    may_yield = morale.is_broken(seen.view, seen.me) and seen.style != "beast"
    surrender = Intent(SetCondition((who,), effects.usual(seen.view, Does.BEATEN).name), "cornered")
    if _is_caught(seen) and not seen.me.tally.get(DISENGAGED):
        yield from [surrender] if may_yield else []
        if reason == "losing":
            return
    if not (feet and dangers):
        yield Intent(Flee((who,)), reason)
        yield from [] if feet else [Intent(Move((who,), "move"), reason)]
    elif (hexes := way_out(seen, feet, dangers)) is not None:
        yield from _on_foot(seen, feet, hexes, reason)
    else:
        yield from [surrender] if may_yield else []
        return
    if count(seen.me.tally, *MOVES) or not seen.engaged:
        yield Intent(NextTurn(), reason)
    if may_yield:
        yield surrender
