"""`drd demo`: a ready party, with a fight or a dungeon."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from socket import socket

import click

from app import recent
from app.cli.options import language_option, require_terminal, serve_option
from app.cli.play import play
from app.cli.programs import PROGRAMS
from app.cli.translated import Program
from app.session.session import Session
from app.session.setup import Setup
from app.subjects.encounters.requests import Import
from app.text.language import N_, _, either
from content import dungeons
from content.files import load_text
from content.rulebook import RULEBOOK
from engine.core.events import Event
from engine.core.ruleset import TablesKept
from engine.core.state import State

_OPENING = (
    N_("add party"),
    N_("add Goblin x5 hp 7"),
    N_("add Ogre hp 30 attack 7 damage 2"),
    N_("add Wolf hidden hp 12"),
)
_SUPPLIES = (
    N_("add party"),
    N_("give Jitka 6 torches, tinderbox"),
    N_("give Radana healing potion"),
    N_("enter"),
)


def _session(path: Path, setup: Setup, lines: Sequence[str], *names: str) -> Session:
    state, loaded = State(book=RULEBOOK), list[Event]()
    for name in names:
        loaded += load_text(files("content").joinpath(name).read_text("utf-8"), state)
    session = Session.open(path, setup._replace(carried=[TablesKept(RULEBOOK.built_in.changes), *loaded]))
    for line in lines:
        session.submit(_(line))
    return session


def demo_session(path: Path, seed: int | None = None) -> Session:
    return _session(path, Setup("house", seed, demo=True), _OPENING, "demo.toml")


def dungeon_session(path: Path, seed: int | None = None) -> Session:
    session = _session(path, Setup("house", seed), (), "demo.toml")
    document = path.absolute().with_suffix(".md")  # A copy, for “edit adventure” to change.
    if not document.exists():
        document.write_bytes(
            files(dungeons).joinpath(either("silent_mill.md", "silent_mill.cs.md")).read_bytes()
        )
    session.serve(Import(str(document), surely=True), f"import {document.name}")
    for line in _SUPPLIES:
        session.submit(_(line))
    session.notices.append(
        _(
            "^R reads the room to the players. “go 2” walks on, and so do F6 and the arrows. “edit adventure” shows it all as it is written."
        )
    )
    return session


@click.command(
    cls=Program,
    help=PROGRAMS["demo"].summary,
)
@click.argument("what", type=click.Choice(["dungeon", "podzemí"]), required=False, metavar="[dungeon]")
@language_option
@serve_option
def program(what: str | None, listener: socket | None) -> None:
    require_terminal()
    play((dungeon_session if what else demo_session)(recent.new_session_path("demo")), listener)
