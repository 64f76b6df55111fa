"""A prepared encounter: who waits where, on what map."""

from collections.abc import Iterable, Iterator
from typing import Literal

from attrs import evolve, field, frozen

from engine.board.board import Board
from engine.board.hexes import Hex
from engine.core import limits
from engine.core.charts import Chart, Row, Rulebook, checks
from engine.core.dice import Dice
from engine.core.purposes import AMOUNT_ROLL, Purpose
from engine.core.refusal import Refusal
from engine.core.schema import spec
from engine.core.sheets import Monster
from engine.core.state import Side
from engine.core.table import Table

Direction = Literal["east", "northeast", "northwest", "west", "southwest", "southeast"]
OPTION_ROLL = Purpose("which of them", "kdo z nich", is_an_attempt=False)


@frozen(kw_only=True)
class Group:
    """Like creatures that join together."""

    name: str = field(default="", metadata=spec(of="monster character"))
    sheet: Monster | None = None
    """In place of a name, a monster that only this encounter has."""
    count: int = field(default=1, metadata=spec(low=1, high=limits.CREATURES))
    dice: Dice | None = None
    """Its count is rolled with these."""
    option: tuple[int, ...] = field(default=(), metadata=spec(low=1, high=100))
    """`[2, 3]`: it is the second of three options that follow each other, of which a roll picks one."""
    hidden: bool = False
    side: Side = "enemy"
    hp: int | None = field(default=None, metadata=spec(low=1))
    at: tuple[Hex, ...] = ()
    """A hex each. Those that are left over spread out from the last."""
    facing: Direction | None = None


@frozen(kw_only=True)
class Encounter(Row):
    creatures: tuple[Group, ...]
    map: tuple[int, ...] = field(default=(), metadata=spec(low=1))
    """Columns and rows."""
    walls: tuple[Hex, ...] = ()
    party_at: tuple[Hex, ...] = ()
    party_facing: Direction | None = None
    notes: str = ""
    treasure: str = ""
    """It becomes loot when a fight ends with none of its enemies left."""


def are_settled(groups: Iterable[Group]) -> bool:
    """Whether it is known without a roll who is there."""
    return not any(group.dice or group.option for group in groups)


def settled(table: Table, groups: Iterable[Group]) -> Iterator[Group]:
    """Roll which of their options are there, and how many of each."""
    chosen, last = 0, (0, 0)
    for group in groups:
        number, among = (group.option[0], group.option[-1]) if group.option else (0, 0)
        if among and (number < last[0] or among != last[1]):
            chosen = table.roll(OPTION_ROLL, Dice(1, among)).total if among > 1 else 1
        last = number, among
        if number in (0, chosen):
            count = max(1, table.amount(AMOUNT_ROLL, group.dice)) if group.dice else group.count
            count = min(count, limits.CREATURES)
            yield evolve(group, count=count, dice=None, option=(), at=group.at[:count])


ENCOUNTERS = Chart("encounter", Encounter)


@checks(Encounter)
def _check_creatures(row: Encounter, book: Rulebook) -> Encounter:
    if not row.creatures or any(bool(group.name) == bool(group.sheet) for group in row.creatures):
        raise Refusal("encounter.nobody", key="creatures")
    if sum(group.count for group in row.creatures) > limits.CREATURES:
        raise Refusal("roster.full", key="creatures", limit=limits.CREATURES)
    if any(len(group.at) > group.count and not group.dice for group in row.creatures):
        raise Refusal("encounter.spare_hexes", key="at")
    return row


@checks(Encounter)
def _check_map(row: Encounter, book: Rulebook) -> Encounter:
    if len(row.map) not in (0, 2):
        raise Refusal("content.wrong_count", key="map", count=2)
    columns, rows = row.map or (0, 0)
    if columns > limits.MAP_COLUMNS or rows > limits.MAP_ROWS:
        raise Refusal("map.too_large", key="map", columns=limits.MAP_COLUMNS, rows=limits.MAP_ROWS)
    board, places = Board(columns, rows), tuple(at for group in row.creatures for at in group.at)
    for key, hexes in (("walls", row.walls), ("at", places), ("party_at", row.party_at)):
        for at in hexes:
            if not row.map:
                raise Refusal("encounter.no_map", key=key)
            if at not in board:
                raise Refusal("map.outside", key=key, text=str(at), last=str(Hex(columns - 1, rows - 1)))
            if key != "walls" and at in row.walls:
                raise Refusal("map.wall", key=key, text=str(at))
    return row
