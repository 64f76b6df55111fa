"""Monsters and doors. A wall down column d has one door, at d3."""

import pytest

from engine.board.board import Board
from engine.board.hexes import Hex
from engine.tactics.paths import Path, path_to
from tests.fights import table


def walled(monster, door="shut", rules="house", vorok="a3"):
    game = table(rules, f"Vorok, {monster}", "map 12 5", "wall d1-d5", f"door d3 {door}")
    game.do("edit Vorok max hp 999", f"place Vorok {vorok}", f"place {monster} g3 west", "fight")
    return game


def door(game):
    return game.state.part(Board).doors.state(Hex.parse("d3"))


def play(game, who, rounds):
    for _ in range(rounds):
        if game.state.active and game.state[game.state.active].label != who:
            game.do("next")
        if game.state.active:
            game.do("auto")
        game.do("round")


@pytest.mark.parametrize("rules", ["basic", "extended", "house", "tactical"])
def test_one_with_hands_opens_the_door_and_comes_through(rules):
    game = walled("Ork", rules=rules)
    play(game, "Ork", 6)
    assert door(game) == "open"
    assert Hex.parse(game["Ork"]["hex"]).column < 3


@pytest.mark.parametrize(("monster", "state"), [("Vlk", "shut"), ("Ork", "locked"), ("Ork", "secret")])
def test_an_animal_a_lock_and_a_secret_door_keep_it_closed(monster, state):
    game = walled(monster, state)
    play(game, monster, 4)
    assert door(game) == state


@pytest.mark.parametrize("rules", ["basic", "house"])
def test_one_that_flees_runs_through_the_door(rules):
    game = walled("Ork", rules=rules, vorok="l3")
    game.do("order Ork flee")
    play(game, "Ork", 3)
    assert door(game) == "open"


def test_a_way_into_range_may_end_in_a_doorway_that_is_still_shut():
    board = walled("Ork").state.part(Board)
    g3, f3, e3, d3, a3 = map(Hex.parse, ("g3", "f3", "e3", "d3", "a3"))
    assert path_to(board, {}, "enemy", g3, a3, (2, 10), board.doors.closed) == Path((f3, e3, d3), True)
