"""The lines that a refusal offers in place of the one that was refused."""

from collections.abc import Iterator
from itertools import islice

from app.commands.grammar import quoted
from app.commands.parser import read_line
from app.commands.plain_lines import Reading
from app.commands.requests import Refused
from app.subjects.command_lines import line_of
from app.text.language import either
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Command
from engine.tactics.ways_round import ways_round

_MOST = 5
Lines = tuple[str, ...]
"""They are played as one entry."""


def _respelled(state: State, line: str, refusal: Refusal) -> Iterator[Lines]:
    """With the word at fault replaced by each that it may have meant."""
    details = refusal.details
    typed = str(details.get("text") or details.get("item") or "")
    meant = str(details.get("nearest") or details.get("matches") or "").split(", ")
    for each in filter(None, meant) if typed and typed in line else ():
        for spelling in (each, quoted(each)):
            if not read_line(other := line.replace(typed, spelling, 1), state).refusal:
                yield (other,)
                break


def _round_a_rule(state: State, reading: Reading, refusal: Refusal) -> Iterator[Lines]:
    if isinstance(reading.order, Command):
        for commands in ways_round(state, reading.order, refusal):
            *first, last = (line_of(state, command) for command in commands)
            keeps_its_dice = type(commands[-1]) is type(reading.order)
            yield *first, reading.closing(last) if keeps_its_dice else last


def ways_out(state: State, line: str, refused: Refused) -> list[Lines]:
    """The likeliest first, and `force` last."""
    reading = read_line(line, state)
    readings: list[Lines] = [(each.closing(each.english),) for each in reading.alternatives]
    found = readings or [
        *_respelled(state, line, refused.refusal),
        *islice(_round_a_rule(state, reading, refused.refusal), _MOST),
    ]
    forced = [(f"{line} {either('force', 'vynuť')}",)] if refused.forceable else []
    return [*found[:_MOST], *forced]
