"""`drd play`: the console."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.campaign import carding
from app.cli.options import language_option, require_terminal, save_argument, serve_option, setup_options
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.session.session import Session
from app.session.setup import Setup
from app.text.language import _, current, from_locale
from app.text.shell import quoted
from engine.core.spelling import printable
from saves import collector

if TYPE_CHECKING:
    from socket import socket

    from textual.screen import Screen

    from app.audience.hosting import Host, Served
    from app.console.console import Console


def _reviewer(*save_and_entry: Any) -> "Screen[None]":
    from app.review.viewer import LookBack  # Most evenings never need it.

    return LookBack(*save_and_entry)


def _seats(session: Session, listener: "socket | None", host: "Host") -> "Served":
    from app.seats.service import Seats  # Nor these.

    return Seats(session, host, listener)


def _offer_to_serve_again(console: "Console") -> None:
    from app.seats.links import Links  # The first paint need not wait for it.

    if Links(console.session).is_switched_on:
        console.phones.offer_to_serve()


def play(session: Session, listener: "socket | None" = None, show_table: bool = False) -> None:
    """Run the console on the session, and close it. `show_table` serves, and opens on the table's link."""
    with collector.paused():
        from app.console.console import Console  # A refusal need not wait for Textual to load.

    with session:
        carding.remember(session.evening, session.state)
        console = Console(session, _reviewer, partial(_seats, session, listener))
        if show_table:
            console.begins_with = partial(console.dispatcher.open, "seats", what="on", name="")
        elif listener:
            console.begins_with = partial(console.phones.manage, "on")
        else:
            console.begins_with = partial(_offer_to_serve_again, console)
        console.run_to_end()
    if console.unplayed:
        click.echo(_("These were still waiting, and have not been played:"))
        for line in console.unplayed:
            click.echo(f"  {printable(line)}")
    carding.remember(session.evening, session.state)
    option = "" if current() == from_locale() else f" --lang {current()}"
    click.echo(printable(_("Saved. To carry on: drd play {path}").format(path=quoted(session.path)) + option))


@click.command(cls=Program, help=PROGRAMS["play"].summary)
@save_argument
@language_option
@serve_option
@setup_options
def program(save: Path, setup: Setup, listener: "socket | None") -> None:
    require_terminal()
    play(Session.open(save, setup), listener)
