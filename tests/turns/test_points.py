"""Extended combat."""

import pytest

from tests.fights import exchange, rolls, table


@pytest.mark.parametrize(
    ("line", "modifier"),
    [
        ("set Vorok surprised", -6),
        ("equip Vorok battle axe", -2 - 1),  # It also brings a light load.
        ("equip Vorok staff", 0),
        ("set Vorok casting", 1),
        ("edit Vorok level 5", 3),
        ("edit Vorok attacks per round 2", 6),
        ("edit Vorok first strike true", 3),
        ("set Vorok hasted", 6),
        ("set Vorok slowed", -3),
        ("equip Vorok heavy crossbow drop", -3),
        ("set Vorok tired", -1),
        ("set Vorok exhausted", -2),
        ("set Vorok worn out", -3),
        ("edit Vorok load 100", -1),
        ("edit Vorok load 600", -3),
        ("edit Vorok load 1000", -5),
        ("set Vorok berserk", 8),
    ],
)
def test_every_modifier_of_the_table(line, modifier):
    assert table("extended", "Vorok", line, "fight dice 4")["Vorok"]["initiative"] == 4 + modifier


def test_every_six_points_are_two_actions():
    game = table("extended", "Vorok", "fight")
    for initiative, actions in {0: 0, 1: 2, 6: 2, 7: 4, 12: 4, 13: 6, 19: 8, 24: 8, 25: 10}.items():
        game.do(f"edit Vorok initiative {initiative}")
        assert game["Vorok"]["actions"] == actions


def test_a_result_below_one_stands_in_for_all_modifiers():
    game = table("extended", "Vorok", "edit Vorok load 1000", "fight dice 2", "round dice 1")
    assert game["Vorok"]["initiative"] == -2  # 1 − 3
    game.do("round dice 3")
    assert game["Vorok"]["initiative"] == 1
    game.do("round dice 6")
    assert game["Vorok"]["initiative"] == 1  # 6 − 5


def test_each_extra_attack_of_a_monster_is_six():
    assert table("extended", "Medvěd", "fight dice 1")["Medvěd"]["initiative"] == 13


def test_a_tie_goes_to_the_more_dextrous():
    assert table("extended", "Vorok, Lira", "fight dice 4 4").json["active"] == "Lira"


def test_twins_share_a_die_unless_told_otherwise():
    game = table("extended", "Ork x2, Ork", "fight dice 2 5")
    assert [c["initiative"] for c in game.json["creatures"]] == [2, 2, 5]
    game.do("rules +roll-for-each-twin", "round dice 1 2 3")
    assert [c["initiative"] for c in game.json["creatures"]] == [1, 2, 3]


def test_turns_cycle_half_a_creatures_actions_at_a_time():
    game = table("extended", "Vorok, Ork", "set Vorok hasted", "fight dice 3 5")
    turns = []
    while game.json["active"]:
        turns.append(game.json["active"])
        game.do("hold")
    assert turns == ["Vorok", "Vorok", "Ork"] * 2


def test_the_round_is_played_out_when_everybody_passes():
    game = table("extended", "Vorok, Ork", "fight dice 5 3", "next", "next")
    assert game.json["active"] is None


@pytest.mark.parametrize(
    ("line", "cost"),
    [
        ("hold Vorok", 1),
        ("attack Vorok Terč", 1),
        ("attack Terč Vorok defend", 1),
        ("attack Terč Vorok passive", 0),
        ("step Vorok", 1),
        ("turn Vorok", 1),
        ("attack Vorok Terč step", 1),
        ("attack Terč Vorok backstep", 1),
        ("attack Terč Vorok counter dice 1 5", 2),
        ("attack Vorok Terč with sling", 2),
        ("task Vorok", 2),
    ],
)
def test_what_an_action_costs(line, cost):
    game = table("extended", "Vorok, Terč", "set Vorok hasted", "fight dice 3 3", line)
    assert game["Vorok"]["actions"] == 4 - cost


def test_a_counter_attack_follows_at_once():
    game = table("extended", "Vorok, Terč", "fight dice 1 6", "attack Terč Vorok counter dice 1 1 1 5")
    assert rolls(game, "attack") == [3, 11]


def test_parries_are_limited_by_actions_alone():
    game = table("extended", "Vorok, Terč x3", "fight dice 1 6")
    assert [exchange(game, f"attack t{n} Vorok defend dice 1 4")[1] for n in (1, 2)] == [9, 9]
    assert "no actions" in game.refuses("attack t3 Vorok defend")
    assert exchange(game, "attack t3 Vorok dice 1 4")[1] == 6


@pytest.mark.parametrize(("fighting", "other"), [(4, 0), (2, 1), (0, 2)])
def test_the_texts_warrior_with_a_bonus_of_six(fighting, other):
    game = table("extended", "Vorok, Terč", "edit Vorok attacks per round 2", "fight dice 3 3")
    game.do(*["attack Vorok Terč"] * fighting, *["step Vorok"] * other)
    assert "no actions" in game.refuses("attack Vorok Terč")


def test_shooting_is_fighting():
    game = table("extended", "Lučištník, Terč ally", "edit Luč attacks per round 2", "fight dice 3 3")
    game.do("attack Luč Terč")
    assert game["Lučištník"]["actions"] == 2


def test_a_bonus_for_casting_alone_still_gives_a_turn():
    game = table("extended", "Mira", "set Mira casting", "set Mira tired", "fight dice 1")
    assert game.json["active"] == "Mira"
    game.refuses("step Mira")


def test_a_long_weapon_needs_room():
    game = table("extended", "Vorok, Terč", "equip Vorok pike")
    assert "Too near" in game.refuses("attack Vorok Terč range 1")
    assert "Too far" in game.refuses("attack Vorok Terč range 4")
    game.do("attack Vorok Terč range 3", "rules basic", "attack Vorok Terč range 1")


def test_fleeing_takes_distance_and_two_quiet_rounds():
    game = table("extended", "Vorok, Terč", "fight", "attack Terč Vorok defend dice 1 5", "round", "round")
    assert "flight" in game.refuses("flee Vorok range 5")
    game.do("round")
    assert "flight" in game.refuses("flee Vorok range 4")
    game.do("flee Vorok range 5")
    assert game["Vorok"]["conditions"] == ["fleeing"]


def test_or_three_rounds_of_keeping_ahead():
    game = table("extended", "Vorok, Terč", "fight", "step Vorok", "round", "step Vorok", "round")
    game.refuses("flee Vorok range 2")
    game.do("step Vorok", "flee Vorok range 2")
    assert game["Vorok"]["conditions"] == ["fleeing"]
