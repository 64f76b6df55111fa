"""Shields. Against the kite, Vorok's `dice 5 5` is 8 against 2, with a force of 6 + 12."""

import pytest

from tests.fights import exchange, needed, rolls, table


def behind_a(shield, *lines):
    return table("tactical", "Vorok, Rytíř", f"equip Rytíř {shield}", *lines)


@pytest.mark.parametrize(
    ("shield", "dex", "chance"), [("kite", 12, 7), ("kite", 17, 10), ("shield", 12, 6), ("buckler", 12, 4)]
)
def test_the_chance_to_block(shield, dex, chance):
    game = behind_a(shield, f"edit Rytíř dex {dex}", "attack Vorok Rytíř dice 5 1")
    assert needed(game) == [chance]
    game.do("attack Vorok Rytíř with sling dice 1")
    assert needed(game)[1] == chance // 2


def test_a_crushing_blow_comes_through_by_half():
    game = behind_a("kite", "attack Vorok Rytíř with war hammer dice 5 5 5 1")  # 8 − 2 + 13 + 3 − 10
    assert (game["Rytíř"]["hp"], game["Rytíř"]["shadow"]) == (30, 6)


def test_a_shield_may_take_it_all():
    game = behind_a("kite", "attack Vorok Rytíř with dagger dice 5 5 5 1")  # 5 − 2 + 2 + 3 − 10
    assert (game["Rytíř"]["hp"], game["Rytíř"]["shadow"]) == (30, 0)


def test_a_parry_leaves_the_shield_out():
    game = behind_a("kite")
    assert exchange(game, "attack Vorok Rytíř parry dice 5 5 5") == (8, 5)
    assert needed(game) == []


@pytest.mark.parametrize(
    ("words", "shadow"),
    [
        ("passive dice 5 5 5 9", 2),
        ("passive dice 5 5 5 0", 12),
        ("passive dice 5 5 11", 13),
        ("passive at torso dice 5 5", 11),
        ("behind dice 5 5 5", 16),
    ],
)
def test_static_cover(words, shadow):
    assert behind_a("kite", f"attack Vorok Rytíř {words}")["Rytíř"]["shadow"] == shadow


@pytest.mark.parametrize(("shield", "static"), [("kite", [9]), ("shield", [])])
def test_past_a_third_of_max_hp_the_arm_is_numb_until_shadow_clears(shield, static):
    extra = {"kite": 8, "shield": 5}[shield]
    game = behind_a(shield, f"attack Vorok Rytíř with war hammer +{extra} dice 5 5 7 1")
    assert (game["Rytíř"]["shadow"], game["Rytíř"]["conditions"]) == (10, [])
    game.do("attack Vorok Rytíř dice 5 5 7 1")
    assert game["Rytíř"]["conditions"] == ["numbed arm"]
    game.do("attack Vorok Rytíř passive dice 2 5 7")
    assert needed(game) == static
    game.do("undo", "wait 10 min", "attack Vorok Rytíř dice 5 5")
    assert rolls(game, "block")


def test_a_bash_bruises_and_hampers_blocking_until_the_next_round_ends():
    game = behind_a("kite", "add Terč", "fight dice 6 6 1")
    assert exchange(game, "bash Rytíř Terč passive dice 3 1 5") == (3 + 2 + 2 - 3, 1)
    assert (game["Terč"]["hp"], game["Terč"]["shadow"]) == (200, 3 + 10 + 3)
    for chance in (5, 7):
        game.do("round dice 6 6 1", "attack Vorok Rytíř dice 5 5 5 1")
        assert needed(game) == [chance]


def test_a_bash_takes_an_eighth_more_strength():
    game = behind_a("kite", "edit Rytíř str 13")  # 12 × 1.125 is 13.5.
    assert "STR 14" in game.refuses("bash Rytíř Vorok")
    assert "no shield" in game.refuses("bash Vorok Rytíř")


def test_one_too_weak_for_the_shield_parries():
    game = behind_a("kite", "edit Rytíř str 11")
    assert exchange(game, "attack Vorok Rytíř dice 5 5 5") == (8, 5)
