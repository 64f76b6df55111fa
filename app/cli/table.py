"""`drd table`: the console, and the players' screen in a tmux server of its own, or else in a browser."""

from pathlib import Path
from socket import socket

import click

from app.cli.options import language_option, require_terminal, save_argument, serve_option, setup_options
from app.cli.play import play
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.session.session import Session
from app.session.setup import Setup
from app.text.language import _
from app.watch.tmux import PlayersServer, has_tmux


@click.command(
    cls=Program,
    help=PROGRAMS["table"].summary,
)
@save_argument
@language_option
@serve_option
@setup_options
def program(save: Path, setup: Setup, listener: socket | None) -> None:
    if not has_tmux():
        require_terminal()
        play(Session.open(save, setup), listener, show_table=True)
        return
    server = PlayersServer(save)
    require_terminal()
    session = Session.open(save, setup)
    invitation = _("Players attach with: {line}").format(line=server.open())
    click.echo(invitation)
    session.notices.append(invitation)
    play(session, listener)
    server.let_go()
