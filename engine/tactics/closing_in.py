"""How a creature gets at what it has chosen: from where it stands, with a charge, or over several rounds."""

from collections.abc import Iterator

from engine.board.board import token_of
from engine.board.hexes import Hex, arc
from engine.combat.flight import DISENGAGED, Disengage
from engine.combat.manoeuvres import melee_foes
from engine.combat.missiles import reach
from engine.core.state import Creature
from engine.creatures import gear
from engine.house.movement import Pace
from engine.tactics import worth
from engine.tactics.footwork import Footwork
from engine.tactics.means import Means
from engine.tactics.prospects import Prospect
from engine.tactics.situation import Intent, Reason, Situation
from engine.turns.budget import MOVES, Act, count
from engine.turns.moves import Move
from engine.turns.rounds import NextTurn

_FLANK = 1.02
"""A foe's side gives nothing by itself, and is a step from its back."""
_LEAVING_A_MELEE = 0.5


def _leaves_the_melee(seen: Situation, to: Hex) -> bool:
    """Whether some foe who has it in reach would no longer."""
    for foe in (seen.view[who] for who in seen.engaged):
        at = seen.hex_of(foe)
        if at and at.distance(to) > reach(seen.view, gear.in_hand(seen.view, foe))[1]:
            return True
    return False


def _has_to_disengage(seen: Situation, to: Hex | None) -> bool:
    due = Disengage.needs in seen.view.rules and not seen.me.tally.get(DISENGAGED)
    return bool(due and to and _leaves_the_melee(seen, to))


def going(seen: Situation, intent: Intent, to: Hex | None) -> Intent:
    """Where the rules have a roll for leaving a melee, that comes first."""
    return intent._replace(command=Disengage(seen.who)) if _has_to_disengage(seen, to) else intent


def _from(seen: Situation, means: Means, foe: Creature, at: Hex, gait: str) -> tuple[float, bool]:
    """What the blow is worth from this hex, and whether that is behind the foe."""
    token = token_of(seen.view, foe.id)
    assert token and seen.feet
    side = arc(token.at, token.facing, at) if seen.style == "cunning" and at != token.at else "front"
    own, target = seen.profile(seen.me), seen.profile(foe)
    estimate = own.against(means, target, gait="" if gait == "step" else gait, behind=side == "behind")
    value = worth.of_harm(seen, estimate, foe) * (_FLANK if side in ("left", "right") else 1)
    leaves = at != seen.feet.at and _has_to_disengage(seen, at)
    return value * (_LEAVING_A_MELEE if leaves else 1), side == "behind"


def _blows(seen: Situation, feet: Footwork, prospect: Prospect, here: bool) -> list[tuple[float, Intent]]:
    """From where it stands, as part of a move, or after a free one; each with its worth."""
    means, foe, goal = prospect.means, prospect.other, seen.hex_of(prospect.other)
    assert means and goal
    found: list[tuple[float, Intent]] = []

    def add(at: Hex, gait: str, intent: Intent, effort: int) -> None:
        value, behind = _from(seen, means, foe, at, gait)
        intent = intent._replace(reason="back") if behind else intent
        found.append((value * (1 - effort / 1_000), going(seen, intent, at) if effort else intent))

    usual = Intent(prospect.command, prospect.reason, prospect.about)
    if here and means.kind != "ram":
        add(feet.at, "", usual, 0)
    for way in feet.can.gaits:
        if means.kind == "ram" and way.name == "step":
            continue
        for route in feet.spots(way, goal, means.span):
            command = means.command(seen.who, (foe.id,), gait=way.name, at=route.at)
            add(route.at, way.name, usual._replace(command=command), route.fathoms + route.turns)
    for way in feet.can.free_ways if means.kind != "ram" else ():
        for route in feet.spots(way, goal, means.span):
            move = Intent(Move((seen.who,), way.name, route.at), prospect.reason, prospect.about or foe.id)
            add(route.at, "", move, 5 + route.fathoms - way.penalty)
    return sorted(found, key=lambda each: -each[0])


def _could_get_behind(seen: Situation, feet: Footwork, foe: Creature) -> bool:
    token = token_of(seen.view, foe.id)
    if seen.style != "cunning" or not token or token.at == feet.at:
        return False
    back = token.at.neighbour(token.facing + 3)
    return back not in feet.others and back != feet.at and feet.board.is_floor(back)


def strikes(seen: Situation, feet: Footwork, prospect: Prospect, here: bool) -> Iterator[Intent]:
    """The ways to land a blow in this turn, the best first."""
    foe = prospect.other
    must_move = prospect.means and prospect.means.kind == "ram"
    stays = here and not must_move and not _could_get_behind(seen, feet, foe)
    if stays and prospect.means and seen.me.part(Pace).gait != "sprint":
        behind = seen.style == "cunning" and _from(seen, prospect.means, foe, feet.at, "")[1]
        yield Intent(prospect.command, "back" if behind else prospect.reason, prospect.about)
        return
    yield from (intent for value, intent in _blows(seen, feet, prospect, here)[:6] if value)
    if here and not must_move:
        yield Intent(prospect.command, prospect.reason, prospect.about)


