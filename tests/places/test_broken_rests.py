"""When nights fall, and how wandering monsters cut a wait, a rest or a night short."""

from engine.core.state import DAY, HOUR, MINUTE
from tests.places.test_document_read_again import BARROW
from tests.support import Game, owned

MORNING = 8 * HOUR


def playing(tmp_path, *lines):
    (tmp_path / "barrow.md").write_text(BARROW, encoding="utf-8")
    return Game("house", "add Vorok, Lira", f"import {tmp_path / 'barrow.md'}", *lines)


def enemies(game):
    return [c for c in game.state.creatures.values() if c.side == "enemy"]


def test_monsters_of_the_third_check_break_the_night_after_ninety_minutes(tmp_path):
    game = playing(tmp_path, "enter", "hurt Vorok 5", "camp watch Lira, Vorok dice 90 90 1")
    assert game.state.clock == MORNING + 3 * 30 * MINUTE
    assert game["Vorok"]["hp"] == game["Vorok"]["max_hp"] - 5
    assert (game["Lira"]["conditions"], game["Vorok"]["conditions"]) == ([], ["surprised"])
    assert len(enemies(game)) == 2


def test_the_next_camp_finishes_the_night(tmp_path):
    game = playing(tmp_path, "enter", "hurt Vorok 5", "camp dice 90 90 1", "remove enemies", "wait 1 shift")
    game.do("camp dice" + " 90" * 13)
    assert game.state.clock == MORNING + 8 * HOUR + 10 * MINUTE
    assert game["Vorok"]["hp"] == game["Vorok"]["max_hp"] - 5 + 2


def test_a_wait_stops_when_they_come(tmp_path):
    game = playing(tmp_path, "enter", "wait 5 h dice 90 1")
    assert (game.state.clock, len(enemies(game))) == (MORNING + HOUR, 2)


def test_half_an_hour_of_rest_heals_nothing(tmp_path):
    game = playing(tmp_path, "enter", "hurt Vorok 5", "rest dice 1")
    assert game.state.clock == MORNING + 30 * MINUTE
    assert game["Vorok"]["hp"] == game["Vorok"]["max_hp"] - 5


def test_a_night_on_the_road_runs_from_ten_to_six(tmp_path):
    game = playing(tmp_path, "go Cesta", "travel for 1 day dice 6", "camp dice 6")
    assert game.state.clock == DAY + 6 * HOUR


def test_the_first_hour_of_a_night_on_the_road_is_after_ten(tmp_path):
    game = playing(tmp_path, "go Cesta", "travel dice 6 3 1")
    assert game.state.clock == 22 * HOUR + 30 * MINUTE


def test_guests_leave_an_inn_with_full_skins():
    game = Game("house", "add Vorok", "give Vorok waterskin", "give Vorok 9 zl", "wait 1 day", "lodge 1 day")
    assert owned(game.state, game.creature("Vorok"))["waterskin"] == 1
