"""A thrown weapon leaves its owner, odds and ends can be swung, and a wound wakes a sleeper."""

import pytest

from tests.support import Game, owned

THROW = "attack Vorok Ork with dagger throw dice 1 5"


def daggers(game):
    return owned(game.state, game.creature("Vorok")).get("dagger", 0)


@pytest.mark.parametrize("more", [0, 2])
def test_each_dagger_is_thrown_once_and_comes_back_with_the_loot(more):
    game = Game("house", "add Vorok, Ork", "heal Ork 1", *["give Vorok dagger"] * more)
    game.do(*[THROW] * (1 + more))
    assert daggers(game) == 0
    game.refuses(THROW)
    game.do("loot Vorok")
    assert daggers(game) == 1 + more


@pytest.mark.parametrize("rules", ["basic", "house", "tactical"])
@pytest.mark.parametrize("said", ["hořící větev", "hořící větví", '"hořící větev"'])
def test_a_burning_branch_is_swung_in_any_case(rules, said):
    game = Game(rules, "add Vorok, Ork", "give Vorok hořící větev", "fight")
    assert "hořící větev" in game.do(f"attack Vorok Ork with {said} force")


def test_a_branch_hurts_as_a_torch_does():
    games = [Game("house", "add Vorok, Ork", "give Vorok oak branch") for _ in range(2)]
    for game, weapon in zip(games, ("torch", "oak branch"), strict=True):
        game.do(f"attack Vorok Ork with {weapon} dice 5 1")
    assert games[0]["Ork"]["hp"] == games[1]["Ork"]["hp"] < games[0]["Ork"]["max_hp"]


@pytest.mark.parametrize("line", ["hurt Ork 1", "hurt Ork 1 shadow", "attack Vorok Ork for 1"])
def test_a_wound_wakes_a_sleeper(line):
    game = Game("basic", "add Vorok, Ork", "trap Ork con 30 -/asleep 2 shifts", line)
    assert "asleep" not in game["Ork"]["conditions"]


def test_the_wound_that_comes_with_the_sleep_does_not_end_it():
    game = Game("house", "add Ork", "trap Ork con 30 -/asleep 2 shifts and k2")
    assert game["Ork"]["conditions"] == ["asleep"]


@pytest.mark.parametrize("rules", ["basic", "house", "tactical"])
def test_what_burns_hits_as_a_torch(rules):
    def wound(thing):
        game = Game(rules, "add Vorok, Ork", f"give Vorok {thing}")
        game.do(f"attack Vorok Ork with {thing} force")
        return [(e.terms, e.natural) for e in game.session.history.steps()[-1].events if e.tag == "rolled"]

    assert wound("hořící větev") == wound("torch")