def _is_on_the_move(creature: Creature) -> bool:
    return any(count(tally, *MOVES) for tally in (creature.tally, *creature.past[:1]))


def is_shooting(seen: Situation, creature: Creature) -> bool:
    shots = (count(tally, Act.SHOT, Act.CAST) for tally in (creature.tally, *creature.past[:1]))
    return any(shots) or (seen.view.round == 1 and not gear.in_hand(seen.view, creature).length)


def _in_line(seen: Situation, feet: Footwork, foe: Creature, hexes: tuple[Hex, ...]) -> tuple[int, Reason]:
    """How far a soldier goes: it waits before its archers, and does not outrun its fellows."""
    archers = [at for c in seen.shooters if is_shooting(seen, c) and (at := seen.hex_of(c))]
    goal = seen.hex_of(foe)
    assert goal
    if melee_foes(foe, 1):
        return len(hexes), "nearest"
    if archers and _is_on_the_move(foe) and not any(is_shooting(seen, c) for c in seen.foes):
        front = min(at.distance(goal) for at in archers)
        return max(0, feet.at.distance(goal) - (front - 2)), "shields"
    fellows = [c for c in seen.friends if c.fighting and c not in seen.shooters and c.tally]
    placed = [at for c in fellows[:12] if count(c.tally, *MOVES) and (at := seen.hex_of(c))]
    if placed and (foremost := min(at.distance(goal) for at in placed)) > 1:
        abreast = feet.at.distance(goal) - foremost
        if 0 < abreast < len(hexes):
            return abreast, "line"
    return len(hexes), "nearest"


def _short_of_a_charge(seen: Situation, feet: Footwork, foe: Creature, hexes: tuple[Hex, ...]) -> int:
    """How far the cunning go when they cannot strike yet: not so far that the foe has the first blow."""
    token, weapon = token_of(seen.view, foe.id), gear.in_hand(seen.view, foe)
    shot_at = any(is_shooting(seen, c) for c in seen.foes) and not seen.shooters
    if not token or not weapon.length or melee_foes(foe, 1) or shot_at or seen.engaged:
        return len(hexes)
    safe = len(hexes) - Footwork(seen.view, foe, token).can.charge - 1
    return max(0, safe) if safe > 0 or _is_on_the_move(foe) else len(hexes)


def _beside_a_fellow(seen: Situation, feet: Footwork, hexes: tuple[Hex, ...], goal: Hex) -> tuple[Hex, ...]:
    """The same path, ending next to a friend if a hex as far along is."""

    def has_a_fellow(at: Hex) -> bool:
        return any(n in feet.others and feet.others[n].side == seen.me.side for n in at.neighbours())

    if not hexes or (hexes[-1] not in feet.others and has_a_fellow(hexes[-1])):
        return hexes
    for at in (hexes[-2] if len(hexes) > 1 else feet.at).neighbours():
        free = at not in feet.others and feet.board.is_floor(at)
        if free and at.distance(goal) == hexes[-1].distance(goal) and has_a_fellow(at):
            return (*hexes[:-1], at)
    return hexes


def advances(seen: Situation, feet: Footwork, prospect: Prospect, hexes: tuple[Hex, ...]) -> Iterator[Intent]:
    """The moves along a path to where the prospect works; or the choice to wait."""
    other, reason, goal = prospect.other, prospect.reason, seen.hex_of(prospect.other)
    assert goal
    melee = prospect.act is Act.ATTACK and other.side != seen.me.side and not seen.order
    strikes_next = len(hexes) <= (feet.can.charge if prospect.act is Act.ATTACK else feet.can.free_stride)
    if strikes_next and seen.can_pay(prospect.act):
        for move in feet.along(hexes, feet.can.free_ways):
            yield going(seen, Intent(move, reason, prospect.about or other.id), move.to)
    far, why = len(hexes), reason
    if melee and seen.style == "soldier":
        far, why = _in_line(seen, feet, other, hexes)
    elif melee and seen.style == "cunning" and not strikes_next:
        far, why = _short_of_a_charge(seen, feet, other, hexes), "lets them come"
    if not far:
        yield Intent(NextTurn(), "line" if why == "shields" else why, other.id)
    hexes = hexes[:far]
    if melee and seen.style == "soldier":
        hexes = _beside_a_fellow(seen, feet, hexes, goal)
    for move in feet.along(hexes):
        yield going(
            seen, Intent(move, "line" if why == "line" else reason, prospect.about or other.id), move.to
        )
