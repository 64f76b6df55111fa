"""Where a subject adds to a creature's row and sheet, and to the status bar."""

from bisect import insort
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from app.text.lines import Line, Span
from engine.core.state import Creature, State

Section = Callable[[State, Creature], Iterable[Line]]
Badges = Callable[[State, Creature], Iterable[Span]]
Status = Callable[[State], Iterable[Span]]

T = TypeVar("T", bound=Callable[..., object])


class Contributions(Generic[T]):
    """As a decorator, it takes the position at which a subject's contribution stands."""

    def __init__(self) -> None:
        self._placed: list[tuple[int, str, T]] = []

    def __call__(self, position: int) -> Callable[[T], T]:
        def register(contribution: T) -> T:
            insort(self._placed, (position, contribution.__module__, contribution), key=lambda each: each[:2])
            return contribution

        return register

    def __iter__(self) -> Iterator[T]:
        return (contribution for _position, _module, contribution in self._placed)


section = Contributions[Section]()
"""Lines on the sheet. Those of health and arms stand at 10 to 40."""
badges = Contributions[Badges]()
"""A word or two on the creature's row, such as `bleeds k6`."""
status = Contributions[Status]()
"""A word or two beside the clock."""


def sheet_lines(state: State, creature: Creature) -> list[Line]:
    return [line for lines in section for line in lines(state, creature)]
