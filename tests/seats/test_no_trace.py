"""Two sessions that differ only in secrets send a seat the same bytes."""

import asyncio
import re
from html import unescape
from random import Random

import pytest

from app.commands.requests import Asking
from app.seats import limits, server
from tests.dungeon.support import delve
from tests.dungeon.test_what_players_see import LINES as WALKS
from tests.dungeon.test_what_players_see import PLAIN, SECRETIVE
from tests.seats.serving import served
from tests.secrecy.test_no_trace import PUBLIC, RULES, two_evenings
from tests.support import Game

NAMES = ("Vorok", "Mira", "")
PROBES = [
    *(
        "attack Upir",
        "attack U",
        "attack Ork 3",
        "attack Ork",
        "attack enemies",
        "attack hidden",
        "attack Vlk",
    ),
    *("cast Upir", "give Upir 1 zl from {me}", "aid Upir", "move to {hex}", "attack Ork 1 with Upir", "next"),
]


class Listener:
    """It keeps every byte that the seats of one evening receive."""

    def __init__(self, evening, phones):
        self.evening, self.phones, self.heard, self.streams = evening, phones, [], []
        self.urls = {name: phones.url(name) for name in NAMES}

    async def request(self, name, path="", **body):
        method = "POST" if body else "GET"
        async with self.phones.client.request(method, self.urls[name] + path, json=body or None) as response:
            headers = [pair for pair in response.raw_headers if pair[0] != b"Date"]
            self.heard.append((name, path, body, response.status, headers, await response.text()))
            return await response.json() if path else await response.text()

    async def look(self):
        """What each stream has been given, once all has been published, and then the pages."""
        self.phones.seats.changed()
        await self.phones.seats._server._slow_parts
        self.heard.append([dict(stream._has) for stream in self.phones.seats._server.streams])
        for name in NAMES:
            await self.request(name, "/state")
        return {name: await self.request(name) for name in NAMES}

    async def answer_all(self):
        while pending := self.evening.session.pending:
            for name in NAMES[:2]:
                if question := (await self.request(name, "/state"))["question"]:
                    await self.request(name)
                    await self.request(name, "/answer", question=question["id"], text="")
                    break
            else:
                self.heard = self.heard[:-2]  # The GM's own dice may be more on one evening.
                assert isinstance(pending.asking, Asking)
                self.evening.session.answer(pending.asking, "")

    async def play(self, random):
        pages = await self.look()
        for name in NAMES[:2]:
            offered = [unescape(line) for line in re.findall(r'data-line="([^"]*)"', pages[name])]
            probe = random.choice(PROBES).format(me=name, hex=random.choice("abcdef") + "2")
            for line in (probe, *random.sample(offered, min(1, len(offered)))):
                await self.request(name, "/command", line=line)
                await self.answer_all()


@pytest.mark.parametrize("rules", RULES)
async def test_every_byte_that_a_seat_receives(rules, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 10_000)
    monkeypatch.setattr(server, "_PAUSE", 0)
    monkeypatch.setattr(server, "report_crash", pytest.fail)
    templates = [line for line in PUBLIC if not line.startswith(("remove", "hide"))]
    evenings = two_evenings(rules, 0, templates, "dice party real", "place Vorok b2", "place Ork 1 c2")
    plain, secretive, line = next(evenings)
    async with served(plain.game) as one, served(secretive.game) as other:
        listeners = Listener(plain, one), Listener(secretive, other)
        streams = [
            await each.phones.client.get(url + "/events") for each in listeners for url in each.urls.values()
        ]
        draining = [asyncio.create_task(stream.read()) for stream in streams]
        while line:
            for each in listeners:
                each.heard.clear()
                each.evening.play(line)
                await each.play(Random(plain.moment))
            for ours, theirs in zip(listeners[0].heard, listeners[1].heard, strict=True):
                assert ours == theirs, line
            *_, line = next(evenings, (None,))
        await one.seats.stop()
        await other.seats.stop()
        sent = [
            [e for e in raw.split(b"\n\n") if e != b"data: {}"] for raw in await asyncio.gather(*draining)
        ]
    assert sum(bool(entry.seat) for entry in plain.session.history.entries) > 10
    for ours, theirs in zip(sent[:3], sent[3:], strict=True):
        assert ours[0] == theirs[0] and b"Upir" not in b"".join(theirs)


async def test_two_dungeons_that_differ_in_the_unseen_send_the_same(monkeypatch):
    monkeypatch.setattr(limits, "BURST", 10_000)
    games = [delve(text, "go 2", party="Vorok, Mira, Bodo") for text in (PLAIN, SECRETIVE)]
    async with served(games[0]) as one, served(games[1]) as other:
        listeners = Listener(games[0], one), Listener(games[1], other)
        for line in (*Random(3).sample(WALKS[:-3], 12), "go 2", "fight dice 6 1", "next"):
            for each in listeners:
                each.evening.session.submit(line)
                for name in NAMES:
                    await each.request(name)
                    await each.request(name, "/state")
                for probe in ("attack Ghoul", "move to c5", "move to bz9", "cast blue bolts Ghoul"):
                    await each.request("Mira", "/command", line=probe)
            assert listeners[0].heard == listeners[1].heard, line
    assert "data-hexes" in str(listeners[0].heard)


async def test_a_spared_death_shows_on_no_page():
    game = Game("basic", "add Vorok, Mira", "hurt Vorok 99")
    async with served(game) as phones:
        assert "DIES" in await phones.get("")
        game.do("spare")
        for name in NAMES:
            assert "DIES" not in await phones.get(name), name


async def test_a_whisper_never_reaches_whoever_joins_in_place_of_its_addressee():
    game = Game("basic", "add Vorok", "whisper Vorok You are the traitor", "undo", "add Lira")
    async with served(game) as phones:
        assert "traitor" not in await phones.get("Lira")
