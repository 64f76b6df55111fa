"""Which rows of the GM's data folder a session has already taken in."""

from attrs import frozen

from engine.core.events import Event
from engine.core.state import Part, State


@frozen
class OwnRows(Part):
    tag = "own-rows"
    marks: frozenset[str] = frozenset()
    """A checksum of each row as the folder last had it."""


@frozen
class OwnRowsSeen(Event):
    tag = "own-rows"
    marks: str

    def apply(self, state: State) -> State:
        return state.with_part(OwnRows(frozenset(self.marks.split())))
