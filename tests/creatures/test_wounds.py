"""Fitness to fight, shadow damage, vulnerabilities, flasks and fire."""

import pytest

from tests.fights import exchange, table


@pytest.mark.parametrize(
    ("con", "out_at", "penalty"),
    [(5, 8, -3), (6, 5, -2), (12, 4, -1), (17, 1, 0)],  # Of 30 hp: 7.5, 5, 3.75 and 1.
)
def test_fitness_to_fight(con, out_at, penalty):
    game = table("basic", "Vorok, Terč", f"edit Vorok con {con}", "edit Vorok hp 9")
    assert exchange(game, "attack Vorok Terč dice 1 1")[0] == 11 + penalty
    assert exchange(game, "attack Terč Vorok dice 1 5")[1] == 10 + penalty
    game.do(f"edit Vorok hp {out_at + 1}")
    assert game["Vorok"]["status"] == "up"
    game.do("hurt Vorok 1")
    assert game["Vorok"]["status"] == "out"
    game.do("heal Vorok 1")
    assert game["Vorok"]["status"] == "up"


def test_with_no_con_a_creature_fights_to_zero():
    game = table("basic", "Vorok, Terč", "hurt Terč 199")
    assert exchange(game, "attack Terč Vorok dice 1 1")[0] == 3
    game.do("hurt Terč 50")
    assert (game["Terč"]["hp"], game["Terč"]["status"]) == (0, "dead")
    assert "dead" in game.refuses("heal Terč 5")


def test_one_that_is_out_is_struck_as_a_sleeper():
    game = table("basic", "Vorok, Terč", "edit Vorok con 5", "edit Vorok hp 8")
    assert exchange(game, "attack Terč Vorok dice 1 7") == (3, 1)  # 7 + 5 − 5 − 3 − 3 wounds
    assert game["Vorok"]["hp"] == 2  # 2 × level 3


def test_the_immobile_have_no_shield_and_may_roll_below_zero():
    game = table("basic", "Borin, Terč", "set Borin immobile")
    assert exchange(game, "attack Terč Borin dice 1 1") == (4, -4)  # 1 + 3 − 5 − 3
    assert game["Borin"]["hp"] == 13 - 8
    assert "cannot move" in game.refuses("attack Borin Terč")


def test_a_caster_defends_as_immobile():
    game = table("basic", "Mira, Terč", "set Mira casting")
    assert exchange(game, "attack Terč Mira dice 1 5") == (3, -2)  # 5 + 1 − 5 − 3


def test_guidance_takes_a_point_off_not_seeing():
    game = table("basic", "Vorok, Ork", "set Ork invisible")
    assert exchange(game, "attack Ork Vorok dice 1 5") == (6, 5)  # 5 + 5 − 5
    assert exchange(game, "attack Vorok Ork guided dice 1 4") == (7, 6)
    assert game["Ork"]["hp"] == 16 - 4  # 11 − 6 − 1


def test_shadow_of_one_who_stayed_up_fades_ten_minutes_after_the_fight():
    game = table("basic", "Vorok, Ork", "fight flat dice 6 1", "attack Vorok Ork dice 5 1", "end")
    game.do("wait 9 min")
    assert game["Ork"]["shadow"] == 11  # 15 − 3 − 1
    game.do("wait 1 min")
    assert (game["Ork"]["shadow"], game["Ork"]["hp"]) == (0, 16)


def test_shadow_must_exceed_hp_and_a_wound_can_tip_it():
    game = table("basic", "Ork", "hurt Ork 16 shadow")
    assert game["Ork"]["status"] == "up"
    game.do("hurt Ork 1")
    assert game["Ork"]["status"] == "out"
    game.do("wait 1 shift")
    assert (game["Ork"]["hp"], game["Ork"]["status"]) == (15 - 4, "up")


