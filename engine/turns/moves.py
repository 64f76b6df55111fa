"""Moving about, with a map or without one."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import ceil

from attrs import field, frozen

from engine.board.board import Board, TokenPut, board_of, refuse_blocked, token_of
from engine.board.hexes import Hex, turn_between
from engine.board.routes import Route, routes, unhurried_route
from engine.core import effects
from engine.core.charts import Chart, Row
from engine.core.events import Event
from engine.core.hooks import gather, reaction, stage
from engine.core.refusal import Refusal
from engine.core.ruleset import require
from engine.core.schema import Who, spec
from engine.core.state import Creature, Does, State
from engine.core.table import Command, Table
from engine.creatures.load import mobility, speed
from engine.turns import actions, points
from engine.turns.budget import Act, disabilities, spend, those_able


@frozen(kw_only=True)
class Way(Row):
    """A way to move: so many fathoms, or a share of the creature's mobility."""

    act: Act
    fathoms: int = field(default=0, metadata=spec(low=0))
    share: Fraction | None = None
    needs: str = field(default="", metadata=spec(of="rules"))
    penalty: int = 0
    keeps_facing: bool = False
    on_the_ground: bool = False
    """It can be made lying down."""


WAYS = Chart("moves", Way)


@frozen
class Moved(Event):
    tag = "moved"
    who: Who
    way: str
    fathoms: int
    turns: int = 0
    via: tuple[Hex, ...] = ()
    """The hexes stepped on, in a dungeon."""


def _halved_if_slow(creature: Creature, fathoms: Fraction | int) -> int:
    return ceil(fathoms * min(speed(creature), Fraction(1)))


@stage
def stride(state: State, creature: Creature, way: Way) -> int:
    """How many fathoms one such move covers."""
    return _halved_if_slow(creature, way.fathoms)


@stride.replace(actions.MODULE)
def _by_mobility(state: State, creature: Creature, way: Way) -> int:
    return _halved_if_slow(creature, way.share * mobility(state, creature) if way.share else way.fathoms)


@stride.replace(points.MODULE)
def _a_step_an_action(state: State, creature: Creature, way: Way) -> int:
    return 1 if way.share else way.fathoms


@stage
def turns_allowed(state: State, creature: Creature, way: Way) -> int | None:
    """How many 60° turns the move may make; None is any number."""
    return None


@reaction
def before_move(table: Table, who: int, way: Way) -> None:
    creature = table[who]
    if way.needs:
        require(table.state, way.needs)
    if creature.under(Does.ON_THE_GROUND) and not way.on_the_ground:
        table.object("moves.prone", who=who)
    if not mobility(table.state, creature) and (way.fathoms or way.share):
        table.object("moves.overloaded", who=who)


@reaction
def after_move(table: Table, moved: Moved) -> None: ...


@reaction
def stepped_on(table: Table, who: int, hexes: Sequence[Hex]) -> None:
    """A creature has come over these hexes, and stands on the last."""


@gather
def hazards(state: State, mover: Creature) -> Iterator[Hex]:
    """The hexes that a creature knows to be harmful to step on."""
    yield from ()


def reachable(state: State, who: int, way: Way, until: Hex | None = None) -> dict[Hex, Route]:
    """Where this move would take the creature's token, round any hazards if it is long enough.

    Outside a fight, anywhere nearby.
    """
    creature = state[who]
    if not state.fight:
        return routes(state, who, None, None)
    fathoms, turns = stride(state, creature, way), turns_allowed(state, creature, way)
    shortest, avoided = routes(state, who, fathoms, turns, until), frozenset(hazards(state, creature))
    return shortest | routes(state, who, fathoms, turns, until, avoided) if avoided else shortest


def route_to(table: Table, who: int, way: Way, to: Hex) -> Route:
    board = board_of(table.state, to)
    if who not in board.tokens:
        raise Refusal("map.no_token", who=who)
    refuse_blocked(board, to)
    state = table.state
    if state.fight:
        route = reachable(state, who, way, to).get(to)
    else:
        route = unhurried_route(state, who, to, frozenset(hazards(state, state[who])))
    if route:
        return route
    fathoms, start = stride(table.state, table[who], way), board.tokens[who].at
    could_turn = to in routes(table.state, who, fathoms, None)
    table.object("movement.turn" if could_turn else "map.too_far", who=who, text=str(to), fathoms=fathoms)
    return Route(to, start.direction_to(to), start.distance(to))


def travel(table: Table, who: int, way: Way, route: Route | None, turns: int = 0) -> None:
    """Carry out a move that has been allowed and paid for."""
    fathoms = stride(table.state, table[who], way)
    token = token_of(table.state, who)
    if route and token:
        kept = way.keeps_facing and (way.share or turn_between(token.facing, route.facing) > 1)
        fathoms, turns = route.fathoms, 0 if kept else route.turns
        table.emit(TokenPut(who, route.at, token.facing if kept else route.facing))
    in_rock = table.state.part(Board).floor is not None
    moved = Moved(who, way.name, fathoms, turns, (route.hexes or (route.at,)) if route and in_rock else ())
    table.emit(moved)
    after_move(table, moved)
    if route and token:
        stepped_on(table, who, route.hexes or (route.at,))


@frozen
class Move(Command):
    actors: tuple[int, ...]
    way: str
    to: Hex | None = None
    turning: bool = False
    """With no map: the move bends by 60°."""

    def run(self, table: Table) -> None:
        way = table.book[WAYS][self.way]
        if self.to and len(self.actors) > 1:
            raise Refusal("map.one_at_a_time")
        for who in those_able(table, self.actors):
            before_move(table, who, way)
            if self.turning and turns_allowed(table.state, table[who], way) == 0:
                table.object("movement.turn", who=who)
            route = route_to(table, who, way, self.to) if self.to else None
            spend(table, who, way.act)
            travel(table, who, way, route, int(self.turning))
            if not route and token_of(table.state, who):
                table.notice("map.token_stays", who=who)


@frozen
class Turn(Command):
    actor: int
    facing: int | None = None

    def run(self, table: Table) -> None:
        way, token = table.book[WAYS]["turn"], token_of(table.state, self.actor)
        before_move(table, self.actor, way)
        spend(table, self.actor, way.act)
        route = None
        if token and self.facing is not None:
            route = Route(token.at, self.facing, 0, turn_between(token.facing, self.facing))
        travel(table, self.actor, way, route, turns=1)


@frozen
class Stand(Command):
    actors: tuple[int, ...]

    def run(self, table: Table) -> None:
        if not (prone := [who for who in self.actors if table[who].under(Does.ON_THE_GROUND)]):
            raise Refusal("conditions.absent", who=self.actors[0], item="prone")
        for who in those_able(table, prone):
            spend(table, who, Act.SHORT)
            effects.end_all(table, who, Does.ON_THE_GROUND)


def could_stand(state: State, whos: Iterable[int]) -> list[int]:
    down = (who for who in whos if state[who].under(Does.ON_THE_GROUND))
    return [who for who in down if not disabilities(state, state[who], Act.SHORT)]
