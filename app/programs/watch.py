"""`drd watch`: the players' screen."""

from pathlib import Path

import click

from app.language import N_
from app.programs.options import language_option, save_argument
from app.programs.play import require_terminal
from app.programs.translated import Program


@click.command(
    cls=Program, help=N_("Show the players their view of SAVE, and follow it as it is played. Q leaves.")
)
@save_argument
@language_option
def program(save: Path) -> None:
    from app.players.feed import Feed
    from app.players.screen import Watch  # `drd --help` need not wait for Textual to load.

    require_terminal()
    Watch(Feed(save)).run_to_end()
