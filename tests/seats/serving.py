"""A game that is served on loopback, with a GM who does nothing unless a test says so."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager

import aiohttp

from app.seats.address import listen
from app.seats.service import Seats
from tests.console.driving import console

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
FIGHT = ("add Vorok, Lira, Mira", "add Ork", "fight dice 6 1")
"""Under the basic rules Vorok has the turn. He attacks with 10 and damage −1; the orc has 16 hp."""


class QuietHost:
    busy = False

    def holds_commands(self):
        return self.busy

    def show_outcome(self, name, outcome): ...

    def seats_changed(self): ...


class Phones:
    def __init__(self, seats, client):
        self.seats, self.client = seats, client

    def url(self, name):
        return next(link.url for link in self.seats.links() if link.name == name)

    async def get(self, name, path="", **how):
        async with self.client.get(self.url(name) + path, **how) as response:
            assert response.status == 200
            return await response.text()

    async def state(self, name):
        return json.loads(await self.get(name, "/state"))

    async def post(self, name, path, **body):
        async with self.client.post(self.url(name) + path, json=body) as response:
            return await response.json()

    async def command(self, name, line, **more):
        return await self.post(name, "/command", line=line, **more)

    async def answer(self, name, text):
        question = (await self.state(name))["question"]
        return await self.post(name, "/answer", question=question["id"], text=text)


@asynccontextmanager
async def served(game):
    game.host = QuietHost()
    seats = Seats(game.session, game.host, listen("127.0.0.1", 0))
    await seats.start()
    try:
        async with aiohttp.ClientSession() as client:
            yield Phones(seats, client)
    finally:
        await seats.stop()


async def until(holds):
    async with asyncio.timeout(10):
        while not holds():
            await asyncio.sleep(0.01)


@asynccontextmanager
async def serving_console(session, size=(80, 24)):
    """The real console, driven through Pilot, with its seats served."""
    async with console(session, size) as gm, aiohttp.ClientSession() as client:
        await gm.app.phones.manage("on")
        await gm.press()
        yield gm, Phones(gm.app.phones.seats, client)
