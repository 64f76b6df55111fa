"""What a creature did last, read from the commands in effect."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from app.commands.parser import read_line
from app.subjects.command_lines import line_of
from engine.combat.attacking import MakeAttack
from engine.combat.blow import Attacked, Manner
from engine.core.events import Event
from engine.core.history import History, Step
from engine.core.state import State
from engine.core.table import Command
from engine.house.ramming import Ram, Rammed
from engine.house.shields import Bash
from engine.magic.abilities import AbilityUsed, UseAbility
from engine.magic.casting import Cast, SpellCast
from engine.secrecy.secrets import Veiled

_REMEMBERED = 500
"""Commands."""
_OPENERS = (Attacked, Rammed, SpellCast, AbilityUsed)


class Deed(NamedTuple):
    command: Command
    targets: tuple[int, ...]
    secret: bool = False

    def line(self, state: State) -> str:
        return ("secret " if self.secret else "") + line_of(state, self.command)


def _lasting(manner: Manner) -> Manner:
    """Without what held for that one blow: the move, the surprise, the defence and the GM's figures."""
    return evolve(manner, gait="", to=None, behind=False, ambush=False, stance=None, modifier=0, damage=None)


def _opened_by(who: int, events: tuple[Event, ...]) -> list[Event]:
    return [event for event in events if isinstance(event, _OPENERS) and event.who == who]


def _deed(part: Step, who: int) -> Deed | None:
    reading = read_line(part.command or part.line, part.before)
    order, secret = reading.values.get("inner", reading).order, Veiled() in part.events
    if isinstance(order, MakeAttack) and who in order.actors:
        struck = tuple(
            dict.fromkeys(e.target for e in _opened_by(who, part.events) if isinstance(e, Attacked))
        )
        return Deed(MakeAttack((who,), struck, _lasting(order.manner)), struck, secret)
    if getattr(order, "actor", 0) != who:
        return None
    if isinstance(order, Bash):
        return Deed(evolve(order, manner=_lasting(order.manner)), (order.target,), secret)
    if isinstance(order, Ram):
        return Deed(Ram(who, order.target), (order.target,), secret)
    if isinstance(order, UseAbility) or (isinstance(order, Cast) and order.spell):
        return Deed(order, order.aim.targets, secret)
    return None


def deeds_of(history: History, who: int) -> Iterator[Deed]:
    """Its attacks and spells, the latest first."""
    for step in islice(history.moments[-1].latest_steps(), _REMEMBERED):
        if not step.fixed and _opened_by(who, step.events):
            parts = (part for _mark, part in reversed(list(step.parts())) if _opened_by(who, part.events))
            yield from filter(None, (_deed(part, who) for part in parts))
