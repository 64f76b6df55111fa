"""What a player may have their own character do, with the verbs that are for seats."""

from typing import NamedTuple

from attrs import evolve

from app.audience.own_grid import PLAN, players_grid, regridded
from app.audience.reading import PublicReader
from app.commands.amounts import ToRoll
from app.commands.parser import read_line
from app.commands.plain_lines import Reading
from app.session.own_dice import Seat
from app.subjects.command_lines import line_of
from engine.alchemy.using import Throw
from engine.belongings.lots import Lot
from engine.belongings.trading import Give
from engine.board.board import token_of
from engine.combat.attacking import MakeAttack
from engine.combat.defending import AskToDefend
from engine.core.events import Overruled
from engine.core.refusal import Details, Refusal
from engine.core.state import Fight, State
from engine.core.table import Command
from engine.core.things import PURSE, kit_of
from engine.creatures.gear import UNARMED
from engine.dungeon.memory import is_mapped
from engine.house.ramming import Ram
from engine.magic.casting import Cast
from engine.stunts.performing import Perform
from engine.tactics.checks import begun
from engine.tactics.into_reach import into_reach
from engine.tactics.means import means_of
from engine.tactics.options import is_hostile
from engine.turns.hidden_turns import hidden_has_the_turn
from engine.turns.moves import Move

_BLOWS = ("attack", "ram", "bash", "feint", "sneak")
_OF_A_KIND = ("feint.unfit", "magic.wrong_kind", "magic.too_dull")


class Allowed(NamedTuple):
    """A player's command that has passed."""

    seat: Seat
    reading: Reading
    """In the party's view."""
    commands: list[Command]
    """Any moves that bring it into reach, and then itself."""


def _read(view: State, who: int, line: str) -> Reading:
    """The character need not be named, in its turn or out of it."""
    reading = read_line(line, evolve(view, fight=evolve(view.fight or Fight(began=0), active=who)))
    if any(each.verb and each.verb.users != "seat" for each in (reading, *reading.alternatives)):
        raise Refusal("seats.for_the_gm")
    if refusal := reading.refusal:  # Its advice would be to type `help`, which a phone lacks.
        if refusal.code in ("command.unknown", "command.empty"):
            raise Refusal("seats.no_command")
        raise Refusal(refusal.code, **{**refusal.details, "usage": ""})
    return reading


def _check_words(reading: Reading) -> None:
    assert reading.verb
    allowed = {
        "called",
        "ammunition",
        *(slot.name for slot in reading.verb.slots),
        *reading.verb.seat_options,
    }
    values = [each for v in reading.values.values() for each in (v if type(v) is tuple else [v])]
    if reading.force or reading.values.keys() - allowed or any(isinstance(v, ToRoll) for v in values):
        raise Refusal("seats.for_the_gm")
    if any(told and told.announced for told in reading.dice or ()):
        raise Refusal("seats.no_total")


def harms(command: object) -> bool:
    return isinstance(command, Cast) and bool(command.spell and command.spell.harms)


def harms_a_friend(view: State, command: object) -> bool:
    targets = command.aim.targets if isinstance(command, Cast) and harms(command) else ()
    return any(view[target].side == "party" for target in targets)


def _check_who(view: State, who: int, reading: Reading) -> None:
    assert reading.verb
    said, verb, order = reading.values, reading.verb.name, reading.bare_order
    if isinstance(order, Give):
        if not order.giver:
            raise Refusal("seats.no_giver", who=who)
        if any(taker != PURSE and view[taker].side != "party" for taker in order.targets):
            raise Refusal("seats.for_the_gm")
        if any(isinstance(lot, Lot) and not lot.is_plain for lot in order.things):
            raise Refusal("seats.for_the_gm")
        actors = (order.giver,)
    elif verb in ("douse", "ask"):
        actors = said.get("targets", ())
    else:
        actors = said.get("actors") or (said.get("actor", who),)
    if actors != (who,):
        raise Refusal("seats.not_yours")
    struck = (said.get("targets") or (said["target"],)) if verb in _BLOWS else ()
    struck = order.aim.targets if isinstance(order, Perform) and is_hostile(order.stunt) else struck
    if harms_a_friend(view, order) or any(view[target].side == "party" for target in struck):
        raise Refusal("seats.for_the_gm")


