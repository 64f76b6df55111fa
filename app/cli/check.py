"""`drd check`: validate saves and content files."""

import sys
from pathlib import Path

import click

from app.cli.options import FILE, language_option
from app.cli.translated import Program
from app.session.opening import read_save
from app.text.glossary import explain, key_name
from app.text.language import N_, _
from content.files import load_file
from content.mistakes import each_of
from content.rulebook import RULEBOOK
from engine.core.events import replay
from engine.core.refusal import Refusal
from engine.core.spelling import printable
from engine.core.state import State
from saves.reading import is_save


def _check_save(path: Path) -> str:
    _header, history, _notice = read_save(path)
    return _("a save, entries: {n}").format(n=len(history))


@click.command(
    cls=Program,
    help=N_("Validate saves and content files. A content file may use what an earlier one brings."),
)
@click.argument("files", type=FILE, nargs=-1, required=True)
@language_option
def program(files: tuple[Path, ...]) -> None:
    state, all_valid = State(book=RULEBOOK), True
    for path in files:
        try:
            if is_save(path):
                summary = _check_save(path)
            else:
                events = load_file(path, state)
                state = replay(state, events)
                summary = ", ".join(f"{key_name(event.chart)}: {len(event.rows)}" for event in events)
            click.echo(printable(_("{path} is valid ({summary})").format(path=path, summary=summary)))
        except Refusal as refusal:
            for mistake in each_of(refusal):
                click.echo(printable(explain(state, mistake)), err=True)
            all_valid = False
    sys.exit(0 if all_valid else 1)
