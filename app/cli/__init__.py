"""`drd`. Each program is a module here, imported only when it is called."""

import errno
import os
import sys
from importlib import import_module
from typing import Any

import click

from app.cli import click_words
from app.cli.game import in_words, load_the_game
from app.cli.options import language_option, listen_at, serve_address_option
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.text import language
from app.text.language import N_, _


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@language_option
def _language_alone() -> None: ...


def _is_a_closed_pipe(error: Exception) -> bool:
    """Windows calls writing to one an invalid argument, as in `drd export SAVE | more`."""
    invalid = isinstance(error, OSError) and (error.errno, error.filename) == (errno.EINVAL, None)
    return sys.platform == "win32" and invalid and not sys.stdout.isatty()


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(PROGRAMS)


class Programs(Program, _InOrder):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`--lang` is heeded first, wherever it stands, since help or a mistake may come before it."""
        _language_alone.make_context(None, list(args), resilient_parsing=True)
        click_words.use_our_language()
        return super().parse_args(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_options(ctx, formatter)
        listed: dict[str, click.Command] = {
            name: Program(name, help=each.summary) for name, each in PROGRAMS.items()
        }
        _InOrder(commands=listed).format_commands(ctx, formatter)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in PROGRAMS:
            return None
        load_the_game()
        program: click.Command = import_module(f"app.cli.{PROGRAMS[cmd_name].module}").program
        return program

    def invoke(self, ctx: click.Context) -> Any:
        """Whatever goes wrong is one plain message, never a traceback."""
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            if _is_a_closed_pipe(error):
                raise BrokenPipeError(errno.EPIPE, "") from error
            click.echo(in_words(error), err=True)
        raise click.exceptions.Exit(1)


@click.group(
    cls=Programs,
    invoke_without_command=True,
    subcommand_metavar=N_("[COMMAND] [ARGS]..."),
    help=N_("A console for the game master of Dračí doupě. With no command, the start screen."),
)
@click.version_option(package_name="drd-console", help=N_("Show the version and exit."))
@language_option
@serve_address_option
@click.pass_context
def drd(ctx: click.Context, address: str | None) -> None:
    if ctx.invoked_subcommand is None:
        import_module("app.cli.start").start(None if address is None else listen_at(ctx, address))
    elif address is not None:
        raise click.UsageError(_("With a command, --serve goes after it."))


def _keep_dead_keys() -> None:
    """Turn off the kitty keyboard protocol in iTerm2, which loses ď, ť, ň and ó under it (textual#6561).

    Textual reads its switch when it is imported. `LC_TERMINAL` names iTerm2 over ssh too.
    """
    if os.environ.get("TERM_PROGRAM") == "iTerm.app" or os.environ.get("LC_TERMINAL") == "iTerm2":
        os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")


def main() -> None:
    _keep_dead_keys()
    language.use(language.from_locale())
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    drd(prog_name="drd")
