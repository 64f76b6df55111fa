"""What to type next: a word in the empty command line, and the demo's guided tour."""

from pathlib import Path
from typing import NamedTuple

from app.console.menus import spelled
from app.session.session import Session
from app.subjects.command_lines import names
from app.text.language import N_, _
from content.files import checksum_of
from engine.characters.experience import Spoils
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.spelling import printable
from engine.core.state import HOUR, SHIFT, State
from engine.core.table import Command
from engine.creatures.attributes import bonus
from engine.creatures.roster import sharers
from engine.dungeon.memory import layout_if_any, site_of
from engine.dungeon.upkeep import Halted
from engine.places.documents import Documents, document_of
from engine.rules import decide
from engine.tactics.situation import stands
from engine.tactics.turns import is_decided


class Tip(NamedTuple):
    placeholder: str
    line: str = ""
    """What the right arrow types."""
    text: str = ""


_START = 8 * HOUR
TOUR = (
    (
        0,
        0,
        N_("fight dice 6 2"),
        N_("Start the fight. “dice” gives real rolls: 6 for the party, 2 for the foes."),
    ),
    (
        1,
        1,
        N_("ram Goblin 1 walk dice 3 14"),
        N_("Hrubec is up, so his name can be left out. He rams a goblin."),
    ),
    (1, 2, N_("attack Ogre dice 13 2"), N_("Jitka shoots. 13 on the open die is 6, 6 and 1: a critical.")),
    (1, 3, N_("run"), N_("Now Šimek can run, which is his other short action.")),
    (1, 3, N_("walk"), N_("Šimek needs a run-up. A walk is one of his two short actions.")),
    (1, 4, N_("cast blue bolts Ogre"), N_("Radana casts. With no “dice”, the console rolls.")),
    *(
        (1, goblin, N_("attack Goblin party"), N_("All the goblins attack in one line."))
        for goblin in range(5, 10)
    ),
    (1, 10, N_("attack Hrubec"), N_("The ogre's turn. Try ^Z after it, and ^Y: the dice stay the same.")),
    (1, 11, N_("attack Radana"), N_("A hidden wolf has been waiting. Attacking reveals it.")),
    (1, 0, N_("next dice 3 6 2"), N_("The round is played out. The next one starts with the bleeding.")),
    (1, 0, N_("next"), N_("The round is played out. The next one starts with the bleeding.")),
    (2, 3, N_("attack Ogre run"), N_("An attack at a run is at −3, and does half as much damage again.")),
)
"""The round, the id of the active creature, the line, and why. The first that can be played is shown."""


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
    state = session.state
    now = (state.round, state.active)
    for *when, line, text in TOUR if state.clock < _START + SHIFT else ():
        if tuple(when) == now and _would_be_accepted(session, _(line)):
            return _suggest(_(line))._replace(text=_(text))
    return None


def _walk_to_go_on_with(session: Session) -> Tip | None:
    """The last command again, if it was a walk that stopped short with the way still open."""
    entry = session.history.entries[-1] if session.history.entries else None
    halts = (event for event in (entry.events if entry else ()) if isinstance(event, Halted))
    if entry and any(halt.short and halt.reason in ("room", "creature", "trap", "dark") for halt in halts):
        reading = session.read(entry.line)
        return None if reading.refusal else _suggest(reading.shown)
    return None


def _lurkers(state: State) -> Tip | None:
    """A character has nobody to attack, and yet the fight goes on."""
    hidden = [c for c in state.creatures.values() if c.hidden and c.side == "enemy" and stands(c)]
    if not hidden or (state.active and state[state.active].side != "party") or not is_decided(state):
        return None
    text = _("Only hidden foes are left. Reveal them, or close the fight with “finish”.")
    return _suggest(f"{spelled('reveal')} {names(state, [c.id for c in hidden])}")._replace(text=text)


def _changed_document(state: State) -> Tip | None:
    path = document_of(state)
    if not path or checksum_of(Path(path)) in (0, state.part(Documents).checksums.get(path)):
        return None
    text = _("{name} has been changed since it was imported.").format(name=printable(Path(path).name))
    return _suggest(f"{spelled('import')} {path}")._replace(text=text)


def _paper_door(state: State) -> Tip | None:
    """Searching for the room's secret door, or forcing its locked one, where the map is on paper."""
    layout, able = layout_if_any(state), [c for c in sharers(state) if c.fighting]
    room = layout.rooms.get(site_of(state).room) if layout else None
    if not (room and room.doors and able):
        return None
    if room.doors[0].secret:
        return _suggest(f"{spelled('search')} {room.doors[0].plainness}")
    strongest = max(able, key=lambda each: bonus(state, each, "str"))
    return _suggest(f"{spelled('door')} {names(state, [strongest.id])} {setting(state, 'door-strength')}")


def tip_for(session: Session) -> Tip:
    state = session.state
    if session.header.demo and (tip := _tour(session)):
        return tip
    if not state.creatures:
        return Tip(_("F2 to add somebody, F1 for help, or type a command"))
    if not state.fight:
        waiting = state.part(Spoils).xp >= len(sharers(state)) > 0
        usual = _suggest(_("share")) if waiting else Tip(_("type a command, or press ^P"))
        return _changed_document(state) or _walk_to_go_on_with(session) or _paper_door(state) or usual
    if not state.fight.active:
        return _lurkers(state) or Tip("")
    keys = _("{who}: F3 or “a TARGET” attacks, F4 passes")
    return _lurkers(state) or Tip(keys.format(who=state[state.fight.active].label))


def _suggest(line: str) -> Tip:
    return Tip(_("{line}   (→ types it)").format(line=line), line)
