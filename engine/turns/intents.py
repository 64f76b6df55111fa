"""What a creature means to do."""

from attrs import frozen

from engine.core.events import Event
from engine.core.state import State
from engine.core.table import Command, Table


@frozen
class Intended(Event):
    tag = "intended"
    who: int
    text: str

    def apply(self, state: State) -> State:
        return state.change(self.who, intent=self.text)


@frozen
class Intend(Command):
    """A note of what somebody means to do, kept until the end of their next turn."""

    targets: tuple[int, ...]
    text: str

    def run(self, table: Table) -> None:
        for who in self.targets:
            table.emit(Intended(who, self.text))
