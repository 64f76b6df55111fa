"""`drd play`: the console."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.campaign import cards
from app.cli.options import language_option, save_argument, setup_options
from app.cli.translated import Program
from app.session.session import Session
from app.session.setup import Setup
from app.text.language import N_, _
from app.text.shell import quoted
from engine.core.refusal import Refusal
from engine.core.spelling import printable

if TYPE_CHECKING:
    from textual.screen import Screen


def require_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("command.no_terminal")


def _reviewer(*save_and_entry: Any) -> "Screen[None]":
    from app.review.viewer import LookBack  # Most evenings never need it.

    return LookBack(*save_and_entry)


def play(session: Session) -> None:
    """Run the console on the session, and close it."""
    from app.console.console import Console  # A refusal need not wait for Textual to load.

    with session:
        cards.remember(session.evening, session.state)
        Console(session, _reviewer).run_to_end()
    cards.remember(session.evening, session.state)
    click.echo(printable(_("Saved. To carry on: drd play {path}").format(path=quoted(session.path))))


@click.command(cls=Program, help=N_("Open the console on SAVE, which is created or resumed."))
@save_argument
@language_option
@setup_options
def program(save: Path, setup: Setup) -> None:
    require_terminal()
    play(Session.open(save, setup))
