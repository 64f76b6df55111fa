"""Links, headers and limits, and `--serve` on a script."""

import asyncio
import json
import os
import socket
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from app.cli import drd
from app.seats import limits
from app.seats.links import Links
from saves.codec import Header
from tests.catalogue import ROOT
from tests.seats.serving import FIGHT, served, until
from tests.support import CAST, Game


async def status(phones, url, method="GET", **how):
    async with phones.client.request(method, url, **how) as response:
        return response.status


async def test_the_state_has_the_players_json_and_ones_own_figures():
    game = Game("basic", *FIGHT, "give Vorok 3 zl, rope", "hurt Vorok 4", "secret set Vorok cursed attack -2")
    async with served(game) as phones:
        state, table = await phones.state("Vorok"), await phones.state("")
    assert table.items() <= state.items() and "you" not in table
    you = state["you"]
    assert (you["name"], you["hp"], you["max_hp"], you["coins"], you["level"]) == ("Vorok", 26, 30, 300, 3)
    assert (you["items"], you["conditions"]) == ({"rope": 1}, [])


async def test_a_link_that_is_not_valid_gets_404_and_a_renewed_one_stops_working():
    async with served(Game("basic", *FIGHT)) as phones:
        old = phones.url("Vorok")
        async with phones.client.get(old + "/events") as events:
            phones.seats.manage("renew", "Vorok")
            await asyncio.wait_for(events.read(), 5)
        root = old.rpartition("/")[0]
        for link in (old, phones.url("Vorok")[:-1], f"{root}/ž", f"{root}/static", root):
            for path, method in (("", "GET"), ("/state", "GET"), ("/command", "POST"), ("/command", "GET")):
                assert await status(phones, link + path, method) == 404
        assert await status(phones, phones.url("Vorok")) == 200


def test_links_last_for_a_campaign_and_only_for_it():
    def links(header):
        return Links(SimpleNamespace(header=header, state=Game("basic", "add Vorok").state))

    first = Header(seed=1, created="Monday")
    token = links(first).token("Vorok")
    assert len(token) * 6 >= 128
    assert links(Header(seed=2, evening=2, campaign_id=first.id)).owner(token) == "Vorok"
    assert links(Header(seed=2)).owner(token) is None


def test_a_link_follows_its_character_through_a_change_of_name():
    game = Game("basic", "add Vorok, Lira")
    links = Links(game.session)
    old = links.token("Lira")
    game.do("edit Lira name Lirka")
    assert (links.owner(old), links.token("Lirka")) == ("Lirka", old)
    links.renew("Lirka")
    assert (links.owner(old), links.owner(links.token("Lirka"))) == (None, "Lirka")


async def test_headers_languages_and_users_text():
    game = Game("basic", "add Vorok", 'add "<img src=x>" hp 3', "say <script>alert(1)</script>")
    async with served(game) as phones:
        for name in ("Vorok", ""):
            async with phones.client.get(phones.url(name)) as response:
                page = await response.text()
                assert "default-src 'none'" in response.headers["Content-Security-Policy"]
                assert response.headers["Referrer-Policy"] == "no-referrer"
            assert "&lt;img src=x&gt;" in page and "<img" not in page and "<script>" not in page
            assert urlsplit(phones.url(name)).path[1:] not in page
        assert "Družina" in await phones.get("Vorok", headers={"Accept-Language": "de,cs;q=0.8,en;q=0.5"})
        assert "The party" in await phones.get("Vorok", "?lang=en", headers={"Accept-Language": "cs"})


async def test_bad_large_and_hasty_requests_are_refused():
    async with served(Game("basic", *FIGHT)) as phones:
        url = phones.url("Vorok") + "/command"
        for body in (b"", b"\xff", b"[]", b'{"line": 4}', b"[" * 5000):
            assert await status(phones, url, "POST", data=body) == 400
        assert not (await phones.command("Vorok", "declare \ud800\0" + "x" * 2000))["ok"]
        assert await status(phones, url, "POST", data=b" " * (limits.REQUEST_BYTES + 1)) == 413
        flood = [status(phones, url, "POST", data=b"") for _ in range(3 * limits.BURST)]
        assert 429 in await asyncio.gather(*flood)
        assert await status(phones, phones.url("Lira")) == 200


