"""Nobody can scroll a television, so all that it tells must be wholly on it at some moment."""

import re

import pytest
from playwright.async_api import expect

from app.audience.rows import kind_of
from app.text import language
from engine.campaign.record import ShowPage
from engine.secrecy.secrets import Say
from tests.seats.serving import served, until
from tests.support import Game
from tests.watch.fights import LONG_TEXT, opening, outcomes, squeezed

TELEVISIONS = [(1920, 1080), (1280, 720)]
WHOLLY_SEEN = """(selector) => {
  const words = [];
  for (const root of document.querySelectorAll(selector)) {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode;
      const frames = [new DOMRect(0, 0, innerWidth, scrolls ? 1e6 : innerHeight)];
      for (let up = node.parentElement; up !== document.documentElement; up = up.parentElement)
        if (getComputedStyle(up).overflowX !== "visible") frames.push(up.getBoundingClientRect());
      for (const word of node.data.matchAll(/\\S+/g)) {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const box = range.getBoundingClientRect();
        const inside = (f) =>
          box.left > f.left - 1 && box.right < f.right + 1 && box.top > f.top - 4 && box.bottom < f.bottom +
          4;
        words.push(box.width && frames.every(inside) ? word[0] : "|");
      }
    }
  }
  return words.join("");
}""".replace("scrolls", "innerWidth < 800")
"""The words that are wholly in sight, run together, with a bar for each that is not."""


async def television(open_page, phones, size, **how):
    page = await open_page(phones.url(""), size, paused=True, **how)
    await until(lambda: phones.seats.links()[-1].connected)
    return page


async def published(phones, page, part, text):
    """Tell the pages, and wait until this one has something with the text in it."""
    phones.seats.changed()
    await expect(page.locator(part)).to_contain_text(text)


async def watched(page, selector, until_seen):
    """Yield what is in sight, five times in each second of the page's time."""
    for _ in range(2_000):
        yield (seen := await page.evaluate(WHOLLY_SEEN, selector))
        if until_seen(seen):
            return
        await page.clock.run_for(200)
    pytest.fail(f"It stays at: {seen}")


@pytest.mark.parametrize(
    ("size", "party", "foes", "on_a_map"),
    [
        ((1920, 1080), 4, 6, False),
        ((1280, 720), 6, 20, True),
        ((1920, 1080), 6, 20, True),
        ((360, 740), 2, 5, True),
    ],
)
async def test_every_outcome_is_shown_and_every_living_foe_always(open_page, size, party, foes, on_a_map):
    *lines, fight = opening(party, party, foes, on_a_map)
    game = Game("house", *lines, f"{fight} dice 1 6", seed=foes)
    async with served(game) as phones:
        page = await television(open_page, phones, size)
        game.do("auto enemies")
        due = [squeezed(text) for text in outcomes(game.session)]
        living = {kind_of(c.label) for c in game.state.creatures.values() if c.side == "enemy" and c.fighting}
        assert len(due) >= foes
        await published(phones, page, "#now", outcomes(game.session)[0])
        async for seen in watched(page, "#now", lambda _seen: not due):
            while due and due[0] in seen:
                seen = seen.partition(due.pop(0))[2]
            crowd = await page.evaluate(WHOLLY_SEEN, "#crowd")
            assert "|" not in crowd and all(squeezed(kind) in crowd for kind in living)


@pytest.mark.parametrize("size", TELEVISIONS)
@pytest.mark.parametrize("part", ["now", "page", "record"])
async def test_a_long_text_can_be_read_whole_from_its_beginning(open_page, size, part):
    game, halves = (
        Game("house", "add party", "map 12 8", "place party b2"),
        (LONG_TEXT[:999], LONG_TEXT[1000:]),
    )
    async with served(game) as phones:
        page = await television(open_page, phones, size)
        if part == "record":
            game.do(*(f"record clue {LONG_TEXT[at : at + 200]}" for at in range(0, 2000, 200)))
        else:
            game.session.perform(ShowPage("Last time", halves) if part == "page" else Say(LONG_TEXT), "say")
        await published(phones, page, f"#{part}", "w399")
        read = {}
        async for seen in watched(page, f"#{part}", lambda _seen: len(read) == 400):
            read.update(dict.fromkeys(re.findall(r"w\d{3}", seen)))
        assert list(read) == sorted(read)
        size_of_letters = "part => parseFloat(getComputedStyle(document.getElementById(part)).fontSize)"
        assert await page.evaluate(size_of_letters, part) >= size[1] / 60


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_a_token_travels_unless_motion_is_reduced_and_undo_skips_the_rest(open_page, motion):
    game = Game(
        "house", "add Vorok", "add Ork x3", "map 12 5", "place Vorok b3", "place Ork j3", "fight dice 1 6"
    )
    async with served(game) as phones:
        page = await television(open_page, phones, TELEVISIONS[1], reduced_motion=motion)
        await page.evaluate("Element.prototype.animate = function () { window.travelled = true; }; 0")
        game.do("auto enemies")
        await published(phones, page, "#now", outcomes(game.session)[0])
        assert await page.evaluate("Boolean(window.travelled)") == (motion != "reduce")
        game.do("undo")
        await published(phones, page, "#now", "Round 1")
        await page.clock.run_for(10_000)
        await expect(page.locator("#now")).to_contain_text("Round 1")


async def test_it_speaks_the_gms_language_until_it_is_switched(open_page):
    with language.speaking("cs"):
        async with served(Game("basic", "add Vorok", "hurt Vorok 30 shadow")) as phones:
            page = await open_page(phones.url(""), TELEVISIONS[1], locale="en-GB")
            await expect(page.locator("#party")).to_contain_text("Družina")
            await expect(page.locator("#party .bar rect")).to_have_attribute(
                "width", re.compile(r"^0(\.0)?%")
            )
            await page.get_by_role("link", name="English").click()
            await expect(page.locator("#party")).to_contain_text("The party")
