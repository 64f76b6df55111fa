"""The place gives the numbers. Bodo is a hobbit thief, and Vorok a warrior."""

import pytest

from engine.belongings.loot import Hoard
from engine.core.state import SHIFT
from tests.dungeon.support import TOMB, delve, plan, public, state


def bodo(*lines, text=TOMB):
    return delve(text, "edit Bodo int 12", "edit Bodo dex 10", "edit Bodo level 1", *lines)


def in_guardroom(*lines):
    return bodo("go 2", "remove enemies", *lines)


@pytest.mark.parametrize(("roll", "door"), [(12, "shut"), (13, "secret")])
def test_a_secret_door_is_an_object_found_on_int(roll, door):
    game = bodo()
    before = game.json["clock"]
    game.do(f"search Bodo dice {roll}")
    assert state(game)["doors"]["d5"] == door
    assert game.json["clock"] - before == 3 * SHIFT  # 12 hexes, 4 to a shift


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("search Bodo", 20 + 12 // 2 + 5),
        ("search Bodo mechanisms", 20 + 12 // 2 + 5),
        ("notice Bodo", 20 + 0),
        ("try Bodo find mechanism", 20 + 10),
    ],
)
def test_a_trap_is_found_by_its_plainness(line, chance):
    assert "trap is found: j3" in in_guardroom().do(f"{line} dice {chance}")
    assert "trap is found" not in in_guardroom().do(f"{line} dice {chance + 1}")


def test_a_number_of_the_gms_own_leaves_the_place_alone():
    assert "trap is found" not in in_guardroom().do("search Bodo mechanisms 90 dice 1")


@pytest.mark.parametrize(("roll", "words"), [(15, "disarmed"), (20, "springs"), (16, "failure")])
def test_disarming_and_a_fatal_failure(roll, words):
    game = in_guardroom("discover trap")
    assert words in game.do(f"try Bodo disarm dice {roll}")
    assert ("harmless" in game.do("room")) == (roll != 16)


def test_treasure_becomes_loot_once_and_its_key_opens_the_lock():
    game = in_guardroom("disarm")
    assert "No loot" in game.refuses("loot")
    game.do("search dice 99 99", "search")
    assert game.state.part(Hoard).coins == 1200
    assert "needs a key" in game.refuses("door Bodo open j5")
    game.do("loot Vorok", "door Bodo open j5")
    assert state(game)["doors"]["j5"] == "open"


CHEST = plan("#####", "#@1.#", "#####") + (
    '[[dungeon.room]]\nnumber = 1\ntreasure = "5 zl"\n[[dungeon.trap]]\nroom = 1\nroll = "odl 30 -/2"\n'
)


def test_a_trap_with_no_hex_guards_the_treasure():
    game = bodo("search Bodo dice 99", text=CHEST)
    assert (game["Bodo"]["max_hp"] - game["Bodo"]["hp"], game.state.part(Hoard).coins) == (2, 500)
    game = bodo("search Bodo dice 1", text=CHEST)
    assert game.state.part(Hoard).coins == 0
    game.do("try Bodo disarm dice 1")
    assert (game["Bodo"]["max_hp"] - game["Bodo"]["hp"], game.state.part(Hoard).coins) == (0, 500)


@pytest.mark.parametrize(("roll", "door"), [(6, "open"), (5, "locked")])
def test_a_door_is_forced_against_its_strength(roll, door):
    game = in_guardroom("edit Vorok str 17", f"door Vorok dice {roll}")  # +3 against 9
    assert state(game)["doors"]["j5"] == door


@pytest.mark.parametrize(("roll", "door"), [(15, "open"), (16, "locked")])
def test_a_lock_is_picked_with_its_modifier(roll, door):
    game = bodo("go 2", f"try Bodo open object dice {roll}", text=TOMB + "lock = -10\n")  # 25 % at level 1
    assert state(game)["doors"]["j5"] == door


def test_a_trap_on_a_door_springs_on_whoever_opens_it():
    text = plan("#######", "#@.+.2#", "#######", more='[[dungeon.trap]]\nat = "d2"\nroll = "dex 30 -/4"')
    assert delve(text, "go 2")["Vorok"]["hp"] == 26
    game = delve(text, "discover d2")
    assert "has a trap on it" in game.do("go 2")
    game.do("disarm", "go 2")
    assert (game["Vorok"]["hp"], state(game)["room"]) == (30, 2)


def test_listening_hears_the_room_behind_the_door_and_not_those_in_wait():
    game = bodo()
    before = public(game)["creatures"]
    assert "Heard" not in game.do("listen Bodo dice 43")  # INT 12 and a loudness of 30
    heard = game.do("listen Bodo dice 42")
    assert "Guardroom: 2× Goblin" in heard and "spider" not in heard
    assert [c["name"] for c in public(game)["creatures"]] == [c["name"] for c in before]


def test_smell_loses_ten_fathoms_to_a_fathom_of_rock():
    more = (
        "[[dungeon.room]]\nnumber = 2\n"
        'creatures = [{ name = "orc", at = "d2" }, { name = "wolf", at = "e2" }]'
    )
    game = delve(
        plan("#######", "#@#.2.#", "#.###.#", "#..+..#", "#######", more=more), party="Bodo", torch=False
    )
    sensed = game.do("sense Bodo")  # 12 − 10 leaves 2 fathoms.
    assert "Ork (d2): found" in sensed and "Vlk" not in sensed
