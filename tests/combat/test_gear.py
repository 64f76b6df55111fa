"""The tables of basic combat, figure by figure, and the sheet's numbers."""

import pytest

from content.rulebook import RULEBOOK
from engine.creatures.gear import ARMOURS, WEAPONS
from tests.fights import exchange, table

# Strength, damage, parry, least and greatest length, weight, price in coppers; # is slow.
MELEE = """
žádná 0 0 -3 1 1 0 0; dýka 2 0 -2 1 1 4 100; tesák 3 -1 -2 1 1 8 400; krátký meč 4 -1 -1 1 1 16 1600
obušek 3 -2 -2 1 1 12 20; šavle 4 2 1 1 1 40 3200; široký meč 5 0 0 1 1 60 2400; sekera 3 1 -1 1 1 60 100
kyj 3 2 -1 1 1 80 80; meč bastard 6 0 1 1 1 80 3200; dlouhý meč 7 -1 0 1 2 100 4000
válečné kladivo 5 2 -1 1 1 120 200; řemdih 4 3 -2 1 2 100 100; hůl kovaná 5 -1 1 2 2 30 70
vidle 4 0 1 2 2 40 100; kopí 5 0 1 1 2 120 100; válečná sekera# 4 3 -1 1 1 200 400
sudlice# 5 1 1 2 2 200 100; píka# 5 2 1 2 3 200 150; tesák a dýka 4 0 2 1 1 12 500
krátký meč a dýka 5 0 3 1 1 20 1700; cep# 5 4 -1 2 2 280 80; halapartna# 4 6 2 2 2 280 400
obouruční meč# 7 1 -1 1 2 200 5600; těžký kyj# 5 4 -1 1 1 285 200; trojzubec# 6 2 2 1 2 270 100
dvě šavle 8 -2 3 1 1 80 6400; široký meč a tesák 6 -2 2 1 1 68 2800
"""
# Strength, damage, the three ranges, weight, price.
MISSILES = """
krátký luk 4 0 10 20 30 30 400; dlouhý luk 5 1 15 30 50 40 1600; lehká kuše 4 1 15 24 40 80 3200
těžká kuše 6 2 19 35 55 120 4400; prak 4 -1 9 16 25 8 10; kopí 5 0 5 12 20 120 100; oštěp 5 1 6 14 23 45 40
sekera 3 1 4 8 12 60 100; dýka 2 0 5 9 12 4 100; hvězdice 1 1 3 7 11 5 60; kámen 0 1 7 11 15 4 0
flakónek 0 0 5 9 13 2 0; láhev 0 1 4 7 10 10 0; pochodeň 0 1 4 7 10 10 1
"""
# Quality, weight, price in gold.
ARMOUR = """
žádné 1 0 0; vycpávané 2 100 16; kožené 3 145 20; šupinové 4 200 120; kroužkové 5 270 240
plátové 6 330 160; rytířská zbroj 7 490 800
"""


def printed(text, figures):
    rows = (row.strip().rsplit(" ", figures) for row in text.strip().replace("\n", ";").split(";"))
    return [(name, tuple(map(int, numbers))) for name, *numbers in rows]


def test_melee_weapons_are_as_printed():
    for name, figures in printed(MELEE, 7):
        row = RULEBOOK.find(WEAPONS, name.rstrip("#"))
        assert (row.strength, row.damage, row.parry, *row.length, row.weight, row.price) == figures, name
        assert row.slow == name.endswith("#"), name


def test_missile_weapons_are_as_printed():
    for name, figures in printed(MISSILES, 7):
        row = RULEBOOK.find(WEAPONS, name)
        assert (row.strength, row.damage, *row.ranges, row.weight, row.price) == figures, name


def test_armour_is_as_printed():
    for name, figures in printed(ARMOUR, 3):
        row = RULEBOOK.find(ARMOURS, name)
        assert (row.quality, row.weight, row.price / 100) == figures, name


def test_the_bonus_table_and_beyond():
    game = table("basic", "Vorok")
    for score, bonus in {
        1: -5,
        3: -4,
        4: -3,
        7: -2,
        9: -1,
        12: 0,
        13: 1,
        20: 4,
        21: 5,
        22: 5,
        23: 6,
        25: 7,
    }.items():
        game.do(f"edit Vorok str {score}")
        assert game["Vorok"]["attack"] == 7 + bonus, score


def test_the_racial_weapon_comes_after_the_floor_of_zero():
    game = table("basic", "Borin", "equip Borin battle axe", "edit Borin str 1", "edit Borin dex 1")
    assert game["Borin"]["attack"] == 1  # max(0, 4 − 5) + 1
    assert game["Borin"]["defence"] == 0  # max(0, 3 − 5)


def test_a_shield_with_no_weapon_parries_at_zero():
    game = table("basic", "Borin, Terč", "unequip Borin broadsword")
    assert exchange(game, "attack Terč Borin dice 1 1") == (4, 5)  # 1 + 2 + 1 size; 1 + 3 + 1 + 0
    game.do("unequip Borin shield")
    assert exchange(game, "attack Terč Borin dice 1 5") == (4, 5)  # 5 + 3 − 3


@pytest.mark.parametrize(("off_hand", "parry"), [("sabre", 1), ("dagger", 0)])
def test_of_two_weapons_the_better_parries(off_hand, parry):
    game = table("house", "Vorok, Terč", f"equip Vorok {off_hand} offhand")
    assert exchange(game, "attack Terč Vorok dice 1 1") == (3, 1 + 5 + parry)


def test_gear_that_does_not_fit_warns_and_is_taken():
    game = table("basic", "Borin")
    log = game.do("equip Borin long bow")
    assert "both hands" in log
    assert "too small" in log
    assert game["Borin"]["weapon"] == "long bow"
    assert "both hands" in game.do("away Borin", "back Borin")


@pytest.mark.parametrize(
    ("load", "mobility", "defence"),
    # Vorok's gear weighs 374 and he carries 450; unladen he moves 18.
    [(76, 18, 6), (77, 14, 6), (527, 9, 6), (977, 5, 5), (1427, 0, 5)],
)
def test_load(load, mobility, defence):
    game = table("basic", "Vorok, Terč", f"edit Vorok load {load}")
    assert game["Vorok"]["mobility"] == mobility
    assert exchange(game, "attack Terč Vorok dice 1 1") == (3, defence)
    if not mobility:
        assert "cannot move" in game.refuses("move Vorok")


@pytest.mark.parametrize(
    ("defender", "row"),
    {
        "A0": (0, 2, 3, 4, 0, -2),
        "A": (-2, 0, 1, 2, 0, -1),
        "B": (-3, -1, 0, 1, 2, 0),
        "C": (-4, -2, -1, 0, 1, 2),
        "D": (-5, -3, -2, -1, 0, 1),
        "E": (-7, -4, -3, -2, -1, 0),
    }.items(),
)
def test_the_size_table(defender, row):
    game = table("basic", "Ork, Terč", f"edit Terč size {defender}")
    for attacker, modifier in zip(("A0", "A", "B", "C", "D", "E"), row, strict=True):
        game.do(f"edit Ork size {attacker}")
        assert exchange(game, "attack Ork Terč dice 1 1")[0] == 6 + modifier, attacker
