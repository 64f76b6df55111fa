"""Pages in the system's Chromium."""

import pytest
from playwright.async_api import async_playwright, expect

from tests.seats.serving import BROWSER

expect.set_options(timeout=20_000)


@pytest.fixture
async def open_page():
    """No page may throw, break its policy, or be wider than its screen."""
    if not BROWSER:
        pytest.skip("Chromium is not installed, so no page is tried in a browser")
    faults, pages = [], []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=BROWSER)

        async def open_(url, size=(360, 740), paused=False, **how):
            """A paused page's time passes only by `page.clock`."""
            context = await browser.new_context(viewport={"width": size[0], "height": size[1]}, **how)
            page = await context.new_page()
            page.on("pageerror", faults.append)
            page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
            pages.append(page)
            if paused:
                await page.clock.install(time=0)
                await page.clock.pause_at(1)
            await page.goto(url)
            return page

        yield open_
        for page in pages:
            assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        await browser.close()
    assert faults == []
