"""Lines between a player and the GM. They change nothing: the GM rules on them with other commands."""

from typing import Literal

from attrs import frozen

from engine.core.events import Event
from engine.core.schema import Who
from engine.core.table import Command, Table

Manner = Literal["declare", "confide", "whisper"]
"""To the GM before everybody, to the GM alone, and from the GM to one player."""


@frozen
class MessageSent(Event):
    tag = "message"
    who: Who
    manner: Manner
    text: str


@frozen
class SendMessage(Command):
    manner: Manner
    who: int
    text: str

    def run(self, table: Table) -> None:
        table.emit(MessageSent(self.who, self.manner, self.text))
