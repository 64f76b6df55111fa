"""Walking: the marching order, time and light, doors, traps and stairs."""

import pytest

from engine.core.state import HOUR
from tests.dungeon.support import TOMB, delve, level, loaded, names, plan, public, state

HALL = plan("#" * 113, "#@" + "." * 110 + "#", "#" * 113)
START = 8 * HOUR


def hexes(game, *who):
    return [game[name]["hex"] for name in who]


def test_warriors_lead_and_the_wizard_is_in_the_middle():
    game = delve(HALL, "go k2", party="Mira, Lira, Bodo, Vorok")
    assert hexes(game, "Vorok", "Bodo", "Mira", "Lira") == ["k2", "j2", "i2", "h2"]
    game.do("formation Mira, Lira", "go t2")
    assert hexes(game, "Mira", "Lira", "Vorok", "Bodo") == ["t2", "s2", "r2", "q2"]
    assert "Vorok, Bodo, Mira, Lira" in game.do("formation")


def test_a_scout_goes_alone_and_is_caught_up_with():
    game = delve(HALL, "go t2 only Bodo")
    assert hexes(game, "Vorok", "Bodo") == ["b2", "t2"]
    assert game.json["clock"] == START + 17 * 30  # From c2, and Vorok has the torch.
    game.do("go w2")
    assert hexes(game, "Vorok", "Bodo") == ["w2", "v2"]


@pytest.mark.parametrize(
    ("light", "seconds"), [("wait 1 round", 30), ("light Vorok", 6), ("set Vorok light", 3)]
)
def test_the_pace_is_20_100_or_200_fathoms_a_shift(light, seconds):
    game = delve(HALL, light, torch=False)
    before = game.json["clock"]
    game.do("go v2")
    assert game.json["clock"] - before == 20 * seconds


def test_the_party_stops_when_its_torch_burns_out():
    game = delve(HALL, "wait 29 min")
    assert "light has failed" in game.do("go cz2")
    assert (game["Vorok"]["hex"], game.json["clock"]) == ("l2", START + 30 * 60)  # 60 s are 10 fathoms.


def test_walking_tires_as_exploring_does():
    game = delve(HALL, "edit Vorok con 1", party="Vorok", torch=False)
    game.do("go bj2")  # 60 fathoms in the dark are 3 shifts, which is 3 × CON.
    assert "must rest" in game.refuses("go east")


def test_it_stops_in_a_new_room_and_before_a_locked_door():
    game = delve()
    log = game.do("go 4")
    assert (state(game)["room"], state(game)["visited"]) == (2, [1, 2])
    assert "Cold ashes." in log and "Goblin ×2 (5, 5 hp)" in log
    game.do("remove Goblin", "disarm j3")
    assert "j5 is locked" in game.do("go 4")
    assert state(game)["doors"] == {"d5": "secret", "f3": "open", "j5": "locked"}
    game.do("give Bodo rusty key", "go 4")
    assert (state(game)["room"], state(game)["doors"]["j5"]) == (4, "open")


def test_a_walk_that_stops_on_its_way_says_so():
    assert "stops on its way" in delve().do("go 4")
    assert "stops on its way" not in delve().do("go 2")


def passing(side):
    """The party has met a goblin in room 2, and is back in room 1, out of its sight."""
    room = f'[[dungeon.room]]\nnumber = 2\ncreatures = [{{ name = "goblin", side = "{side}", at = "i2" }}]\n'
    rows = ("#################", "#1.###2..####3..#", "#@.+.'...'..+...#", "#################")
    return delve(plan(*rows, more=room), "go 2", "go 2", "go b3", "door d3 shut", "go b2")


def test_a_foe_who_is_met_again_stops_the_party_and_a_bystander_does_not():
    assert "sees somebody" in passing("enemy").do("go 3")
    game = passing("neutral")
    assert "Goblin is met again" in game.do("go 3")
    assert state(game)["room"] == 3


def test_a_straggler_catches_up_past_a_foe_whom_the_party_has_met():
    game = passing("enemy")
    game.do(*["go o3 only Vorok"] * 4)
    assert game["Vorok"]["hex"] == "o3"
    assert "stays behind" not in game.do("go p3")
    assert hexes(game, "Vorok", "Bodo") == ["p3", "o3"]


def test_a_door_that_stops_the_party_tells_the_gm_what_to_type():
    locked = plan("#######", "#@.L.2#", "#######")
    assert "“door” forces it." in delve(locked, party="Vorok").do("go 2")
    game = delve(locked)
    assert "“try Bodo open object”" in game.do("go 2")
    game.do("try Bodo open object dice 1")
    assert state(game)["doors"] == {"d2": "open"}

    trap = '[[dungeon.trap]]\nat = "d2"\nroll = "dex 20 -/3"'
    game = delve(plan("#######", "#@.+.2#", "#######", more=trap), "discover d2")
    assert "“try Bodo disarm mechanism” may disarm it, and “door open” springs it" in game.do("go 2")
    game.do("door open")
    assert game["Vorok"]["hp"] == 30 - 3


def test_nobody_walks_lying_down():
    game = delve(HALL, "set Bodo prone", "go k2")
    assert not game.creature("Bodo").effect("prone")


