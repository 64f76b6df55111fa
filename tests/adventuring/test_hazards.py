import pytest

from app.commands.requests import Refused
from tests.support import Game


@pytest.mark.parametrize(
    ("line", "least"),
    [
        ("trap Vorok dex 7 0/5", 7),
        ("past Vorok sil+odl 9 -/5", 9 - 3 - 2),
        ("trap Vorok int + roz 6 0 / 5 level 1", 6 + 1 - 2),
        ("trap Vorok roz 6 5 from Zlobr", 6 + 1),
        ("trap Zlobr žvt 8 0/5", 8 - 1),
        ("trap Vlk zvt 8 0/5 +2", 8 - 0 - 2),
    ],
)
def test_reaching_the_danger_is_lucky(line, least):
    game = Game("basic", "add Vorok", "add Zlobr", "add Vlk")
    assert "loses" not in game.do(f"{line} dice {least}")
    assert "loses 5 hp" in game.do(f"{line} dice {least - 1}")


def test_an_alchemist_doubles_con_against_poison_alone():
    game = Game("basic", "create Alf human alchemist con 15")
    assert "lucky" in game.do("trap Alf con 7 0/1 dice 3")
    assert "UNLUCKY" in game.do("trap Alf con 7 0/1 by frost dice 4")


def test_harm_goes_through_vulnerability():
    game = Game("basic", "add Ork", "edit Ork vulnerability undead", "trap Ork con 20 0/9")
    assert game["Ork"]["hp"] == 16


@pytest.mark.parametrize("line", ["roz 6 0/5", "luck 6", "dex+dex 6", "dex 6 2/3/4", "dex 6 much/more"])
def test_a_trap_that_makes_no_sense_is_refused(line):
    assert "unexpected error" not in Game("basic", "add Vorok").refuses(f"trap Vorok {line}")


def test_a_riddle_is_a_roll_on_int():
    told = Game("basic", "add Mira").do("riddle Mira 8 dice 5")
    assert "riddle: solved" in told
    assert "trap" not in told


def test_a_door_takes_everybodys_strength_as_far_as_they_fit():
    game = Game("basic", "add Vorok, Borin")
    assert "door: success" in game.do("door party 9 width 100 hurts 2 dice 4")
    game.do("door party 9 hurts 2 dice 3")
    assert (game["Vorok"]["hp"], game["Borin"]["hp"]) == (28, 11)
    assert "only 1" in game.refuses("door party 9 width 99")


@pytest.mark.parametrize(
    ("line", "chance", "minutes"),
    [
        ("search Vorok 10", 8 + 5 + 10, 10),
        ("search Lira objects 10 area 9", 15 + 10, 30),
        ("search Lira mechanisms", 7 + 5, 10),
        ("search Vorok mechanisms 1", 4 + 1, 10),
        ("listen Vorok 20", 8 + 5 + 20, 10),
        ("notice Lira 10", 10 + 2, 0),
    ],
)
def test_perception(line, chance, minutes):
    game = Game("basic", "add Vorok, Lira")
    assert "success" in game.do(f"{line} dice {chance}")
    assert game.state.clock == 8 * 3600 + 60 * minutes
    assert "success" not in game.do(f"{line} dice {chance + 1}")


def test_there_is_no_time_to_search_in_a_fight():
    assert "a fight is on" in Game("house", "add Vorok", "fight").refuses("search Vorok")


def test_the_dull_attack_on_their_morale():
    game = Game("basic", "add Ork x2")
    assert "Ork 1, Ork 2: ATTACK" in game.do("meet dice 7")
    assert "no attack" in game.do("meet Ork dice 8")
    assert "GM's choice" in game.do("edit Ork int 9", "meet")


def test_a_parley_is_worth_more_than_a_kill_and_counts_once():
    game = Game("basic", "add Vorok", "add Ork x2", "parley", "share")
    assert (game.sheet("Vorok").xp, game["Ork 1"]["side"]) == (90, "neutral")
    assert "already" in game.refuses("parley Ork")


def test_a_chase_moves_the_lead_a_step_a_round():
    game = Game("basic", "add Vorok", "add Vlk")  # Mobility 18 is +3, and 16 is +2.
    assert "lead 3" in game.do("chase Vlk Vorok range 10 dice 3 3")
    assert "lead 3" in game.do("chase dice 4 3")
    assert "CAUGHT" in game.do("chase for 9 rounds dice 6 1 6 1 6 1")
    assert game.state.clock == 8 * 3600 + 50
    assert "needs pursuers" in game.refuses("chase")
    assert game.reloaded().state == game.state


def test_a_chase_ends_when_breath_does():
    game = Game("basic", "add Vorok", "add Vlk")
    last = game.do("chase Vlk Vorok range 500 for 99 rounds")
    assert "ESCAPE, for the pursuers are out of breath (20 rounds)" in last


def test_a_chase_left_alone_is_forgotten():
    game = Game("basic", "add Vorok", "add Vlk", "chase Vlk Vorok range 50", "wait 1 shift")
    assert "needs pursuers" in game.refuses("chase")


def test_nobody_is_asked_to_roll_a_search_that_bleeding_forbids():
    game = Game("house", "add Vorok", "dice party real", "edit Vorok bleeding 1")
    assert isinstance(game.session.submit("search Vorok", asks=True), Refused)
