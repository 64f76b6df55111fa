"""Driving the console through Pilot, and reading what its screen says."""

from contextlib import asynccontextmanager

from app.console.console import Console
from app.seats.address import listen
from app.seats.service import Seats
from app.session.state_json import state_json


def screen_text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def text(self):
        return screen_text(self.app)

    @property
    def line(self):
        return self.app.main_screen.prompt.line.value

    @property
    def lines(self):
        """Those that have been saved."""
        return [entry.line for entry in self.app.session.history.entries]

    def __getitem__(self, name):
        creatures = state_json(self.app.session.state, 0)["creatures"]
        return next(creature for creature in creatures if creature["name"] == name)

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def type(self, text):
        """At once, since Pilot waits after every key."""
        self.app.focused.insert_text_at_cursor(text)
        await self.pilot.pause()

    async def enter(self, *lines):
        for line in lines:
            await self.type(line)
            await self.press("enter")

    async def click(self, text, shift=0, **how):
        """Where the screen first says this."""
        y, row = next((y, row) for y, row in enumerate(self.text.splitlines()) if text in row)
        await self.pilot.click(offset=(row.index(text) + shift, y), **how)
        await self.pilot.pause()


@asynccontextmanager
async def console(session, size=(80, 24)):
    app = Console(session, seats=lambda host: Seats(session, host, listen("127.0.0.1", 0)))
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Driver(app, pilot)
