"""The cheapest way to bring a typed attack within reach, in the attacker's own turn."""

from collections.abc import Iterator

from attrs import evolve

from engine.board.board import token_of
from engine.combat.attacking import MakeAttack, weapon_for
from engine.combat.flight import Disengage
from engine.combat.missiles import LEAST_RANGE, ranges, reach
from engine.core.state import State
from engine.core.table import Command, Table
from engine.tactics.checks import NoDice, price_of, refusal_of, tried
from engine.tactics.footwork import Footwork
from engine.turns.budget import Act
from engine.turns.moves import WAYS, Move

_OUT_OF_REACH = ("range.too_far", "map.wall_between")
_MOST_MOVES = 8

Cost = tuple[float, int, int]
"""The share of the round spent on moves, the attack's penalty, and the number of moves."""


def _span(state: State, attack: MakeAttack) -> tuple[int, int]:
    weapon = weapon_for(Table(state, NoDice()), attack.actors[0], attack.manner.weapon)
    if attack.manner.throw or not weapon.length:
        return LEAST_RANGE, ranges(state, weapon)[-1]
    least, most = reach(state, weapon)
    return max(1, least), most


def _chains(state: State, attack: MakeAttack, span: tuple[int, int]) -> Iterator[tuple[Cost, list[Command]]]:
    who, spent, moves = attack.actors[0], 0.0, list[Command]()
    for _ in range(_MOST_MOVES):
        own, other = token_of(state, who), token_of(state, attack.targets[0])
        assert own and other
        if moves and not refusal_of(state, attack):
            yield (spent, 0, len(moves)), [*moves, attack]
            return
        feet = Footwork(state, state[who], own)
        for way in feet.can.gaits:
            for route in feet.spots(way, other.at, span):
                charge = evolve(attack, manner=evolve(attack.manner, gait=way.name, to=route.at))
                if not refusal_of(state, charge):
                    yield (spent, -way.penalty, len(moves)), [*moves, charge]
                    break
        ways = feet.can.free_ways or [
            way for way in feet.can.forward_ways if feet.leaves_time_for(way, Act.ATTACK)
        ]
        steps = feet.along(feet.path(other.at, span).hexes, ways)
        move: Move | None = next((each for each in steps if not refusal_of(state, each)), None)
        if not move or not (after := tried(state, move)):
            return
        spent += price_of(state, state[who], state.book[WAYS][move.way].act)
        state, moves = after, [*moves, move]


def into_reach(state: State, attack: MakeAttack) -> list[Command]:
    """Any moves, and then the attack, perhaps at a gait. Empty if it needs none, or none would do."""
    said = attack.manner.gait or attack.manner.range is not None
    if said or not state.fight or len(attack.actors) > 1 or len(attack.targets) > 1:
        return []
    refusal = refusal_of(state, attack)
    # Where leaving a melee takes a roll, backing out of one is for the GM to say.
    backs_off = refusal and refusal.code == "range.too_near" and Disengage.needs not in state.rules
    if not (backs_off or (refusal and refusal.code in _OUT_OF_REACH)):
        return []
    chains = list(_chains(state, attack, _span(state, attack)))
    return min(chains, key=lambda chain: chain[0])[1] if chains else []


def towards(state: State, attack: MakeAttack) -> Move | None:
    """The move that best brings the attack nearer, when it is out of reach for this turn."""
    own, other = token_of(state, attack.actors[0]), token_of(state, attack.targets[0])
    refusal = refusal_of(state, attack)
    if not (own and other and refusal and refusal.code in _OUT_OF_REACH):
        return None
    feet = Footwork(state, state[attack.actors[0]], own)
    moves = feet.along(feet.path(other.at, _span(state, attack)).hexes)
    return next((move for move in moves if not refusal_of(state, move)), None)
