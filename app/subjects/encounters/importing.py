"""Importing, in words: for `drd import`, the `import` command and the console's paste screen."""

from collections.abc import Iterable
from pathlib import Path

from app.text.glossary import sentence
from app.text.language import _
from content.files import read_text
from content.importing.draft import Remark
from content.importing.reading import Harvest, Imported, read_rows
from content.mistakes import placed
from engine.core.refusal import Refusal
from engine.core.ruleset import Record, RowsLoaded
from engine.core.spelling import fold, printable
from engine.core.state import State


def import_text(state: State, text: str, unnamed: str = "", earlier: Iterable[Imported] = ()) -> Harvest:
    return read_rows(text, state.book, unnamed if fold(unnamed) else _("Monster"), _("attack"), earlier)


def name_from(path: Path) -> str:
    name = printable(path.stem.replace("_", " ").replace("-", " "))
    return name[:1].upper() + name[1:]


def import_file(state: State, path: Path, earlier: Iterable[Imported] = ()) -> Harvest:
    text = read_text(path)
    with placed(file=str(path)):
        return import_text(state, text, name_from(path), earlier)


def loading(harvest: Harvest) -> Record:
    """The command that brings the rows into a session. If there are none, the first block's refusal."""
    if not harvest.rows:
        why = harvest.blocks[0].remarks[-1]
        raise Refusal(why.code, **why.details)
    return Record(tuple(RowsLoaded.of(chart, rows) for chart, rows in harvest.by_chart.items()))


def remark_text(state: State, remark: Remark) -> str:
    message = sentence(state, remark.code, remark.details)
    return _("Line {number}: {message}").format(number=remark.line, message=message)


def warnings(state: State, harvest: Harvest) -> list[str]:
    return [
        *(remark_text(state, remark) for remark in harvest.stray),
        *(f"{block.name}: {remark_text(state, r)}" for block in harvest.blocks for r in block.remarks),
    ]
