"""Several attacks, outnumbering, the feint, the way behind, and flight."""

import pytest

from tests.fights import exchange, rolls, table


def test_a_warrior_of_level_five_strikes_twice_then_once():
    game = table("basic", "Vorok, Terč", "edit Vorok level 5", "fight")
    for attacks in (2, 1, 2):
        game.do(*["attack Vorok Terč dice 1 5"] * attacks)
        assert "already acted" in game.refuses("attack Vorok Terč")
        game.do("round")
    game.do("round", "attack Vorok Terč with sling")
    assert "already acted" in game.refuses("attack Vorok Terč with sling")


def test_a_routine_is_one_command_shared_among_its_targets():
    game = table("basic", "Vorok, Rytíř, Medvěd", "fight dice 1 6")
    game.do("attack Medvěd Vorok, Rytíř dice 3 1 3 1 1 1")
    assert rolls(game, "attack") == [7, 7, 7]
    assert rolls(game, "defence") == [6, 6, 3]  # Vorok has one parry.
    assert (game["Vorok"]["hp"], game["Rytíř"]["hp"]) == (30 - 1 - 6, 29)
    assert "already acted" in game.refuses("attack Medvěd Vorok")


@pytest.mark.parametrize("rules", ["basic", "house", "extended"])
def test_a_routine_may_mix_blows_and_shots(rules):
    game = table(rules, "Vorok, Plivák", "fight dice 1 6", "attack Plivák Vorok dice 1 5 1 5")
    assert rolls(game, "attack") == [5, 4]


def test_as_many_parries_as_attacks():
    game = table("basic", "Vorok, Rytíř, Lira, Borin, Medvěd", "fight dice 6 1")
    game.do("attack party Medvěd with dagger dice 1 5 1 5 1 5 1 5")
    assert rolls(game, "defence") == [8, 8, 8, 5]


def test_an_option_lifts_the_limit_on_parries():
    game = table("basic,+unlimited-parries", "Vorok, Terč x2", "fight", "attack Terč Vorok dice 1 1 1 1")
    assert rolls(game, "defence") == [6, 6]


@pytest.mark.parametrize(
    ("rules", "size", "attacks"), [("basic", "B", 6), ("basic", "A", 9), ("house", "B", 9)]
)
def test_six_of_its_size_fit_round_a_defender(rules, size, attacks):
    game = table(rules, "Terč ally, Ork x9", f"edit Ork size {size}", "fight", "attack Ork Terč")
    assert len(rolls(game, "attack")) == attacks


def test_a_feint_buys_a_second_die_for_the_next_round_alone():
    game = table("basic", "Vorok, Ork", "fight", "feint Vorok Ork")
    game.refuses("attack Vorok Ork")
    game.do("round")
    assert exchange(game, "attack Vorok Ork dice 2 3 11") == (15, 13)
    game.do("round", "feint Vorok Ork", "round", "round")
    assert exchange(game, "attack Vorok Ork dice 2 11") == (12, 13)


def test_a_feint_takes_a_man_like_foe_with_a_weapon():
    game = table("basic", "Vorok, Vlk, Měnivec, Kostra, Opilec hp 8 attack 3")
    for beast in ("Vlk", "Měnivec"):
        assert "humanoid" in game.refuses(f"feint Vorok {beast}")
    assert "both" in game.refuses("feint Vorok Vorok")
    game.do("feint Vorok Kostra", "feint Vorok Opilec")
    assert game["Vorok"]["conditions"] == ["feinting"]


def test_getting_behind_takes_three_rounds_and_two_friends():
    game = table("basic", "Vorok, Bodo, Ork", "fight dice 1 6")
    assert "two other foes" in game.refuses("sneak Bodo Ork")
    assert "sneak" in game.refuses("attack Bodo Ork behind")
    game.do("add Borin", "sneak Bodo Ork", "attack Ork Bodo dice 1 5", "round dice 1 6")
    assert "out of reach" in game.refuses("attack Ork Bodo")
    game.refuses("attack Bodo Ork")
    game.do("round dice 1 6")
    assert game.json["active"] == "Bodo"
    assert exchange(game, "attack Bodo Ork behind dice 2 2") == (5, 2)  # 2 + 0 − 1 + 4; 2 + 3 − 3
    assert game["Ork"]["hp"] == 16 - 2 * 3


def test_the_way_behind_survives_a_wait():
    game = table("basic", "Vorok, Borin, Bodo, Ork", "fight", "sneak Bodo Ork", "wait 2 rounds")
    assert exchange(game, "attack Bodo Ork behind dice 2 2") == (5, 2)


def test_from_behind_there_is_no_shield_and_only_a_thief_doubles():
    game = table("basic", "Borin, Terč")
    assert exchange(game, "attack Terč Borin behind dice 1 4") == (8, 4)  # 1 + 2 + 1 + 4; 4 + 3 − 3
    assert game["Borin"]["hp"] == 9
    assert "cannot defend" in game.refuses("attack Terč Borin behind defend")


def test_whoever_flees_takes_a_round_of_free_attacks_without_shield_or_parry():
    game = table("basic", "Borin, Terč", "fight dice 1 6", "attack Terč Borin dice 1 5", "flee Borin")
    assert exchange(game, "attack Terč Borin dice 1 5") == (4, 5)  # 5 + 3 − 3
    game.refuses("attack Terč Borin")
    game.do("round")
    assert "not here" in game.refuses("attack Terč Borin")


def test_a_party_that_has_fled_is_together_again_when_the_fight_ends():
    game = table("basic", "Borin, Vorok, Ork", "fight", "flee Borin, Ork", "end")
    assert (game["Borin"]["conditions"], game["Ork"]["conditions"]) == ([], ["fled"])
