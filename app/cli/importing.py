"""`drd import`: stat blocks, character sheets, spells, tables and dungeons as a content file."""

import sys
from pathlib import Path

import click
import tomli
import tomli_w

from app.cli.options import FILE, language_option
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.subjects.encounters.adventures import import_dungeon
from app.subjects.encounters.importing import import_file, warnings
from app.text.glossary import explain
from app.text.language import N_
from content.importing.reading import Imported
from content.rulebook import RULEBOOK
from content.writing import write_rows
from engine.core.refusal import Refusal
from engine.core.sheets import Sheet
from engine.core.spelling import printable
from engine.core.state import State
from engine.magic.powers import ALCHEMY


def _toml(block: Imported) -> str:
    """A sheet is written whole. Any other row has the keys that were given, since it may change a known one."""
    text = (
        write_rows(block.chart, [block.row])
        if block.row and (isinstance(block.row, Sheet) or not block.given)
        else tomli_w.dumps({block.chart.name: [block.given]})
    )
    if text.startswith("[["):
        return text
    (table,) = tomli.loads(text)[
        block.chart.name
    ]  # A short row is written inline, and those cannot be joined.
    return f"[[{block.chart.name}]]\n{tomli_w.dumps(table)}"


@click.command(
    cls=Program,
    help=PROGRAMS["import"].summary,
)
@click.option(
    "--dungeon",
    "as_dungeon",
    is_flag=True,
    help=N_("Read each file as an adventure, whatever it looks like."),
)
@click.argument("files", type=FILE, nargs=-1, required=True)
@language_option
def program(files: tuple[Path, ...], as_dungeon: bool) -> None:
    state, all_read = State(book=RULEBOOK), True
    read: list[Imported] = []
    comments: list[str] = []
    dungeons: list[str] = []
    for path in files:
        try:
            if dungeon := import_dungeon(state, path, as_dungeon):
                dungeons.append(f"{dungeon.written}\n# {dungeon.found}\n")
                for warning in dungeon.warnings:
                    click.echo(printable(f"{path}: {warning}"), err=True)
                continue
            harvest = import_file(state, path, read)
        except Refusal as refusal:
            click.echo(printable(explain(state, refusal)), err=True)
            all_read = False
            continue
        for warning in warnings(state, harvest):
            click.echo(printable(f"{path}: {warning}"), err=True)
        read += [block for block in harvest.blocks if block.row]
        comments += [f"# {remark.details['text']}\n" for remark in harvest.stray]
        all_read &= len(harvest.rows) == len(harvest.blocks)
    items = {item.name: item for block in read for item in block.own_items}
    read += [Imported(name, item, [], ALCHEMY) for name, item in items.items()]
    if read or dungeons:
        comments += [f"# {block.how_many}× {block.name}\n" for block in read if block.how_many]
        click.echo("".join(comments) + "\n".join([*map(_toml, read), *dungeons]), nl=False)
    sys.exit(0 if all_read else 1)
