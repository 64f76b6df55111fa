"""Stunts, their states, and oil on the map."""

import pytest

from app.audience.own_offers import offers_for
from app.audience.own_view import party_view
from app.commands.completion import complete
from app.commands.reference import describe_verbs
from tests.dungeon.support import loaded, plan
from tests.support import Game, players_log

SAND = """
[[stunts]]
name = "sand"
cs = "písek"
text = "Throw sand in a foe's eyes."
action = "short"
effect = "dex ~ 6 ~ -/attack -3 2 rounds"
"""
WINS, LOSES = "dice 10 1", "dice 1 10"


@pytest.fixture
def game():
    return Game("basic", "add Vorok, Bodo", "add Ork")


def load(game, tmp_path, text):
    (tmp_path / "own.toml").write_text(text, encoding="utf-8")
    return f"load {tmp_path / 'own.toml'}"


def test_a_row_gives_a_verb(game, tmp_path):
    game.refuses("sand Bodo Ork")
    game.do(load(game, tmp_path, SAND), "sand Bodo Ork dice 9")
    assert game["Ork"]["conditions"] == []
    game.do("písek Bodo Ork dice 2")
    assert game.creature("Ork").effect("hampered").mods == {"attack": -3}
    assert "foe's eyes" in str(describe_verbs(game.state.book, "sand")) and "sand " in [
        each.line for each in complete("san", game.state)
    ]
    groups = offers_for(party_view(game.state), game.creature("Bodo").id).groups
    assert [choice.line for group in groups if group.title == "Sand" for choice in group.choices] == [
        "sand Bodo Ork"
    ]


def test_a_row_cannot_take_a_commands_name(game, tmp_path):
    assert "a command already" in game.refuses(load(game, tmp_path, SAND.replace('"sand"', '"attack"')))


def test_a_built_in_stunt_can_be_changed(game, tmp_path):
    game.do(
        load(game, tmp_path, '[[stunts]]\nname = "trip"\neffect = "prone and 2"'), f"trip Vorok Ork {WINS}"
    )
    assert (game["Ork"]["conditions"], game["Ork"]["hp"]) == (["prone"], 16 - 2)


@pytest.mark.parametrize("rules", ["basic", "extended", "house"])
def test_it_costs_an_action(rules):
    game = Game(rules, "add Bodo", "add Ork", "fight")
    before = game.creature("Bodo").tally
    game.do(f"trip Bodo Ork {LOSES}")
    assert game.creature("Bodo").tally == {**before, "attack": 1}


def test_the_grappled_neither_walk_nor_strike_until_they_escape(game):
    game.do(f"grapple Vorok Ork {LOSES}")
    assert game["Ork"]["conditions"] == []
    game.do(f"chyť Vorok Ork {WINS}")
    assert "escape" in game.refuses("attack Ork Vorok") and "escape" in game.refuses("move Ork")
    game.do(f"escape Ork {LOSES}")
    assert game["Ork"]["conditions"] == ["grappled"]
    game.do(f"vyprosti Ork {WINS}", "attack Ork Vorok")


@pytest.mark.parametrize(
    "line",
    [
        "release Vorok Ork",
        "move Vorok",
        "hurt Vorok 999",
        "remove Vorok",
        "set Vorok asleep",
        "attack Vorok Bodo",
    ],
)
def test_the_holder_lets_go(game, line):
    game.do(f"grapple Vorok Ork {WINS}", line)
    assert game["Ork"]["conditions"] == []


def test_a_monster_that_is_held_tries_to_escape(game):
    game.do(f"grapple Vorok Ork {WINS}", "fight dice 1 6")
    assert "escape" in game.do("auto")


def test_a_bound_foe_is_a_prisoner(game):
    assert "helpless" in game.refuses("tie Ork")
    game.do("add Vlk", "fight", f"grapple Vorok Ork {WINS}", "tie Bodo Ork")
    assert game["Ork"]["conditions"] == ["bound", "prisoner"]
    xp = game["Vorok"]["xp"]
    game.do("auto all", "finish")
    assert (game["Ork"]["hp"], game["Ork"]["side"]) == (16, "neutral") and game["Vorok"]["xp"] > xp
    game.do("edit Ork dex_bonus 2", "escape Ork dice 9")
    assert game["Ork"]["conditions"] == []


