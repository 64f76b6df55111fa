"""A command's questions and refusals while the players look on."""

from attrs import evolve

from app.commands.requests import Asking, Done, Outcome, Refused
from app.log.sight import effect_shown, in_sight, numbers_shown
from app.session.questions import Conversation
from app.session.session import Session
from app.subjects.secrecy.public import BORROWED, TRIALS, known_terms
from app.text.glossary import explain
from engine.core.answers import Choice, Question, Told, nobody
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Command
from engine.rules import decide

_TYPED_DICE = ("roll", "hurt", "heal")
"""Verbs whose rolls are nobody's, and whose dice are on the line for all to see."""
_ABOUT_THE_HIDDEN = ("turns.nobody_hidden", "roster.full")


def is_public(state: State, refusal: Refusal) -> bool:
    """Of a creature whose numbers are closed, a refusal may give the name and no more."""
    details = refusal.details
    named = [int(details[key]) for key in ("who", "target") if key in details]
    if refusal.code in _ABOUT_THE_HIDDEN or not all(in_sight(state, who) for who in named):
        return False
    if details.keys() & {"modifier", "nearest", "choices", "matches", "needed"}:
        return False
    unseen = {e.name for who in named for e in state[who].conditions if not effect_shown(state, who, e)}
    reason = refusal.code.partition(".")[2]
    if unseen & {*(("fled", "surrendered") if reason == "gone" else (reason,)), *details.values()}:
        return False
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


class Declined(Conversation):
    """A line that never reaches the session."""

    def __init__(self, message: str) -> None:
        self.outcome = Refused(message)


class PublicConversation(Conversation):
    """The console itself answers whatever cannot be asked aloud."""

    def __init__(self, session: Session, line: str) -> None:
        self._reading = session.read(line)
        super().__init__(session, line)
        self._whole = True
        self._hold_back()

    def answer(self, text: str) -> Outcome:
        asked = self.outcome
        if super().answer(text) is not asked:
            self._hold_back()
        return self.outcome

    def _hold_back(self) -> None:
        while isinstance(self.outcome, Asking) and not self._may_ask(self.outcome):
            super().answer("")
        match self.outcome:
            case Asking(question=Question() as question, state=state):
                self._whole = _in_full(state, question)
                terms = known_terms(state, question.who, question.terms) if self._whole else ()
                self.outcome = evolve(self.outcome, question=question._replace(terms=terms), lines=[])
            case Asking() | Done():
                self.outcome = evolve(self.outcome, lines=[])
            case Refused(forceable=forceable):
                self.outcome = Refused(self._reason(self.outcome), forceable)

    def _may_ask(self, asking: Asking) -> bool:
        question, state = asking.question, asking.state
        if isinstance(question, Choice):
            return all(in_sight(state, who) for who in (question.who, question.target) if who)
        if question.side:
            return _rolls_in_the_open(state, question.side)
        if not question.who:
            return self._reading.verb is not None and self._reading.verb.name in _TYPED_DICE
        plain_die = question.purpose in (*TRIALS, "initiative")
        return numbers_shown(state, question.who) or (in_sight(state, question.who) and plain_die)

    def _roll(self, question: Question, text: str) -> Told | None:
        """A player's total holds only the modifiers that the player knows of."""
        if "=" in text and not self._whole:
            raise Refusal("secrecy.no_total")
        told = super()._roll(question, text)
        return Told(told.answer(question).natural) if told and told.announced else told

    def _reason(self, refused: Refused) -> str:
        """The session gives only the words, so the command is decided once more for the refusal itself."""
        reading, state = self._reading, self.session.state
        try:
            if reading.refusal:
                raise Refusal("secrecy.withheld")
            if isinstance(reading.order, Command):
                answers = self.session.answers(self.replies)
                if reading.dice is not None:
                    answers.rolls, answers.asks = reading.dice, nobody
                decide(state, reading.order, answers, reading.force)
        except Refusal as refusal:
            return explain(state, refusal if is_public(state, refusal) else Refusal("secrecy.withheld"))
        except Exception:
            return explain(state, Refusal("secrecy.withheld"))
        return refused.message  # The save has failed, which is no secret.
