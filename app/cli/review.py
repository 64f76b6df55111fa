"""`drd review`: step through a saved session."""

from pathlib import Path

import click

from app.cli.options import language_option, require_terminal, save_argument
from app.cli.play import play
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.review.timeline import Timeline
from app.session.opening import read_save
from app.text.language import N_
from engine.core.refusal import Refusal


def review(path: Path, at: int = 0) -> None:
    header, history, notice = read_save(path)
    if not 0 <= at <= len(history):
        raise Refusal("save.no_entry", path=str(path), last=len(history))
    require_terminal()
    from app.review.viewer import ReviewApp  # A refusal need not wait for Textual to load.

    timeline = Timeline(history)
    timeline.open_at(at)
    if branch := ReviewApp(path, header, timeline, notice).run_to_end():
        play(branch)


@click.command(cls=Program, help=PROGRAMS["review"].summary)
@save_argument
@click.option("--at", type=int, default=0, metavar="N", help=N_("Open at entry N."))
@language_option
def program(save: Path, at: int) -> None:
    review(save, at)
