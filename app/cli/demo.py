"""`drd demo`: a ready party and fight."""

from importlib.resources import files
from pathlib import Path

import click

from app.cli.options import language_option
from app.cli.play import play, require_terminal
from app.cli.translated import Program
from app.session import recent
from app.session.session import Session
from app.session.setup import Setup
from app.text.language import N_, _
from content.files import load_text
from content.rulebook import RULEBOOK
from engine.core.ruleset import TablesKept
from engine.core.state import State

_OPENING = (
    N_("add party"),
    N_("add Goblin x5 hp 7"),
    N_("add Ogre hp 30 attack 7 damage 2"),
    N_("add Wolf hidden hp 12"),
)


def demo_session(path: Path, seed: int | None = None) -> Session:
    party = load_text(files("content").joinpath("demo.toml").read_text("utf-8"), State(book=RULEBOOK))
    session = Session.open(
        path, Setup("house", seed, demo=True, carried=[TablesKept(RULEBOOK.built_in.changes), *party])
    )
    for line in _OPENING:
        session.submit(_(line))
    return session


@click.command(cls=Program, help=N_("Play a ready fight in a new session, with hints of what to type."))
@language_option
def program() -> None:
    require_terminal()
    play(demo_session(recent.new_session_path("demo")))