def test_missiles_are_never_flat():
    game = table("basic", "Lira, Ork", "fight flat dice 6 1")
    assert "flat" in game.refuses("attack Lira Ork flat")
    game.do("attack Lira Ork dice 1 4")  # 9 against 7, + 1
    assert (game["Ork"]["hp"], game["Ork"]["shadow"]) == (13, 0)


def test_vulnerabilities():
    game = table("basic", "Vorok, Měnivec, Plivák, Terč")
    game.do("attack Vorok Měnivec dice 1 1")
    assert game["Měnivec"]["hp"] == 30
    game.do("attack Vorok Měnivec silver dice 1 1")  # 11 − 5 − 1
    assert game["Měnivec"]["hp"] == 25
    game.do("hurt Měnivec 5 by lightning")  # Half, rounded up.
    assert game["Měnivec"]["hp"] == 22
    game.do("hurt Plivák 4 by fire")
    assert game["Plivák"]["hp"] == 12
    game.do("hurt Terč 5 by E", "hurt Terč 5 by F", "hurt Terč 5 by N")
    assert game["Terč"]["hp"] == 195


def test_holy_water_passes_armour_and_deals_its_own_damage_alone():
    game = table("basic", "Lira, Kostra")
    assert exchange(game, "attack Lira Kostra with holy water range 6 dice 2 2 7") == (4, 3)  # DEX 2; DEX 1
    assert game["Kostra"]["hp"] == 20 - 8


def test_a_flask_that_does_nothing_is_an_ordinary_weapon():
    game = table("basic", "Lira, Ork")
    assert exchange(game, "attack Lira Ork with holy water range 6 dice 5 1") == (7, 4)
    assert game["Ork"]["hp"] == 16 - 3


def test_wolfsbane_itself_never_wounds():
    game = table("basic", "Lira, Ork, Měnivec")
    game.do(
        "attack Lira Ork with wolfsbane range 6 dice 5 1",
        "attack Lira Měn with wolfsbane range 6 dice 5 1 10",
    )
    assert (game["Ork"]["hp"], game["Měnivec"]["hp"]) == (16, 30 - 11)


def test_oil_runs_off_in_six_rounds():
    game = table("basic", "Lira, Terč", "attack Lira Terč with oil range 5 dice 5 1", "wait 5 rounds")
    assert game["Terč"]["conditions"] == ["oiled"]
    game.do("wait 1 round")
    assert "no oil" in game.refuses("ignite Terč")


def test_a_torch_lights_oil_which_burns_for_two_rounds():
    game = table("basic", "Lira, Terč", "set Terč oiled", "attack Lira Terč with torch dice 3 1")  # 3 − 2 + 1
    game.do("wait 5 rounds dice 1 6")
    assert (game["Terč"]["hp"], game["Terč"]["conditions"]) == (200 - 2 - 2 - 7, [])


def test_oil_on_the_floor_burns_for_four_rounds():
    game = table("basic", "Terč", "ignite", "wait 3 rounds", "cross Terč dice 4", "wait 1 round")
    assert game["Terč"]["hp"] == 195
    assert "Nothing burns" in game.refuses("cross Terč")


def test_the_tables_word_spends_the_action():
    game = table("basic", "Vorok, Ork", "fight dice 6 1", "attack Vorok Ork for 7")
    assert (game["Ork"]["hp"], game.json["active"]) == (9, "Ork")
    assert "already acted" in game.refuses("attack Vorok Ork")


def test_experience_is_offered_for_the_beaten_and_shared_among_those_present():
    game = table("basic", "Vorok, Lira, Bodo, Ork, Vlk, Zlobr", "away Bodo", "fight", "hurt Ork 20")
    game.do("remove Ork", "set Vlk surrendered")
    assert "55 xp" in game.do("end")
    game.do("share")
    assert [game[name]["xp"] for name in ("Vorok", "Lira", "Bodo")] == [27, 27, 0]
    assert "no experience" in game.refuses("share")
