"""Turns and refusals that must not depend on who is hiding."""

import pytest

from app.audience.view import players_view
from tests.support import Game


def shown(game):
    active = players_view(game.state).active
    return active and active.name


def test_a_hidden_latecomer_does_not_restart_a_round_that_is_played_out():
    game = Game("extended", "add Vorok, Ork", "fight dice 5 3", "next", "next", "hold Vorok")
    game.do("add Vlk hp 9 attack 1 hidden dice 4")
    assert (game.json["active"], shown(game)) == ("Vlk", None)
    game.do("next")
    assert game.json["active"] is None


def test_the_hidden_take_their_second_cycle_alone():
    game = Game("extended", "add Vorok", "add Ork hidden", "fight dice 5 3", "next", "hold")
    assert (game.json["active"], shown(game)) == ("Ork", None)
    game.do("hold")
    assert game.json["active"] is None


def test_acting_late_in_a_hidden_last_turn_starts_no_cycle():
    game = Game("extended", "add Vorok", "add Ork hidden", "fight dice 5 3", "next", "hold Vorok")
    assert (game.json["active"], shown(game)) == ("Ork", None)


@pytest.mark.parametrize("rules", ["extended", "house,+own-initiative"])
def test_a_newcomer_in_a_hidden_turn_leaves_the_marker_and_the_hidden_keeps_a_turn(rules):
    game = Game(rules, "add Terč hp 9 attack 1", "add Ork hidden", "fight dice 1 5")
    assert (game.json["active"], shown(game)) == ("Ork", "Terč")
    game.do("add Obr hp 9 attack 1 dice 3")
    assert shown(game) == "Terč"
    game.do("next")
    assert (game.json["active"], shown(game)) == ("Ork", "Obr")
    assert game.reloaded().state == game.state


@pytest.mark.parametrize("line", ["wait 1 min", "rest", "sleep"])
def test_a_hidden_friend_who_bleeds_gets_a_warning_and_no_refusal(line):
    game = Game("house", "add Vorok, Lira", "edit Lira bleeding 1")
    assert "Lira is bleeding" in game.refuses(line)
    assert "Lira is bleeding" in game.do("hide Lira", line)


@pytest.mark.parametrize("line", ["rest", "sleep"])
def test_a_party_that_is_all_hidden_rests_only_when_named(line):
    game = Game("house", "add Ork")
    refusal = game.refuses(line)
    game.do("add Lira hidden")
    assert game.refuses(line) == refusal
    game.do(f"{line} Lira")
