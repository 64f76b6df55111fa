"""The clock, timers, and dice as they are typed."""

import pytest

from engine.core.dice import Dice
from tests.fights import exchange, rolls, table
from tests.support import Game

MORNING = 8 * 3600


@pytest.mark.parametrize(("rounds", "minutes"), [(1, 10), (60, 10), (61, 20)])
def test_a_fight_counts_as_whole_shifts(rounds, minutes):
    game = table("basic", "Vorok", "fight", *[f"wait {rounds - 1} rounds"] * (rounds > 1), "end")
    assert game.json["clock"] == MORNING + 60 * minutes


@pytest.mark.parametrize("rules", ["basic", "house"])
@pytest.mark.parametrize("first", ["6 1", "1 6", "3 3"])
@pytest.mark.parametrize("acted", [False, True])
def test_an_effect_holds_for_as_many_turns_as_it_has_rounds(rules, first, acted):
    """Whether its owner has acted, in or out of order, and whoever wins the later initiatives."""
    game = table(rules, "Vorok, Terč", f"fight dice {first}", *["attack Terč Vorok dice 1 5"] * acted)
    game.do("set Terč blessed attack +1 for 2 rounds", *["round"] * acted)
    attacks = []
    for dice in ("3 3", "6 1", "1 6"):
        attacks.append(exchange(game, "attack Terč Vorok dice 1 5")[0])
        game.do(f"round dice {dice}")
    assert attacks == [4, 4, 3]


def test_an_effect_given_between_rounds_is_for_the_next():
    game = table("basic", "Vorok, Ork", "fight dice 6 1", "set Ork asleep", "next")
    game.do("set Ork cursed for 1 round", "round")
    assert "cursed" in game["Ork"]["conditions"]
    game.do("round")
    assert "cursed" not in game["Ork"]["conditions"]


def test_haste_under_points_buys_as_many_initiatives_as_it_has_rounds():
    game = table("extended", "Vorok", "fight dice 1", "set Vorok hasted for 2 rounds")
    initiatives = []
    for _ in range(3):
        game.do("round dice 1")
        initiatives.append(game["Vorok"]["initiative"])
    assert initiatives == [7, 7, 1]


def test_fire_ticks_once_a_round_however_the_turns_go():
    game = table("extended", "Vorok, Terč", "fight dice 6 1", "set Terč burning", "hold", "hold", "next")
    game.do("round dice 1", "edit Terč initiative 9", "next", "round dice 2", "round")
    assert game["Terč"]["hp"] == 200 - 2 - 3


def test_timers_stand_still_for_one_who_is_away():
    game = table("basic", "Vorok", "set Vorok hasted for 2 rounds", "away Vorok", "wait 1 h", "back Vorok")
    assert game["Vorok"]["conditions"] == ["hasted"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("K%", Dice(1, 100)),
        ("1k6+-1", Dice(1, 6, -1)),
        ("1k6−1", Dice(1, 6, -1)),
        ("d6+2", Dice(1, 6, 2)),
        ("k6++2", Dice(1, 6, 2, open=True)),
        ("2-12", Dice(2, 6)),
        ("3-30", Dice(3, 10)),
        ("8-18", Dice(2, 6, 6)),
        ("2-11", Dice(1, 10, 1)),
        ("1-3", Dice(1, 3)),
    ],
)
def test_dice_notation(typed, meant):
    assert Dice.parse(typed) == meant


@pytest.mark.parametrize(("line", "total"), [("k10 dice 0", 10), ("k% dice 00", 100), ("k6++2 dice =11", 11)])
def test_real_dice(line, total):
    assert rolls(Game("basic", f"roll {line}", files=()), "roll") == [total]


@pytest.mark.parametrize(
    "line", ["1k0", "k6 dice 7", "2k6 dice 1", "k6+ dice 12", "k6+2 dice =2", "k6 dice 1 1"]
)
def test_impossible_dice_are_refused(line):
    assert Game("basic", files=()).refuses(f"roll {line}")
