"""Criticals, bleeding and first aid."""

import pytest

from tests.fights import rolls, table


@pytest.mark.parametrize(
    ("dice", "attacker", "defender"),
    [("7 1", 0, 0), ("13 1", 0, 1), ("19 1", 0, 2), ("19 7", 0, 1), ("1 7", 0, 0), ("1 13", 1, 0)],
)
def test_a_lead_of_two_sixes_is_one_die(dice, attacker, defender):
    game = table("house", "Vorok, Terč", f"attack Vorok Terč dice {dice}")
    assert (game["Vorok"]["bleeding_dice"], game["Terč"]["bleeding_dice"]) == (attacker, defender)


@pytest.mark.parametrize(
    "line",
    [
        "attack Vorok Terč -30 dice 13 1",
        "attack Vorok Terč +30 dice 1 13",
        "attack Vorok Terč with sling dice 1 13",
        "attack Vorok Měnivec dice 13 1",
    ],
)
def test_a_lead_that_does_not_count_unless_the_option_says_so(line):
    game = table("house", "Vorok, Terč, Měnivec", line)
    assert sum(creature["bleeding_dice"] for creature in game.json["creatures"]) == 0
    game.do("rules +every-critical", line)
    assert sum(creature["bleeding_dice"] for creature in game.json["creatures"]) == 1


def test_holy_water_does_real_damage():
    game = table("house", "Lira, Kostra", "attack Lira Kostra with holy water dice 13 1 1")
    assert game["Kostra"]["bleeding_dice"] == 1


def test_dice_add_up_and_tick_from_the_next_round_before_initiative():
    game = table("house", "Vorok, Rytíř, Terč", "fight dice 6 1", "attack party Terč dice 13 1 13 1")
    hp = game["Terč"]["hp"]
    assert hp == 200 - 20 - 23  # 23 − 2 − 1, then against Basic Defence of −1.
    game.do("round dice 11 2 5")
    assert (game["Terč"]["hp"], rolls(game, "initiative")) == (hp - 11, [2, 5])


def test_time_is_not_skipped_past_a_bleeding_friend():
    game = table("house", "Vorok", "set Vorok bleeding", "fight dice 2 6 1", "end")
    assert game["Vorok"]["hp"] == 28  # The fight's padding ticks nothing.
    for line in ("wait 1 min", "rest", "sleep"):
        assert "bleeding" in game.refuses(line)
    game.do("wait 1 h force")
    assert (game["Vorok"]["status"], game["Vorok"]["bleeding_dice"]) == ("dead", 0)


def test_a_foe_is_left_to_bleed():
    assert table("house", "Ork", "set Ork bleeding", "wait 1 h")["Ork"]["status"] == "dead"


def test_first_aid_is_a_long_action_and_plain_healing_stops_nothing():
    game = table("house", "Vorok, Lira", "fight", "edit Vorok bleeding 3", "heal Vorok 5")
    assert game["Vorok"]["bleeding_dice"] == 3
    game.do("aid Lira Vorok dice 8")  # 8 + 2 + 4
    assert (game["Vorok"]["bleeding_dice"], game["Lira"]["actions"]) == (0, 0)


def test_the_gms_dice_leave_the_bleeding_of_the_helpless_alone():
    game = table(
        "house", "Vorok, Terč", "set Terč asleep", "attack Vorok Terč dice 1", "edit Terč bleeding 2"
    )
    assert (game["Terč"]["bleeding_dice"], game["Terč"]["bleeding_fixed"]) == (2, 50)
    game.do("clear Terč bleeding")
    assert (game["Terč"]["bleeding_dice"], game["Terč"]["bleeding_fixed"]) == (0, 0)
