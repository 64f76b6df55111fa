"""Experience that tells of nobody hidden, prisoners, and nights that count once.

An orc is worth 30 xp and a wolf 25. A night heals 2 hp.
"""

import pytest

from app.audience.log import PublicLog
from app.audience.view import players_view
from tests.support import Game, players_log

FIGHT = ("add Vorok, Lira", "add Ork", "fight dice 6 1", "hurt Ork 99")


def xp_gained(game, *names):
    return [game[name]["xp"] - Game("basic", f"add {name}")[name]["xp"] for name in names]


def told(game):
    log = PublicLog()
    log.follow(game.session.history)
    return log.blocks, players_view(game.state)


@pytest.mark.parametrize("closing", [["finish"], ["end", "share"], ["remove Vlk", "finish"]])
def test_a_hidden_foe_gives_no_tell_tale_experience_and_the_gm_keeps_it(closing):
    plain = Game("basic", *FIGHT, *closing[closing[0] == "remove Vlk" :])
    game = Game("basic", *FIGHT, "add Vlk hidden", "hurt Vlk 99", *closing)
    assert xp_gained(game, "Vorok", "Lira") == [15, 15]
    assert [line for line in players_log(game.session.history) if "xp" in line.text] == [
        line for line in players_log(plain.session.history) if "xp" in line.text
    ]
    game.refuses("share")
    game.do("share secret")
    assert xp_gained(game, "Vorok", "Lira") == [15 + 12, 15 + 12]
    assert game.reloaded().state == game.state


def test_a_hidden_foe_counts_once_it_is_revealed_and_only_once():
    game = Game("basic", *FIGHT, "add Vlk hidden", "hurt Vlk 99")
    assert "25 xp for hidden foes" in game.do("end")
    game.do("reveal Vlk", "finish")
    assert xp_gained(game, "Vorok") == [(30 + 25) // 2]
    game.refuses("share secret")


def test_a_foe_that_falls_outside_a_fight_is_worth_its_experience():
    assert xp_gained(Game("basic", "add Vorok", "add Ork", "hurt Ork 99", "finish"), "Vorok") == [30]


@pytest.mark.parametrize("line", ["share", "share party"])
def test_a_hidden_member_makes_no_share_smaller_and_misses_none(line):
    game = Game("basic", "add Mira hidden", *FIGHT, "end", line)
    assert xp_gained(game, "Vorok", "Lira", "Mira") == [15, 15, 15]


@pytest.mark.parametrize("line", ["travel road", "travel road 100 miles", "explore 2 h", "lodge 2 days"])
def test_a_hidden_member_changes_no_pace_and_no_bill(line):
    opening = ("add Vorok", "give Vorok 50 zl", "rules daily-rations=0")
    weary = ("edit Mira load 900", "edit Mira con 1", "secret travel road 1 h only Mira force")
    game = Game("basic", "add Mira hidden", *weary, *opening)
    plain = Game("basic", "wait 1 h", *opening, line)
    game.do(line)
    assert told(game)[0][-1] == told(plain)[0][-1]
    assert told(game)[1] == told(plain)[1]


@pytest.mark.parametrize(
    "lines",
    [
        ["fight dice 6 1", "set Vlk asleep", "set Vlk bound"],
        ["fight dice 6 1", "set Vlk bound", "set Vlk immobile for 1 round"],
        ["fight dice 6 1", "set Vlk asleep", "set Vlk bound", "clear Vlk asleep"],
        ["fight dice 6 1", "set Vlk surrendered", "set Vlk bound"],
        ["fight dice 6 1", "set Vlk bound"],
        ["set Vlk asleep", "set Vlk bound"],
    ],
)
def test_a_bound_foe_is_a_prisoner_and_worth_its_experience(lines):
    game = Game("basic", "add Vorok", "add Vlk", *lines, "finish")
    assert (game["Vlk"]["side"], "prisoner" in game["Vlk"]["conditions"]) == ("neutral", True)
    assert xp_gained(game, "Vorok") == [25]


def test_a_foe_that_is_untied_fights_on_and_a_bound_character_is_no_prisoner():
    game = Game("basic", "add Vorok", "add Vlk", "fight dice 6 1", "set all asleep", "set all bound")
    game.do("clear Vlk bound", "clear all asleep")
    assert game.creature("Vlk").fighting and game.creature("Vorok").fighting


@pytest.mark.parametrize(
    ("lines", "nights"),
    [
        (["sleep", "meanwhile sleep", "meanwhile sleep"], 1),
        (["camp", "meanwhile camp", "meanwhile sleep"], 1),
        (["sleep", "meanwhile lodge 8 h for 0 zl"], 1),
        (["lodge 3 days for 0 zl", "meanwhile sleep", "meanwhile lodge 3 days for 0 zl"], 3),
        (["wait 3 days", "meanwhile lodge 3 days for 0 zl", "meanwhile sleep"], 3),
        (["travel road 2 days", "meanwhile sleep"], 2),
        (["sleep Lira", "meanwhile sleep Vorok"], 1),
        (["sleep", "sleep"], 2),
    ],
)
def test_the_same_hours_are_slept_only_once(lines, nights):
    game = Game("basic", "add Vorok, Lira", "edit Vorok hp 8", *lines)
    assert game["Vorok"]["hp"] == 8 + 2 * nights


def test_one_night_gives_one_meditation_and_one_day_one_rest():
    game = Game("house", "add Mira", "edit Mira mana 0", "sleep", "meanwhile meditate", "edit Mira mana 0")
    game.do("meanwhile sleep")
    assert "only after a night's sleep" in game.refuses("meanwhile meditate")
    game.do("edit Mira hp 4", "rest", "meanwhile rest")
    assert game["Mira"]["hp"] == 5
