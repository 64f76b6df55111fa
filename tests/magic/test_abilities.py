"""Monsters' abilities, familiars and turning the unseen."""

import pytest

from tests.magic.support import SYSTEMS, effect, game, seconds, survives_the_save


@pytest.mark.parametrize("rules", SYSTEMS)
def test_each_target_of_a_breath_rolls_for_itself(rules):
    played = game(
        "add Vorok",
        "add Lira",
        "add Drak",
        "fight dice 1 1 2" if rules == "extended" else "fight",
        rules=rules,
    )
    played.do("use Drak ohnivý dech party dice 7 18 6 2")
    assert (played["Vorok"]["hp"], played["Lira"]["hp"]) == (12, 12)
    played.refuses("use Drak fiery breath Vorok")
    assert survives_the_save(played)


def test_uses_come_back_with_the_day():
    played = game("add Zlobr", "add Drak", *["use Drak fiery Zlobr dice 10 1"] * 2)
    assert "today" in played.refuses("use Drak fiery Zlobr")
    played.do("wait 16 h")
    assert "reaches 15" in played.refuses("use Drak fiery Zlobr range 16")
    played.do("use Drak fiery Zlobr dice 10 1")
    assert played["Zlobr"]["hp"] == 29


def test_an_attack_roll_meets_armour_and_no_parry():
    played = game("add Vorok", "add Drak", "use Drak frost Vorok dice 3 2")
    assert played["Vorok"]["hp"] == 30 - (13 - 7 + 2)


def test_a_condition_falls_on_the_unlucky():
    played = game("add Vorok", "add Mira", "add Drak", "use Drak gaze party dice 9 6 4")
    assert (seconds(played, "Vorok", "immobile"), effect(played, "Mira", "immobile")) == (40, None)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_venom_follows_the_wound_of_its_attack_and_takes_no_action(rules):
    played = game("add Zlobr", "add Štír", "side Zlobr party", "fight dice 1 5", rules=rules)
    played.do("attack Štír Zlobr passive dice 1 1 1 1 3 10")
    # Each blow is 1 + 6 - 1 for size against 1 + 4 - 3.
    assert played["Zlobr"]["hp"] == 32 - 2 * 4 - 10


def test_a_familiar_comes_once_with_some_of_its_masters_spells():
    played = game("add Mira")
    before = played.state.clock
    played.do("summon Mira raven")
    assert (played["Mira"]["mana"], played.state.clock - before) == (7, 13 * 600)
    assert (played["Raven"]["side"], played["Raven"]["mana"]) == ("party", 5)
    assert played.sheet("Raven").spells == ("modré blesky", "protoplazma")
    played.do("edit Mira mana 18")
    assert "once" in played.refuses("summon Mira raven")
    played.do("edit Mira level 2")
    assert "level 3" in played.refuses("summon Mira imp")


def test_turning_the_unseen_needs_the_tables_number_and_a_shift_after_a_failure():
    played = game("add Mira", "add Ork")
    played.refuses("repel Mira mute horror")
    played.do("repel Mira creeping horror Ork dice 8")
    played.refuses("repel Mira creeping horror Ork")
    played.do("wait 1 shift", "odvrať Mira plíživá Ork dice 9")
    assert played["Ork"]["conditions"] == ["fled"]
