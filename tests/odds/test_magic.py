"""The odds of spells, items and abilities, against icepool. Mira, of level 3 and INT 18, casts at 85 %."""

import icepool
from pytest import approx

from engine.odds.fights import Matchup, play_out
from tests.odds.oracle import FILES, NOTHING, blow, expected, odds
from tests.support import Game

SKILL = 85


def game(*lines):
    return Game("house", *lines, files=FILES)


def cast(damage, reaches=100):
    def outcome(skill, aim, amount):
        return (True, amount, False) if skill <= SKILL and aim <= reaches else NOTHING

    return icepool.map(outcome, icepool.d100, icepool.d10 * 10, damage)


def test_several_bolts_are_one_roll():
    found = odds(game("add Mira", "add Ork"), "cast Mira blue bolts Ork mana 7")
    assert found == expected(cast(3 @ icepool.d6), 14)


def test_green_bolts_may_miss():
    found = odds(game("add Mira", "add Panák"), "cast Mira green bolts Panák force")
    assert found == expected(cast(2 @ icepool.d6, reaches=80), 12)


def test_a_spell_with_no_target_works_unless_it_fails():
    assert odds(game("add Mira"), 'cast Mira "Mlha" mana 2')["hit"] == approx(SKILL / 100)


def test_a_slow_spell_is_reckoned_as_finished():
    """The great mix kills on a failed save: k10 + (2 - 3) for the levels, against 8."""
    fight = game("add Mira", "add Ork", "fight dice 6 1")
    found = odds(fight, "cast Mira mage's great mix Ork force")
    assert found["hit"] == found["takedown"] == approx(SKILL / 100 * 0.8)


def test_what_goes_off_later_has_no_odds():
    assert "later round" in game("add Mira", "add Ork", "give Mira bomb").refuses("odds use Mira bomb Ork")


def test_a_breath_is_a_trap_for_each_of_its_targets():
    """With no DEX bonus, 7 or more is lucky."""
    one = icepool.d10.map(lambda roll: icepool.d6 if roll >= 7 else 3 @ icepool.d6)
    found = odds(game("add Saň", "add Panák x6 ally"), "use Saň oheň Panák")
    assert found["mean_damage"] == approx(6 * float(one.mean()))
    assert found["takedown"] == approx(1 - float(one.probability("<", 12)) ** 6)


def test_an_ability_that_attacks_is_met_as_a_missile():
    one = expected(blow(6, 3, 2), 12, criticals=True)
    found = odds(game("add Saň", "add Panák x2 ally"), "use Saň plivanec Panák")
    assert found["mean_damage"] == approx(2 * one["mean_damage"].expected, abs=0.05)
    for key in ("hit", "takedown", "critical"):
        assert found[key] == approx(1 - (1 - one[key].expected) ** 2, abs=0.001)


def test_a_forecast_uses_bolts_and_breath():
    """No weapon gets past a defence of 900."""
    bolts = game("add Mira", "add Zeď hp 1 attack 0 defence 900", "set Zeď immobile")
    breath = game("add Saň ally", "add Zeď hp 1 attack 0 defence 900")
    assert {play_out(Matchup(each.state, 1), 0).ending for each in (bolts, breath)} == {"won"}
