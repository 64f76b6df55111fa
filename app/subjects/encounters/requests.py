"""Requests that prepare a fight: looking into the bestiary, importing, and keeping things for good."""

from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, frozen

from app.commands.names import Named, best
from app.commands.requests import Answered, Done, OpenSession, Outcome, Request
from app.subjects.encounters.stat_block import describe, summary
from app.text.glossary import row_name
from app.text.lines import Line, Span, text_line
from content import folder
from content.files import checksum_of
from content.mistakes import placed
from content.needs import Entry, own_namesakes
from content.rows import changed
from engine.core.charts import Row
from engine.core.events import Noticed
from engine.core.refusal import Refusal
from engine.core.ruleset import Record
from engine.core.sheets import CHARACTERS, MONSTERS, Monster
from engine.core.spelling import fold, nearest, printable
from engine.core.table import Command
from engine.creatures.library import known_sheets
from engine.encounters.keeping import kept_sheet, present_encounter, rolled_hp
from engine.encounters.prepared import ENCOUNTERS
from engine.places.rereading import ReadDocument


def _rolled(session: OpenSession) -> set[tuple[int, int | None]]:
    return rolled_hp(event for entry in session.history.entries for event in entry.events)


def keep_rows(session: OpenSession, entries: Sequence[Entry], replace: bool, line: str) -> Done:
    """Write rows into the data folder, and take them from there into this session too."""
    book = session.state.book
    paths = folder.keep([Entry(chart, changed(row, {}, book)) for chart, row in entries], book, replace)
    kept = Noticed("folder.kept", {"path": printable(str(paths[0].parent if paths[1:] else paths[0]))})
    return session.perform(Record((*folder.news(folder.read_folder(), session.state), kept)), line)


@frozen
class KeepCreature(Request):
    writes = True
    who: int
    name: str = ""
    replace: bool = False

    def serve(self, session: OpenSession, line: str) -> Outcome:
        state = session.state
        sheet = evolve(kept_sheet(state.book, state[self.who], _rolled(session), self.name), ours=False)
        chart = MONSTERS if isinstance(sheet, Monster) else CHARACTERS
        return keep_rows(session, [Entry(chart, sheet)], self.replace, line)


@frozen
class KeepRows(Request):
    """Whatever the GM has made or changed under one name: a class has rows in up to three charts."""

    writes = True
    key: str
    name: str = ""
    replace: bool = False

    def serve(self, session: OpenSession, line: str) -> Outcome:
        entries = own_namesakes(session.state.book, self.key)
        if not entries:
            raise Refusal("folder.built_in", item=self.key)
        if self.name:
            entries = [Entry(chart, evolve(row, name=self.name, cs="", aliases=())) for chart, row in entries]
        return keep_rows(session, entries, self.replace, line)


@frozen
class KeepEncounter(Request):
    writes = True
    name: str
    replace: bool = False

    def serve(self, session: OpenSession, line: str) -> Outcome:
        book = folder.read_folder().state.book
        encounter = present_encounter(session.state, self.name, _rolled(session), book)
        return keep_rows(session, [Entry(ENCOUNTERS, encounter)], self.replace, line)


@frozen
class Import(Request):
    """Reads a file into the session's bestiary and tables."""

    writes = True
    path: str
    surely: bool = False
    """It is known to be an adventure."""

    def serve(self, session: OpenSession, line: str) -> Outcome:
        from app.subjects.encounters import adventures, importing  # Slow to import, and seldom needed.

        state, path = session.state, Path(self.path).expanduser()
        if dungeon := adventures.import_dungeon(state, path, self.surely):
            record: Command = ReadDocument(dungeon.record, str(path.absolute()), checksum_of(path))
            warnings = [dungeon.found, *dungeon.warnings]
        else:
            harvest = importing.import_file(state, path)
            with placed(file=self.path):
                record, warnings = importing.loading(harvest), importing.warnings(state, harvest)
        done = session.perform(record, line)
        said = [Line((Span(text, "warning"),), "detail") for text in warnings]
        return Done(done.number, [*done.lines, *said])


@frozen
class LookUp(Request):
    """The stat block of the one thing that a name means, or else a list."""

    search: str = ""

    def serve(self, session: OpenSession, line: str) -> Outcome:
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
    def serve(self, session: OpenSession, line: str) -> Outcome:
        rows = session.state.book[ENCOUNTERS].values()
        return Answered([text_line(f"{row_name(row)}: {summary(session.state, row)}") for row in rows])
