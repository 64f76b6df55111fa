"""What can be done instead, when a rule refuses a command."""

from collections.abc import Iterator

from attrs import evolve

from engine.adventuring.journeys import Travel
from engine.board.board import token_of
from engine.combat.attacking import MakeAttack, weapon_for
from engine.combat.equipping import Equip
from engine.combat.missiles import Reload
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Command, Table
from engine.places.parting import Apart
from engine.places.road import TravelHere
from engine.places.rows import PLACES
from engine.places.visiting import Visit
from engine.tactics.checks import NoDice, refusal_of, tried, ways_allowed
from engine.tactics.into_reach import into_reach, towards
from engine.tactics.means import means_of
from engine.turns.moves import WAYS, Move, reachable

Commands = tuple[Command, ...]


def first_steps(state: State, deed: Command, refusal: Refusal) -> Commands:
    """What mends the refusal's cause, and then the deed itself if there is still time. May be empty."""
    if moves := into_reach(state, deed):
        return tuple(moves)
    step: Command | None = towards(state, deed)
    if isinstance(deed, MakeAttack) and refusal.code == "actions.unloaded":
        step = Reload(deed.actors[0])
    elif isinstance(deed, MakeAttack) and refusal.code == "actions.not_in_hand":
        step = Equip(deed.actors[0], weapon_for(Table(state, NoDice()), deed.actors[0], deed.manner.weapon))
    if not step or refusal_of(state, step):
        return ()
    after = tried(state, step)
    return (step, deed) if after and not refusal_of(after, deed) else (step,)


def _with_other_weapons(state: State, attack: MakeAttack) -> Iterator[Commands]:
    for means in means_of(state, state[attack.actors[0]]):
        if means.kind in ("blow", "shot"):
            other = means.command(attack.actors[0], attack.targets)
            yield from [(other,)] if other != attack and not refusal_of(state, other) else []


def _as_near_as_it_gets(state: State, move: Move) -> Iterator[Commands]:
    """The nearest hex that this way reaches, and the same hex by another way."""
    who, goal = move.actors[0], move.to
    if not (goal and token_of(state, who)):
        return
    hexes = sorted(reachable(state, who, state.book[WAYS][move.way]), key=goal.distance)
    nearer = (evolve(move, to=at) for at in hexes[:4])
    faster = (evolve(move, way=way.name) for way in ways_allowed(state, state[who]))
    for moves in (nearer, faster):
        yield from [(each,) for each in moves if not refusal_of(state, each)][:1]


def ways_round(state: State, command: Command, refusal: Refusal) -> Iterator[Commands]:
    if steps := first_steps(state, command, refusal):
        yield steps
    if isinstance(command, Apart) and refusal.code == "places.road_between":
        road = state.book[PLACES][str(refusal.details["item"])]
        yield Apart(Visit(road.name), command.only), TravelHere(Travel(road.terrain or "road"))
    if isinstance(command, MakeAttack) and len(command.actors) == 1:
        yield from _with_other_weapons(state, command)
    if isinstance(command, Move) and len(command.actors) == 1:
        yield from _as_near_as_it_gets(state, command)
