"""More creatures than the cast has, and ways to read the rolls of a game's last command."""

from copy import copy
from functools import cache
from pathlib import Path

from attrs import evolve

from app.session.session import Session
from engine.core.events import Checked, Rolled
from engine.core.history import History
from engine.core.terms import total
from tests.support import CAST, Game, MemoryJournal

MENAGERIE = Path(__file__).parent / "menagerie.toml"


@cache
def _unplayed(rules):
    """Reading the files takes longer than most tests do."""
    return Game(rules, files=(CAST, MENAGERIE))


def table(rules, names, *lines, seed=1):
    """`table("house", "Vorok, Ork x2", "fight")` has those creatures added and those lines played."""
    game = copy(_unplayed(rules))
    game.session = Session(MemoryJournal(), evolve(game.session.header, seed=seed), History(game.state))
    game.do(*[f"add {name}" for name in names.split(", ") if name], *lines)
    return game


def events(game, kind):
    history = game.session.history
    return [event for event in history[len(history)].events if isinstance(event, kind)]


def rolls(game, purpose):
    """The totals of the last command's rolls for this purpose."""
    return [rolled.total for rolled in events(game, Rolled) if rolled.purpose == purpose]


def exchange(game, line):
    """Play an attack, and return its attack and defence totals."""
    game.do(line)
    return *rolls(game, "attack"), *rolls(game, "defence")


def needed(game):
    """The dangers and chances that the last command rolled against."""
    return [total(checked.against) for checked in events(game, Checked)]


def load(game, tmp_path, text):
    """Load rows from a file that is gone afterwards."""
    path = tmp_path / "rows.toml"
    path.write_text(text, encoding="utf-8")
    game.do(f'load "{path}"')
    path.unlink()
