"""What is on the table, as rows for the GM's data folder, and which of its rows a session has taken in."""

from collections.abc import Iterable, Set
from itertools import pairwise

from attrs import evolve, frozen

from engine.board.board import Board
from engine.board.hexes import DIRECTIONS
from engine.core.charts import Rulebook
from engine.core.events import Event, Rolled
from engine.core.refusal import Refusal
from engine.core.sheets import Monster, Sheet
from engine.core.spelling import fold
from engine.core.state import Creature, Part, State
from engine.creatures.library import called, sheets_by_spelling
from engine.creatures.outfit import written_sheet
from engine.creatures.roster import Joined
from engine.encounters.prepared import Direction, Encounter, Group


def rolled_hp(events: Iterable[Event]) -> set[tuple[int, int | None]]:
    """Who joined with hp that the dice gave, and how many."""
    return {
        (event.who, event.sheet.hp)
        for before, event in pairwise(events)
        if isinstance(event, Joined) and isinstance(before, Rolled) and before.purpose == "hp"
    }


def kept_sheet(
    book: Rulebook, creature: Creature, rolled: Set[tuple[int, int | None]], name: str = ""
) -> Sheet:
    """Hp that were rolled will be rolled again. Those that the GM gave stay."""
    sheet = written_sheet(book, creature)
    sheet = evolve(sheet, hp=None) if (creature.id, sheet.hp) in rolled else sheet
    return evolve(sheet, name=name, cs="", aliases=()) if name else sheet


def _group(sheet: Sheet, book: Rulebook) -> Group:
    """By name if the book has this very sheet, and otherwise whole."""
    known = sheets_by_spelling(book).get(fold(sheet.name))
    if known and sheet in (evolve(called(known, czech), hp=sheet.hp or known.hp) for czech in (False, True)):
        return Group(name=known.name, hp=None if sheet.hp == known.hp else sheet.hp)
    return Group(sheet=sheet) if isinstance(sheet, Monster) else Group(name=sheet.name)


def _direction(facing: int) -> Direction:
    direction: Direction = DIRECTIONS[facing]  # type: ignore[assignment]
    return direction


def present_encounter(
    state: State, name: str, rolled: Set[tuple[int, int | None]], book: Rulebook
) -> Encounter:
    """Everybody who is not of the party, unhurt, and the map. `book` is the one that it will be read with."""
    board, groups = state.part(Board), list[Group]()
    board = board if board.floor is None else Board()  # A dungeon is kept in its own file.
    others = [c for c in state.creatures.values() if c.side != "party" and c.present]
    if not others:
        raise Refusal("encounter.empty_table")
    for creature in others:
        token = board.tokens.get(creature.id)
        group = evolve(
            _group(kept_sheet(state.book, creature, rolled), book),
            hidden=creature.hidden,
            side=creature.side,
            at=(token.at,) if token else (),
            facing=_direction(token.facing) if token else None,
        )
        last = groups[-1] if groups else None
        if last and evolve(last, count=1, at=group.at) == group and set(group.at).isdisjoint(last.at):
            groups[-1] = evolve(last, count=last.count + 1, at=last.at + group.at)
        else:
            groups.append(group)
    party = [
        board.tokens[c.id] for c in state.creatures.values() if c.side == "party" and c.id in board.tokens
    ]
    return Encounter(
        name=name,
        creatures=tuple(groups),
        map=(board.columns, board.rows) if board.columns else (),
        walls=tuple(sorted(board.walls)),
        party_at=tuple(dict.fromkeys(token.at for token in party)),
        party_facing=_direction(party[0].facing) if party else None,
    )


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
