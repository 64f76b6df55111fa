"""`drd table`: the console, and the players' screen in a tmux server of its own."""

from pathlib import Path

import click

from app.language import N_, _
from app.players.tmux import PlayersServer
from app.programs.options import language_option, save_argument, setup_options
from app.programs.play import play, require_terminal
from app.programs.translated import Program
from app.session import Session, Setup


@click.command(
    cls=Program,
    help=N_("Open the console on SAVE and the players' screen in tmux, and print how players attach."),
)
@save_argument
@language_option
@setup_options
def program(save: Path, setup: Setup) -> None:
    server = PlayersServer(save)
    require_terminal()
    session = Session.open(save, setup)
    invitation = _("Players attach with: {line}").format(line=server.open())
    click.echo(invitation)
    session.notices.append(invitation)
    play(session)
    server.let_go()
