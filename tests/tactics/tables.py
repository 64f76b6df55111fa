"""Fights in which the enemies have the turn, and what the tactician makes of them."""

from app.subjects.command_lines import played_lines
from tests.support import CAST, Game

ALL_RULES = ("basic", "extended", "house", "tactical")


def _one_by_one(line):
    """`add Vorok, Ork x2` is one Vorok and two orcs."""
    return [f"add {name}" for name in line[4:].split(", ")] if line.startswith("add ") else [line]


def fight(rules, *lines, first="enemies", files=(CAST,), seed=1):
    """Under `points`, those who go first have four actions and the rest two."""
    lines = [each for line in lines for each in _one_by_one(line)]
    game = Game(rules, *lines, files=files, seed=seed)
    if "points" in game.state.rules:
        game.do("fight", "edit all initiative 1", f"edit {first} initiative 12")
        while game.state[game.state.active].place.initiative != 12:
            game.do("next")
    else:
        game.do("fight dice 1 6" if first == "enemies" else "fight dice 6 1")
    return game


def plan(game, who=""):
    """The lines of the one creature's plan."""
    (lines,) = game.session.submit(f"plan {who}").data["plan"].values()
    return lines


def played(game):
    """The last command's lines, with their dice."""
    return played_lines(game.session.history.steps()[-1])


def bare(game):
    return [line.partition(" dice ")[0] for line in played(game)]
