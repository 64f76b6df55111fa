"""Whom a spell, an item or an ability is aimed at, and whether it can reach them."""

from attrs import frozen

from engine.board.board import Board, board_of, token_of
from engine.board.hexes import Hex, arc
from engine.combat.positions import distance_between
from engine.core.outcomes import Way
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Table
from engine.creatures.attributes import score
from engine.creatures.load import carried
from engine.creatures.vulnerability import is_animal, nature
from engine.magic.powers import Power

TOUCH = 1


@frozen(kw_only=True)
class Aim:
    """What the GM says about one use."""

    targets: tuple[int, ...] = ()
    distance: int | None = None
    at: Hex | None = None
    behind: bool = False
    ways: tuple[Way, ...] = ()


def farthest(state: State, user: int, aim: Aim) -> int | None:
    """As typed, or else from the map."""
    own = token_of(state, user)
    if aim.distance is not None or not own:
        return aim.distance
    known = [own.at.distance(aim.at)] if aim.at else [distance_between(state, user, t) for t in aim.targets]
    return max((distance for distance in known if distance is not None), default=None)


def from_the_front(state: State, user: int, target: int, aim: Aim) -> bool:
    own, other = token_of(state, user), token_of(state, target)
    if aim.behind or not own or not other or own.at == other.at:
        return not aim.behind
    return arc(other.at, other.facing, own.at) == "front"


def centre(state: State, aim: Aim) -> Hex | None:
    token = token_of(state, aim.targets[0]) if aim.targets else None
    return aim.at or (token.at if token else None)


def within(state: State, at: Hex, radius: int) -> list[int]:
    board = state.part(Board)
    return [w for w, t in board.tokens.items() if t.at.distance(at) <= radius and board.in_sight(at, t.at)]


def in_the_cone(state: State, user: int, aim: Hex, length: int) -> list[int]:
    """Those in sight in a wedge of 60° from the user. A hex on its edge is inside."""
    own = token_of(state, user)
    if not own or own.at == aim:
        return []

    def is_inside(who: int) -> bool:
        aside = (own.at.bearing(state.part(Board).tokens[who].at) - own.at.bearing(aim)) % 6
        return round(min(aside, 6 - aside), 5) <= 0.5

    near = (who for who in within(state, own.at, length) if state.part(Board).tokens[who].at != own.at)
    return list(filter(is_inside, near))


def _check_reach(table: Table, user: int, power: Power, aim: Aim) -> None:
    state, distance = table.state, farthest(table.state, user, aim)
    limit = TOUCH if power.range is None else power.range
    if distance is not None and distance > limit:
        table.object("magic.too_far", item=power.name, distance=distance, limit=limit)
    if distance is not None and aim.targets and distance < power.least_range:
        table.object("magic.too_near", item=power.name, distance=distance, limit=power.least_range)
    for target in () if aim.at else aim.targets:
        own, other = token_of(state, user), token_of(state, target)
        if own and other and own.at != other.at and not state.part(Board).in_sight(own.at, other.at):
            table.object("map.wall_between", who=user, target=target)


def _check_target(table: Table, power: Power, target: int) -> None:
    state, creature = table.state, table[target]
    if not creature.present and not (creature.status == "dead" and power.does("antidote")):
        table.object("attack.dead" if creature.status == "dead" else "attack.gone", target=target)
    kind, wits = nature(state, creature), score(state, creature, "int")
    magical_beast = kind == "animal" and not is_animal(state, creature)
    if power.only and kind and (kind not in power.only or magical_beast):
        table.object("magic.wrong_kind", item=power.name, target=target, needed=power.only[0])
    if wits is not None and wits < power.least_int:
        table.object("magic.too_dull", item=power.name, target=target, least=power.least_int)
    if power.most_load and carried(state, creature) > power.most_load:
        table.object("magic.too_laden", item=power.name, target=target, limit=power.most_load)


def check_aim(table: Table, user: int, power: Power, aim: Aim) -> None:
    if aim.at:
        if not (power.has_area or power.does("teleport")):
            raise Refusal("magic.no_hex", item=power.name)
        board_of(table.state, aim.at)
    if not power.targets and set(aim.targets) - {user}:
        raise Refusal("magic.no_target", item=power.name)
    if power.targets and power.range is not None and not (aim.targets or aim.at or power.unaimed):
        raise Refusal("magic.needs_target", item=power.name)
    if power.targets and len(aim.targets) > power.targets:
        table.object("magic.too_many", item=power.name, most=power.targets)
    _check_reach(table, user, power, aim)
    for target in aim.targets or ((user,) if power.range is None and not power.unaimed else ()):
        _check_target(table, power, target)
