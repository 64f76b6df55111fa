"""Whoever leaves comes back as the same value, with the same id."""

import pytest

from app.session.opening import read_save
from engine.creatures.absence import off_the_table
from engine.creatures.roster import Remembered
from engine.house.bleeding import Bleeding
from tests.campaign.evenings import campaign, creatures, play
from tests.dungeon.support import TOMB, delve, names, public
from tests.fights import table


def marked(who):
    return (
        *(f"hurt {who} 1", f"hurt {who} 2 shadow", f"give {who} rope, 5 zl", f"secret set {who} blessed"),
        *(f"order {who} hold", f"auto {who} on", f"remember {who}", f"set {who} bleeding"),
    )


@pytest.mark.parametrize("line", ["add Vorok", "add vor", "add party"])
def test_a_dismissed_character_is_the_same_however_it_is_called_back(line):
    game = table("house", "Vorok, Bodo", "camp for 3 h", *marked("Vorok"))
    before = game.creature("Vorok")
    game.do("dismiss Vorok", line)
    assert game.creature("Vorok") == before
    assert (before.shadow, bool(before.part(Bleeding))) == (2, True)
    assert game.reloaded().state == game.state


def test_one_left_in_a_dungeon_is_the_same():
    game = delve(TOMB, "go 2", *marked("goblin 1"), "open goblin 1")
    before, seen = game.creature("Goblin 1"), public(game)["creatures"]
    game.do("leave")
    assert before in off_the_table(game.state)
    game.do("enter")
    assert (game.creature("Goblin 1"), public(game)["creatures"]) == (before, seen)
    assert before.part(Remembered).wanted


def test_opened_numbers_stay_open_and_the_hidden_stay_hidden():
    game = table("basic", "Vorok", "add Ork", "open Ork", "add Zbojník hp 5 hidden")
    before = public(game)["creatures"]
    game.do("dismiss Ork, Zbojník", "add Ork, Zbojník")
    assert (public(game)["creatures"], names(game)) == (before, ["Vorok", "Ork", "Zbojník"])


def test_the_absent_are_the_same_two_evenings_later(tmp_path):
    (file := tmp_path / "tomb.toml").write_text(TOMB, encoding="utf-8")
    first = ("add Vorok, Bodo", "light Vorok", f"load {file}", "enter Tomb", "go 2")
    paths = campaign(
        tmp_path, (*first, *marked("goblin 1"), *marked("Bodo"), "dismiss Bodo", "leave"), (), ()
    )
    then = list(off_the_table(read_save(paths[0])[1].state))
    play(paths[-1], "enter", "add Bodo")
    now = read_save(paths[-1])[1].state
    assert len(then) == 4
    assert [now[creature.id] for creature in then] == then


def test_monsters_are_counted_anew_whoever_is_away(tmp_path):
    paths = campaign(tmp_path, ("add Vorok", "add Ork x2", "dismiss Ork 1"), ())
    assert list(creatures(play(paths[-1], "add Ork x2"))) == ["Vorok", "Ork 1", "Ork 2"]


def test_a_namesake_does_not_take_the_place_of_one_who_is_remembered(tmp_path):
    first = ("add Vorok", "add Kupec neutral hp 10", "remove Kupec")
    paths = campaign(tmp_path, first, ("add Kupec neutral hp 4", "remove Kupec"))
    back = creatures(play(paths[-1], "add Kupec 2", "add Kupec"))
    assert (back["Kupec"]["hp"], back["Kupec 2"]["hp"]) == (10, 4)
