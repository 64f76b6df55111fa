"""The cheapest way to bring a deed within reach: in the actor's own turn, or between fights."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from engine.alchemy.using import UseItem
from engine.board.board import Board, standing, token_of
from engine.board.hexes import Hex
from engine.combat.attacking import MakeAttack, weapon_for
from engine.combat.flight import Disengage
from engine.combat.missiles import LEAST_RANGE, ranges, reach
from engine.core.state import State
from engine.core.table import Command, Table
from engine.house.bleeding import FirstAid
from engine.house.ramming import Ram
from engine.magic.aiming import centre
from engine.magic.casting import Cast
from engine.stunts.performing import ACTS, Perform
from engine.tactics.checks import NoDice, price_of, refusal_of, tried
from engine.tactics.footwork import Footwork
from engine.tactics.means import span_of
from engine.tactics.paths import path_to, works_from
from engine.turns.budget import Act
from engine.turns.moves import WAYS, Move

_OUT_OF_REACH = ("range.too_far", "map.wall_between", "magic.too_far", "ramming.too_far", "fire.in_the_way")
_MOST_MOVES = 8
_FEW_STEPS = 30
"""How far one walks for a deed outside a fight."""

Cost = tuple[float, int, int]
"""The share of the round spent on moves, the attack's penalty, and the number of moves."""


class _Errand(NamedTuple):
    """Who has to get how near to where, and what it then pays."""

    who: int
    goal: Hex | None
    span: tuple[int, int]
    act: Act


def _span(state: State, attack: MakeAttack) -> tuple[int, int]:
    weapon = weapon_for(Table(state, NoDice()), attack.actors[0], attack.manner.weapon)
    if attack.manner.throw or not weapon.length:
        return LEAST_RANGE, ranges(state, weapon)[-1]
    least, most = reach(state, weapon)
    return max(1, least), most


def _errand(state: State, deed: Command) -> _Errand | None:
    """None if the line has itself said how it gets there."""

    def hex_of(who: int) -> Hex | None:
        return token.at if (token := token_of(state, who)) else None

    match deed:
        case MakeAttack((who,), (target,), manner) if not manner.gait and manner.range is None:
            return _Errand(who, hex_of(target), _span(state, deed), Act.ATTACK)
        case Ram(who, target) if not deed.to:
            return _Errand(who, hex_of(target), (1, 1), Act.ATTACK)
        case FirstAid(who, target):
            return _Errand(who, hex_of(target), (1, 1), Act.LONG)
        case Cast(who, spell, aim) if spell and aim.distance is None:
            return _Errand(who, centre(state, aim), span_of(spell), spell.act)
        case Perform(who, stunt, aim):
            return _Errand(who, centre(state, aim), span_of(stunt), ACTS[stunt.action])
        case UseItem(who, item, aim) if aim.distance is None:
            return _Errand(who, centre(state, aim), span_of(item), Act.SHORT)
    return None


def _is_there(state: State, errand: _Errand) -> bool:
    """Whether the deed works from where the actor stands. Off the map it does."""
    own, goal = token_of(state, errand.who), errand.goal
    return not own or not goal or own.at == goal or works_from(state.part(Board), own.at, goal, errand.span)


def _at_a_gait(deed: Command, gait: str, to: Hex) -> Command | None:
    if isinstance(deed, MakeAttack):
        return evolve(deed, manner=evolve(deed.manner, gait=gait, to=to))
    return evolve(deed, gait=gait, to=to) if isinstance(deed, Ram) and gait != "step" else None


def _chains(state: State, deed: Command, errand: _Errand) -> Iterator[tuple[Cost, list[Command]]]:
    (who, goal, span, act), spent, moves = errand, 0.0, list[Command]()
    for _ in range(_MOST_MOVES):
        own = token_of(state, who)
        assert own and goal
        is_near_enough = not isinstance(deed, FirstAid) or _is_there(state, errand)
        if moves and is_near_enough and not refusal_of(state, deed):
            yield (spent, 0, len(moves)), [*moves, deed]
            return
        feet = Footwork(state, state[who], own)
        for way in feet.can.gaits if isinstance(deed, MakeAttack | Ram) else ():
            charges = (_at_a_gait(deed, way.name, route.at) for route in feet.spots(way, goal, span))
            if charge := next((each for each in charges if each and not refusal_of(state, each)), None):
                yield (spent, -way.penalty, len(moves)), [*moves, charge]
        ways = feet.can.free_ways or [way for way in feet.can.forward_ways if feet.leaves_time_for(way, act)]
        steps = feet.along(feet.path(goal, span).hexes, ways)
        move: Move | None = next((each for each in steps if not refusal_of(state, each)), None)
        if not move or not (after := tried(state, move)):
            return
        spent += price_of(state, state[who], state.book[WAYS][move.way].act)
        state, moves = after, [*moves, move]


def _if_out_of_reach(state: State, deed: Command, also: tuple[str, ...] = ()) -> _Errand | None:
    is_aimed = isinstance(deed, MakeAttack | Ram | FirstAid | Cast | Perform | UseItem)
    refusal = refusal_of(state, deed) if state.fight and is_aimed else None
    errand = _errand(state, deed) if refusal and refusal.code in (*_OUT_OF_REACH, *also) else None
    return errand if errand and errand.goal and token_of(state, errand.who) else None


def _cheapest(state: State, deed: Command, errand: _Errand) -> list[Command]:
    chains = list(_chains(state, deed, errand))
    return min(chains, key=lambda chain: chain[0])[1] if chains else []


def _between_fights(state: State, deed: Command) -> list[Command]:
    """A walk over open floor and then the deed, which is no attack."""
    errand = _errand(state, deed) if isinstance(deed, FirstAid | Cast | Perform | UseItem) else None
    if not errand or _is_there(state, errand):
        return []
    (who, goal, span, _act), own = errand, token_of(state, errand.who)
    assert own and goal
    path = path_to(state.part(Board), standing(state, but=who), state[who].side, own.at, goal, span)
    if not (path.arrives and 0 < len(path.hexes) <= _FEW_STEPS):
        return []
    moves = (Move((who,), way, path.hexes[-1]) for way in ("move", "step") if way in state.book[WAYS])
    move = next((each for each in moves if not refusal_of(state, each)), None)
    if not move or ((after := tried(state, move)) and refusal_of(after, deed)):
        return []
    return [move, deed]


def in_this_turn(state: State, deed: Command) -> list[Command]:
    """The deed, after any moves that it needs. Empty if the turn is too short for them."""
    errand = _errand(state, deed)
    if errand and not _is_there(state, errand):
        return _cheapest(state, deed, errand)
    return [] if refusal_of(state, deed) else [deed]


def into_reach(state: State, deed: Command) -> list[Command]:
    """Any moves, and then the deed, perhaps at a gait. Empty if it needs none, or none would do."""
    if not state.fight:
        return _between_fights(state, deed)
    # Where leaving a melee takes a roll, backing out of one is for the GM to say.
    errand = _if_out_of_reach(state, deed, () if Disengage.needs in state.rules else ("range.too_near",))
    return _cheapest(state, deed, errand) if errand else []


def towards(state: State, deed: Command) -> Move | None:
    """The move that best brings the deed nearer, when it is out of reach for this turn."""
    if not (errand := _if_out_of_reach(state, deed)):
        return None
    own = token_of(state, errand.who)
    assert own and errand.goal
    feet = Footwork(state, state[errand.who], own)
    moves = feet.along(feet.path(errand.goal, errand.span).hexes)
    return next((move for move in moves if not refusal_of(state, move)), None)
