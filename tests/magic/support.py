from pathlib import Path

from tests.support import CAST, Game

SYSTEMS = ("basic", "extended", "house")


def game(*lines, rules="basic", files=()):
    """Zora has 200 mana and casts on 85; Hron has 15; Alba has 45 and makes things on 85."""
    return Game(rules, *lines, files=(CAST, Path(__file__).with_name("casters.toml"), *files))


def effect(played, name, condition):
    """A name of None is the place."""
    held = played.creature(name).effects if name else played.state.effects
    return next((e for e in held if e.name == condition), None)


def seconds(played, name, condition):
    return effect(played, name, condition).left


def items(played, name):
    sheet = played.sheet(name)
    return {*sheet.items, *sheet.weapons}


def survives_the_save(played):
    return played.reloaded().state == played.state
