"""Small dungeons to play in."""

import tempfile
from pathlib import Path

from app.audience.as_json import players_json
from app.audience.view import players_view
from tests.support import CAST, Game

TOMB = '''
[[dungeon]]
name = "Tomb"
plan = """
#############
#1...#2.....#
#.@..+...^..#
#....#......#
###S#####L###
#3...#4.....#
#############
"""

[[dungeon.room]]
number = 2
name = "Guardroom"
read = "Cold ashes."
notes = "The key is in the ashes."
creatures = [
  { name = "goblin", count = 2, hp = 5, at = "k2 k4" },
  { name = "giant spider", hp = 9, hidden = true, at = "l2" },
]
treasure = "12 zl, rusty key"
lit = true

[[dungeon.trap]]
at = "j3"
roll = "dex 7 -/k6"
plainness = 20

[[dungeon.door]]
at = "j5"
strength = 9
key = "rusty key"
'''


def plan(*rows, more=""):
    return '[[dungeon]]\nname = "Tomb"\nplan = """\n' + "\n".join(rows) + '\n"""\n' + more


def level(*rows, more=""):
    return '[[dungeon.level]]\nplan = """\n' + "\n".join(rows) + '\n"""\n' + more


def loaded(text, *lines, rules="house", seed=1):
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "dungeon.toml")).write_text(text, encoding="utf-8")
        return Game(rules, *lines, files=(CAST, file), seed=seed)


def delve(text=TOMB, *lines, party="Vorok, Bodo", torch=True, **how):
    """Vorok is a warrior with a torch, and Bodo a thief. Nobody comes for the noise unless a test asks."""
    opening = [f"add {party}", "rules noise-percent=0", *["light Vorok"] * torch, "enter Tomb"]
    return loaded(text, *opening, *lines, **how)


def state(game):
    return game.json["dungeon"]


def public(game):
    return players_json(players_view(game.state))


def names(game):
    return [creature["name"] for creature in game.json["creatures"]]
