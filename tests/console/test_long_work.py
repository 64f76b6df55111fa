"""What takes long does not hold the console up, and what fails in the background does not end it."""

import re
from threading import Event

import pytest
from textual.events import Paste

from app.console import background
from app.console.screens import amend
from app.session import session as sessions
from app.subjects.odds.live import LiveOdds
from tests.catalogue import ROOT
from tests.console.driving import console
from tests.fights import table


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
    monkeypatch.setattr(background, "AT_ONCE", 0.01)
    return may_go_on, ended


async def test_a_long_correction_shows_its_progress_and_then_lands(slow):
    game = table("basic", "Vorok", "hurt Vorok 1", "hurt Vorok 2", "hurt Vorok 3")
    async with console(game.session) as gm:
        await gm.enter("amend 2 hurt Vorok 5")
        assert "of 4. Esc stops" in gm.text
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
