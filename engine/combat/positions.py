"""What the map says about an attack: distance, walls, and the side that it comes from."""

from engine.board.board import Board, TokenPut, token_of
from engine.board.hexes import arc, turn_between
from engine.board.routes import Route, routes
from engine.combat.blow import Blow, approach
from engine.combat.fire import burning_hexes
from engine.combat.missiles import LEAST_RANGE, ranges, reach
from engine.core.hooks import stage
from engine.core.state import Creature, State
from engine.core.table import Table
from engine.turns.moves import WAYS, Way, before_move, hazards, reachable, route_to, travel


def distance_between(state: State, who: int, other: int) -> int | None:
    """None unless both are on the map."""
    one, two = token_of(state, who), token_of(state, other)
    return one.at.distance(two.at) if one and two else None


def _route_into_reach(table: Table, who: int, way: Way, target: int, span: tuple[int, int]) -> Route | None:
    board = table.state.part(Board)
    if who not in board.tokens or target not in board.tokens:
        return None
    goal = board.tokens[target].at
    found = [
        route
        for route in reachable(table.state, who, way).values()
        if route.fathoms
        and max(1, span[0]) <= route.at.distance(goal) <= span[1]
        and board.in_sight(route.at, goal)
    ]
    if not found:
        table.object("map.cannot_close", who=who, target=target, item=way.name)
        return None
    avoided = set(hazards(table.state, table[who]))
    best = min(found, key=lambda route: (not avoided.isdisjoint(route.hexes), route.fathoms, route.turns))
    if fires := [at for at in burning_hexes(table.state) if at in best.hexes]:
        table.object("fire.in_the_way", who=who, target=target, text=str(fires[0]))
    return best


def close_in(table: Table, blow: Blow, span: tuple[int, int]) -> None:
    """Make the one move that a gait word makes part of an attack, to within this span of the target."""
    who, manner = blow.attacker.id, blow.manner
    way = table.book[WAYS][manner.gait]
    before_move(table, who, way)
    if manner.to:
        route: Route | None = route_to(table, who, way, manner.to)
    else:
        route = _route_into_reach(table, who, way, blow.target.id, span)
    travel(table, who, way, route)
    blow.attacker, blow.gait = table[who], way.name


@stage
def turns_with_attack(state: State, creature: Creature) -> int:
    """By how many sixths an attacker may turn towards its target."""
    return 3


def face_off(table: Table, blow: Blow) -> None:
    """Turn the attacker to its target, and read distance and arc off the map."""
    board, who = table.state.part(Board), blow.attacker.id
    own, other = board.tokens.get(who), board.tokens.get(blow.target.id)
    if not own or not other:
        return
    if blow.distance is None:
        blow.distance = own.at.distance(other.at)
    if own.at == other.at:
        return
    if not board.in_sight(own.at, other.at):
        table.object("map.wall_between", who=who, target=blow.target.id)
    if arc(own.at, own.facing, other.at) != "front":
        facing, most = own.at.direction_to(other.at), turns_with_attack(table.state, table[who])
        if turn_between(own.facing, facing) > most + 1:
            table.object("movement.turn", who=who)
        elif turn_between(own.facing, facing) > most:
            facing = min(
                ((own.facing + s * most) % 6 for s in (1, -1)), key=lambda f: turn_between(f, facing)
            )
        table.emit(TokenPut(who, own.at, facing))
    blow.arc = arc(other.at, other.facing, own.at)


def way_back(table: Table, blow: Blow) -> Route | None:
    """Where a defender who gives a step of ground will stand; None off the map."""
    who, tokens = blow.target.id, table.state.part(Board).tokens
    before_move(table, who, table.book[WAYS]["step"])
    if who not in tokens or blow.attacker.id not in tokens:
        return None
    own, foe = tokens[who], tokens[blow.attacker.id].at
    further = [
        r for r in routes(table.state, who, 1, None).values() if r.at.distance(foe) > own.at.distance(foe)
    ]
    if not further:
        table.object("defence.no_room", who=who)
        return None
    straight_back = foe.direction_to(own.at)
    return min(further, key=lambda r: turn_between(r.facing, straight_back))._replace(
        facing=own.facing, turns=0
    )


@approach.add()
def _take_position(table: Table, blow: Blow) -> None:
    weapon, manner = blow.weapon, blow.manner
    if manner.gait:
        thrown = manner.throw or not weapon.length
        span = (
            (LEAST_RANGE, max(ranges(table.state, weapon), default=0))
            if thrown
            else reach(table.state, weapon)
        )
        close_in(table, blow, span)
    face_off(table, blow)
