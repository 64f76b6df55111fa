"""Two players and the GM, with the system's Chromium at a phone's size."""

from playwright.async_api import expect

from tests.seats.serving import FIGHT, served, serving_console, until
from tests.support import Game
from tests.terminal import ROOT


async def tap(page, name):
    await page.get_by_role("button", name=name, exact=True).click()


async def tab(page, name):
    await page.locator(f"[data-tab={name}]").click()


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

        await borin.get_by_role("button", name="Ukončit tah").click()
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
        await tab(page, "act")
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

        await tab(page, "gm")
        await page.get_by_label("Anything else").fill("<i>I hide</i>")
        await gm.enter("seats off")
        await expect(page.locator("#link")).to_contain_text("Out of touch")
        await gm.enter("hurt Vorok 7", "seats on")
        await expect(page.locator("#vitals")).to_contain_text("23 / 30")
        await tap(page, "To the GM alone")
        await expect(page.locator("#messages")).to_contain_text("<i>I hide</i>")
        await gm.press("r")
        await expect(page.get_by_text("Ask the GM for the new one")).to_be_visible()
        assert "I hide" not in await page.content()


async def test_a_picture_fills_the_television_until_it_is_taken_down(open_page):
    async with serving_console(Game("basic", "add Vorok").session) as (gm, phones):
        television = await open_page(phones.url(""), (1280, 720), locale="en-GB")
        await gm.enter(f"show {ROOT / 'docs/console.png'}")
        picture = television.get_by_alt_text("A picture from the GM")
        await expect(picture).not_to_have_js_property("naturalWidth", 0)
        assert await picture.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
        await gm.enter("show off")
        await expect(picture).to_have_count(0)


async def test_a_whisper_is_unread_until_it_has_been_seen(open_page):
    game = Game("basic", "add Vorok", "secret whisper Vorok The ring is cursed")
    async with served(game) as phones:
        page = await open_page(phones.url("Vorok"), locale="en-GB")
        unread = page.get_by_label("unread").locator("visible=true")
        for _ in range(2):
            await expect(unread).to_have_count(1)
            await page.reload()
        await tab(page, "gm")
        await expect(page.get_by_text("The ring is cursed")).to_be_visible()
        await page.go_back()
        await expect(page.locator("#sheet-page")).to_be_visible()
        await page.reload()
        await expect(page.locator("#sheet-page")).to_be_visible()
        await expect(unread).to_have_count(0)
        game.do("whisper Vorok The ring is cursed")
        phones.seats.changed()
        await expect(unread).to_have_count(1)


async def test_a_line_that_never_arrives_is_handed_back(open_page):
    game = Game("basic", "add Vorok")
    async with served(game) as phones:
        page = await open_page(phones.url("Vorok") + "#/gm", locale="en-GB")
        box = page.get_by_label("Anything else")
        await box.fill("I wave")
        await tap(page, "Before everybody")
        await expect(box).to_have_value("")
        game.host.busy = True
        await box.fill("I hide")
        await tap(page, "To the GM alone")
        await expect(box).to_have_value("")
        await page.reload()
        await expect(page.get_by_text("will arrive")).to_be_visible()
        phones.seats.seating.drop_lines_of("Vorok")
        phones.seats.changed()
        await expect(box).to_have_value("I hide")
        await expect(page.locator("#reply")).to_contain_text("did not reach the GM")


async def test_a_hidden_tab_gives_up_its_stream_and_a_banner_covers_nothing(open_page):
    async with served(Game("basic", "add Vorok")) as phones:
        page = await open_page(phones.url("Vorok"))
        for hidden in ("false", "true", "false"):
            await page.evaluate(
                f"Object.defineProperty(document, 'hidden', {{value: {hidden}, configurable: true}}); 0"
            )
            await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            await until(lambda: phones.seats.links()[0].connected == (hidden == "false"))  # noqa: B023
        await phones.seats.stop()
        await expect(page.locator("#link")).to_be_visible()
        banner, vitals = [await page.locator(each).bounding_box() for each in ("#link", "#vitals")]
        assert banner["y"] + banner["height"] <= vitals["y"]


async def test_a_move_that_forfeits_the_attack_says_so_and_offers_both(open_page):
    game = Game(
        "house", "add Vorok", "add Ork", "map 12 5", "place Vorok b3", "place Ork f3", "fight dice 6 1"
    )
    async with served(game) as phones:
        page = await open_page(phones.url("Vorok"), locale="en-GB")
        move = page.locator("details[data-key='move move']")
        await expect(move.locator("summary")).to_contain_text("no attack after it")
        await move.locator("summary").click()
        await move.get_by_role("button", name="Attack: Ork").click()
        await until(lambda: game["Vorok"]["hex"] != "b3")
        await expect(page.locator("#latest")).to_contain_text("Vorok → Ork")
        await page.get_by_role("button", name="Ask me").click()
        await expect(page.get_by_role("button", name="Ask me")).to_have_attribute("aria-pressed", "true")
