"""Requests that prepare a fight: looking into the bestiary, importing, and keeping things for good."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import evolve

from app.commands.names import Named, best
from app.commands.requests import Answered, Done, Outcome, Request
from app.log.lines import Line, Span, plain
from app.words.glossary import row_name
from content import folder
from content.rows import changed
from content.values import placed
from engine.book import Chart, Row
from engine.creatures.sheets import CHARACTERS, MONSTERS, Monster
from engine.encounters.keeping import kept_sheet, present_encounter, rolled_hp
from engine.encounters.library import known_sheets
from engine.encounters.prepared import ENCOUNTERS
from engine.events import Noticed
from engine.records import frozen
from engine.refusal import Refusal
from engine.ruleset import Record
from engine.spelling import fold, nearest, printable

if TYPE_CHECKING:
    from app.session import Session


def _rolled(session: "Session") -> set[tuple[int, int | None]]:
    return rolled_hp(event for entry in session.history.entries for event in entry.events)


def keep_rows(session: "Session", chart: Chart[Any], rows: Sequence[Row], replace: bool, line: str) -> Done:
    """Write rows into the data folder, and take them from there into this session too."""
    paths = folder.keep(chart, [changed(row, {}, session.state.book) for row in rows], replace)
    kept = Noticed("folder.kept", {"path": printable(str(paths[0].parent if paths[1:] else paths[0]))})
    return session.perform(Record((*folder.news(folder.read_folder(), session.state), kept)), line)


@frozen
class KeepCreature(Request):
    who: int
    name: str = ""
    replace: bool = False

    def serve(self, session: "Session", line: str) -> Outcome:
        sheet = evolve(kept_sheet(session.state[self.who], _rolled(session), self.name), ours=False)
        chart = MONSTERS if isinstance(sheet, Monster) else CHARACTERS
        return keep_rows(session, chart, [sheet], self.replace, line)


@frozen
class KeepEncounter(Request):
    name: str
    replace: bool = False

    def serve(self, session: "Session", line: str) -> Outcome:
        book = folder.read_folder().state.book
        encounter = present_encounter(session.state, self.name, _rolled(session), book)
        return keep_rows(session, ENCOUNTERS, [encounter], self.replace, line)


@frozen
class Import(Request):
    """Reads a file into the session's bestiary and tables."""

    path: str

    def serve(self, session: "Session", line: str) -> Outcome:
        from app.importing import import_file, loading, warnings  # Slow to import, and seldom needed.

        harvest = import_file(session.state, Path(self.path).expanduser())
        with placed(file=self.path):
            record = loading(harvest)
        done = session.perform(record, line)
        said = [Line((Span(text, "warning"),), "detail") for text in warnings(session.state, harvest)]
        return Done(done.number, [*done.lines, *said])


@frozen
class LookUp(Request):
    """The stat block of the one thing that a name means, or else a list."""

    search: str = ""

    def serve(self, session: "Session", line: str) -> Outcome:
        from app.views.stat_block import describe, summary  # Views are not needed to play a script.

        state = session.state
        rows: list[Row] = [*known_sheets(state), *state.book[ENCOUNTERS].values()]
        names = [Named(spelling, row, row.name) for row in rows for spelling in row.spellings]
        if self.search:
            within = [row for row in rows if fold(self.search) in fold(" ".join(row.spellings))]
            rows = [name.value for name in best(self.search, names, loosest=0)] or within
        if not rows:
            near = nearest(self.search, (name.spelling for name in names))
            raise Refusal("encounter.not_found", text=self.search, nearest=near)
        if len(rows) == 1:
            return Answered(describe(state, rows[0]))
        return Answered(
            [Line((Span(f"{row_name(row)}: ", "strong"), Span(summary(state, row)))) for row in rows]
        )


@frozen
class ListEncounters(Request):
    def serve(self, session: "Session", line: str) -> Outcome:
        from app.views.stat_block import summary

        rows = session.state.book[ENCOUNTERS].values()
        return Answered([plain(f"{row_name(row)}: {summary(session.state, row)}") for row in rows])
