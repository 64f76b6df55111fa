"""A GM's own party, spells and adventures, as they were written, with no thought of the importer."""

from pathlib import Path

from tests.support import Game

HERE = Path(__file__).parent
PARTY = "add Hromdal", "add Ylvael", "add Pipin", "add Radovan"


def own_game(rules, *lines, seed=1):
    """The four characters and the dog are at the table, and the spells are in the book."""
    imports = (f"import {HERE / name}" for name in ("party.txt", "spells.txt"))
    return Game(rules, *imports, *PARTY, *lines, files=(), seed=seed)
