"""What a sheet and a chronicle have when they are printed."""

import re

import pytest
from playwright.async_api import async_playwright

from app.export.sheet import sheet_as_html
from tests.campaign.evenings import campaign, drd_
from tests.seats.serving import BROWSER
from tests.support import Game


def words_of(page):
    return " ".join(re.sub(r"<[^>]+>", " ", page.partition("<body>")[2]).split())


def test_a_sheet_has_the_casting_chance_the_familiar_shadow_damage_and_its_headings():
    game = Game("house", "add Mira", "summon Mira raven", "hurt Mira 3 shadow")
    sheet = words_of(sheet_as_html(game.state, "Mira"))
    assert re.search(r"casting chance \d+ % familiar raven", sheet) and "shadow damage 3" in sheet
    assert all(heading in sheet for heading in ("score / bonus", "attack / damage", "Spells cost"))


def test_a_secret_curse_does_not_change_the_printed_chance():
    plain, cursed = Game("basic", "add Mira"), Game("basic", "add Mira")
    cursed.do("secret trap Mira int -8 for 3 shifts")
    assert sheet_as_html(cursed.state, "Mira") == sheet_as_html(plain.state, "Mira")


def test_a_warriors_sheet_has_no_magic():
    assert "Magic" not in words_of(sheet_as_html(Game("basic", "add Vorok").state, "Vorok"))


@pytest.mark.skipif(not BROWSER, reason="needs Chromium")
async def test_a_chronicles_logs_are_folded_on_a_screen_and_whole_on_paper(tmp_path):
    saves = campaign(tmp_path, ["add Vorok", "hurt Vorok 7"], ["heal Vorok 2"])
    chronicle = drd_("export", saves[-1], "--campaign", "--format", "html").stdout
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=BROWSER)
        page = await browser.new_page()
        await page.set_content(chronicle)
        on_screen = await page.inner_text("body")
        await page.emulate_media(media="print")
        on_paper = await page.inner_text("body")
        await browser.close()
    assert "Vorok loses 7 hp" in on_paper and "Vorok loses 7 hp" not in on_screen