def _check_owned(view: State, who: int, reading: Reading) -> None:
    """The rules let the GM hand over whatever a sheet lacks."""
    said, order = reading.values, reading.bare_order
    has = {UNARMED, *(name for thing in kit_of(view[who]) for name in (thing.kind, thing.name))}
    has |= {means.row.name for means in means_of(view, view[who])}
    things = [said.get(key) for key in ("weapon", "item", "spell")]
    things += [order.weapon] if isinstance(order, Throw) else []
    for name in (getattr(thing, "name", thing) for thing in things if thing):
        if name not in has:
            raise Refusal("seats.not_owned", item=name)


def may_walk(view: State) -> bool:
    return bool(view.fight) or not is_mapped(view)


def may_act(view: State, who: int) -> bool:
    """In a fight one who has just fallen may still have a turn."""
    return view.active == who if view.fight else view[who].status == "up"


def walks(command: object) -> bool:
    return isinstance(command, Move | Ram)


class Trial(NamedTuple):
    """What a player's commands come to in the party's view, before any die is rolled."""

    state: State
    is_sure: bool = True
    """False where it hangs on what kind of creature the target is, which the party's view does not say."""


def _is_a_guess(view: State, code: str, details: Details) -> bool:
    return code in _OF_A_KIND and view[int(details["target"])].side != "party"


def trial(view: State, *commands: Command) -> Trial | Refusal:
    outcome = begun(view, *commands)
    if isinstance(outcome, Refusal) and _is_a_guess(view, outcome.code, outcome.details):
        outcome = begun(view, *commands, force=True)
    if isinstance(outcome, Refusal):
        return outcome
    overruled = [event for event in outcome.events if isinstance(event, Overruled)]
    real = (Refusal(e.code, **e.details) for e in overruled if not _is_a_guess(view, e.code, e.details))
    return next(real, Trial(outcome.state, is_sure=not overruled))


def allow(view: State, who: int, line: str) -> Allowed:
    """It sees only the party's view, so the `Refusal` that it may raise tells no secret."""
    reading = _read(view, who, line)
    _check_words(reading)
    _check_who(view, who, reading)
    if not may_act(view, who) and not isinstance(reading.order, AskToDefend):
        raise Refusal("seats.not_your_turn" if view.fight else "seats.fallen")
    _check_owned(view, who, reading)
    assert reading.verb
    order = reading.order
    assert isinstance(order, Command)
    commands = into_reach(view, order) if isinstance(order, MakeAttack) and token_of(view, who) else []
    moves = (
        "move" in (reading.verb.name, reading.verb.under)
        or walks(reading.bare_order)
        or reading.values.keys() & {"to", "gait"}
    )
    if (moves or commands) and not may_walk(view):
        raise Refusal("seats.party_moves")
    if not commands and isinstance(outcome := trial(view, order), Refusal):
        raise outcome
    return Allowed(Seat(who, view[who].label, reading.dice or ()), reading, commands or [order])


def lines_for(state: State, allowed: Allowed) -> list[str]:
    """Lines that mean the same with the secrets about. A `Refusal` from here is not for the player."""
    grid = players_grid(state)
    if allowed.commands == [allowed.reading.order]:
        line = regridded(allowed.reading.english, allowed.reading, grid, PLAN)
        return [PublicReader(state).spelled_out(line)]
    lines = (line_of(state, command) for command in allowed.commands)
    first, *rest = (regridded(line, read_line(line, state), grid, PLAN) for line in lines)
    return [f"lurk {first}" if hidden_has_the_turn(state) else first, *rest]
