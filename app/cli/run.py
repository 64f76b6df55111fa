"""`drd run`: commands from standard input, with no screen."""

import io
import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click
from attrs import evolve

from app.campaign.answers import ANSWERS
from app.cli.options import language_option, save_argument, serve_option, setup_options
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.commands.requests import Answered, Done, Refused, Show
from app.session.scheduler import Source, Ticket
from app.session.session import Session
from app.session.setup import Setup
from app.session.state_json import state_json
from app.subjects.command_lines import played_lines
from app.subjects.odds.verbs import AskOdds
from app.text.language import N_, _
from engine.core.refusal import Refusal
from engine.core.spelling import printable

if TYPE_CHECKING:
    from socket import socket

    from app.seats.beside_a_script import ScriptHost


def _commands() -> Iterator[tuple[int, str]]:
    script = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(map(str.strip, script), 1):
        if line and not line.startswith("#"):
            yield number, line


def _carry_out(session: Session, line: str) -> Done | Answered | Refused:
    if "\ufffd" in line or "\0" in line:
        return Refused(Refusal("command.not_utf8"), session.state)
    order = session.read(line).order
    outcome = (
        session.serve(evolve(order, waits=True), line) if isinstance(order, AskOdds) else session.submit(line)
    )
    if isinstance(outcome, Show) and outcome.otherwise:
        outcome = session.serve(outcome.otherwise, line)
    elif isinstance(outcome, Show) and outcome.screen in ANSWERS:
        outcome = session.guarded(line, partial(ANSWERS[outcome.screen], session, **outcome.arguments))
    if isinstance(outcome, Show) and outcome.screen == "seats":
        return Refused(Refusal("seats.not_serving"), session.state)
    if isinstance(outcome, Done | Answered | Refused):
        return outcome
    return Refused(Refusal("command.needs_console"), session.state)


def _more_keys(session: Session, outcome: Done | Answered | Refused) -> Mapping[str, object]:
    if isinstance(outcome, Done) and session.history[outcome.number].kind == "do":
        lines = played_lines(next(session.history.moments[-1].latest_steps()))
        return {"played": lines} if lines else {}
    return outcome.data if isinstance(outcome, Answered) else {}


def _serving(session: Session, listener: "socket | None") -> AbstractContextManager["ScriptHost | None"]:
    if not listener:
        return nullcontext()
    from app.seats.beside_a_script import ScriptHost  # Most scripts never need it.

    return ScriptHost(session, listener)


def _reply(session: Session, host: "ScriptHost | None", line: str, as_json: bool) -> dict[str, object]:
    """Play a line, and make its whole reply before a player's command can change the session."""
    with host.paused() if host else nullcontext():
        order = session.read(line).order
        if not (host and isinstance(order, Show) and order.screen == "seats"):
            reply: dict[str, object] = {}

            def play() -> None:
                reply.update(_in_words(session, _carry_out(session, line), as_json))

            session.scheduler.send(Ticket(Source.SCRIPT, line, play))
            return reply
    try:
        outcome: Answered | Refusal = host.carry_out(**order.arguments)
    except Refusal as refusal:
        outcome = refusal
    with host.paused():
        return _in_words(
            session, Refused(outcome, session.state) if isinstance(outcome, Refusal) else outcome, as_json
        )


def _in_words(session: Session, outcome: Done | Answered | Refused, as_json: bool) -> dict[str, object]:
    message = outcome.message if isinstance(outcome, Refused) else "\n".join(map(str, outcome.lines))
    reply: dict[str, object] = {"ok": not isinstance(outcome, Refused), "message": message}
    if as_json:
        reply |= {"state": state_json(session.state, len(session.history)), **_more_keys(session, outcome)}
    return reply


@click.command(cls=Program, help=PROGRAMS["run"].summary)
@save_argument
@click.option(
    "--json", "as_json", is_flag=True, help=N_("Answer each command with a line of JSON, and go on.")
)
@language_option
@serve_option
@setup_options
def program(save: Path, as_json: bool, setup: Setup, listener: "socket | None") -> None:
    all_accepted = True
    with Session.open(save, setup) as session, _serving(session, listener) as host:
        for notice in session.notices:
            click.echo(notice, err=True)
        for number, line in _commands():
            reply = _reply(session, host, line, as_json)
            all_accepted &= bool(reply["ok"])
            if as_json:
                click.echo(json.dumps(reply, ensure_ascii=False))
            elif reply["ok"]:
                click.echo(reply["message"])
            else:
                failure = _("Line {number}: {message}").format(number=number, message=reply["message"])
                click.echo(printable(failure), err=True)
                break
    sys.exit(0 if all_accepted else 1)
