"""Two players and the GM, with the system's Chromium at a phone's size."""

import pytest
from playwright.async_api import async_playwright, expect

from tests.seats.serving import BROWSER, FIGHT, serving_console, until
from tests.support import Game
from tests.terminal import ROOT

pytestmark = pytest.mark.skipif(
    not BROWSER, reason="Chromium is not installed, so no page is tried in a browser"
)
expect.set_options(timeout=20_000)


@pytest.fixture
async def open_page():
    """No page may throw, break its policy, or be wider than its screen."""
    faults, pages = [], []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=BROWSER)

        async def open_(url, size=(360, 740), **how):
            page = await browser.new_page(viewport={"width": size[0], "height": size[1]}, **how)
            page.on("pageerror", faults.append)
            page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
            pages.append(page)
            await page.goto(url)
            return page

        yield open_
        for page in pages:
            assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        await browser.close()
    assert faults == []


async def tap(page, name):
    await page.get_by_role("button", name=name, exact=True).click()


async def test_two_players_and_the_gm_fight_with_real_dice(open_page):
    game = Game("basic", "add Vorok, Borin", "add Ork", "dice real")
    async with serving_console(game.session) as (gm, phones):
        vorok = await open_page(phones.url("Vorok"), locale="en-GB")
        borin = await open_page(phones.url("Borin"), locale="cs-CZ", color_scheme="dark")
        television = await open_page(phones.url(""), (1280, 720), locale="en-GB")
        await gm.enter("fight")
        await tap(borin, "6")
        await until(lambda: "enemies, initiative" in gm.text)
        await gm.enter("1")

        await expect(vorok.get_by_text("Your turn!")).to_be_visible()
        await vorok.locator("summary", has_text="long sword").first.click()
        await vorok.get_by_role("button", name="Ork").dblclick()
        await tap(vorok, "4")
        await until(lambda: "Ork, defence" in gm.text)
        await gm.enter("5")
        assert gm["Ork"]["hp"] == 16 - (14 - 7 - 1)
        assert gm.lines.count("attack Vorok Ork") == 1
        await expect(television.get_by_role("heading", level=1)).to_have_text("Borin")
        await expect(television.locator("#roll")).to_contain_text("14")

        await tap(borin, "Ukončit tah")
        await until(lambda: game.json["active"] == "Ork")
        await gm.enter("attack Ork Vorok", "6", "5")
        await expect(vorok.locator("#question")).to_contain_text("Vorok, defence")
        await expect(borin.locator("#question")).to_be_empty()
        await tap(vorok, "1")
        await until(lambda: gm["Vorok"]["hp"] < 30)
        await expect(vorok.locator("#vitals")).to_contain_text(f"{gm['Vorok']['hp']} / 30")


async def test_moving_giving_writing_and_coming_back(open_page):
    game = Game("basic", "add Vorok, Lira", "give Vorok 5 zl", *FIGHT[1:2], "map 9 5", "place Vorok b2")
    async with serving_console(game.session) as (gm, phones):
        page = await open_page(phones.url("Vorok"), locale="en-GB")
        await tap(page, "Act")
        await page.locator("[data-hexes] summary").click()
        await page.locator("[data-hex=d3]").click()
        await tap(page, "Go there")
        await until(lambda: gm["Vorok"]["hex"] == "d3")

        await page.locator("summary", has_text="Give").click()
        await page.get_by_label("What").select_option("zl")
        await page.get_by_label("How many").fill("2")
        await gm.enter("give Vorok rope")
        await expect(page.get_by_label("What")).to_contain_text("rope")
        await tap(page, "Lira")
        await until(lambda: gm["Lira"]["coins"] == 200)

        await tap(page, "GM")
        await page.get_by_label("Anything else").fill("<i>I hide</i>")
        await gm.enter("seats off")
        await expect(page.locator("#link")).to_contain_text("Out of touch")
        await gm.enter("hurt Vorok 7", "seats on")
        await expect(page.locator("#vitals")).to_contain_text("23 / 30")
        await tap(page, "To the GM alone")
        await expect(page.locator("#messages")).to_contain_text("<i>I hide</i>")
        await gm.press("r")
        await expect(page.locator("#link")).to_contain_text("no longer works")


async def test_a_picture_fills_the_television_until_it_is_taken_down(open_page):
    async with serving_console(Game("basic", "add Vorok").session) as (gm, phones):
        television = await open_page(phones.url(""), (1280, 720), locale="en-GB")
        await gm.enter(f"show {ROOT / 'docs/console.png'}")
        picture = television.get_by_alt_text("A picture from the GM")
        await expect(picture).not_to_have_js_property("naturalWidth", 0)
        assert await picture.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
        await gm.enter("show off")
        await expect(picture).to_have_count(0)
