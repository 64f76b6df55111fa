"""What Enter does on an empty line in a fight: a monster's plan, a character's choices, and so on."""

from typing import NamedTuple

from app.commands.parser import read_line
from app.console.choice_list import ChoiceList
from app.console.menus import spelled
from app.console.ways_out import Lines
from app.session.session import Session
from app.subjects.command_lines import line_of, names
from app.subjects.tactics.closing import Finish, preview
from app.subjects.tactics.wording import plan_in_words
from app.text.language import _, either
from app.views.key import offer_in_words
from engine.core.sheets import Monster
from engine.core.state import State
from engine.places.offers import offer_now
from engine.tactics.situation import stands
from engine.tactics.turns import is_decided, plan_for


class Suggestion(NamedTuple):
    lines: Lines
    """What Enter submits, unless there are choices."""
    text: str
    """What that would do, for the row under the prompt."""
    keys: str
    """For the empty line itself."""
    to_change: str
    """What the right arrow types."""
    warning: str = ""
    choices: ChoiceList | None = None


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


def _for_a_character(choices: ChoiceList) -> Suggestion:
    if not choices.courses:
        return Suggestion((spelled("next"),), "", _("Enter or F4 passes"), spelled("next"))
    return Suggestion(
        (),
        "",
        _("1–9 or Enter does it · ↓ Tab → change it · Space types it · F4 passes"),
        "",
        choices=choices,
    )


def suggestion_for(session: Session) -> Suggestion | None:
    state = session.state
    if not state.fight:
        what, line = offer_in_words(state, offer_now(state)), spelled("accept")
        return Suggestion((line,), f"{line}: {what}", _("Enter brings it in"), line) if what else None
    lurking = any(c.hidden and c.side != "neutral" and stands(c) for c in state.creatures.values())
    if is_decided(state) and not lurking:
        text, warning = closing_preview(session, Finish())
        line = spelled("finish")
        return Suggestion(
            (line,), f"{line}: {text}", _("Enter closes the fight · → changes it"), line, warning
        )
    if not state.active:
        return Suggestion((spelled("next"),), "", _("Enter or F4 starts the next round"), spelled("next"))
    actor = state[state.active]
    if actor.side == "party" and not isinstance(actor.sheet, Monster):
        return _for_a_character(ChoiceList(session.history, actor.id))
    plan = plan_for(state, actor.id)
    keys = _("Enter plays it · ^G all monsters · → changes it")
    first = _shown(state, line_of(state, plan[0].command))
    return Suggestion((spelled("auto"),), plan_in_words(state, actor.id, plan), keys, first)
