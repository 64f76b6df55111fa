"""A command's questions and refusals while the players look on."""

from attrs import evolve

from app.commands.plain_lines import Reading
from app.commands.requests import Asking, Done, Outcome, Refused
from app.log.guises import under_guises
from app.log.public_story import tell_publicly
from app.log.sight import BORROWED, effect_shown, in_sight, known_terms, numbers_shown
from app.session.deciding import Pending
from app.session.questions import FATAL_BLOW
from app.session.session import Session
from app.text.lines import Line
from engine.core.answers import Choice, Question
from engine.core.dice import K6
from engine.core.events import Rolled
from engine.core.purposes import purpose_named
from engine.core.refusal import Refusal
from engine.core.state import Does, State
from engine.core.terms import Terms
from engine.secrecy.initiative import known_initiative_terms

_TYPED_DICE = ("roll", "hurt", "heal")
"""Verbs whose rolls are nobody's, and whose dice are on the line for all to see."""
_ABOUT_THE_HIDDEN = ("turns.nobody_hidden", "roster.full", "command.crashed")

_TELLS_OF = {
    "conditions.immobile": Does.HELD,
    "conditions.slowed": Does.HALF_SPEED,
    "moves.prone": Does.ON_THE_GROUND,
    "flight.fleeing": Does.RUNS_AWAY,
    "attack.gone": Does.GONE,
}


def is_public(state: State, refusal: Refusal) -> bool:
    """Of a creature whose numbers are closed, a refusal may give the name and no more."""
    details = refusal.details
    if refusal.code.startswith("save."):
        return True
    named = [int(details[key]) for key in ("who", "target") if key in details]
    if refusal.code in _ABOUT_THE_HIDDEN or not all(in_sight(state, who) for who in named):
        return False
    if details.keys() & {"modifier", "nearest", "choices", "matches", "needed"}:
        return False
    unseen = [e for who in named for e in state[who].conditions if not effect_shown(state, who, e)]
    if any(e.name in details.values() or _TELLS_OF.get(refusal.code) in e.does for e in unseen):
        return False
    if refusal.code == "conditions.disabled":
        return True
    return details.keys() <= {"who", "target", "text"} or all(numbers_shown(state, who) for who in named)


def _in_full(state: State, question: Question) -> bool:
    borrowed = any(term.rule in BORROWED for term in question.terms)
    return not question.who or (numbers_shown(state, question.who) and not borrowed)


def _rolls_in_the_open(state: State, side: str) -> bool:
    """Groups roll initiative in turn. Whether a latecomer's side rolls depends on who is hiding."""
    present = [creature for creature in state.creatures.values() if creature.present]
    group = min((creature.group for creature in present if not creature.place), default=0)
    members = [creature for creature in present if creature.group == group]
    return not any(c.place for c in members) and any(c.side == side and not c.hidden for c in members)


def _may_ask(asking: Asking, reading: Reading) -> bool:
    question, state = asking.question, asking.state
    if isinstance(question, Choice):
        return all(in_sight(state, who) for who in (question.who, question.target) if who)
    if question.side:
        return _rolls_in_the_open(state, question.side)
    if not question.who:
        return reading.verb is not None and reading.verb.name in _TYPED_DICE
    plain_die = purpose_named(question.purpose).seen == "trial" or question.purpose == "initiative"
    return numbers_shown(state, question.who) or (in_sight(state, question.who) and plain_die)


def _terms_shown(pending: Pending, question: Question) -> Terms:
    """The modifiers that the players add to a roll: none of a secret effect or an unidentified thing."""
    state = pending.asking.state
    if not _in_full(state, question):
        return ()
    if question.who and question.purpose == "initiative":
        return known_initiative_terms(state, question.who)
    roll = Rolled(question.purpose, question.dice, 1, question.who, terms=question.terms)
    shown = under_guises(pending.playing.state, (*pending.events, roll))[-1]
    assert isinstance(shown, Rolled)
    return known_terms(state, question.who, shown.terms)


def for_players(session: Session, outcome: Outcome) -> Outcome:
    """The console itself answers whatever cannot be asked aloud."""
    while isinstance(outcome, Asking) and session.pending and not _may_ask(outcome, session.pending.reading):
        outcome = session.answer(outcome, "")
    match outcome:
        case Asking(question=Question() as question):
            terms = _terms_shown(session.pending, question) if session.pending else ()
            return evolve(outcome, question=question._replace(terms=terms), lines=[], then=())
        case Asking() | Done():
            return evolve(outcome, lines=[])
        case Refused(refusal, state) if not is_public(state, refusal):
            return Refused(type(refusal)("secrecy.withheld"), state)
    return outcome


def _seen_so_far(pending: Pending, who: int) -> list[Line] | None:
    """The blow or spell that a roll belongs to. None if the players would not be shown a roll here."""
    state, events = pending.playing.state, pending.events
    told = tell_publicly(state, events).lines
    if tell_publicly(state, (*events, Rolled("defence", K6, 1, who))).lines == told:
        return None
    return [line for line in told if line.kind == "main"][-1:]


def _is_its_own(pending: Pending, who: int) -> bool:
    question, state, said = pending.asking.question, pending.asking.state, pending.reading.values
    if isinstance(question, Choice):
        theirs = question.who == who and question.purpose != FATAL_BLOW
        return theirs and _may_ask(pending.asking, pending.reading)
    if question.side:
        return question.side == "party" and _rolls_in_the_open(state, "party")
    its_deed = (said.get("actors") or (said.get("actor"),)) == (who,)
    its_command = its_deed and pending.playing.seat is not None
    seen = purpose_named(question.purpose).seen
    in_the_open = (
        seen == "trial" or question.purpose in ("initiative", "bleeding") or (seen == "amount" and its_deed)
    )
    return question.who == who and (in_the_open or its_command)


def for_one_player(pending: Pending, who: int) -> Asking | None:
    """The question as this character's player is asked it, if it is theirs and is no secret."""
    asking, question = pending.asking, pending.asking.question
    if not numbers_shown(asking.state, who) or not _is_its_own(pending, who):
        return None
    if (lines := _seen_so_far(pending, who)) is None:
        return None
    if isinstance(question, Question):
        question = question._replace(terms=_terms_shown(pending, question))
    return evolve(asking, question=question, lines=lines, then=())


def answer_openly(session: Session, asking: Asking, text: str) -> Outcome:
    """A player's total holds only the modifiers that the player knows of."""
    question = session.pending.asking.question if session.pending else None
    if "=" in text and isinstance(question, Question) and not _in_full(asking.state, question):
        raise Refusal("secrecy.no_total")
    return for_players(session, session.answer(asking, text))