def test_a_secret_door_is_rock_until_it_is_shown():
    game = delve()
    assert "no way" in game.refuses("go 3")
    assert game.refuses("go d5") == game.refuses("go c5") == game.refuses("go z99")
    game.do("door d5 shut")
    assert public(game)["dungeon"]["doors"]["d5"] == "shut"
    game.do("go 3")
    assert state(game)["room"] == 3


def test_a_longer_way_is_better_than_a_locked_door():
    game = delve(plan("#######", "#@.L.2#", "#.###'#", "#.....#", "#######"), "go 2")
    assert (state(game)["room"], state(game)["doors"]) == (2, {"d2": "locked"})


def test_a_trap_springs_once_on_the_first_in_line():
    game = delve(
        plan("#########", "#@..^...#", "#########", more='[[dungeon.trap]]\nat = "e2"\nroll = "dex 20 -/k6"')
    )
    game.do("go h2 dice 1 4")
    assert (game["Vorok"]["hex"], game["Vorok"]["hp"]) == ("e2", 30 - 4)
    game.do("go h2", "go b2")
    assert (game["Vorok"]["hp"], game["Bodo"]["hp"]) == (26, game["Bodo"]["max_hp"])


def test_a_found_trap_is_stepped_over_but_not_in_a_fight():
    game = delve(
        plan("#########", "#@..^...#", "#########", more='[[dungeon.trap]]\nat = "e2"\nroll = "dex 20 -/3"')
    )
    game.do("discover e2", "go h2", "fight")
    assert game["Vorok"]["hp"] == 30
    game.do("move Vorok to c2")
    assert game["Vorok"]["hp"] == 27


def test_steps_by_direction_keep_to_a_column():
    game = delve(plan("###", "#@#", "#.#", "#.#", "###"), "go south", "go south", party="Vorok")
    assert game["Vorok"]["hex"] == "b4"
    assert "rock" in game.refuses("go east")


TWO_LEVELS = plan("#######", "#@1..>#", "#######") + level("########", "#<.+.2.#", "########")


def test_stairs_join_levels_and_each_is_as_it_was_left():
    game = delve(TWO_LEVELS, "wall d1", "go 2")
    assert (state(game)["level"], state(game)["room"], state(game)["doors"]) == (2, 2, {"d2": "open"})
    game.do("go up")
    assert (state(game)["level"], game["Vorok"]["hex"]) == (1, "f2")
    game.do("go down")
    assert (state(game)["doors"], state(game)["visited"]) == ({"d2": "open"}, [1, 2])


def test_stairs_join_two_parts_of_one_plan():
    game = delve(plan("###########", "#@1.>#<.2.#", "###########"), "go 2")
    assert state(game)["room"] == 2


def test_a_scale_makes_a_door_as_wide_as_its_character():
    game = delve(plan("#####", "#@+2#", "#####", more="scale = 2\n"), "go 2")
    assert state(game)["doors"] == dict.fromkeys(("e3", "e4", "f3", "f4"), "open")


TOWN = """
[[dungeon]]
name = "Tomb"
room = [
  { number = 1, name = "Gate" },
  { number = 4, name = "Inn", creatures = "orc", treasure = "3 zl" },
  { number = 5 },
]
"""


def test_with_no_plan_the_party_simply_arrives():
    game = delve(TOWN, "go inn", "hurt Ork 1")
    hp = game["Ork"]["hp"]
    game.do("go 5")
    assert (state(game)["visited"], names(game), game.json["clock"]) == ([1, 4, 5], ["Vorok", "Bodo"], START)
    assert "Loot: 3 zl" in game.do("go 4", "search")
    assert game["Ork"]["hp"] == hp
    assert "no plan" in game.refuses("go c4") and "no room 7" in game.refuses("go 7")


def test_what_cannot_be_done_says_why():
    game = loaded(TOMB, "add Vorok")
    assert all("in no dungeon" in game.refuses(line) for line in ("go 2", "room", "read", "leave"))
    game.do("enter", "fight")
    assert "fight ends" in game.refuses("go 2")
    assert "nobody" in loaded(TOMB).refuses("enter Tomb").lower()


def test_what_ran_out_on_a_creature_left_behind_ends_when_it_is_met_again():
    game = delve(TOMB, "go 2", "edit Goblin 1 max hp 20", "heal Goblin 1 30", "give Goblin 1 shrinking")
    game.do("use Goblin 1 shrinking half")
    assert game["Goblin 1"]["max_hp"] == 10
    game.do("leave", "wait 3 h", "enter Tomb")
    assert (game["Goblin 1"]["hp"], game["Goblin 1"]["max_hp"]) == (20, 20)


def test_squeezing_past_those_who_wait_leaves_no_step_by_nobody():
    game = delve(TOMB, "door f3 open", "place Borin b2", "place Vorok f3", party="Vorok, Bodo, Borin")
    game.do("hide Bodo", "place Bodo e3", "place Borin e3", "go g3 only Bodo")
    steps = [e for step in game.session.history.steps() for e in step.events if e.tag == "stepped"]
    assert steps and all(step.who for step in steps)
