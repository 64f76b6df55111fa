"""What to type next: a word in the empty command line, and the demo's guided tour."""

from typing import NamedTuple

from app.language import N_, _
from app.session import Session
from engine.creatures.experience import Spoils, sharers
from engine.game import decide
from engine.refusal import Refusal
from engine.table import Command


class Tip(NamedTuple):
    placeholder: str
    line: str = ""
    """What the right arrow types."""
    text: str = ""


TOUR = (
    (N_("fight dice 6 2"), N_("Start the fight. “dice” gives real rolls: 6 for the party, 2 for the foes.")),
    (N_("ram Goblin 1 walk dice 3 14"), N_("Hrubec is up, so his name can be left out. He rams a goblin.")),
    (N_("attack Ogre dice 13 2"), N_("Jitka shoots. 13 on the open die is 6, 6 and 1: a critical.")),
    (N_("walk"), N_("Šimek needs a run-up. A walk is one of his two short actions…")),
    (N_("run"), N_("…and now he can run. Next round he may attack at a run, for half as much again.")),
    (N_("cast blue bolts Ogre"), N_("Radana casts. With no “dice”, the console rolls.")),
    (N_("attack Goblin party"), N_("All the goblins attack in one line, spread over the party.")),
    (N_("undo"), N_("Any command can be taken back, and Ctrl+Y brings it back with the same dice.")),
    (N_("redo"), N_("Bring the goblins' attacks back.")),
    (N_("attack Wolf Radana"), N_("A hidden wolf has been waiting. Attacking reveals it.")),
)


def _would_be_accepted(session: Session, line: str) -> bool:
    reading = session.read(line)
    if not isinstance(reading.order, Command):
        return reading.refusal is None
    answers = session.answers()
    answers.rolls = reading.dice or ()
    try:
        decide(session.state, reading.order, answers)
    except Refusal:
        return False
    return True


def _tour(session: Session) -> Tip | None:
    """It lasts while the GM follows it, give or take a few commands of their own."""
    step = 0
    for entry in session.history.entries[:40]:
        verb = session.read(entry.line).verb
        step += step < len(TOUR) and verb is session.read(TOUR[step][0]).verb
    if (
        step < len(TOUR)
        and len(session.history) < 40
        and _would_be_accepted(session, line := _(TOUR[step][0]))
    ):
        return Tip(_("{line}   (→ types it)").format(line=line), line, _(TOUR[step][1]))
    return None


def tip_for(session: Session) -> Tip:
    state = session.state
    if session.header.demo and (tip := _tour(session)):
        return tip
    sides = {creature.side for creature in state.creatures.values() if creature.fighting}
    if not state.creatures:
        return Tip(_("F2 to add somebody, F1 for help, or type a command"))
    if not state.fight:
        waiting = state.part(Spoils).xp >= len(sharers(state)) > 0
        return _suggest(_("share")) if waiting else Tip(_("type a command, or press ^P"))
    if not {"party", "enemy"} <= sides:
        return _suggest(_("end"))
    if not state.fight.active:
        return Tip(_("F4 or “n” starts the next round"))
    return Tip(_("{who}: F3 or “a TARGET” attacks, F4 passes").format(who=state[state.fight.active].label))


def _suggest(line: str) -> Tip:
    return Tip(_("{line}   (→ types it)").format(line=line), line)
