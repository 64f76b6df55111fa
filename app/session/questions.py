"""A waiting command's question in words, and what a typed answer to it means."""

import re
from random import Random

from app.commands.names import as_digits
from app.commands.plain_lines import read_told
from app.commands.requests import Asking
from app.text.figures import sum_of
from app.text.glossary import label, term
from app.text.language import _
from engine.combat.defending import DEFENCE_OR_SPELL
from engine.core.answers import Choice, Question, Told
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.state import State

FATAL_BLOW = "fatal blow"
"""The purpose of the one choice that is the GM's: whether the tactician may kill a character."""
LET_IT_FALL, STOP_BEFORE_IT = "let it fall", "stop before it"


def options_of(asking: Asking) -> list[str]:
    """In words, the default first. Empty when a roll is asked for."""
    question, book = asking.question, asking.state.book
    return [term(book, option) for option in question.options] if isinstance(question, Choice) else []


def prompt_of(asking: Asking) -> str:
    question, state = asking.question, asking.state
    if isinstance(question, Choice):
        options = ", ".join(f"{n} {option}" for n, option in enumerate(options_of(asking), 1))
        who, foe = label(state, question.who), label(state, question.target)
        if question.purpose == FATAL_BLOW and question.who == question.target:
            return _("{who} is about to DIE: {options}").format(who=who, options=options)
        if question.purpose == FATAL_BLOW:
            return _("{who} is about to KILL {target}: {options}").format(
                who=who, target=foe, options=options
            )
        if question.purpose == DEFENCE_OR_SPELL:
            return _("{target} → {who}, whose defence would cost a spell: {options}").format(
                who=who, target=foe, options=options
            )
        return f"{foe} → {who}: {options}" if question.target else f"{who}: {options}"
    so_far = " · " + _("{faces} so far, roll again").format(faces=list(asking.faces)) if asking.faces else ""
    return roll_in_words(state, question) + so_far


def roll_in_words(state: State, question: Question) -> str:
    who = label(state, question.who) if question.who else term(state.book, question.side or "gm")
    terms = sum_of(state.book, question.terms, of=state.creatures.get(question.who))
    return f"{who}, {term(state.book, question.purpose)}: {question.dice}{terms}"


def takes_one_key(asking: Asking) -> bool:
    """A choice does, and one die of up to ten sides."""
    question = asking.question
    return isinstance(question, Choice) or (question.dice.count == 1 and question.dice.sides <= 10)


def one_by_one(asking: Asking, text: str) -> list[str]:
    """The answers in a line that has one for each of several rolls. Any other line is one answer."""
    words, due = text.replace(",", " ").split(), [asking.question, *asking.then]
    if not asking.then or not all(isinstance(each, Question) and each.dice.count == 1 for each in due):
        return [text]
    for word in words:
        if not due or not isinstance(question := due[0], Question) or word == "=":
            return [text]
        due = due if question.dice.open and as_digits(word) == str(question.dice.sides) else due[1:]
    return words or [text]


def read_choice(choice: Choice, shown: list[str], text: str) -> str:
    typed = fold(as_digits(text)) if len(text.strip()) == 1 else fold(text)
    for number, (option, words) in enumerate(zip(choice.options, shown, strict=True), 1):
        if typed == str(number) or any(word.startswith(typed) for word in (option, *fold(words).split())):
            return option
    raise Refusal("command.unfit", text=text, what=", ".join(shown))


def read_roll(question: Question, so_far: tuple[int, ...], text: str) -> Told | tuple[int, ...] | None:
    """The sum of the faces; the faces so far, if an open die goes on; None for the console to roll."""
    dice = question.dice
    words = re.sub(r"=\s+", "=", text).replace(",", " ").split()
    given = [read_told(word) for word in words] or [None]
    if len(given) == 1 and (given[0] is None or given[0].announced):
        told = given[0] or (Told(sum(so_far) + sum(dice.throw(Random()))) if so_far else None)
    else:
        faces = (*so_far, *_faces(question, given, bool(so_far)))
        if dice.open and dice.count == 1 and faces[-1] > 0 and faces[-1] % dice.sides == 0:
            return faces
        told = Told(sum(faces))
    return told and Told(told.answer(question).natural)


def _faces(question: Question, given: list[Told | None], goes_on: bool) -> list[int]:
    """One number is a sum. Several are the faces, and each must fit its die."""
    dice, die = question.dice, question._replace(dice=Dice(1, question.dice.sides))
    if any(told is None or told.announced for told in given):
        raise Refusal("dice.one_total")
    numbers = [told for told in given if told]
    if len(numbers) == 1 and not goes_on:
        return [numbers[0].number]
    faces = [told.answer(die).natural for told in numbers]
    last_faces = [face for face in faces if not (dice.open and face == dice.sides)]
    if len(last_faces) > dice.count or (not dice.open and len(faces) < dice.count):
        raise Refusal("dice.face_count", dice=str(dice))
    return sorted(faces, reverse=True)
