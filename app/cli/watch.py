"""`drd watch`: the players' screen."""

from pathlib import Path

import click

from app.cli.options import language_option, require_terminal, save_argument
from app.cli.programs import PROGRAMS
from app.cli.translated import Program


@click.command(cls=Program, help=PROGRAMS["watch"].summary)
@save_argument
@language_option
def program(save: Path) -> None:
    from app.watch.feed import Feed
    from app.watch.screen import Watch  # `drd --help` need not wait for Textual to load.

    require_terminal()
    Watch(Feed(save)).run_to_end()
