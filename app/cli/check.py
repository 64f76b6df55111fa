"""`drd check`: validate saves and content files, and forecast a dungeon's fights."""

import sys
from pathlib import Path
from random import Random

import click

from app.cli.options import FILE, language_option
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.session.opening import read_save
from app.session.setup import Setup, setup_events
from app.subjects.dungeon.forecasting import dungeon_report, with_characters
from app.text.glossary import explain, key_name
from app.text.language import N_, _
from content.files import load_file
from content.mistakes import each_of
from content.rulebook import RULEBOOK
from engine.adventuring.carry_over import carry_over
from engine.core.events import replay
from engine.core.refusal import Refusal
from engine.core.ruleset import RowsLoaded
from engine.core.sheets import CHARACTERS
from engine.core.spelling import printable
from engine.core.state import State
from engine.dungeon.key import DUNGEONS
from engine.odds.fights import MOST_FIGHTS
from saves.reading import is_save


def _check_save(path: Path) -> str:
    _header, history, _notice = read_save(path)
    return _("a save, entries: {n}").format(n=len(history))


def _party_in(path: Path, state: State) -> State:
    """A save's party as it stands, or a file's characters."""
    if is_save(path):
        return replay(State(book=RULEBOOK), carry_over(read_save(path)[1].state, Random(0)))
    return with_characters(replay(state, load_file(path, state)))


@click.command(
    cls=Program,
    help=PROGRAMS["check"].summary,
)
@click.argument("files", type=FILE, nargs=-1, required=True)
@click.option(
    "--party", type=FILE, help=N_("A save, or a file of characters. The default is the party in FILES.")
)
@click.option(
    "--fights",
    type=click.IntRange(1, MOST_FIGHTS),
    default=100,
    show_default=True,
    metavar="N",
    help=N_("For each room."),
)
@language_option
def program(files: tuple[Path, ...], party: Path | None, fights: int) -> None:
    state, all_valid, loaded = replay(State(book=RULEBOOK), setup_events(Setup())), True, list[RowsLoaded]()
    save = None
    for path in files:
        try:
            if is_save(path):
                summary, save = _check_save(path), path
            else:
                events = load_file(path, state)
                state, loaded = replay(state, events), loaded + events
                summary = ", ".join(f"{key_name(event.chart)}: {len(event.rows)}" for event in events)
            click.echo(printable(_("{path} is valid ({summary})").format(path=path, summary=summary)))
        except Refusal as refusal:
            for mistake in each_of(refusal):
                click.echo(printable(explain(state, mistake)), err=True)
            all_valid = False
    if dungeons := list(state.book[DUNGEONS]):
        source = party or (None if state.book[CHARACTERS] else save)
        table = replay(_party_in(source, state), loaded) if source else with_characters(state)
        for name in dungeons:
            for line in dungeon_report(table, name, fights):
                click.echo(line)
    sys.exit(0 if all_valid else 1)
