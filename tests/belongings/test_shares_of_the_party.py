"""`party` in a sharing means its characters: no dog, familiar or follower."""

import pytest

from tests.support import Game


@pytest.fixture
def game():
    return Game("house", "add Vorok, Lira, Bodo", "add wolf", "side Vlk party", "side Bodo follower")


def test_coins_go_to_the_two_characters(game):
    before = {c.label: c.sheet.coins for c in game.state.creatures.values()}
    game.do("split 12 zl among party")
    gained = {c.label: c.sheet.coins - before[c.label] for c in game.state.creatures.values()}
    assert gained == {"Vorok": 600, "Lira": 600, "Bodo": 0, "Vlk": 0}


@pytest.mark.parametrize(
    "lines", [["xp party 50"], ["give party 50 xp"], ["add Bubák hp 1 xp 100", "hurt Bubák 1", "share party"]]
)
def test_so_does_experience(game, lines):
    before = {c.label: c.sheet.xp for c in game.state.creatures.values()}
    game.do(*lines)
    gained = {name: game.creature(name).sheet.xp - xp for name, xp in before.items()}
    assert gained == {"Vorok": 50, "Lira": 50, "Bodo": 0, "Vlk": 0}


def test_one_who_is_named_gets_a_share(game):
    game.do("split 12 zl among party, Vlk")
    assert game.creature("Vlk").sheet.coins == 400
