"""`drd state`: a save's state as JSON."""

import json
from pathlib import Path

import click

from app.audience.as_json import players_json
from app.audience.view import players_view
from app.cli.options import language_option, save_argument
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.session.opening import read_save
from app.session.state_json import state_json
from app.text.language import N_
from engine.core.refusal import Refusal


@click.command(cls=Program, help=PROGRAMS["state"].summary)
@save_argument
@click.option("--at", type=int, metavar="N", help=N_("The state after entry N."))
@click.option("--players", is_flag=True, help=N_("Only what the players see."))
@language_option
def program(save: Path, at: int | None, players: bool) -> None:
    _header, history, _notice = read_save(save)
    entry = len(history) if at is None else at
    if not 0 <= entry <= len(history):
        raise Refusal("save.no_entry", path=str(save), last=len(history))
    state = history.moments[entry].state
    shown = players_json(players_view(state)) if players else state_json(state, entry)
    click.echo(json.dumps(shown, ensure_ascii=False, indent=2))
