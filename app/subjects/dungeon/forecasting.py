"""How a party would fare in each room of a dungeon."""

from collections.abc import Iterator
from random import Random

from attrs import evolve
from rich.cells import set_cell_size

from app.subjects.encounters.stat_block import summary
from app.subjects.odds.wording import percent
from app.text.glossary import decimal, explain, row_name
from app.text.language import _
from app.views.key import room_title
from engine.board.board import Board
from engine.core.answers import TableAnswers
from engine.core.refusal import Refusal
from engine.core.sheets import CHARACTERS
from engine.core.state import State
from engine.core.table import Together
from engine.creatures.roster import Add
from engine.dungeon.fights import encounter_in
from engine.dungeon.formation import party_of
from engine.dungeon.key import DUNGEONS
from engine.dungeon.layout import layouts_of
from engine.dungeon.memory import Delving
from engine.encounters.prepared import ENCOUNTERS, Encounter
from engine.odds.fights import Matchup, play_out
from engine.odds.figures import Figures, mean
from engine.rules import decide

_ROOM, _FIGURE = 26, 9
"""The columns' widths."""


def with_characters(state: State) -> State:
    """All those of its book, at the table."""
    joining = Together(tuple(map(Add, state.book[CHARACTERS].values())))
    return decide(state, joining, TableAnswers(Random(0))).state


def _forecast(state: State, encounter: Encounter, fights: int) -> Figures:
    book = state.book.with_rows(ENCOUNTERS, {encounter.name: encounter})
    plan, figures = Matchup(evolve(state, book=book), 0, encounter.name), Figures()
    plan.check()
    figures.add(play_out(plan, number) for number in range(fights))
    return figures


def _row(first: str, figures: tuple[str, ...], last: str) -> str:
    return set_cell_size(first, _ROOM) + "".join(each.rjust(_FIGURE) for each in figures) + f"  {last}"


def dungeon_report(state: State, name: str, fights: int) -> Iterator[str]:
    """Line by line, as each room is played."""
    state = state.with_part(Delving()).with_part(Board())
    title, party = row_name(state.book[DUNGEONS][name]), ", ".join(c.label for c in party_of(state))
    if not party:
        yield _("{name}: add --party FILE for a forecast of each room's fight.").format(name=title)
        return
    yield _("{name}, for {party}. Each room is fought {n} times, by itself.").format(
        name=title, party=party, n=fights
    )
    yield _row("", (_("wins"), _("death"), _("hp lost"), _("rounds")), "").rstrip()
    for layout in layouts_of(state.book, name):
        for room in layout.rooms.values():
            if not (encounter := encounter_in(layout, room.number)):
                continue
            try:
                figures = _forecast(state, encounter, fights)
            except Refusal as refusal:
                yield _row(room_title(room), (), explain(state, refusal))
                continue
            chances = (percent(chance.value, 0) for chance in (figures.chance_of("won"), figures.death))
            means = (decimal(mean(counts).value) for counts in (figures.hp_lost, figures.rounds))
            yield _row(room_title(room), (*chances, *means), summary(state, encounter))
