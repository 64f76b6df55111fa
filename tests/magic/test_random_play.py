"""Whatever is cast, made and used in whatever order, nothing crashes and the save replays."""

from random import Random

import pytest

from app.commands.requests import Done
from app.log.public_story import tell_publicly
from app.text import language
from content.rulebook import RULEBOOK
from engine.magic.powers import ALCHEMY, SPELLS
from tests.magic.support import game, survives_the_save

NAMES = ("Zora", "Hron", "Alba", "Ork", "Drak", "Kostlivec")


def lines(random):
    who, whom = random.choice(NAMES), random.choice(("", *NAMES, "party"))
    spell, item = (random.choice(list(RULEBOOK[chart])) for chart in (SPELLS, ALCHEMY))
    word = random.choice(
        ("", "", "", "force", "force", "mana 12", "to c2", "behind", "off", "half", "range 4")
    )
    return random.choice(
        (
            [f'cast {who} "{spell}" {whom} {word}'],
            [f'cast {who} "{spell}" {random.choice(NAMES)} force'],
            [f'give {who} "{item}"', f'use {who} "{item}" {random.choice(("", whom))} {word}'],
            [f'make Alba "{item}" free force'],
            [f"use Drak {random.choice(('fiery', 'frost', 'gaze'))} {whom} {word}"],
            [f"attack {who} {whom}", f"cast {who}", "round"],
            [
                random.choice(
                    ("fight", "end", "wait 3 shifts force", f"remove {who}", f"away {who}", "back all")
                )
            ],
            [
                f"add {who}",
                f"heal {who} 99 force",
                f"edit {who} mana 99",
                f"place {who} c{random.randint(1, 4)}",
            ],
        )
    )


def play(rules, seed, steps):
    random = Random(seed)
    language.use(random.choice(language.LANGUAGES))
    played = game(*(f"add {name}" for name in NAMES), "map 8x4", rules=rules)
    for line in (line for _ in range(steps) for line in lines(random)):
        before = played.state
        if isinstance(played.session.submit(line), Done):
            tell_publicly(before, played.session.history.entries[-1].events)
        assert all(0 <= c["hp"] <= c["max_hp"] and c["mana"] >= 0 for c in played.json["creatures"]), line
    return played


@pytest.mark.parametrize("rules", ["basic", "extended", "house", "tactical"])
def test_random_play(rules):
    assert survives_the_save(play(rules, rules, 80))
