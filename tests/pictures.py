"""`python -m tests.pictures` draws the README's pictures. It needs Chromium and the font DejaVu Sans Mono."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright

from app.cli.demo import dungeon_session
from tests.catalogue import ROOT
from tests.seats.serving import BROWSER, serving_console

DOCS = ROOT / "docs"
SEED = 1
EVENING = ("light Jitka", "go 2", "fight dice 6 1", "auto", "attack Goblin 2 dice 4 3", "auto")
_FONT = "<style>body { margin: 0 } text { font-family: 'DejaVu Sans Mono' !important }</style>"


async def draw(browser, app, name):
    """Textual's SVG would fetch a font from the web."""
    svg = re.sub(r"@font-face \{.*?\}", "", app.export_screenshot(title="drd"), flags=re.DOTALL)
    page = await browser.new_page(viewport={"width": 1400, "height": 900})
    await page.set_content(_FONT + svg)
    await page.locator("svg").screenshot(path=DOCS / name, omit_background=True)


async def main(save):
    with dungeon_session(save, SEED) as session:
        session.notices.clear()
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=BROWSER)
            async with serving_console(session, (140, 40)) as (gm, phones):
                television = await browser.new_page(
                    viewport={"width": 1280, "height": 720}, color_scheme="dark"
                )
                await gm.enter(*EVENING[:-1])
                await television.goto(phones.url(""))
                await television.screenshot(path=DOCS / "television.png")
                await gm.enter(EVENING[-1])
                name = session.state[session.state.active].label
                phone = await browser.new_page(
                    viewport={"width": 360, "height": 720}, device_scale_factor=2, locale="en-GB"
                )
                await phone.goto(phones.url(name))
                await phone.locator("#offers summary").first.click()
                await phone.screenshot(path=DOCS / "phone.png")
                await gm.type("cast blue bolts g1")
                await gm.app.workers.wait_for_complete()
                await gm.press()
                await draw(browser, gm.app, "console.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_DATA_HOME=home, XDG_STATE_HOME=home, XDG_CACHE_HOME=home)
        asyncio.run(main(Path(home, "evening.toml")))
