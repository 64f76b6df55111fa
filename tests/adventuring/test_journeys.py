import pytest

from tests.support import Game

START, HOUR = 8 * 3600, 3600


def items(game, name):
    return game.sheet(name).items


def test_a_torch_burns_three_shifts_and_says_when_it_is_out():
    game = Game("basic", "add Vorok", "give Vorok 2 torches")
    assert "tinderbox" in game.refuses("light Vorok")
    game.do("give Vorok tinderbox", "light Vorok", "wait 29 min")
    assert (game["Vorok"]["conditions"], items(game, "Vorok")["torch"]) == (["torch"], 1)
    assert "last light goes out" in game.do("wait 1 min")


def test_a_doused_lantern_keeps_its_oil():
    game = Game(
        "basic", "add Vorok", "give Vorok lantern, oil, tinderbox", "light Vorok", "wait 1 h", "douse"
    )
    assert "lantern (3 h)" in game.do("wait 9 h", "light Vorok")
    game.do("wait 3 h")
    assert "does not have this: oil" in game.refuses("light Vorok lantern")
    assert game.reloaded().state == game.state


def test_exploring_goes_by_the_light_and_stops_when_it_fails():
    game = Game("basic", "add Vorok")
    assert "40 fm in 20 min" in game.do("explore 2 shifts")
    assert "500 fm in 30 min" in game.do("explore 500 good")
    assert "300 fm in 30 min" in game.do("light Vorok", "explore 1 h")


def test_exploring_lasts_three_shifts_a_point_of_con():
    game = Game("basic", "add Vorok, Lira", "explore 26 shifts")
    assert "Lira must rest; shifts of exploring left: 1" in game.refuses("explore 2 shifts")
    game.do("sleep", "explore 27 shifts")


@pytest.mark.parametrize(
    ("load", "line", "told"),
    [
        (0, "travel road", "70 miles in 14 h"),
        (0, "travel mountains hurry", "12 miles in 7 h"),
        (200, "cestuj savana", "42 miles in 14 h"),
        (600, "travel forest hurry", "17 miles in 7 h"),
        (0, "travel road mounted", "112 miles in 16 h"),
        (600, "travel forest mounted hurry", "31 miles in 8 h"),
        (0, "travel road 10 miles", "10 miles in 2 h"),
        (0, "travel road 3 h", "15 miles in 3 h"),
    ],
)
def test_the_travel_table(load, line, told):
    assert told in Game("basic", "add Vorok, Lira", f"edit Vorok load {load}").do(line)


def test_a_days_march_has_an_end_and_so_has_a_load():
    game = Game("basic", "add Vorok", "travel road 6 h hurry")
    assert "only 120 min" in game.refuses("travel road 3 h")
    game.do("edit Vorok load 1000")
    assert "too much" in game.refuses("travel road 1 h")


def test_a_long_journey_sleeps_eats_and_drinks():
    game = Game("basic", "add Vorok", "hurt Vorok 10", "give Vorok 3 rations, waterskin")
    assert "has run out: water" in game.do("travel road 150 miles")
    assert game.state.clock == START + 48 * HOUR + 2 * HOUR
    assert (game["Vorok"]["hp"], items(game, "Vorok")) == (24, {"ration": 1, "empty waterskin": 1})
    game.do("refill")
    assert items(game, "Vorok") == {"ration": 1, "waterskin": 1}
    assert game.reloaded().state == game.state


def test_whole_days_end_at_the_hour_they_began():
    assert Game("basic", "add Vorok", "travel forest 3 days").state.clock == START + 72 * HOUR


def test_rest_in_armour_takes_twice_as_long():
    game = Game("basic", "add Vorok", "hurt Vorok 9", "camp armoured")
    assert (game.state.clock, game["Vorok"]["hp"]) == (START + 16 * HOUR, 23)


def test_a_quiet_night_can_be_taken_in_watches():
    game = Game("basic", "add Borin", "hurt Borin 5")
    before = game.sheet("Borin")
    game.do("camp for 3 h", "camp for 2 h", "camp")
    assert (game.state.clock, game["Borin"]["hp"]) == (START + 8 * HOUR, 10)
    assert game.sheet("Borin") == before


@pytest.mark.parametrize("rules", ["basic", "extended", "house", "tactical"])
def test_those_surprised_in_camp_need_three_rounds_to_arm(rules):
    game = Game(rules, "add Vorok")
    armed = game.sheet("Vorok")
    game.do("camp for 3 h", "add Ork", "fight", "rearm Vorok force", "round", "round")
    assert game.sheet("Vorok").armour == ""
    assert "cannot act: rearming" in game.refuses("attack Vorok Ork")
    game.do("attack Ork Vorok for 1 force", "round")
    assert game.sheet("Vorok") == armed
    assert game.reloaded().state == game.state
