"""What takes long does not hold the console up, and what fails in the background does not end it."""

import re
from threading import Event

import pytest
from textual.events import Paste

from app.console.screens import amend
from app.session import computation, deciding
from app.session import session as sessions
from app.subjects.odds.live import LiveOdds
from tests.catalogue import ROOT
from tests.console.driving import console
from tests.fights import table
from tests.seats.serving import serving_console, until


@pytest.fixture
def slow(monkeypatch):
    """Deciding again goes on only when the test lets it."""
    may_go_on, ended, propose = Event(), Event(), amend.propose

    def slowly(*arguments):
        def reached(entry):
            arguments[-1](entry)
            may_go_on.wait(30)

        try:
            return propose(*arguments[:-1], reached)
        finally:
            ended.set()

    monkeypatch.setattr(amend, "propose", slowly)
    monkeypatch.setattr(computation, "AT_ONCE", 0.01)
    return may_go_on, ended


async def test_a_long_correction_shows_its_progress_and_then_lands(slow):
    game = table("basic", "Vorok", "hurt Vorok 1", "hurt Vorok 2", "hurt Vorok 3")
    async with console(game.session) as gm:
        await gm.enter("amend 2 hurt Vorok 5")
        assert "of 4) Esc stops" in gm.text
        slow[0].set()
        await gm.app.workers.wait_for_complete()
        await gm.press("enter")
    assert game["Vorok"]["hp"] == 30 - 5 - 2 - 3


async def test_escape_stops_it_and_changes_nothing(slow):
    game = table("basic", "Vorok", "hurt Vorok 1", "hurt Vorok 2", "hurt Vorok 3")
    async with console(game.session) as gm:
        await gm.enter("amend 2 hurt Vorok 5")
        await gm.press("escape")
        slow[0].set()
        assert slow[1].wait(30)
        await gm.enter("hurt Vorok 4")
    assert game["Vorok"]["hp"] == 30 - 1 - 2 - 3 - 4


@pytest.fixture
def slow_lines(monkeypatch):
    """No line is decided until the test lets it."""
    may_go_on, decide = Event(), deciding.decide
    monkeypatch.setattr(deciding, "decide", lambda *arguments: may_go_on.wait(30) and decide(*arguments))
    monkeypatch.setattr(computation, "AT_ONCE", 0.01)
    yield may_go_on
    may_go_on.set()


async def test_typing_goes_on_during_a_long_command_and_later_commands_keep_their_order(slow_lines):
    slow_lines.set()
    game = table("basic", "Vorok")
    async with console(game.session) as gm:
        slow_lines.clear()
        await gm.enter("hurt Vorok 1", "hurt Vorok 2")
        await gm.press("ctrl+z")
        await gm.enter("hurt Vorok 4")
        await gm.type("note half")
        assert "Esc stops" in gm.text
        assert (gm.line, game["Vorok"]["hp"]) == ("note half", 30)
        slow_lines.set()
        await until(lambda: gm.lines[-1] == "hurt Vorok 4")
        assert gm.lines[1:] == ["hurt Vorok 1", "hurt Vorok 2", "undo", "hurt Vorok 4"]
        assert (gm.line, game["Vorok"]["hp"]) == ("note half", 30 - 1 - 4)


async def test_escape_stops_a_long_fight_and_what_waits_for_it(slow_lines):
    slow_lines.set()
    game = table("basic", "Vorok, Ork", "fight dice 6 1")
    before = [entry.line for entry in game.session.history.entries]
    async with console(game.session) as gm:
        slow_lines.clear()
        await gm.enter("auto all", "finish")
        await gm.press("escape")
        assert "Nothing has changed" in gm.text
        slow_lines.set()
        await gm.press("up")
        assert gm.line == "finish"
        await gm.press("escape")
        await gm.enter("hurt Ork 3")
        await until(lambda: game["Ork"]["hp"] == 16 - 3)
        assert gm.lines == [*before, "hurt Ork 3"]


async def test_a_long_command_can_ask_and_takes_an_answer_typed_ahead(slow_lines):
    slow_lines.set()
    game = table("basic", "Vorok, Ork", "fight dice 6 1", "dice real")
    async with console(game.session) as gm:
        slow_lines.clear()
        await gm.enter("attack Vorok Ork", "4", "5")
        slow_lines.set()
        await until(lambda: gm.lines[-1] == "attack Vorok Ork")
    assert game["Ork"]["hp"] == 16 - (14 - 7 - 1)


