"""The start screen, and looking back from the console."""

import pytest

from app import recent
from app.campaign import carding
from app.console.console import Console
from app.console.start import Start, StartApp
from app.review.viewer import LookBack
from app.session.session import Session
from tests.campaign.evenings import campaign, play
from tests.console.driving import Driver, console
from tests.support import players_log


def remember(*paths):
    for path in paths:
        with Session.open(path) as session:
            carding.remember(session.evening, session.state)


@pytest.fixture
def evenings(tmp_path):
    return campaign(tmp_path, ("add Vorok", "give Vorok 5 zl", "pin Who paid them?"), ("wait 2 days",))


async def start_screen(*keys):
    app = StartApp()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        await app.workers.wait_for_complete()
        gm = Driver(app, pilot)
        await pilot.pause()
        text = gm.text
        await gm.press(*keys)
    return text, app.return_value


async def test_a_campaign_is_one_row_and_its_next_evening_one_key(evenings, tmp_path):
    remember(*evenings)
    text, chosen = await start_screen("ctrl+n")
    assert text.count("Resume") == 1
    assert all(each in text for each in ("2 evenings", "Vorok warrior 3", "day 3, 08:00", "Who paid them?"))
    assert chosen == Start("play", tmp_path / "evening-3.toml", follows=evenings[1])


async def test_a_fork_is_a_choice(evenings, tmp_path):
    play(tmp_path / "other.toml", after=evenings[0])
    remember(*evenings, tmp_path / "other.toml")
    text, chosen = await start_screen("enter", "down", "enter")
    assert "branched" in text
    assert chosen == Start("play", evenings[1])


async def test_an_evening_with_no_card_is_read_when_it_is_looked_at(evenings):
    recent.remember(evenings[0])
    text, chosen = await start_screen("enter")
    assert "Vorok warrior 3" in text
    assert chosen == Start("play", evenings[0])


async def test_a_new_evening_opens_on_the_gms_recap_and_enter_shows_the_players_theirs(tmp_path):
    paths = campaign(tmp_path, ("add Vorok", "give Vorok 5 zl", "pin Who paid them?"), ())
    with Session.open(paths[1]) as session:
        async with console(session) as gm:
            await gm.app.workers.wait_for_complete()
            await gm.press()
            assert "Who paid them?" in gm.text
            await gm.press("enter")
        told = [line.text for line in players_log(session.history)]
    assert told == ["Last time", "day 1, 08:00 – day 1, 08:00", "Gained: 5 zl"]


async def test_find_opens_the_review_at_the_entry_and_escape_comes_back(evenings):
    with Session.open(evenings[1]) as session:
        app = Console(session, LookBack)
        async with app.run_test(size=(80, 24)) as pilot:
            gm = Driver(app, pilot)
            await pilot.pause()
            for step in (gm.enter("find PAID"), gm.press("enter")):
                await step
                await app.workers.wait_for_complete()
                await pilot.pause()
            assert "entry 3/3 · evening-1.toml" in gm.text
            await gm.press("escape", "escape")
            assert app.screen is app.main_screen


async def test_the_last_row_switches_the_language():
    text, chosen = await start_screen("up", "enter")
    assert "Česky" in text and chosen == Start("other language")
