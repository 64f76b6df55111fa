"""The party's own record of clues, debts and quests, and pages that the GM shows to the players."""

from typing import Literal

from attrs import evolve, frozen

from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.state import Part, State
from engine.core.table import Command, Table
from engine.secrecy.secrets import Veiled

Heading = Literal["quest", "clue", "debt"]


@frozen
class Point:
    heading: Heading
    text: str
    struck: bool = False


@frozen
class PartyRecord(Part):
    tag = "party-record"
    points: tuple[Point, ...] = ()

    @property
    def open(self) -> list[Point]:
        return [point for point in self.points if not point.struck]


@frozen
class Recorded(Event):
    tag = "recorded"
    heading: Heading
    text: str

    def apply(self, state: State) -> State:
        return state.with_part(PartyRecord((*state.part(PartyRecord).points, Point(self.heading, self.text))))


@frozen
class Settled(Event):
    tag = "record-struck"
    text: str

    def apply(self, state: State) -> State:
        points = (
            evolve(p, struck=True) if p.text == self.text else p for p in state.part(PartyRecord).points
        )
        return state.with_part(PartyRecord(tuple(points)))


@frozen
class PageShown(Event):
    tag = "page-shown"
    title: str
    lines: tuple[str, ...]


@frozen
class AddToRecord(Command):
    heading: Heading
    text: str

    def run(self, table: Table) -> None:
        _refuse_in_secret(table)
        table.emit(Recorded(self.heading, self.text))


@frozen
class Settle(Command):
    text: str

    def run(self, table: Table) -> None:
        _refuse_in_secret(table)
        table.emit(Settled(self.text))


@frozen
class ShowPage(Command):
    title: str
    lines: tuple[str, ...]

    def run(self, table: Table) -> None:
        table.emit(PageShown(self.title, self.lines))


def _refuse_in_secret(table: Table) -> None:
    if any(isinstance(event, Veiled) for event in table.events):
        raise Refusal("record.public")
