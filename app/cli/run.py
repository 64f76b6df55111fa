"""`drd run`: commands from standard input, with no screen."""

import io
import json
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import click
from attrs import evolve

from app.campaign.answers import ANSWERS
from app.cli.options import language_option, save_argument, setup_options
from app.cli.translated import Program
from app.commands.requests import Answered, Done, Refused, Show
from app.session.session import Session
from app.session.setup import Setup
from app.session.state_json import state_json
from app.subjects.odds.verbs import AskOdds
from app.subjects.tactics.lines import played_lines
from app.text.language import N_, _
from engine.core.refusal import Refusal
from engine.core.spelling import printable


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
    if isinstance(outcome, Done | Answered | Refused):
        return outcome
    return Refused(Refusal("command.needs_console"), session.state)


def _more_keys(session: Session, outcome: Done | Answered | Refused) -> Mapping[str, object]:
    if isinstance(outcome, Done) and session.history[outcome.number].kind == "do":
        lines = played_lines(next(session.history.moments[-1].latest_steps()))
        return {"played": lines} if lines else {}
    return outcome.data if isinstance(outcome, Answered) else {}


@click.command(cls=Program, help=N_("Play commands from standard input into SAVE, and print the log."))
@save_argument
@click.option(
    "--json", "as_json", is_flag=True, help=N_("Answer each command with a line of JSON, and go on.")
)
@language_option
@setup_options
def program(save: Path, as_json: bool, setup: Setup) -> None:
    all_accepted = True
    with Session.open(save, setup) as session:
        for notice in session.notices:
            click.echo(notice, err=True)
        for number, line in _commands():
            outcome = _carry_out(session, line)
            refused = isinstance(outcome, Refused)
            all_accepted &= not refused
            message = outcome.message if isinstance(outcome, Refused) else "\n".join(map(str, outcome.lines))
            if as_json:
                reply = {
                    "ok": not refused,
                    "message": message,
                    "state": state_json(session.state, len(session.history)),
                }
                click.echo(json.dumps({**reply, **_more_keys(session, outcome)}, ensure_ascii=False))
            elif refused:
                click.echo(
                    printable(_("Line {number}: {message}").format(number=number, message=message)), err=True
                )
                break
            else:
                click.echo(message)
    sys.exit(0 if all_accepted else 1)
