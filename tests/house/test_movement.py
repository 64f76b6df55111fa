"""The four gaits, without a map."""

import pytest

from tests.fights import exchange, rolls, table


def moving(*gaits, rules="house"):
    """Vorok has moved so, and has a whole round before him."""
    game = table(rules, "Vorok, Terč x3", "fight")
    for gait in gaits:
        game.do(f"{gait} Vorok", "round")
    return game


@pytest.mark.parametrize(
    ("gaits", "defence"),
    [(["step"], 10), (["walk"], 8), (["walk", "run"], 7), (["walk", "run", "sprint"], 7)],  # 5 + 5
)
def test_a_gait_holds_for_the_defence(gaits, defence):
    assert exchange(moving(*gaits), "attack t1 Vorok dice 1 5")[1] == defence


@pytest.mark.parametrize("line", ["round", "item Vorok", "attack Vorok t2"])
def test_a_still_round_or_an_action_leaves_it_standing(line):
    game = moving("walk")
    game.do(line)
    assert game["Vorok"]["gait"] == ""


@pytest.mark.parametrize("before", [["step", "step"], ["walk"], ["move"]])
def test_a_run_needs_two_fathoms_first(before):
    assert "before a run" in moving(*before[1:]).refuses("run Vorok")
    assert moving(*before, "run")["Vorok"]["gait"] == "run"


def test_slowing_goes_through_the_same_gaits():
    game = moving("walk", "run", "sprint")
    for line in ("walk Vorok", "step Vorok", "attack Vorok t1", "skill Vorok"):
        assert "rule: movement" in game.refuses(line)
    game.do("run Vorok", "walk Vorok")
    assert game["Vorok"]["gait"] == "walk"


def test_a_running_attack_ends_in_a_walk_even_if_it_misses():
    game = moving("walk")
    assert exchange(game, "attack Vorok t1 run dice 1 11") == (8, 12)
    assert game["Vorok"]["gait"] == "walk"


def test_a_runner_defends_once_and_walks_if_that_fails():
    game = moving("walk", "run")
    game.do("attack t1 Vorok dice 1 5")
    assert game["Vorok"]["gait"] == "run"
    assert "cannot defend" in game.refuses("attack t2 Vorok defend")
    game.do("attack t2 Vorok dice 5 1")
    assert game["Vorok"]["gait"] == "walk"


def test_half_as_much_again_counts_once():
    game = moving("walk", "run", "sprint")
    game.do("walk t1", "attack t1 Vorok run force dice 11 1")  # 11 + 2 − 3 against 1 + 5 − 3
    assert game["Vorok"]["hp"] == 30 - 11  # 7 × 1.5


def test_the_rest_of_a_routine_is_made_at_a_walk():
    game = table("house", "Medvěd ally, Terč", "fight", "walk Medvěd", "round")
    game.do("attack Medvěd Terč run dice 5 1 5 4 5 4")
    assert rolls(game, "attack") == [6, 7, 9]  # 5 + 4 − 3, 5 + 4 − 2, 5 + 6 − 2
    assert game["Medvěd"]["gait"] == "walk"


def test_a_sprinters_shield_counts_where_it_needs_no_action():
    game = table("basic,+movement", "Borin, Terč", "fight", "sprint Borin force")
    assert exchange(game, "attack Terč Borin dice 1 5")[1] == 5 + 3 + 1 - 3


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("equip Vorok plate", "plate"),
        ("equip Vorok cuirass", "plate"),
        ("equip Vorok kite shield", "large shield"),
        ("edit Vorok load 1100", "heavy load"),
    ],
)
def test_who_may_not_sprint_even_outside_a_fight(line, reason):
    assert reason in table("tactical", "Vorok", "sprint Vorok", line).refuses("sprint Vorok")


def test_after_a_bend_a_runner_goes_straight_for_one_action():
    game = moving("walk")
    game.do("run Vorok turning")
    assert "60°" in game.refuses("run Vorok turning")
    game.do("run Vorok", "round", "run Vorok turning")


@pytest.mark.parametrize(
    ("rules", "moves"), [("basic,+movement", 1), ("house", 2), ("extended,+movement", 2)]
)
def test_what_a_gait_costs(rules, moves):
    game = table(rules, "Vorok", "fight", *["walk Vorok"] * moves)
    assert "rule" in game.refuses("walk Vorok")
