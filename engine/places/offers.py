"""What a table's row or a room's prose names. It comes to the table only when the GM accepts it."""

import re
from collections.abc import Iterator

from attrs import evolve, frozen

from engine.board.hexes import Hex
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.purposes import AMOUNT_ROLL, Purpose
from engine.core.refusal import Refusal
from engine.core.state import Part, State
from engine.core.table import Command, Table
from engine.creatures.library import called
from engine.creatures.roster import Add
from engine.dungeon.memory import RoomMarked, layout_if_any, memory_of, site_of
from engine.dungeon.residents import bring
from engine.encounters.bringing import gathering, sheet_of
from engine.encounters.prepared import Group, settled
from engine.encounters.treasure import TreasureGuarded, make_loot
from engine.places.rows import TABLES, RandomTable, TableRow

TABLE_ROLL = Purpose("random table", "náhodná tabulka")
DICE_IN_A_TEXT = re.compile(r"(?<!\w)\d{0,2}[kd](?:\d{1,3}|%)(?:[+-]\d{1,3}(?!\w))?(?:[x×]\d{1,4})?(?!\w)")
_DIGITS = Dice(1, 66)
_DEEPEST = 8
"""So many tables may lead one to another."""


@frozen
class Offer(Part):
    tag = "offer"
    is_carried_over = False
    creatures: tuple[Group, ...] = ()
    things: str = ""
    clock: int = 0
    """It lapses as time passes."""


@frozen
class TableRolled(Event):
    tag = "table-rolled"
    table: str
    number: int
    text: str = ""
    text_cs: str = ""


@frozen
class Offered(Event):
    """With nothing, the last offer has been taken."""

    tag = "offered"
    creatures: tuple[Group, ...] = ()
    things: str = ""

    def apply(self, state: State) -> State:
        return state.with_part(Offer(self.creatures, self.things, state.clock))


def _face(table: Table, die: Dice) -> int:
    if die != _DIGITS:
        return table.roll(TABLE_ROLL, die).total
    tens, units = (table.roll(TABLE_ROLL, Dice(1, 6)).total for _ in range(2))
    return 10 * tens + units


def _with_numbers(text: str, numbers: list[int]) -> str:
    rolled = iter(numbers)
    return DICE_IN_A_TEXT.sub(lambda dice: str(next(rolled, dice[0])), text)


def roll_on(table: Table, chart: RandomTable) -> Iterator[TableRow]:
    """Its row, and those of the tables that it leads to, with the dice in them rolled."""
    for _ in range(_DEEPEST):
        face = _face(table, chart.die)
        row = next((row for row in chart.rows if face in row.faces), TableRow(faces=()))
        dice = [] if row.table else DICE_IN_A_TEXT.findall(row.text or row.text_cs)
        numbers = [max(0, table.amount(AMOUNT_ROLL, Dice.parse(each))) for each in dice]
        counts = (*row.counts, *[0] * len(row.creatures))
        groups = (
            evolve(group, count=max(1, numbers[n - 1]), dice=None) if 0 < n <= len(numbers) else group
            for group, n in zip(row.creatures, counts, strict=False)
        )
        text, text_cs = (_with_numbers(each, numbers) for each in (row.text, row.text_cs))
        table.emit(TableRolled(chart.name, face, text, text_cs))
        yield evolve(row, text=text, text_cs=text_cs, creatures=tuple(groups))
        if not (following := table.book.find(TABLES, row.table) if row.table else None):
            return
        chart = following
    raise Refusal("places.names_itself", item=chart.name)


def offer(table: Table, rows: list[TableRow]) -> None:
    creatures = tuple(group for row in rows for group in row.creatures)
    things = ", ".join(row.text for row in rows if row.things)
    if creatures or things or offer_now(table.state) != Offer():
        table.emit(Offered(creatures, things))


@frozen
class RollOn(Command):
    table: RandomTable

    def run(self, table: Table) -> None:
        offer(table, list(roll_on(table, self.table)))


def _of_the_room(state: State) -> Offer:
    layout, number = layout_if_any(state), site_of(state).room
    room = layout.rooms.get(number) if layout and number not in memory_of(state).rooms("accepted") else None
    return Offer(room.mentions, room.mentions_treasure) if room else Offer()


def _of_a_table(state: State) -> Offer | None:
    latest = state.part(Offer)
    return latest if latest.clock == state.clock and (latest.creatures or latest.things) else None


def offer_now(state: State) -> Offer:
    """The latest table's, or else that of the room's prose. It may be empty."""
    return _of_a_table(state) or _of_the_room(state)


@frozen
class Accept(Command):
    """Things that come with creatures are loot once those are beaten."""

    czech: bool = False

    def run(self, table: Table) -> None:
        state, offered, first = table.state, offer_now(table.state), table.state.last_id + 1
        if not (offered.creatures or offered.things):
            raise Refusal("places.no_offer")
        table.emit(Offered() if _of_a_table(state) else RoomMarked(site_of(state).room, "accepted"))
        layout, room = layout_if_any(state), site_of(state).room
        if offered.creatures:
            with gathering(table):
                self._bring(table, offered, layout.middle(room) if layout and layout.plan and room else None)
        joined = tuple(range(first, table.state.last_id + 1))
        if offered.things and joined:
            table.emit(TreasureGuarded(joined, offered.things))
        elif offered.things:
            make_loot(table, offered.things)

    def _bring(self, table: Table, offered: Offer, at: Hex | None) -> None:
        for group in settled(table, offered.creatures):
            if at:
                bring(table, [(at, group)] * group.count)
            else:
                Add(
                    called(sheet_of(table.book, group), self.czech), group.count, group.hidden, group.side
                ).run(table)
