"""Bringing a prepared encounter to the table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from attrs import evolve, frozen

from engine.board.board import Board, ChangeWalls, PlaceTokens, SizeMap
from engine.board.hexes import DIRECTIONS, Hex
from engine.core.charts import Rulebook
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import MONSTERS, Monster, Sheet
from engine.core.spelling import fold, nearest
from engine.core.table import Command, Table
from engine.creatures.library import called, sheets_by_spelling
from engine.creatures.roster import Add
from engine.encounters.prepared import ENCOUNTERS, Direction, Encounter, Group, settled
from engine.encounters.treasure import TreasureGuarded


@frozen
class Gathering(Event):
    """The events up to `Gathered` set a scene, and the log sums them up."""

    tag = "gathering"
    encounter: str = ""


@frozen
class Gathered(Event):
    tag = "gathered"
    who: tuple[Who, ...]


@contextmanager
def gathering(table: Table, encounter: str = "") -> Iterator[None]:
    before = table.state.creatures
    table.emit(Gathering(encounter))
    yield
    table.emit(Gathered(tuple(who for who in table.state.creatures if who not in before)))


def sheet_of(book: Rulebook, group: Group) -> Sheet:
    sheet = group.sheet or sheets_by_spelling(book)[fold(group.name)]
    if not isinstance(sheet, Monster):
        sheet = book[MONSTERS].get(group.name, sheet)
    return evolve(sheet, hp=group.hp) if group.hp else sheet


@frozen
class BringEncounter(Command):
    """Its map replaces the present one. Whoever is at the table stays, and no fight begins."""

    name: str
    czech: bool = False
    """Creatures with two names join under the Czech one."""

    def run(self, table: Table) -> None:
        encounter = table.book.find(ENCOUNTERS, self.name)
        if encounter is None:
            known = table.book.spelled(ENCOUNTERS)
            raise Refusal("content.unknown_value", text=self.name, nearest=nearest(self.name, known))
        first = table.state.last_id + 1
        with gathering(table, encounter.name):
            self._set_out(table, encounter)
        if encounter.treasure:
            table.emit(TreasureGuarded(tuple(range(first, table.state.last_id + 1)), encounter.treasure))

    def _set_out(self, table: Table, encounter: Encounter) -> None:
        party = [c.id for c in table.state.creatures.values() if c.side == "party" and c.present]
        if encounter.map:
            if table.state.part(Board).columns:
                SizeMap(0, 0).run(table)
            SizeMap(*encounter.map).run(table)
        if encounter.walls:
            ChangeWalls(encounter.walls, built=True).run(table)
        for group in settled(table, encounter.creatures):
            first = table.state.last_id + 1
            sheet = called(sheet_of(table.book, group), self.czech)
            Add(sheet, group.count, group.hidden, group.side).run(table)
            _place(table, range(first, first + group.count), group.at, group.facing)
        _place(table, party, encounter.party_at, encounter.party_facing)


def _place(table: Table, whos: Sequence[int], hexes: tuple[Hex, ...], facing: Direction | None) -> None:
    """One to a hex, and the rest around the last."""
    direction = DIRECTIONS.index(facing) if facing else None
    for number, at in enumerate(hexes[: len(whos)]):
        here = whos[number:] if number == len(hexes) - 1 else whos[number : number + 1]
        PlaceTokens(tuple(here), at, direction).run(table)
