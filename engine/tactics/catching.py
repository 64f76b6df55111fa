"""Whom a command's area would catch, before it is carried out."""

from engine.alchemy.using import UseItem
from engine.board.board import Board
from engine.board.hexes import Hex
from engine.core.state import State
from engine.core.table import Command
from engine.magic.abilities import UseAbility, caught_by
from engine.magic.aiming import Aim, centre, in_the_cone, within
from engine.magic.casting import Cast
from engine.magic.powers import Power
from engine.stunts.performing import Perform

_WIDEST_SHOWN = 12


def _power_of(command: Command) -> Power | None:
    rows = (getattr(command, key, None) for key in ("spell", "item", "stunt"))
    return next((row for row in rows if isinstance(row, Power)), None)


def in_the_area(state: State, user: int, power: Power, aim: Aim) -> list[int]:
    """With no map, those who are named."""
    at = centre(state, aim) if state.part(Board).columns else None
    if not at:
        return list(aim.targets)
    inside = in_the_cone(state, user, at, power.range or 0) if power.cone else within(state, at, power.radius)
    return [who for who in dict.fromkeys((*aim.targets, *inside)) if state[who].present]


def caught(state: State, command: Command) -> list[int]:
    """Empty if it has no area."""
    match command:
        case UseAbility(who, ability, aim) if ability.radius or ability.cone:
            return list(caught_by(state, who, ability, aim))
        case Cast(who, power, aim) | UseItem(who, power, aim) | Perform(who, power, aim):
            return in_the_area(state, who, power, aim) if power and power.has_area else []
    return []


def friends_caught(state: State, who: int, command: Command) -> list[int]:
    """Itself and bystanders too. Nobody, if what the area does is no harm."""
    power = _power_of(command)
    is_kind = power and not (power.harms or power.trap)
    return [] if is_kind else [each for each in caught(state, command) if not state[each].opposes(state[who])]


def hexes_caught(state: State, command: Command) -> frozenset[Hex]:
    """The floor of a round area, and the hexes of those whom an area of any shape catches."""
    board, power = state.part(Board), _power_of(command)
    found = {board.tokens[who].at for who in caught(state, command) if who in board.tokens}
    at = centre(state, getattr(command, "aim", Aim())) if power and power.radius and board.columns else None
    if at and power:
        span = range(-min(power.radius, _WIDEST_SHOWN), min(power.radius, _WIDEST_SHOWN) + 1)
        near = (Hex(at.column + columns, at.row + rows) for columns in span for rows in span)
        found |= {
            h for h in near if at.distance(h) <= power.radius and board.is_floor(h) and board.in_sight(at, h)
        }
    return frozenset(found)
