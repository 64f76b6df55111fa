"""`drd forecast`: a save's fight, played out many times."""

import json
import sys
from contextlib import closing
from pathlib import Path

import click

from app.cli.options import language_option, save_argument
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.session.opening import read_save
from app.subjects.odds.forecasting import advised, played
from app.subjects.odds.report import report, report_json, title
from app.text.language import N_, _
from engine.encounters.prepared import ENCOUNTERS
from engine.odds.fights import MOST_FIGHTS, USUAL_FIGHTS, Matchup
from engine.odds.figures import Figures


def _play(plan: Matchup, fights: int, cores: int) -> Figures:
    figures = Figures()
    bar = click.progressbar(range(fights), file=sys.stderr, hidden=not sys.stderr.isatty(), show_pos=True)
    with bar, closing(played(plan, fights, cores)) as batches:
        for results in batches:
            figures.add(results)
            bar.update(len(results))
    return figures


@click.command(cls=Program, help=PROGRAMS["forecast"].summary)
@save_argument
@click.option(
    "--fights", type=click.IntRange(1, MOST_FIGHTS), default=USUAL_FIGHTS, show_default=True, metavar="N"
)
@click.option("--encounter", default="", metavar="NAME", help=N_("A prepared one, in place of the enemies."))
@click.option("--ambush", is_flag=True, help=N_("The hidden surprise their foes."))
@click.option("--seed", type=int, metavar="N", help=N_("The dice. The default is the session's seed."))
@click.option("--cores", type=click.IntRange(1, 256), metavar="N", help=N_("The default is all of them."))
@click.option("--json", "as_json", is_flag=True, help=N_("Print the figures as JSON."))
@language_option
def program(
    save: Path, fights: int, encounter: str, ambush: bool, seed: int | None, cores: int | None, as_json: bool
) -> None:
    header, history, _notice = read_save(save)
    state = history.state
    prepared = state.book.find(ENCOUNTERS, encounter)
    plan = Matchup(
        state, header.seed if seed is None else seed, prepared.name if prepared else encounter, ambush
    )
    plan.check()
    try:
        figures = _play(plan, fights, cores or 0)
        *_waiting, advice = advised(plan, fights)
    except KeyboardInterrupt:
        click.echo(_("Cancelled."), err=True)
        sys.exit(130)
    if as_json:
        click.echo(json.dumps(report_json(plan, figures, advice), ensure_ascii=False, indent=2))
    else:
        for text in (title(plan), *(line.text for line in report(plan, figures, advice=advice))):
            click.echo(text.rstrip())
