"""Actions whose outcome is the GM's to judge: the console only pays for them. And what is intended."""

from attrs import frozen

from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.schema import Who
from engine.core.state import State
from engine.core.table import Command, Table
from engine.turns.budget import Act, check_able, spend


@frozen
class Did(Event):
    tag = "did"
    who: Who
    task: str
    text: str = ""
    target: Who = 0


@reaction
def task_done(table: Table, who: int, task: str) -> None: ...


@frozen
class Task(Command):
    """With no act, it is immediate."""

    actor: int
    task: str
    act: Act | None
    text: str = ""

    def run(self, table: Table) -> None:
        if self.act:
            spend(table, self.actor, self.act)
        else:
            check_able(table, self.actor, Act.HOLD)
        table.emit(Did(self.actor, self.task, self.text))
        task_done(table, self.actor, self.task)


@frozen
class Intended(Event):
    tag = "intended"
    who: Who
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