async def test_connections_are_limited_and_silent_ones_dropped(monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 4)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.5)
    async with served(Game("basic", *FIGHT)) as phones:
        where = urlsplit(phones.url(""))
        opened = [await asyncio.open_connection(where.hostname, where.port) for _ in range(6)]
        said = [await asyncio.wait_for(reader.read(), 10) for reader, _writer in opened]
        assert [each[:12] for each in said] == [b""] * 4 + [b"HTTP/1.1 503"] * 2
        assert await status(phones, phones.url("")) == 200
        for _reader, writer in opened:
            writer.close()


async def test_pages_are_counted_and_limited(monkeypatch):
    monkeypatch.setattr(limits, "PAGES_A_LINK", 1)
    async with served(Game("basic", *FIGHT)) as phones:
        async with phones.client.get(phones.url("Lira") + "/events"):
            assert [link.name for link in phones.seats.links() if link.connected] == ["Lira"]
            assert await status(phones, phones.url("Lira") + "/events") == 429
        await until(lambda: not any(link.connected for link in phones.seats.links()))


@pytest.mark.parametrize("program", ["run s.toml", "play s.toml", "table s.toml", "demo", ""])
def test_a_port_in_use_gets_a_plain_message(program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(drd, [*program.split(), "--serve", f"127.0.0.1:{port}"])
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert result.stderr.startswith(f"Port {port} is in use")


def test_serve_before_a_command_is_refused_rather_than_ignored():
    result = CliRunner().invoke(drd, ["--serve", "127.0.0.1:0", "demo"])
    assert result.exit_code == 2 and "--serve goes after it" in result.stderr


def test_nothing_listens_or_is_loaded_unless_asked(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "app", "run", tmp_path / "s.toml"]
    done = subprocess.run(command, input="seats\n", capture_output=True, encoding="utf-8", cwd=ROOT)
    assert "--serve" in done.stderr and "aiohttp" not in done.stderr and "app.seats" not in done.stderr


def test_a_script_is_served_while_it_waits_for_its_next_line(tmp_path):
    save, fetch = tmp_path / "s.toml", build_opener(ProxyHandler({})).open
    command = [sys.executable, "-m", "app", "run", save, "--json", "--load", CAST, "--serve", "127.0.0.1:0"]
    with subprocess.Popen(
        [*command, "--rules", "basic"], stdin=-1, stdout=-1, cwd=ROOT, env=os.environ
    ) as drd:

        def say(line):
            drd.stdin.write(line.encode() + b"\n")
            drd.stdin.flush()
            return json.loads(drd.stdout.readline())

        def post(link, line):
            return json.load(fetch(link + "/command", json.dumps({"line": line}).encode()))

        *_, reply = map(say, (*FIGHT, "dice real", "seats"))
        links = reply["seats"]
        assert list(links) == ["Vorok", "Lira", "Mira"] and reply["table"] not in links.values()
        assert "Vorok → Ork" in post(links["Vorok"], "attack Ork dice 5")["message"]
        assert json.load(fetch(links["Lira"] + "/state"))["active"] == "Lira"
        assert post(links["Lira"], "attack Ork")["message"].startswith("Lira, attack")
        assert say("note The console has rolled for her")["state"]["entry"] == 7
        assert say("seats renew Lira")["seats"]["Lira"] != links["Lira"]
        assert say("seats off")["ok"]
        with pytest.raises(OSError):
            fetch(links["Vorok"])
        assert say("seats on")["seats"]["Vorok"] == links["Vorok"]
        drd.stdin.close()
    assert drd.returncode == 0
    assert links["Vorok"].rpartition("/")[2] not in save.read_text("utf-8")


async def test_only_the_picture_that_the_gm_shows_is_served(tmp_path):
    (tmp_path / "map.png").write_bytes(b"a picture")
    game = Game("basic", "add Vorok")
    async with served(game) as phones:
        assert (await phones.client.get(phones.url("") + "?picture=1")).status == 404
    game.do(f"show {tmp_path / 'map.png'}")
    async with served(game) as phones:
        for name in ("", "Vorok"):
            page = await (await phones.client.get(phones.url(name))).text()
            assert 'src="?picture=' in page and "map.png" not in page
            picture = await phones.client.get(phones.url(name) + "?picture=../other.png")
            assert (picture.content_type, await picture.read()) == ("image/png", b"a picture")
