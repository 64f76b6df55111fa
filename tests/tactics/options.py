"""What a creature may do now, each with its line and its words."""

from typing import NamedTuple

from app.subjects.command_lines import line_of
from app.subjects.tactics.wording import deed_in_words
from engine.core.state import State
from engine.core.table import Command
from engine.tactics.options import allowed


class Option(NamedTuple):
    verb: str
    """In English, such as `attack`, `cast` or `walk`; for grouping."""
    line: str
    """What a GM would type for it."""
    text: str
    """In the viewer's language, without the creature's own name."""
    command: Command


def options(view: State, who: int) -> list[Option]:
    """All that the rules would accept from this creature without `force`.

    It names nobody who is not in `view`, so pass one without what the viewer must not know, such as
    `engine.tactics.knowledge.view_of(state, who)`.
    """
    lines = ((line_of(view, command), command) for command in allowed(view, who))
    return [Option(line.split()[0], line, deed_in_words(view, command), command) for line, command in lines]
