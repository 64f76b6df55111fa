"""Basic Defence, advantage, the helpless, cover, flat blows and rest."""

import pytest

from tests.fights import exchange, table


def test_basic_defence_has_neither_shield_nor_parry():
    game = table("house", "Borin, Terč")
    assert exchange(game, "attack Terč Borin dice 1 5")[1] == 5 + 3 + 1
    assert exchange(game, "attack Terč Borin passive dice 1 5")[1] == 5 + 3 - 3


def test_against_missiles_an_action_buys_the_shield_and_nothing_else():
    game = table("house", "Borin, Vorok, Lučištník x3", "fight dice 1 6")
    assert exchange(game, "attack l1 Borin passive dice 1 5")[1] == 8
    assert exchange(game, "attack l2 Borin dice 1 5")[1] == 9
    assert exchange(game, "attack l3 Vorok defend dice 1 5")[1] == 10
    assert (game["Borin"]["actions"], game["Vorok"]["actions"]) == (1, 2)


def test_the_invisible_have_advantage_both_ways_and_nobody_has_a_penalty():
    game = table("house", "Vorok, Terč", "set Terč invisible", "fight dice 6 1")
    assert game.json["active"] == "Vorok"
    assert exchange(game, "attack Vorok Terč dice 1 1") == (11, 7)
    assert exchange(game, "attack Terč Vorok dice 1 1") == (8, 6)


def test_an_ambush_replaces_the_bonus_from_behind_and_a_thief_doubles_it():
    game = table("house", "Bodo, Terč")
    assert exchange(game, "attack Bodo Terč ambush behind dice 1 4") == (5, 2)  # 1 − 1 + 5; 4 + 1 − 3
    game.do("attack Bodo Terč ambush dice 1 4")
    assert game["Terč"]["hp"] == 200 - 2 * 6


def test_a_caster_keeps_basic_defence():
    game = table("house", "Mira, Terč", "set Mira casting")
    assert exchange(game, "attack Terč Mira dice 1 5") == (3, 3)  # 5 + 1 − 3


def test_the_bleeding_of_the_helpless_does_not_stack():
    game = table(
        "house", "Vorok, Terč", "set Vorok immobile", *["attack Terč Vorok dice 1"] * 2, "wait 1 round"
    )
    assert game["Vorok"]["hp"] == 30 - 3 - 3 - 8  # A quarter is 7.5.


def test_three_quarters_cover():
    assert exchange(table("house", "Lira, Terč"), "attack Lira Terč cover three-quarters dice 1 1")[1] == 7


def test_a_flat_blow_fells_even_one_who_would_fight_to_zero():
    game = table("house", "Vorok, Kostra", "hurt Kostra 17", "attack Vorok Kostra flat dice 5 1")
    assert (game["Kostra"]["hp"], game["Kostra"]["status"]) == (1, "out")
    game.do("heal Kostra 1")
    assert game["Kostra"]["status"] == "up"


def test_an_hours_rest_heals_once_a_day_and_sleep_heals_two():
    game = table("house", "Vorok", "hurt Vorok 10", "rest", "rest")
    assert (game["Vorok"]["hp"], game.json["clock"]) == (21, 10 * 3600)
    game.do("sleep", "wait 6 h", "rest")
    assert game["Vorok"]["hp"] == 24


@pytest.mark.parametrize("line", ["rest", "attack Vorok Terč ambush"])
def test_its_words_are_refused_without_it(line):
    assert "rules +situations" in table("house,-situations", "Vorok, Terč").refuses(line)
