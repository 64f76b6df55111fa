"""`drd export`: a save's log and summaries as a document."""

from pathlib import Path

import click

from app.cli.options import language_option, save_argument
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.text.language import N_


@click.command(cls=Program, help=PROGRAMS["export"].summary)
@save_argument
@click.option(
    "--format",
    "kind",
    type=click.Choice(("text", "md", "html"), case_sensitive=False),
    default="text",
    show_default=True,
    help=N_("Plain text, Markdown, or one page with charts."),
)
@click.option("--players", is_flag=True, help=N_("Only what the players have been shown."))
@click.option("--campaign", is_flag=True, help=N_("One chronicle of all the evenings up to SAVE."))
@click.option("--sheet", metavar="NAME", help=N_("Only this character's sheet, as a page to print."))
@language_option
def program(save: Path, kind: str, players: bool, campaign: bool, sheet: str | None) -> None:
    from app.export.chronicle import chronicle
    from app.export.document import gm_document
    from app.export.for_players import players_document
    from app.export.html import as_html
    from app.export.markdown import as_markdown
    from app.export.sheet import sheet_as_html
    from app.export.text import as_text
    from app.session.opening import read_save
    from engine.core.spelling import printable

    if sheet is not None:
        click.echo(sheet_as_html(read_save(save)[1].state, sheet), nl=False)
        return
    if campaign:
        document = chronicle(save, players)
    else:
        document = (players_document if players else gm_document)(printable(save.stem), read_save(save)[1])
    click.echo({"text": as_text, "md": as_markdown, "html": as_html}[kind](document), nl=False)
