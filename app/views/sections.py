"""Where a subject adds to a creature's row and sheet, and to the status bar."""

from collections.abc import Callable, Iterable

from app.text.lines import Line, Span
from engine.core.state import Creature, State

Section = Callable[[State, Creature], Iterable[Line]]
Badges = Callable[[State, Creature], Iterable[Span]]
Status = Callable[[State], Iterable[Span]]

SECTIONS: list[tuple[int, Section]] = []
BADGES: list[Badges] = []
STATUS: list[Status] = []


def section(position: int) -> Callable[[Section], Section]:
    """Lines on the sheet. Those of combat stand at 10 to 40."""

    def register(lines: Section) -> Section:
        SECTIONS.append((position, lines))
        SECTIONS.sort(key=lambda pair: pair[0])
        return lines

    return register


def badges(notes: Badges) -> Badges:
    """A word or two on the creature's row, such as `bleeds k6`."""
    BADGES.append(notes)
    return notes


def status(notes: Status) -> Status:
    """A word or two beside the clock."""
    STATUS.append(notes)
    return notes


def entry(name: str, text: str) -> Line:
    """A line of the sheet."""
    return Line((Span(f"{name} ", "dim"), Span(text)))


def sheet_lines(state: State, creature: Creature) -> list[Line]:
    return [line for _position, lines in SECTIONS for line in lines(state, creature)]
