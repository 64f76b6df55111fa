"""Notes, threads, reminders and the party's record. The clock starts on day 1 at 08:00."""

import pytest

from app.views.sections import sheet_lines
from tests.fights import table
from tests.support import players_log


@pytest.fixture
def game():
    return table("basic", "Vorok, Ork x2")


def sheet(game, name):
    return "\n".join(line.text for line in sheet_lines(game.state, game.creature(name)))


def test_open_threads_come_first_until_they_are_struck_off(game):
    game.do("note The key is under the altar", "pin Who paid them?", "note The mill burns", "pin")
    assert game.do("notes").splitlines() == [
        *("== Open threads ==", "! Who paid them?", "! The mill burns"),
        *("== Day 1 ==", "· The key is under the altar"),
    ]
    game.do("strike PAID")
    assert game.do("notes paid").splitlines() == ["== Day 1 ==", "✗ Who paid them?"]
    game.do("undo")
    assert "! Who paid them?" in game.do("notes")


def test_a_note_is_struck_by_its_text_whatever_is_amended(game):
    game.do("pin one", "pin two", "pin three", "strike two")
    game.session.amend(3, "cancel", "amend 3 cancel")
    assert game.do("notes").splitlines() == ["== Open threads ==", "! three", "== Day 1 ==", "✗ two"]


def test_what_cannot_be_done_is_refused_with_its_cause(game):
    assert "no note yet" in game.refuses("pin")
    game.do("pin a red door", "pin a red key")
    assert "already" in game.refuses("pin")
    assert "“a red door”, “a red key”" in game.refuses("strike red")
    assert "“blue”" in game.refuses("strike blue")
    assert "passed" in game.refuses("remind day 1 7:00 too late")
    assert "is no time" in game.refuses("remind soon the caravan")
    assert "public" in game.refuses("secret record clue It was the cook")
    assert "record quest" in game.refuses("record quest")


@pytest.mark.parametrize(
    ("time", "hours"),
    [("in 3 h", 3), ("za 2 dny", 48), ("18:00", 10), ("at 7:00", 23), ("day 3", 48), ("den 2 v 9:00", 25)],
)
def test_a_reminder_comes_up_once_at_its_time(game, time, hours):
    game.do(f"remind {time} The caravan leaves")
    assert "caravan" not in game.do(f"wait {hours * 60 - 1} min")
    assert "The caravan leaves" in game.do("wait 1 min")
    assert "caravan" not in game.do("wait 1 day")
    assert game.do("notes").splitlines()[1] == "! The caravan leaves"


def test_a_note_shows_on_the_sheet_of_whom_it_names(game):
    game.do("note Dlužíme Vorokovi pivo", "note ork 2 zná heslo")
    assert ["pivo" in sheet(game, "Vorok"), "heslo" in sheet(game, "Ork 2")] == [True, True]
    assert "heslo" not in sheet(game, "Ork 1")
    game.do("note Mira lies", "add Mira", "strike pivo")
    assert "Mira lies" in sheet(game, "Mira")
    assert "pivo" not in sheet(game, "Vorok")


def test_players_get_the_record_and_no_note():
    public = ("record quest Find the miller", "record debt 20 zl", "strike miller", "wait 2 h", "record show")
    plain, noted = table("basic", "Vorok", *public), table("basic", "Vorok", "pin x", "remind 1 h y", *public)
    told = [line.text for line in players_log(noted.session.history)]
    assert told == [line.text for line in players_log(plain.session.history)]
    assert told[-3:] == ["The party's record", "Debts", "· 20 zl"]
