"""Arguments and options that several programs share."""

import sys
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.text import language
from app.text.language import N_, _
from engine.core.refusal import Refusal

if TYPE_CHECKING:
    from socket import socket

FILE = click.Path(path_type=Path, readable=False)


def require_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("command.no_terminal")


def _use_language(ctx: click.Context, parameter: click.Parameter, value: str | None) -> None:
    if value:
        language.use(value)


language_option = click.option(
    "--lang",
    type=click.Choice(language.LANGUAGES, case_sensitive=False),
    callback=_use_language,
    expose_value=False,
    is_eager=True,
    help=N_("Czech or English. The default follows the locale."),
)


def listen_at(ctx: click.Context, value: str) -> "socket":
    """Listen where `--serve` says, for as long as the program runs."""
    from app.seats.address import EVERYWHERE, listen

    host, _colon, port = value.rpartition(":")
    if not (port.isascii() and port.isdigit() and len(port) <= 5 and int(port) <= 65535):
        raise click.BadParameter(_("It takes a port from 0 to 65535, or HOST:PORT."), param_hint="'--serve'")
    return ctx.with_resource(listen(host.strip("[]") or EVERYWHERE, int(port)))


def _listen(ctx: click.Context, parameter: click.Parameter, value: str | None) -> "socket | None":
    """At once, so that a port in use is told before any save is made."""
    return None if value is None else listen_at(ctx, value)


_serve = partial(
    click.option,
    "--serve",
    metavar="[HOST:]PORT",
    help=N_("Serve the players' phones and the table's page. Port 0 picks a free one."),
)
serve_option = _serve("listener", callback=_listen)
serve_address_option = _serve("address")
"""The same option as plain text, for `drd` itself, which must first see that no command follows."""
save_argument = click.argument("save", type=FILE)


def setup_options(program: Callable[..., None]) -> Callable[..., None]:
    """Give the program one `setup` argument, made of the options that begin a session."""

    @click.option(
        "--rules", metavar="SET", help=N_("The rules of a new session, such as house,+arms,-criticals.")
    )
    @click.option(
        "--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help=N_("The dice of a new session.")
    )
    @click.option(
        "--load", "files", type=FILE, multiple=True, help=N_("Creatures or tables. May be repeated.")
    )
    @click.option(
        "--from",
        "old",
        type=FILE,
        metavar="OLD",
        help=N_("Begin the evening that follows this save."),
    )
    @wraps(program)
    def with_setup(
        rules: str | None, seed: int | None, files: tuple[Path, ...], old: Path | None, **others: Any
    ) -> None:
        from app.session.opening import next_evening  # `drd --help` has no need of the whole game.
        from app.session.setup import Setup

        setup = Setup(rules, seed, files)
        program(setup=next_evening(setup, old, others["save"]) if old else setup, **others)

    return with_setup
