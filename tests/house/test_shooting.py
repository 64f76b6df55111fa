"""Shooting by percentage. Lira has DEX 15, so 60 %, and a long bow of 5/+1."""

import pytest

from tests.fights import needed, table


@pytest.mark.parametrize(
    ("words", "chance"),
    [
        ("", 60),
        ("range 15", 75),
        ("range 31", 45),
        ("range 75", 30),
        ("at head", 30),
        ("at torso", 50),
        ("at arm", 35),
        ("at legs", 40),
        ("with short bow", 55),
        ("with light crossbow", 65),
        ("with medium crossbow", 65),
        ("with heavy crossbow", 70),
        ("with sling", 50),
        ("cover half", 50),
        ("walk", 50),
        ("+1", 65),
    ],
)
def test_the_chance(words, chance):
    assert needed(table("tactical", "Lira, Terč", f"attack Lira Terč {words}")) == [chance]


def test_maximum_range_is_half_as_far_again():
    assert "reaches 75" in table("tactical", "Lira, Terč").refuses("attack Lira Terč range 76")


def test_a_monster_has_the_lowest_dex_with_its_bonus():
    assert needed(table("tactical", "Lučištník, Terč", "attack Luč Terč")) == [4 * 13 - 5]


def test_the_sheets_own_bonuses_count():
    game = table("tactical", "Lira, Terč", "edit Lira attack bonus 2", "edit Lira damage bonus 3")
    game.do("attack Lira Terč dice 70 5 1")
    assert game["Terč"]["hp"] == 200 - (1 + 5 + 1 + 3)


def test_without_the_shields_module_a_shield_is_one_point():
    assert needed(table("tactical,-shields", "Lira, Borin", "attack Lira Borin")) == [55]


def test_aiming_is_one_action_for_one_shot():
    game = table("tactical", "Lira, Terč", "set Lira hasted", "fight dice 3 3", "aim Lira")
    assert game["Lira"]["actions"] == 3
    assert "already aiming" in game.refuses("aim Lira")
    game.do("attack Lira Terč")
    assert needed(game) == [70]
    game.do("round", "attack Lira Terč")
    assert needed(game) == [60]


@pytest.mark.parametrize("line", ["step Lira", "end"])
def test_aim_is_lost(line):
    assert table("tactical", "Lira", "fight", "aim Lira", line)["Lira"]["conditions"] == []


@pytest.mark.parametrize(("location", "hp", "shadow"), [(20, 30 - 4, 0), (5, 30, 3)])
def test_protection_above_the_strength_turns_it_to_shadow(location, hp, shadow):
    game = table("tactical", "Lira, Vorok", f"attack Lira Vorok dice 1 {location} 3")
    assert (game["Vorok"]["hp"], game["Vorok"]["shadow"]) == (hp, shadow)


def test_sixes_add_damage_and_no_critical():
    game = table("tactical", "Lira, Terč", "attack Lira Terč dice 1 5 19")
    assert (game["Terč"]["hp"], game["Terč"]["bleeding_dice"]) == (200 - 25, 0)
