"""F1 reads and searches the guide, and opens at the page for what is on the screen."""

import re

import pytest
from textual.events import Paste

from app.cli.demo import dungeon_session
from app.console.start import StartApp
from app.recent import new_session_path
from app.review.timeline import Timeline
from app.review.viewer import ReviewApp
from app.text import guide, language
from app.widgets.guided_app import TOPIC_OF_SCREEN
from tests.catalogue import ROOT
from tests.console.driving import Driver, console
from tests.guide.reading import PAGES
from tests.material.fights import HERE
from tests.support import Game

ADVENTURE = "add Vorok", f"import {HERE / 'barrow.md'}"
FIGHT = "add Vorok", "add Ork", "fight dice 6 1"


def first_heading(gm):
    return re.search(r"[│ ]── ([^─]+) ─", gm.text.split("\n", 2)[2])[1]


@pytest.mark.parametrize(
    ("played", "typed", "heading"),
    [
        ((), "", "Bringing in a group"),
        (("add Vorok",), "", "A first evening"),
        (FIGHT, "", "A fight"),
        (FIGHT, "cursor", "The map and the marks"),
        (FIGHT, "players", "The players' screens"),
        (FIGHT, "attack", "A fight"),
        (FIGHT, "kick Ork", "Improvising"),
        (FIGHT, "summary", "How did the fight go?"),
        (FIGHT, "seats", "The players' screens"),
        (FIGHT, "recap", "A campaign"),
        (FIGHT, "edit Vorok", "Bringing in a group"),
        ((*ADVENTURE, "enter"), "", "In the dungeon"),
        ((*ADVENTURE, "go Olšinky"), "", "In the village"),
        ((*ADVENTURE, "go Cesta"), "", "On the road"),
        (ADVENTURE, "edit adventure", "Changing it"),
    ],
)
async def test_it_opens_at_the_page_for_the_screen_and_returns_there(played, typed, heading):
    async with console(Game("basic", *played).session) as gm:
        await gm.enter(*filter(None, [typed]))
        below = gm.app.screen
        await gm.press("f1")
        assert first_heading(gm) == heading
        await gm.press("escape")
        assert gm.app.screen is below


async def test_the_demo_dungeon_opens_at_its_own_tour():
    with dungeon_session(new_session_path("demo")) as session:
        async with console(session) as gm:
            await gm.press("f1")
            assert first_heading(gm) == "A first evening"


async def test_it_leaves_a_pasted_sheet_and_a_question_as_they_were():
    async with console(Game("basic", *FIGHT, "dice party real").session) as gm:
        gm.app.post_message(Paste("Bahňák\nŽvt: 2\nÚČ: 4/+1\nOČ: 3"))
        await gm.press()
        await gm.press("f1")
        assert first_heading(gm) == "Bringing in a group"
        await gm.press("escape", "enter")
        assert gm["Bahňák"]["attack"] == 4
        await gm.enter("attack Vorok Ork")
        await gm.press("f1")
        assert first_heading(gm) == "Real dice"
        await gm.press("escape", "5")
        assert gm.lines[-1] == "attack Vorok Ork"


async def test_it_is_in_the_language_of_the_console_and_a_search_ignores_case_accents_and_endings():
    language.use("cs")
    async with console(Game("basic", *FIGHT).session) as gm:
        await gm.press("f1")
        assert first_heading(gm) == "Boj"
        await gm.type("SKUTECNA kostka")
        assert first_heading(gm) == "Boj › Skutečné kostky"
        await gm.press("enter")
        assert first_heading(gm) == "Skutečné kostky"
        assert "Zruší celý příkaz" in gm.text


async def test_tab_goes_through_the_matches_and_through_the_pages():
    async with console(Game("basic").session) as gm:
        await gm.press("f1")
        await gm.type("undo")
        await gm.press("tab", "enter")
        assert gm.app.screen.place == guide.search("undo")[1].place
        await gm.type("xyzzy")
        await gm.press("tab", "enter")
        assert "no such word" in gm.text
        await gm.press("ctrl+u")
        page = gm.app.screen.place.page
        await gm.press("shift+tab")
        assert first_heading(gm) == guide.pages()[page - 1].title


async def test_a_click_opens_a_page_or_a_match():
    async with console(Game("basic").session, size=(120, 35)) as gm:
        await gm.press("f1")
        await gm.click("Looking back")
        assert first_heading(gm) == "Looking back"
        await gm.type("disk full")
        await gm.click("The disk is full")
        assert first_heading(gm) == "The disk is full"


async def test_help_explains_a_command_first_and_a_third_f1_closes():
    async with console(Game("basic").session) as gm:
        await gm.enter("help attack")
        assert "[with WEAPON]" in gm.text
        await gm.press("escape", "f1", "f1", "f1")
        assert gm.app.screen is gm.app.main_screen


async def test_the_start_screen_has_it():
    async with (app := StartApp()).run_test() as pilot:
        gm = Driver(app, pilot)
        await gm.press()
        assert "F1 help" in gm.text
        await gm.press("f1")
        assert first_heading(gm) == "A first evening"
        await gm.press("f1")
        assert "Demo dungeon" in gm.text and "Guide" not in gm.text


async def test_the_review_has_it_and_then_its_own_keys(evening):
    session = evening.session
    async with (
        app := ReviewApp(session.path, session.header, Timeline(session.history))
    ).run_test() as pilot:
        gm = Driver(app, pilot)
        await gm.press("f1")
        assert first_heading(gm) == "The review"
        await gm.press("f1")
        assert "Play on from here" in gm.text


@pytest.mark.parametrize("name", language.LANGUAGES)
async def test_no_word_of_any_page_is_cut_off_at_80_columns(name):
    language.use(name)
    async with console(Game("basic").session) as gm:
        await gm.press("f1", "shift+tab")
        for page in guide.pages():
            sheet = gm.app.screen.sheet
            shown = " ".join(
                row.text.plain[: sheet.scrollable_content_region.width] for row in sheet.rows
            ).split()
            cells = (
                cell for _heading, blocks in page.sections for b in blocks for row in b.rows for cell in row
            )
            assert {word for cell in cells for word in "".join(s.text for s in cell).split()} <= set(shown)
            await gm.press("tab")
    assert [page.name for page in guide.pages()] == PAGES


def test_each_screen_that_has_a_topic_exists_and_so_does_the_topic():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "app").rglob("*.py"))
    assert [name for name in TOPIC_OF_SCREEN if f"\nclass {name}(" not in source] == []
    headings = [section.heading for page in guide.pages() for section in page.sections]
    assert [topic for topic in TOPIC_OF_SCREEN.values() if headings.count(topic) != 1] == []
