"""`because TEXT`, at the end of a line."""

import re
from collections.abc import Callable
from typing import Any

from attrs import frozen

from app.commands.grammar import DICE, FORCE, Kind, Match, Option, Scene, Word
from app.commands.kinds import said_in_quotes
from app.text.language import N_
from engine.core.rolling import Because
from engine.core.spelling import printable
from engine.core.table import Command


@frozen
class Reason(Kind):
    """The rest of the line, but for real dice and a `force` after it."""

    label: str = N_("reason")

    def read(self, scene: Scene, at: int) -> Match | None:
        tokens = scene.tokens
        end = closing = len(tokens) - (scene.word(len(tokens) - 1) in FORCE.folded)
        while end > at and re.fullmatch(r"=?[-+]?\d*|,", scene.word(end - 1) or "x"):
            end -= 1
        end = end - 1 if at < end - 1 < closing - 1 and scene.word(end - 1) in DICE.folded else closing
        end -= end < closing and end - 1 > at and scene.word(end - 1) in FORCE.folded
        if end <= at:
            return None
        whole = scene.line[tokens[at].start : tokens[end].start if end < len(tokens) else None]
        text = printable(tokens[at].text if end == at + 1 else whole)
        return Match(text, end, said_in_quotes(text), free_text=not tokens[end - 1].quoted)


BECAUSE = Option("reason", Word("because", "protože"), Reason())


def with_reason(make: Callable[..., Command]) -> Callable[..., Command]:
    def made(reason: str = "", **values: Any) -> Command:
        return Because(make(**values), reason) if reason else make(**values)

    return made
