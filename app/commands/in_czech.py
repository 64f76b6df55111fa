"""A line that has English words in it, spelled out in Czech."""

from app.commands.grammar import DICE, tokenize
from app.commands.parser import read_line
from app.commands.plain_lines import leading_verb
from engine.core.spelling import fold
from engine.core.state import State


def _words(line: str) -> set[str]:
    return {word for token in tokenize(line) for word in fold(token.text).split()}


def with_a_czech_verb(state: State, line: str) -> str:
    """The line with its verb in Czech, for one that cannot be read in the state in which it was played."""
    tokens = tokenize(line)
    verb, length = leading_verb(tokens, state)
    if not verb or tokens[0].word not in verb.name.split():
        return line
    return " ".join([verb.word.said.czech, *([line[tokens[length].start :]] if tokens[length:] else [])])


def in_czech(state: State, line: str) -> str:
    """A line that is in Czech stays as it was typed. Of one that cannot be read, only the verb changes."""
    reading = read_line(line, state)
    if reading.refusal:
        return with_a_czech_verb(state, line)
    czech = " ".join(part.czech or part.english for part in reading.said)
    if reading.dice is not None:
        czech = " ".join([czech, DICE.said.czech, *reading.dice_said])
    only_english = _words(f"{reading.english} {DICE.said.english}") - _words(czech)
    return czech if only_english & _words(line) else line