async def test_a_players_long_command_acts_once_and_the_gms_waits_for_it(slow_lines):
    slow_lines.set()
    game = table("basic", "Vorok, Ork", "fight dice 6 1")
    async with serving_console(game.session) as (gm, phones):
        slow_lines.clear()
        assert (await phones.command("Vorok", "next"))["ok"]
        assert not (await phones.command("Vorok", "next"))["ok"]
        await gm.enter("hurt Ork 1")
        slow_lines.set()
        await until(lambda: gm.lines[-1] == "hurt Ork 1")
        assert gm.lines[-3:] == ["fight dice 6 1", "next", "hurt Ork 1"]


async def test_a_failure_in_the_live_odds_leaves_the_console_running(monkeypatch):
    async def failing(*_arguments):
        raise ZeroDivisionError

    monkeypatch.setattr(LiveOdds, "describe", failing)
    monkeypatch.setattr(sessions, "report_crash", lambda during: "errors.log")
    game = table("basic", "Vorok, Ork", "fight dice 6 1")
    async with console(game.session) as gm:
        await gm.type("attack Vorok Ork")
        await gm.press()
        assert "errors.log" in gm.text
        await gm.press("enter")
        assert gm.lines[-1] == "attack Vorok Ork"


def test_no_worker_ends_its_app_by_failing():
    sources = (path.read_text("utf-8") for path in (ROOT / "app").rglob("*.py"))
    calls = [call for text in sources for call in re.findall(r"(?:@work|run_worker)\b.*\n.*", text)]
    assert calls
    assert [call for call in calls if "exit_on_error=False" not in call] == []


async def test_one_pasted_line_among_blank_ones_is_typed():
    async with console(table("basic", "").session) as gm:
        gm.app.post_message(Paste("\nroll 2k6\n"))
        await gm.press()
        await gm.press()
        assert gm.line == "roll 2k6"


async def test_commands_typed_ahead_wait_behind_a_long_commands_question(slow_lines):
    slow_lines.set()
    game = table("basic", "Vorok, Ork", "fight dice 6 1", "dice party real")
    async with console(game.session) as gm:
        slow_lines.clear()
        await gm.enter("attack Vorok Ork", "hurt Vorok 1")
        await gm.press("ctrl+z")
        await gm.type("hurt Vorok")
        slow_lines.set()
        await until(lambda: "✎ Vorok, attack" in gm.text)
        await gm.enter(" 2")
        assert "Your command waits" in gm.text and "✎ Vorok, attack" in gm.text
        await gm.enter("4")
        await until(lambda: gm.lines[-1] == "hurt Vorok 2")
        assert gm.lines[-4:] == ["attack Vorok Ork", "hurt Vorok 1", "undo", "hurt Vorok 2"]


async def test_an_enter_pressed_during_a_long_command_lets_no_fatal_blow_fall(slow_lines):
    slow_lines.set()
    game = table("basic", "Lira", "hurt Lira 10", "add Obr hp 50 attack 40", "fight dice 1 6")
    async with console(game.session) as gm:
        slow_lines.clear()
        await gm.enter("auto")
        await gm.press("enter")
        slow_lines.set()
        await until(lambda: "about to KILL" in gm.text)
        await gm.press()
        assert game.session.pending and game["Lira"]["status"] == "up"


async def test_quitting_hands_back_the_long_command_and_what_waits_for_it(slow_lines):
    slow_lines.set()
    game = table("basic", "Vorok, Ork", "fight dice 6 1")
    async with console(game.session) as gm:
        slow_lines.clear()
        await gm.enter("auto all", "note the orc had a key")
        await gm.press("ctrl+q")
    assert gm.app.unplayed == ["auto all", "note the orc had a key"]
    assert gm.lines[-1] == "fight dice 6 1"


async def test_a_key_typed_ahead_as_a_verb_keeps_its_place(slow_lines):
    slow_lines.set()
    game = table("basic", "Vorok")
    async with console(game.session) as gm:
        slow_lines.clear()
        await gm.enter("hurt Vorok 1", "players", "note a secret")
        slow_lines.set()
        await until(lambda: "The players' view" in gm.text)
        assert gm.lines[-1] == "hurt Vorok 1"