def test_a_prisoner_walks_with_the_party_and_blocks_no_door():
    game = loaded(
        plan("###########", "#1..#2....#", "#@..+.....#", "#...#.....#", "###########", more="lit = true")
    )
    game.do(
        "add Vorok, Bodo",
        "enter Tomb",
        "door e3 open",
        "add Ork",
        "place Ork e3",
        "set Ork asleep",
        "svaž Ork",
        "go 2",
    )
    assert [game[name]["hex"][0] > "e" for name in ("Vorok", "Ork")] == [True, True]
    game.do("door e3 shut")


def test_trip_shove_and_wrest(game):
    game.do("map", "place Vorok c3", "place Ork d3", f"podraz Vorok Ork {WINS}", f"odzbroj Ork Vorok {WINS}")
    assert (game["Ork"]["conditions"], game["Vorok"]["weapon"]) == (["prone"], "unarmed")
    game.do(f"odstrč Vorok Ork {WINS}")
    assert game["Ork"]["hex"] == "e3"
    assert "1" in game.refuses("shove Vorok Ork")


def test_anybody_climbs_and_a_thief_uses_the_skill(game):
    game.do("edit Vorok dex 11", "edit Vorok level 3", "climb Vorok 8 dice 6")
    whole = game["Vorok"]["hp"]
    game.do("šplhej Vorok 8 sáhů dice 5")
    assert game["Vorok"]["hp"] == whole - 3
    assert "climb walls" in game.do("climb Bodo 8 dice 50")


def test_foes_do_not_know_of_the_concealed(game):
    game.do("remove Vorok", "conceal Bodo dice 1", "move Bodo", "fight dice 1 6")
    assert "does not know" in game.refuses("attack Ork Bodo")
    assert "concealed" not in str(players_log(game.session.history))
    assert "Bodo" not in game.do("auto").splitlines()[0]
    game.do("attack Bodo Ork")
    assert game["Bodo"]["conditions"] == []


def test_questioning_tells_the_gm_the_notes(game):
    game.do("edit Ork notes The key is under the mat")
    assert "mat" not in game.do(f"question Ork {LOSES}")
    assert "under the mat" in game.do(f"vyslechni Ork {WINS}")
    assert "mat" not in str(players_log(game.session.history))


def test_a_stunt_has_odds(game):
    game.do("edit Vorok str 11", "edit Ork str_bonus 0")
    assert game.session.submit("odds grapple Vorok Ork").data["odds"]["hit"] == pytest.approx(0.45)
    assert game.session.submit("odds swim Vorok 20").data["odds"]["hit"] == pytest.approx(0.6)


def test_oil_on_a_hex_burns_those_who_stand_in_it(game):
    game.do("map", "place Bodo c4", "place Ork f4", "place Vorok e3", "give Bodo 2 oil")
    assert "No oil" in game.refuses("ignite f5")
    game.do("použij Bodo olej na f4", "use Bodo oil to g4", "ignite g4 dice 3")
    assert (game["Ork"]["hp"], game["Bodo"]["items"]) == (16 - 4, {})
    game.do("wait 1 round dice 1", "place Ork h5")
    assert game["Ork"]["hp"] == 16 - 4 - 2
    whole = game["Vorok"]["hp"]
    game.do("move Vorok f4 dice 6", "move Vorok e3", "wait 4 rounds", "move Vorok f4")
    assert game["Vorok"]["hp"] == whole - 7
    assert game.reloaded().state == game.state


def test_scenery_is_set_on_fire_in_words(game):
    assert "kupu slámy" in game.do("zapal kupu slámy")
    game.do("cross Ork dice 1", "map", "place Ork f4", "ignite the straw at f4, g4 dice 2")
    assert game["Ork"]["hp"] == 16 - 2 - 3
    assert "Ork" in game.refuses("ignite Orrk")


@pytest.mark.parametrize("speech", ["contest Bodo Ork cha against int", "question Bodo Ork", "talk Bodo"])
def test_speaking_to_a_foe_ends_hiding(game, speech):
    game.do("set Bodo concealed", speech)
    assert game["Bodo"]["conditions"] == []


@pytest.mark.parametrize(
    ("owned", "coins", "items"), [("3 zl", 300, {}), ("rope", 0, {"rope": 1}), ("", 50, {})]
)
def test_a_picked_pocket_offers_the_line_for_what_the_target_has(game, owned, coins, items):
    game.do("add Kupec Lejb neutral hp 5", *([f"give Kupec {owned}"] if owned else []))
    told = game.do("try Bodo pick pockets on Kupec dice 1")
    game.do(told[told.index("give Bodo") :].splitlines()[0])
    assert (game["Bodo"]["coins"], game["Bodo"]["items"]) == (coins, items)
