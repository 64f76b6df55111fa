"""Tactical weapons, armour by the piece, and metals."""

import pytest

from content.rulebook import RULEBOOK
from engine.combat.blow import Struck
from engine.combat.numbers import numbers
from engine.core.sheets import BODY_PARTS
from engine.creatures.gear import ARMOURS, WEAPONS
from engine.creatures.load import carried
from engine.house.armour import protection
from engine.house.arms import ARMS
from tests.fights import events, exchange, rolls, table

HARNESS = ("mail coif", "open helm", "hauberk", "cuirass", "vambraces", "mail leggings", "greaves")


def sheet(game, name="Vorok"):
    return tuple(numbers(game.state, game.creature(name)))


def guards(game, name="Vorok"):
    return [protection(game.state, game.creature(name), part) for part in BODY_PARTS]


def test_the_texts_vorok_from_bare_skin_to_kite_shield():
    game = table("tactical", "Vorok", "equip Vorok no armour")
    assert sheet(game) == (5, 12, 0, 3)
    game.do("equip Vorok obouruční sekyra")
    assert sheet(game)[:2] == (6, 26)
    game.do("equip Vorok dlouhý meč drop", *[f"equip Vorok {piece}" for piece in HARNESS])
    assert guards(game) == [4, 6, 5, 5]
    assert sheet(game) == (3, 12, -2, 3)  # With the sword's 3 his defence is 1.
    game.do("equip Vorok velký mandlový štít")
    assert sheet(game)[:3] == (2, 12, -3)


def test_his_armour_takes_one_from_initiative_and_so_does_a_load():
    game = table("tactical", "Vorok", "fight dice 4")
    assert game["Vorok"]["initiative"] == 3
    game.do("edit Vorok load 100", "round dice 4")
    assert game["Vorok"]["initiative"] == 2


@pytest.mark.parametrize(
    ("legs", "penalty"),
    # The mean is a third of what the legs have.
    [(7, 0), (8, -1), (13, -1), (14, -2), (19, -2), (20, -3), (26, -4), (60, -4)],
)
def test_the_penalty_goes_by_the_rounded_mean(legs, penalty):
    game = table("tactical", "Vorok", f"edit Vorok protection head 0, torso 0, arms 0, legs {legs}")
    assert game["Vorok"]["defence"] == penalty


@pytest.mark.parametrize(
    ("under", "over", "fits"),
    [
        ("leather jerkin", "cuirass", True),
        ("mail vest", "cuirass", True),
        ("leather jerkin", "scale shirt", True),
        ("mail vest", "scale shirt", False),
        ("scale shirt", "cuirass", False),
        ("leather jerkin", "mail vest", False),
        ("mail vest", "hauberk", False),
    ],
)
def test_layers(under, over, fits):
    game = table("tactical", "Vorok", f"equip Vorok {under}")
    said = (game.do if fits else game.refuses)(f"equip Vorok {over}")
    assert ("readies" if fits else "over each other") in said


def test_so_is_rounded_down_and_there_is_no_racial_bonus():
    game = table(
        "tactical", "Vorok", "equip Vorok no armour", "equip Vorok bastard sword", "edit Vorok dex 11"
    )
    assert sheet(game)[:2] == (3 + 1, 12 + 3)  # 14.5 is 14.


def test_a_throw_adds_str_and_dex_to_the_attack_and_str_once_to_the_damage():
    game = table("tactical", "Borin, Terč", "edit Borin dex 13")
    assert exchange(game, "attack Borin Terč with spear range 8 dice 1 1 5") == (1 + 4 + 2 + 1, 1)
    assert game["Terč"]["hp"] == 200 - (7 + 10 + 2)


def test_minimum_strength():
    game = table("tactical", "Bodo, Terč")
    assert "STR 11" in game.do("equip Bodo long sword")
    assert "STR 11" in game.refuses("attack Bodo Terč")


def test_every_location():
    game = table("tactical", "Vorok, Terč", "edit Terč hp 999")
    parts = ["head"] * 2 + ["torso"] * 8 + ["arms"] * 6 + ["legs"] * 4
    for rolled, part in enumerate(parts, 1):
        game.do(f"attack Vorok Terč dice 1 1 {rolled}")
        assert events(game, Struck)[0].part == part


