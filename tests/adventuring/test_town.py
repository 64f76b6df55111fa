"""Inns, haggling, treasure and the common purse. Vorok has 30 hp, and a night heals 2."""

import pytest

from tests.fights import table

START, DAY = 8 * 3600, 86400


@pytest.fixture
def game():
    return table("basic", "Vorok, Mira", "hurt Vorok 20", "give party 10 zl, 3 rations")


def test_a_week_at_an_inn(game):
    game.do("edit Mira mana 1", "lodge 7 days")
    assert (game["Vorok"]["hp"], game.json["clock"]) == (10 + 7 * 2, START + 7 * DAY)
    assert (game["Vorok"]["coins"], game["Vorok"]["items"]["ration"]) == (1000 - 7 * 50, 3)
    assert game["Mira"]["mana"] == game["Mira"]["max_mana"]
    assert game.reloaded().state == game.state


def test_the_bill_is_whole_and_those_outside_eat_their_own(game):
    game.do("ubytuj Vorok 2 dny za 3 zl")
    assert [(game[who]["coins"], game[who]["items"]["ration"]) for who in ("Vorok", "Mira")] == [
        (700, 3),
        (1000, 1),
    ]


def test_the_purse_pays_first_and_the_rich_make_up_for_the_poor(game):
    game.do("give purse 2 zl", "take Mira 9 zl", "lodge 1 day for 8 zl")
    assert (game.json["purse"]["coins"], game["Mira"]["coins"], game["Vorok"]["coins"]) == (0, 0, 1000 - 500)
    assert "The bill is 6 zl" in game.refuses("lodge 1 day for 6 zl")
    assert "at least a night" in game.refuses("lodge 2 h")


@pytest.mark.parametrize(("time", "nights"), [("8 h", 1), ("1 day", 1), ("32 h", 2), ("7 days", 7)])
def test_camp_heals_for_each_night(game, time, nights):
    game.do(f"camp for {time}")
    assert game["Vorok"]["hp"] == 10 + 2 * nights


def test_treasure_sells_for_its_worth(game):
    game.do("give Vorok 3 rubies worth 50 zl", "sell Vorok 2 rubies", "sell Vorok ruby +10%")
    assert game["Vorok"]["coins"] == 1000 + 2 * 5000 + 5500
    game.do("give Mira long sword +1 worth 300 zl", "sell Mira long sword +1 -20 %")
    assert game["Mira"]["coins"] == 1000 + 24000


def test_each_piece_has_its_own_worth(game):
    before = game["Vorok"]["coins"]
    game.do("give Vorok gem worth 5 zl", "give Vorok gem worth 9 zl, rope worth 20 zl")
    game.do("sell Vorok 2 gem, rope worth 20 zl")
    assert game["Vorok"]["coins"] - before == 500 + 900 + 2000


def test_a_monsters_treasure_may_have_a_worth(game):
    game.do(
        "add Ork", 'edit Ork treasure "prsten v hodnotě 40 zl, pohár (5 zl)"', "hurt Ork 99", "loot purse"
    )
    game.do("sell purse prsten, pohár")
    assert game.json["purse"] == {"coins": 4500, "items": {}, "things": []}


def test_haggling(game):
    """A lantern is listed at 3 zl, and sells for half."""
    game.do("buy Vorok lantern -20%", "sell Vorok lantern +10%")
    assert game["Vorok"]["coins"] == 1000 - 240 + 165
    assert "runs from -100" in game.refuses("buy Vorok lantern -120%")


def test_the_common_purse_and_pack(game):
    game.do("give kasa 6 zl from Vorok", "buy purse 2 ropes", "give Mira rope from purse", "take purse 1 zl")
    purse = game.json["purse"]
    assert (purse["coins"], purse["items"], game["Mira"]["items"]["rope"]) == (400, {"rope": 1}, 1)
    assert "has 1 of this" in game.refuses("take purse 2 ropes")
    game.do("split purse")
    assert (game.json["purse"]["coins"], game["Vorok"]["coins"]) == (0, 400 + 200)


def test_the_purse_pays_for_a_penniless_hireling(game):
    game.do("add Nosič hp 5 ally")
    assert "takes 3 zl" in game.refuses("buy Nosič lantern")
    game.do("give purse 5 zl", "buy Nosič lantern")
    assert (game.json["purse"]["coins"], game["Nosič"]["items"]) == (200, {"lantern": 1})


def test_hunger_is_off_unless_it_is_asked_for(game):
    game.do("wait 5 days")
    assert game["Vorok"]["conditions"] == []


def test_hunger_and_thirst(game):
    game.do("rules +hunger", "give purse 8 waterskins", "wait 4 days", "wait 1 day", "sleep")
    vorok = game.creature("Vorok")
    assert (vorok.effect("starving").mods["attack"], vorok.effect("parched").mods["attack"], vorok.hp) == (
        -2,
        -2,
        10,
    )
    game.do("lodge 1 day")
    assert (game["Vorok"]["conditions"], game["Vorok"]["hp"]) == ([], 12)


def test_each_bag_holds_its_own(game):
    """Two small sacks take 150 mn each."""
    game.do("give Vorok 2 small sacks")
    assert "no single bag" in game.do("give Vorok idol weight 160")
