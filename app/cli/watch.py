"""`drd watch`: the players' screen."""

from pathlib import Path

import click

from app.cli.options import language_option, save_argument
from app.cli.play import require_terminal
from app.cli.translated import Program
from app.text.language import N_


@click.command(
    cls=Program, help=N_("Show the players their view of SAVE, and follow it as it is played. Q leaves.")
)
@save_argument
@language_option
def program(save: Path) -> None:
    from app.watch.feed import Feed
    from app.watch.screen import Watch  # `drd --help` need not wait for Textual to load.

    require_terminal()
    Watch(Feed(save)).run_to_end()