@pytest.mark.parametrize(
    ("part", "penalty", "guard"), [("head", -4, 4), ("torso", -1, 6), ("arm", -3, 5), ("legs", -2, 5)]
)
def test_a_called_blow_rolls_no_location(part, penalty, guard):
    game = table("tactical", "Vorok, Rytíř")
    assert exchange(game, f"attack Vorok Rytíř at {part} passive dice 5 3") == (8 + penalty, 1)
    assert rolls(game, "location") == []
    assert 30 - game["Rytíř"]["hp"] + game["Rytíř"]["shadow"] == 7 + penalty + 12 - guard


@pytest.mark.parametrize(("weapon", "hp", "shadow"), [("broadsword", 30 - 8, 0), ("sabre", 30, 7)])
def test_a_weapon_pierces_up_to_half_its_own_damage(weapon, hp, shadow):
    game = table("tactical", "Vorok, Rytíř", f"attack Vorok Rytíř with {weapon} passive dice 1 4 1")
    assert (game["Rytíř"]["hp"], game["Rytíř"]["shadow"]) == (hp, shadow)  # 3 − 2, + 8 or 7, + 3 − 4


def test_the_helpless_of_situations_keep_their_zero():
    game = table("tactical,+situations", "Vorok, Terč", "set Terč immobile", "attack Vorok Terč dice 1 5")
    assert game["Terč"]["hp"] == 200 - (4 + 12)


def test_a_stat_block_is_converted():
    game = table("tactical", "Zlobr, Medvěd", "edit Medvěd attack 12")
    assert sheet(game, "Zlobr") == (2 + 4, 8 + 2 + 4, -1, 2)  # s is 8 − 4.
    assert guards(game, "Zlobr") == [4] * 4  # 4 + 1 − 1
    assert sheet(game, "Medvěd") == (4, 24, 0, 4)


def test_a_weapons_damage_is_a_tenth_of_its_weight():
    for row in RULEBOOK[ARMS].values():
        assert 0 <= row.attack <= 4
        assert row.damage == (0 if RULEBOOK[WEAPONS][row.name].reload else row.weight // 10), row.name


def test_every_basic_weapon_strikes():
    game = table("tactical", "Vorok, Terč")
    assert RULEBOOK[ARMS].keys() == RULEBOOK[WEAPONS].keys()
    for weapon in RULEBOOK[WEAPONS].values():
        game.do(f'equip Vorok "{weapon.name}" drop', "attack Vorok Terč +9 dice 5 1")
        assert len(events(game, Struck)) == 1, weapon.name
        game.do("undo")


def test_every_basic_armour_protects_with_one_less_than_its_quality():
    game = table("tactical", "Vorok", "take Vorok chain mail")
    for armour in RULEBOOK[ARMOURS].values():
        game.do(f'equip Vorok "{armour.name}"')
        assert guards(game) == [armour.quality - 1] * 4


def test_the_texts_sword_of_silver_steel():
    game = table("tactical", "Vorok, Terč", "edit Vorok str 13", "equip Vorok meč bastard drop")
    weight = carried(game.state, game.creature("Vorok"))
    game.do("attack Vorok Terč", "equip Vorok meč bastard metal stříbrná ocel")
    assert game["Vorok"]["damage"] == 15 + 1
    assert carried(game.state, game.creature("Vorok")) - weight == 132 - 120
    assert "STR 14" in game.refuses("attack Vorok Terč")


def test_metal_armour_is_rounded_after_summing_and_hinders_as_steel():
    game = table("tactical", "Vorok", *[f"equip Vorok {piece} metal silver steel" for piece in HARNESS])
    assert guards(game) == [5, 7, 6, 6]  # 4.64, 6.96, 5.8, 5.8; piece by piece the head would have 4.
    game.do(*[f"equip Vorok {piece} metal star metal" for piece in HARNESS])
    assert (guards(game), game["Vorok"]["defence"]) == ([6, 10, 8, 8], -2)
    assert "shield does not" in game.refuses("equip Vorok buckler metal bronze")


def test_silver_wounds_what_steel_does_not():
    game = table("tactical", "Vorok, Měnivec", "equip Vorok long sword metal silver")
    game.do("attack Vorok Měnivec passive dice 1 1 5")  # 9 × 1.3 × 0.6 is 7.
    assert game["Měnivec"]["hp"] == 30 - (3 + 7 + 3 - 3)
