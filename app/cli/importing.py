"""`drd import`: stat blocks, tables and CSV as a creature file."""

import sys
from pathlib import Path

import click

from app.cli.options import FILE, language_option
from app.cli.translated import Program
from app.subjects.encounters.importing import import_file, warnings
from app.text.glossary import explain
from app.text.language import N_
from content.rulebook import RULEBOOK
from content.writing import write_rows
from engine.core.refusal import Refusal
from engine.core.sheets import MONSTERS, Monster
from engine.core.spelling import printable
from engine.core.state import State


@click.command(
    cls=Program, help=N_("Turn stat blocks, tables or CSV into creature TOML, on standard output.")
)
@click.argument("files", type=FILE, nargs=-1, required=True)
@language_option
def program(files: tuple[Path, ...]) -> None:
    state, all_read = State(book=RULEBOOK), True
    sheets: list[Monster] = []
    stray: list[str] = []
    for path in files:
        try:
            harvest = import_file(state, path, [sheet.name for sheet in sheets])
        except Refusal as refusal:
            click.echo(printable(explain(state, refusal)), err=True)
            all_read = False
            continue
        for warning in warnings(state, harvest):
            click.echo(printable(f"{path}: {warning}"), err=True)
        sheets += harvest.sheets
        stray += [f"# {remark.details['text']}\n" for remark in harvest.stray]
        all_read &= len(harvest.sheets) == len(harvest.blocks)
    if sheets:
        click.echo("".join(stray) + write_rows(MONSTERS, sheets), nl=False)
    sys.exit(0 if all_read else 1)
