"""Range, cover, ammunition and the heavy crossbow's pace."""

import pytest

from tests.fights import exchange, table


@pytest.mark.parametrize(("distance", "modifier"), [(2, 1), (15, 1), (16, 0), (30, 0), (31, -1), (50, -1)])
def test_a_band_includes_its_upper_figure(distance, modifier):
    game = table("basic", "Lira, Terč")
    assert exchange(game, f"attack Lira Terč range {distance} dice 1 1") == (9 + modifier, 2)


@pytest.mark.parametrize(("size", "modifier"), [("A0", 0), ("C", 0), ("D", 1), ("E", 1)])
def test_only_the_largest_targets_are_easier(size, modifier):
    game = table("basic", "Lira, Terč", f"edit Terč size {size}")
    assert exchange(game, "attack Lira Terč dice 1 1")[0] == 9 + modifier


@pytest.mark.parametrize(("cover", "bonus"), [("1", 1), ("half", 2), ("three-quarters", 4)])
def test_cover_and_a_shield_count_and_a_parry_does_not(cover, bonus):
    game = table("basic", "Lučištník, Borin")
    assert exchange(game, f"attack Luč Borin cover {cover} dice 1 1") == (6, 1 + 3 + 1 + bonus)


def test_a_missile_uses_no_parry():
    game = table("basic", "Vorok, Lučištník, Terč", "fight dice 1 6", "attack Luč Vorok dice 1 1")
    assert exchange(game, "attack Terč Vorok dice 1 1") == (3, 6)


def test_a_weapon_is_thrown_beyond_its_reach_and_by_dex():
    game = table("basic", "Vorok, Terč")
    assert exchange(game, "attack Vorok Terč with spear range 2 dice 1 1")[0] == 1 + 5 + 3
    assert exchange(game, "attack Vorok Terč with spear range 3 dice 1 1")[0] == 1 + 5 + 0 + 1
    assert "cannot be thrown" in game.refuses("attack Vorok Terč throw")
    assert "Too far" in game.refuses("attack Vorok Terč range 3")


def test_ammunition_is_counted_where_a_sheet_gives_a_count():
    game = table("basic", "Lira, Lučištník, Terč", *["attack Lira Terč dice 1 1"] * 3)
    assert "1 left" in game.do("attack Luč Terč dice 1 1")
    game.do("attack Luč Terč dice 1 1")
    assert "ammunition" in game.refuses("attack Luč Terč")


@pytest.mark.parametrize("rules", ["basic", "extended"])
def test_a_heavy_crossbow_shoots_every_other_round(rules):
    game = table(rules, "Lira, Terč", "equip Lira heavy crossbow", "fight dice 5 1", "attack Lira Terč")
    game.do("round dice 5 1")
    assert "two rounds" in game.refuses("attack Lira Terč")
    game.do("round dice 5 1", "attack Lira Terč", "wait 2 rounds dice 5 1")
    assert exchange(game, "attack Lira Terč dice 1 1")[0] == 1 + 6 + 2
