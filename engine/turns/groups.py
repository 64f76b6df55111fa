"""Parts of a fight that roll initiative among themselves."""

from attrs import frozen

from engine.core.events import Event
from engine.core.state import State
from engine.core.table import Command, Table


@frozen
class Grouped(Event):
    tag = "grouped"
    who: int
    group: int

    def apply(self, state: State) -> State:
        return state.change(self.who, group=self.group)


@frozen
class Group(Command):
    """From the next round on, these roll initiative among themselves. Group 0 is the main fight."""

    targets: tuple[int, ...]
    group: int

    def run(self, table: Table) -> None:
        for who in self.targets:
            table.emit(Grouped(who, self.group))
