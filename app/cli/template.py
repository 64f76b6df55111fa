"""`drd template`: the file that a GM fills in for the levels above the fifth."""

from importlib.resources import files

import click

from app.cli.options import language_option
from app.cli.translated import Program
from app.text.language import N_


@click.command(cls=Program, help=N_("Print a template for levels 6 to 36, to fill in from your own book."))
@language_option
def program() -> None:
    click.echo(files("content").joinpath("levels.toml").read_text(encoding="utf-8"), nl=False)
