"""What Enter does on an empty line in a fight: a monster's plan, a character's last blow, and so on."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from app.commands.parser import read_line
from app.console.menus import spelled
from app.session.session import Session
from app.subjects.command_lines import line_of, names
from app.subjects.tactics.closing import Finish, preview
from app.subjects.tactics.repeating import Deed, deeds_of
from app.subjects.tactics.wording import deed_in_words, plan_in_words
from app.text.language import _, either
from engine.combat.attacking import MakeAttack
from engine.combat.positions import distance_between
from engine.core.sheets import Monster
from engine.core.state import Creature, State
from engine.core.table import Command
from engine.magic.casting import Cast
from engine.magic.long_work import CASTING, LongWork
from engine.tactics.checks import refusal_of
from engine.tactics.into_reach import into_reach, towards
from engine.tactics.knowledge import view_of
from engine.tactics.situation import stands
from engine.tactics.turns import is_decided, plan_for

_NEAREST_TRIED = 3


class Suggestion(NamedTuple):
    line: str
    """What Enter submits."""
    text: str
    """What that would do, for the row under the prompt."""
    keys: str
    """For the empty line itself."""
    to_change: str
    """What the right arrow types."""
    warning: str = ""


def _shown(state: State, line: str) -> str:
    return read_line(line, state).shown


def closing_preview(session: Session, finish: Finish) -> tuple[str, str]:
    playing = session.rehearse(finish)
    return preview(session.state, [e for part in playing.parts for e in part.events], playing.state)


def all_monsters(state: State) -> str:
    """The line that plays everybody who is no character of the party."""
    creatures = state.creatures.values()
    others = [c.id for c in creatures if c.side != "enemy" and isinstance(c.sheet, Monster) and c.present]
    enemies = (
        either("enemies", "nepřátelé") if any(c.side == "enemy" and not c.away for c in creatures) else ""
    )
    whom = ", ".join(filter(None, [enemies, names(state, others)]))
    return f"{spelled('auto')} {whom or either('enemies', 'nepřátelé')}"


def _likely_deeds(session: Session, actor: Creature) -> Iterator[Deed]:
    """As last time; then the same at the nearest foes; then the weapon in hand."""
    state, who = session.state, actor.id
    if actor.part(LongWork).condition:
        yield from [Deed(Cast(who), ())] if actor.part(LongWork).condition == CASTING else []
        return
    foes = view_of(state, who).foes_of(actor)
    nearest = sorted(foes, key=lambda foe: distance_between(state, who, foe.id) or 0)[:_NEAREST_TRIED]
    if last := next(deeds_of(session.history, who), None):
        known, command = {foe.id for foe in foes}, last.command
        if last.targets and known.issuperset(last.targets):
            yield last
        for foe in nearest:
            if isinstance(command, MakeAttack):
                yield Deed(evolve(command, targets=(foe.id,)), (foe.id,))
            elif isinstance(command, Cast) and command.spell and command.spell.harm:
                yield Deed(evolve(command, aim=evolve(command.aim, targets=(foe.id,), at=None)), (foe.id,))
    yield from (Deed(MakeAttack((who,), (foe.id,)), (foe.id,)) for foe in nearest)


def _ways_to_do(state: State, deeds: list[Deed]) -> Iterator[tuple[Deed, list[Command]]]:
    """What can be done from where it stands, then with a move, and last the move alone."""
    attacks = [(d, d.command) for d in deeds if isinstance(d.command, MakeAttack) and not d.secret]
    yield from ((deed, [deed.command]) for deed in deeds if not refusal_of(state, deed.command))
    yield from ((deed, commands) for deed, attack in attacks if (commands := into_reach(state, attack)))
    for _deed, attack in attacks[:1]:
        if not state[attack.actors[0]].sheet.spells and (move := towards(state, attack)):
            yield Deed(move, ()), [move]


def _for_a_character(session: Session, actor: Creature) -> Suggestion | None:
    state = session.state
    for deed, commands in _ways_to_do(state, list(_likely_deeds(session, actor))):
        line, text = _shown(state, deed.line(state)), f"{actor.label} {deed_in_words(state, *commands)}"
        return Suggestion(line, text, _("Enter does it · → changes it · F4 passes"), line)
    return None


def suggestion_for(session: Session) -> Suggestion | None:
    state = session.state
    if not state.fight:
        return None
    lurking = any(c.hidden and c.side != "neutral" and stands(c) for c in state.creatures.values())
    if is_decided(state) and not lurking:
        text, warning = closing_preview(session, Finish())
        line = spelled("finish")
        return Suggestion(line, f"{line}: {text}", _("Enter closes the fight · → changes it"), line, warning)
    if not state.active:
        return Suggestion(spelled("next"), "", _("Enter or F4 starts the next round"), spelled("next"))
    actor = state[state.active]
    if actor.side == "party" and not isinstance(actor.sheet, Monster):
        return _for_a_character(session, actor)
    plan = plan_for(state, actor.id)
    keys = _("Enter plays it · ^G all monsters · → changes it")
    first = _shown(state, line_of(state, plan[0].command))
    return Suggestion(spelled("auto"), plan_in_words(state, actor.id, plan), keys, first)
