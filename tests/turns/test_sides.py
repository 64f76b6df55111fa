"""Initiative by side, and one action a round."""

import pytest

from engine.turns.order import in_order
from tests.fights import exchange, rolls, table


def order(game):
    return [creature.label for creature in in_order(game.state)]


@pytest.mark.parametrize("rules", ["basic", "house"])
def test_the_higher_side_goes_first_and_the_dice_are_rolled_every_round(rules):
    game = table(rules, "Ork, Vorok, Lira", "fight dice 5 2")
    assert order(game) == ["Vorok", "Lira", "Ork"]
    game.do("round dice 2 5")
    assert order(game) == ["Ork", "Vorok", "Lira"]


def test_slow_weapons_strike_after_all_others():
    game = table("basic", "Vorok, Lira, Halapartník, Ork", "equip Vorok halberd", "fight dice 2 5")
    assert order(game) == ["Ork", "Lira", "Halapartník", "Vorok"]


def test_an_ambush_wins_the_first_round():
    game = table("basic", "Vorok, Ork x2 hidden", "fight ambush dice 6 1")
    assert order(game) == ["Ork 1", "Ork 2", "Vorok"]
    game.do("round dice 6 1")
    assert order(game)[0] == "Vorok"


def test_one_who_cannot_see_the_foe_loses_the_initiative_unless_guided():
    game = table("basic", "Vorok, Lira, Ork", "set Ork invisible", "set Lira guided", "fight dice 6 1")
    assert order(game) == ["Lira", "Ork", "Vorok"]


def test_groups_roll_apart():
    game = table("basic", "Vorok, Lira, Ork, Vlk", "group Lira, Vlk 1", "fight dice 6 1 2 3")
    assert order(game) == ["Vorok", "Ork", "Vlk", "Lira"]


def test_on_a_tie_this_rounds_wounds_do_not_tell():
    game = table("basic", "Vorok, Ork", "fight dice 3 3", "attack Vorok Ork for 12")
    assert exchange(game, "attack Ork Vorok dice 1 5")[0] == 6
    game.do("round dice 3 3")
    assert exchange(game, "attack Ork Vorok dice 1 5")[0] == 5


def test_without_a_tie_the_slain_do_not_strike():
    game = table("basic", "Vorok, Ork", "fight dice 4 3", "attack Vorok Ork for 16")
    assert "dead" in game.refuses("attack Ork Vorok")


def test_a_round_holds_one_action_and_a_move_of_two_fathoms():
    game = table("basic", "Vorok, Terč", "fight dice 6 1")
    assert "2 fm" in game.do("move Vorok")
    assert "already moved" in game.refuses("step Vorok")
    game.do("attack Vorok Terč")
    assert "one action a round" in game.refuses("skill Vorok")


def test_order_guides_and_budget_binds():
    game = table("basic", "Vorok, Terč", "fight dice 6 1")
    assert "out of order" in game.do("attack Terč Vorok")
    assert game.json["active"] == "Vorok"
    assert "GM's ruling" in game.do("attack Terč Vorok force")


def test_haste_doubles_attacks_and_slowness_halves_them():
    game = table("basic", "Vorok, Terč", "set Vorok hasted", "set Terč slowed", "fight")
    game.do("attack Vorok Terč", "attack Vorok Terč", "attack Terč Vorok dice 1 5")
    game.refuses("attack Vorok Terč")
    game.do("round")
    assert "slowed" in game.refuses("attack Terč Vorok")
    game.do("round", "attack Terč Vorok dice 1 5")
    assert rolls(game, "attack") == [3]


def test_an_intention_is_kept_until_its_turn_ends():
    game = table("basic", "Vorok, Ork", "intend Vorok holds the door", "fight dice 6 1")
    assert game.creature("Vorok").intent == "holds the door"
    game.do("next")
    assert game.creature("Vorok").intent == ""


def test_a_groups_move_passes_over_those_who_cannot():
    game = table("house", "Vorok, Ork x3", "hurt Ork 1 20", "set Ork 2 prone", "stand enemies", "fight")
    assert game.do("move enemies").count("move") == 2
