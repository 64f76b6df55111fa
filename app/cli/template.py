"""`drd template`: the file that a GM fills in for the levels above the fifth."""

from importlib.resources import files

import click

from app.cli.options import language_option
from app.cli.programs import PROGRAMS
from app.cli.translated import Program


@click.command(cls=Program, help=PROGRAMS["template"].summary)
@language_option
def program() -> None:
    click.echo(files("content").joinpath("levels.toml").read_text(encoding="utf-8"), nl=False)
