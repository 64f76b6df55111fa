"""Meeting creatures, fighting among doors, and all that the dungeon remembers."""

from random import Random

import pytest

from app.session.session import Session
from app.session.setup import Setup
from app.session.state_json import state_json
from engine.adventuring.carry_over import carry_over
from engine.core.state import SHIFT
from engine.dungeon.doors import doors_it_can_open
from tests.dungeon.support import TOMB, delve, loaded, names, plan, public, state


def next_door(monster, door="+", more=""):
    room = f'[[dungeon.room]]\nnumber = 2\ncreatures = [{{ name = "{monster}", hp = 6, at = "j2" }}]\n{more}'
    return plan("############", f"#@1..{door}.2...#", "############", more=room)


def test_the_dead_stay_dead_and_the_wounded_wounded():
    game = delve(TOMB, "go 2", "hurt Goblin 1 9", "hurt Goblin 2 2", "set Goblin 2 slowed for 1 h", "go b2")
    game.do("door f3 shut", "go c2")
    assert names(game) == ["Vorok", "Bodo"]
    game.do("leave", "wait 20 min", "enter Tomb", "go 2")
    assert [(game[name]["hp"], game[name]["hex"]) for name in ("Goblin 1", "Goblin 2")] == [
        (0, "k2"),
        (3, "k4"),
    ]
    assert game["Goblin 2"]["conditions"] == ["slowed"] and game["Giant spider"]["hidden"]
    assert game.reloaded().state == game.state


def test_a_removed_creature_does_not_come_back():
    game = delve(TOMB, "go 2", "remove enemies", "go 1", "go 2")
    assert names(game) == ["Vorok", "Bodo"]


def test_undo_and_amend_hold():
    game = delve()
    before = game.state
    game.do("go 2", "undo")
    assert game.state == before
    first = len(game.session.history) + 1
    game.do("light Bodo", "go 2", "hurt Goblin 2 1")
    game.session.amend(first, "go e3", "amend")
    assert (state(game)["room"], game["Goblin 2"]["hp"]) == (2, 4)
    game.session.amend(first + 1, "cancel", "amend")
    assert (state(game)["visited"], names(game)) == ([1], ["Vorok", "Bodo"])


def test_the_next_evening_carries_the_dungeon_and_the_players_map(tmp_path):
    game = delve(TOMB, "formation Bodo", "door d5 open", "go 2", "hurt Goblin 2 2", "discover j3")
    with Session.open(tmp_path / "two.toml", Setup(carried=carry_over(game.state, Random(0)))):
        pass
    old = public(game)["dungeon"], state(game)
    with Session.open(tmp_path / "two.toml") as game.session:
        assert (public(game)["dungeon"], state_json(game.state, 0)["dungeon"]) == old
        game.do("add Goblin x2", "go west")
        assert sorted(c["hp"] for c in game.json["creatures"] if c["hex"] in ("k2", "k4")) == [3, 5]
        assert len(set(names(game))) == len(names(game))
        assert "found" in game.do("room 2")


def test_a_changed_file_changes_the_dungeon_on_the_spot(tmp_path):
    game = delve(TOMB, "go 2", "remove enemies", "go 1")
    (file := tmp_path / "new.toml").write_text(TOMB.replace("#3...#4", "#3...+4").replace("Cold", "Warm"))
    game.do(f"load {file}")
    assert state(game)["doors"] == {"d5": "secret", "f3": "open", "f6": "shut", "j5": "locked"}
    assert "Warm ashes" in game.do("room 2")


def test_another_map_takes_the_party_out_and_loses_nothing():
    game = delve(TOMB, "go 2", "hurt Goblin 1 1", "encounter goblin ambush")
    assert state(game) is None
    game.do("remove enemies", "enter Tomb")
    assert (state(game)["room"], game["Goblin 1"]["hp"]) == (2, 4)


def test_a_door_blocks_moves_shots_and_sight_and_costs_an_action():
    game = delve(
        next_door("orc"), "go 2", "place Vorok e2", "place Lira c2", "fight dice 6 1", party="Vorok, Lira"
    )
    game.do("light Ork force", "door Vorok shut")
    assert game["Vorok"]["actions"] == 1
    assert "a door stands" in game.refuses("attack Lira Ork") and "no free way" in game.refuses(
        "move Lira to h2"
    )
    assert public(game)["creatures"][2]["hex"] is None
    game.do("round", "place Ork g2", "door Ork open", "attack Lira Ork")
    assert public(game)["creatures"][2]["hex"] == "g2"
    game.do("place Vorok f2")
    assert "is on f2" in game.refuses("door f2 shut")


@pytest.mark.parametrize(
    ("monster", "doors"), [("orc", ["f2"]), ("skeleton", ["f2"]), ("wolf", []), ("ooze", [])]
)
def test_who_has_hands_for_a_door(monster, doors):
    game = delve(next_door(monster), "go 2", "go b2", "door f2 shut", f"add {monster}")
    who = max(game.state.creatures)
    assert list(map(str, doors_it_can_open(game.state, who))) == doors


@pytest.mark.parametrize(
    ("text", "comes"),
    [
        (next_door("orc"), True),
        (next_door("wolf"), False),
        (next_door("orc", "L"), False),
        (next_door("orc", more="stays = true"), False),
    ],
)
def test_a_fight_draws_those_next_door_who_can_come(text, comes):
    game = delve(text, "rules noise-percent=100", "fight", "round", "round")
    assert (len(public(game)["creatures"]) == 3, state(game)["doors"]["f2"] == "open") == (comes, comes)


WANDERED = plan(
    "#" * 40,
    "#@" + "." * 37 + "#",
    "#" * 40,
    more='wandering = { every = 2, chance = 30, creatures = "orc x2" }',
)


def test_wandering_monsters_are_checked_for_as_time_passes():
    game = delve(WANDERED)
    assert "wandering" not in game.do("wait 19 min")
    assert "against 30 %: nothing" in game.do("wait 1 min dice 31")
    assert "Wandering monsters come" in game.do("light Vorok", "wait 40 min dice 31 30")
    assert game["Ork 1"]["hex"] and not game["Ork 1"]["hidden"]


def test_wandering_monsters_stop_a_walk():
    game = delve(WANDERED, "wait 19 min", "go al2 dice 1")
    assert (game["Vorok"]["hex"], game.json["clock"] % SHIFT) == ("l2", 0)
    assert "Ork" in " ".join(c["name"] for c in public(game)["creatures"])


def test_an_encounter_shows_its_text_and_notes_and_leaves_its_treasure():
    text = (
        '[[encounter]]\nname = "Den"\ntext = "A smell."\nnotes = "Hungry."\n'
        'treasure = "7 zl"\ncreatures = "wolf x2"'
    )
    game = loaded(text, "add Vorok")
    assert [line.split(":")[0].strip() for line in game.do("encounter Den").splitlines()] == [
        "Den",
        "notes Hungry.",
        "At the table",
    ]
    assert "Loot" not in game.do("fight", "hurt Vlk 1 99", "end")
    assert "Loot: 7 zl" in game.do("fight", "hurt Vlk 2 99", "end")
    assert len(game.do("encounter goblin ambush").splitlines()) == 2


def test_the_gm_changes_a_room_before_the_party_gets_there():
    game = delve(TOMB, "discover 2", "remove Goblin 1", "hurt Goblin 2 2")
    assert len(public(game)["creatures"]) == 2
    game.do("go b2", "go 2")
    assert [(c["name"], c["hp"]) for c in game.json["creatures"][2:4]] == [
        ("Goblin 1", 3),
        ("Giant spider", 9),
    ]
