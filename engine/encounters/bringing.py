"""Bringing a prepared encounter to the table."""

from collections.abc import Sequence

from attrs import evolve, frozen

from engine.board.board import Board, ChangeWalls, PlaceTokens, SizeMap
from engine.board.hexes import DIRECTIONS, Hex
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.core.sheets import MONSTERS, Monster, Sheet
from engine.core.spelling import fold, nearest
from engine.core.table import Command, Table
from engine.creatures.library import called, sheets_by_spelling
from engine.creatures.roster import Add
from engine.encounters.prepared import ENCOUNTERS, Direction, Group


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
        party = [c.id for c in table.state.creatures.values() if c.side == "party" and c.present]
        if encounter.map:
            if table.state.part(Board).columns:
                SizeMap(0, 0).run(table)
            SizeMap(*encounter.map).run(table)
        if encounter.walls:
            ChangeWalls(encounter.walls, built=True).run(table)
        for group in encounter.creatures:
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
