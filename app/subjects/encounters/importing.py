"""Importing, in words: for `drd import`, the `import` command and the console's paste screen."""

from collections.abc import Iterable
from pathlib import Path

from app.text.glossary import sentence
from app.text.language import _
from content.files import read_text
from content.importing.draft import Remark
from content.importing.sheets import Harvest, read_creatures
from content.values import placed
from engine.core.spelling import fold, printable
from engine.core.state import State


def import_text(state: State, text: str, unnamed: str = "", taken: Iterable[str] = ()) -> Harvest:
    return read_creatures(text, state.book, unnamed if fold(unnamed) else _("Monster"), _("attack"), taken)


def name_from(path: Path) -> str:
    name = printable(path.stem.replace("_", " ").replace("-", " "))
    return name[:1].upper() + name[1:]


def import_file(state: State, path: Path, taken: Iterable[str] = ()) -> Harvest:
    text = read_text(path)
    with placed(file=str(path)):
        return import_text(state, text, name_from(path), taken)


def remark_text(state: State, remark: Remark) -> str:
    message = sentence(state, remark.code, remark.details)
    return _("Line {number}: {message}").format(number=remark.line, message=message)


def warnings(state: State, harvest: Harvest) -> list[str]:
    return [
        *(remark_text(state, remark) for remark in harvest.stray),
        *(f"{block.name}: {remark_text(state, r)}" for block in harvest.blocks for r in block.remarks),
    ]
