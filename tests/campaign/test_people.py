"""Those who leave and come back, and those who are still there on the next evening."""

from tests.campaign.evenings import campaign, creatures, play
from tests.fights import table
from tests.support import players_log

MERCHANT = ("add Kupec neutral hp 10", "hurt Kupec 3", "give Kupec rope, 5 zl", "note Kupec lies")


def test_add_brings_the_same_one_back():
    game = table("basic", "Vorok", *MERCHANT, "set Kupec blessed for 1 h", "set Kupec lame", "remove Kupec")
    assert "7/10 hp" in game.do("people")
    assert "Kupec lies" in game.do("wait 2 h", "add kup")
    back = game["Kupec"]
    assert [back[key] for key in ("hp", "side", "coins", "items", "conditions")] == [
        *(10 - 3, "neutral", 500, {"rope": 1}, ["lame"])
    ]
    assert "Nobody" in game.do("people")
    assert game.reloaded().state == game.state


def test_figures_or_a_count_make_a_new_one():
    game = table("basic", "Vorok", *MERCHANT, "remove Kupec", "add Kupec hp 4")
    assert game["Kupec 2"]["hp"] == 4


def test_a_common_monster_is_remembered_only_when_dismissed():
    game = table("basic", "Vorok", "add Ork neutral", "remove Ork")
    assert "Nobody" in game.do("people")
    game.do("add Ork x2", "hurt Ork 3 2", "give Ork 3 5 zl", "set Ork 3 surrendered", "dismiss Ork 3")
    assert "no loot" in game.refuses("loot").lower()
    game.do("add Ork 3")
    assert (game["Ork 3"]["max_hp"] - game["Ork 3"]["hp"], game["Ork 3"]["coins"]) == (2, 500)


def test_a_secret_condition_is_still_secret_on_return():
    game = table("basic", "Vorok", *MERCHANT, "secret set Kupec asleep", "dismiss Kupec", "add Kupec")
    assert "asleep" in game["Kupec"]["conditions"]
    assert not any("asleep" in line.text for line in players_log(game.session.history))


def test_the_next_evening_has_the_named_the_prisoners_and_the_kept(tmp_path):
    others = ("add Ork x4", "set Ork 1 surrendered", "note Ork 1 knows the way", "remember Ork 2")
    away = ("add Kovář neutral hp 8", "hurt Kovář 1", "dismiss Kovář", "add Vlk neutral", "give purse 3 zl")
    paths = campaign(tmp_path, ("add Vorok", *MERCHANT, *others, *away), (), ())
    reply = play(paths[-1], "add Kovář", "notes")
    assert list(creatures(reply)) == ["Vorok", "Kupec", "Ork 1", "Ork 2", "Kovář"]
    assert (creatures(reply)["Kovář"]["hp"], reply["state"]["purse"]["coins"]) == (8 - 1, 300)
    assert "Ork 1 knows the way" in reply["message"]


def test_captives_come_to_the_next_evening_as_they_were(tmp_path):
    capture = ("add Vorok", "add Ork x2", "hurt Ork 1 1", "set Ork 1 asleep", "tie Vorok Ork 1")
    paths = campaign(tmp_path, (*capture, "hurt Ork 2 99", "side Ork 1 neutral"), (), ())
    before, after = (creatures(play(path))["Ork 1"] for path in (paths[0], paths[-1]))
    assert "prisoner" in after["conditions"]
    assert [after[key] for key in ("hp", "side", "conditions")] == [
        before[key] for key in ("hp", "side", "conditions")
    ]


def test_a_living_foe_can_be_brought_back_on_the_next_evening(tmp_path):
    paths = campaign(tmp_path, ("add Vorok", "add Ork", "hurt Ork 1"), ())
    assert "Ork 2" in play(paths[-1], "people")["message"]
    met = creatures(play(paths[-1], "add Ork", "add Ork 2"))
    assert [met[name]["max_hp"] - met[name]["hp"] for name in ("Ork", "Ork 2")] == [0, 1]
