"""What the map decides: reach, range, sides, run-up and turning."""

import pytest

from engine.board.board import board_of
from tests.fights import exchange, needed, table


def on_map(rules, *lines, **places):
    placed = [f"place {name} {where}" for name, where in places.items()]
    return table(rules, ", ".join(places), "map 20 9", *placed, *lines)


def test_reach_and_range():
    game = on_map("house", Vorok="a5 east", Lira="b5 east", Terč="r5 west")
    assert "Too far" in game.refuses("attack Vorok Terč")
    assert exchange(game, "attack Lira Terč dice 1 1")[0] == 9  # 16 fathoms
    assert exchange(game, "attack Lira Terč range 15 dice 1 1")[0] == 10
    game.do("place Terč c5", "attack Vorok Terč")
    assert "Too near" in game.refuses("attack Lira Terč")


def test_a_foe_underfoot_is_too_near_to_shoot():
    game = on_map("house", "place Lira c5 force", Lira="a5", Terč="c5")
    assert "Too near" in game.refuses("attack Lira Terč")


def test_a_creature_off_the_map_plays_as_without_one():
    game = on_map("house", "place Terč off", Vorok="a5", Terč="r5")
    assert exchange(game, "attack Vorok Terč dice 1 1") == (11, 2)


@pytest.mark.parametrize(("at", "totals"), [("d5", (3, 6)), ("b4", (3, 6)), ("b5", (7, 3))])
def test_only_the_hex_behind_is_behind(at, totals):
    game = on_map("house", Vorok="c5 east", Terč=at)
    assert exchange(game, "attack Terč Vorok dice 1 1") == totals


@pytest.mark.parametrize(("at", "covered"), [("d5", [9]), ("b4", [9]), ("b6", [])])
def test_the_shield_side_is_the_left(at, covered):
    game = on_map("tactical", "equip Vorok kite", Vorok="c5 east", Terč=at)
    game.do("attack Terč Vorok passive dice 5 1 5")
    assert needed(game) == covered


def test_walls_block_sight_and_the_way():
    game = on_map("house", "wall d1-d9", "fight", Lira="b5", Terč="f5")
    assert "wall" in game.refuses("attack Lira Terč")
    assert "no free way" in game.refuses("move Lira to e5")
    game.do("floor d5", "move Lira to e5")
    assert game["Lira"]["hex"] == "e5"


def test_a_friend_can_be_passed_and_a_foe_cannot():
    game = on_map("house", "fight", Vorok="a5 east", Lira="b5")
    game.refuses("walk Vorok to b5")
    game.do("walk Vorok to c5", "undo", "side Lira enemy")
    assert "no free way" in game.refuses("walk Vorok to c5")


@pytest.mark.parametrize(
    ("before", "way", "last", "beyond"),
    [(0, "step", "b5", "c5"), (0, "walk", "c5", "d5"), (0, "retreat", "f5", "g5"), (1, "run", "g5", "h5")],
)
def test_how_far_a_move_goes(before, way, last, beyond):
    game = on_map("house", "fight", *["walk Vorok to c5"] * before, Vorok="a5 east")
    game.refuses(f"{way} Vorok to {beyond}")
    game.do(f"{way} Vorok to {last}")
    assert game["Vorok"]["hex"] == last


def test_the_run_up_is_what_was_covered():
    game = on_map("house", "fight", "walk Vorok to b5", Vorok="a5 east")
    assert "before a run" in game.refuses("run Vorok to e5")
    game.do("step Vorok to c5", "round", "run Vorok to f5")
    assert "before a sprint" in game.refuses("sprint Vorok to k5")


def test_sixty_degrees_an_action_and_then_straight_on():
    game = on_map("house", "fight", Vorok="c5 east")
    assert "60°" in game.refuses("walk Vorok to a5")
    game.do("walk Vorok to e5", "run Vorok to h3", "round")  # Two east, two north-east.
    assert "60°" in game.refuses("run Vorok to k3")
    game.do("run Vorok to i1")
    assert game["Vorok"]["hex"] == "i1"


def test_a_gait_word_carries_the_attacker_into_reach():
    game = on_map("house", "fight", Borin="a5 east", Terč="e5 west")
    assert "within reach" in game.refuses("attack Borin Terč walk")
    game.do("place Terč d5")
    assert exchange(game, "attack Borin Terč walk dice 1 1")[0] == 1 + 7 - 1 - 2
    assert game["Borin"]["hex"] == "c5"


def test_a_ram_needs_its_run_up():
    game = on_map("house", "fight", Vorok="a5 east", Terč="c5 west")
    assert "run-up" in game.refuses("ram Vorok Terč")
    game.do("place Terč d5", "ram Vorok Terč")
    assert (game["Vorok"]["hex"], needed(game)) == ("c5", [5])


def test_a_defender_steps_straight_back_if_there_is_room():
    game = on_map("extended", "fight", "attack Terč Vorok backstep dice 1 5", Vorok="b5 east", Terč="c5 west")
    assert game["Vorok"]["hex"] == "a5"
    game.do("place Terč b5")
    assert "no room" in game.refuses("attack Terč Vorok backstep")


def test_only_foes_in_reach_strike_one_who_disengages():
    game = on_map("house", "fight", Lira="c5", Ork="d5", Vlk="f5")
    assert "Vlk" not in game.do("disengage Lira dice 5 1")


def test_the_map_measures_flight():
    game = on_map("extended", "fight", Vorok="a5", Terč="e5")
    assert "flight" in game.refuses("flee Vorok")
    game.do("place Terč f5", "round", "flee Vorok")


def test_a_group_spreads_out_and_the_map_survives_the_save():
    game = table("house", "Ork x7", "map 8 8", "wall a1-a8", "place Ork d4", "remove o7")
    assert len({creature["hex"] for creature in game.json["creatures"]}) == 6
    assert "off the map" in game.refuses("place o1 z9")
    assert "wall" in game.refuses("place o1 a2")
    assert game.reloaded().state == game.state
    game.do("map off")
    assert game["Ork 1"]["hex"] is None


@pytest.mark.parametrize(("where", "facing"), [("d4", 0), ("e4", 3)])
def test_a_group_placed_astride_the_middle_faces_one_way(where, facing):
    game = table("house", "Ork x7", "map 8 8", f"place Ork {where}")
    assert {token.facing for token in board_of(game.state).tokens.values()} == {facing}
