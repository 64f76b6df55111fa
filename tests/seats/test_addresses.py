"""The address in the links: which is chosen, trying the next, and what is remembered of it."""

import errno
import socket
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import ifaddr
import pytest

from app.console.console import Console
from app.seats.address import EVERYWHERE, listen
from app.seats.links import Links
from app.seats.networks import own_addresses
from app.seats.service import Seats
from app.text import language
from engine.core.refusal import Refusal
from tests.console.driving import Driver
from tests.seats.serving import FIGHT, QuietHost, serving_console, until
from tests.support import Game

LAPTOP = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.17", "eth0": "192.168.1.7"}


@pytest.fixture
def adapters(monkeypatch):
    """This computer's addresses by their adapters' names, for a test to change."""
    named = dict(LAPTOP)

    def get_adapters():
        return [
            ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(host, 24, name)])
            for name, host in named.items()
        ]

    monkeypatch.setattr(ifaddr, "get_adapters", get_adapters)
    return named


@pytest.mark.parametrize(
    "real", [("wlp3s0", "10.0.0.17"), ("en0", "172.20.10.2"), ("Intel(R) Wi-Fi 6 AX201", "192.168.0.104")]
)
@pytest.mark.parametrize(
    "other",
    [
        ("vboxnet0", "192.168.56.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
        ("Hyper-V Virtual Ethernet Adapter", "172.28.16.1"),
        ("br-3f9a1c", "192.168.48.1"),
        ("bridge100", "192.168.64.1"),
        ("tun0", "10.8.0.2"),
        ("utun4", "192.168.200.6"),
        ("WireGuard Tunnel", "10.2.0.2"),
        ("TAP-Windows Adapter V9", "192.168.255.6"),
        ("Cisco AnyConnect Secure Mobility Client", "10.44.1.9"),
        ("Ethernet 3", "192.168.56.1"),
        ("office", "100.101.5.9"),
        ("eth1", "169.254.3.3"),
    ],
)
def test_the_real_network_comes_before_a_virtual_one(adapters, real, other):
    adapters.clear()
    adapters.update([other, ("lo", "127.0.0.1"), real])
    assert own_addresses()[0] == (real[1], real[0])


@asynccontextmanager
async def serving(session, listener=None):
    seats = Seats(session, QuietHost(), listener)
    await seats.start()
    try:
        yield seats
    finally:
        await seats.stop()


def host_of(seats):
    (host,) = {urlsplit(link.url).hostname for link in seats.links()}
    return host


async def test_the_choice_is_remembered_until_its_address_is_gone(adapters):
    session = Game("basic", *FIGHT).session
    async with serving(session, listen(EVERYWHERE, 0)) as seats:
        assert host_of(seats) == "192.168.1.7"
        seats.try_next_address()
        links = seats.links()
    async with serving(session) as seats:
        assert (host_of(seats), seats.links(), seats.reach.has_moved) == ("10.0.0.17", links, False)
    del adapters["wlan0"]
    async with serving(session) as seats:
        assert (host_of(seats), seats.reach.has_moved) == ("192.168.1.7", True)
    adapters.update(LAPTOP)
    async with serving(session) as seats:
        assert host_of(seats) == "192.168.1.7"


async def test_an_address_that_was_given_to_serve_is_dropped_when_it_is_gone(adapters, monkeypatch):
    session, create_server = Game("basic", *FIGHT).session, socket.create_server
    links = Links(session)
    links.address = "192.168.7.7", 0
    links.keep()

    def only_at_home(address, **how):
        if address[0] != EVERYWHERE:
            raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")
        return create_server(address, **how)

    monkeypatch.setattr(socket, "create_server", only_at_home)
    with pytest.raises(Refusal, match="address_gone"):
        async with serving(session):
            pytest.fail("It listens on every network, unasked")
    async with serving(session) as seats:
        assert host_of(seats) == "192.168.1.7"
    assert Links(session).address[0] == EVERYWHERE


@asynccontextmanager
async def seats_screen(session):
    app = Console(session, seats=lambda host: Seats(session, host, listen(EVERYWHERE, 0)))
    async with app.run_test(size=(80, 24)) as pilot:
        gm = Driver(app, pilot)
        await gm.enter("seats")
        await gm.press("enter")
        yield gm


async def test_one_key_goes_round_the_addresses_and_notices_a_new_network(adapters):
    async with seats_screen(Game("basic", *FIGHT).session) as gm:
        for adapter in ("eth0", "wlan0", "docker0", "eth0"):
            assert f"{LAPTOP[adapter]} · {adapter}" in gm.text and f"http://{LAPTOP[adapter]}:" in gm.text
            await gm.press("a")
        adapters.clear()
        await gm.press("a")
        assert "on no network" in gm.text
        adapters["wlan0"] = "192.168.3.3"
        await gm.press("a")
        assert "http://192.168.3.3:" in gm.text


@pytest.mark.parametrize(("tongue", "last_words"), [("en", "firewall."), ("cs", "firewallu.")])
async def test_the_advice_the_link_and_the_keys_fit_80_by_24_with_a_large_party(adapters, tongue, last_words):
    session = Game("basic", "add Vorok, Rytíř, Lira, Bodo, Borin, Mira").session
    language.use(tongue)
    async with seats_screen(session) as gm:
        await gm.press("up")
        assert language.either("The table", "Stůl") in gm.text
        assert last_words in gm.text and "Esc" in gm.text and "…" not in gm.text.splitlines()[-1]
        assert gm.app.phones.seats.links()[-1].url in gm.text


async def test_the_screen_says_that_no_phone_has_connected_until_one_has():
    async with serving_console(Game("basic", *FIGHT).session) as (gm, phones):
        await gm.enter("seats")
        assert "No phone has connected yet" in gm.text and "Only this address is served" in gm.text
        async with phones.client.get(phones.url("Lira") + "/events"):
            await until(lambda: "● connected" in gm.text)
        await until(lambda: "● connected" not in gm.text)
        assert "No phone" not in gm.text


async def test_all_the_links_can_be_read_off_the_screen():
    async with serving_console(Game("basic", *FIGHT).session) as (gm, phones):
        await gm.enter("seats")
        await gm.press("l")
        assert all(link.url in gm.text for link in phones.seats.links())


async def test_the_bar_says_when_bookmarks_lead_to_an_old_address(adapters):
    session = Game("basic", *FIGHT).session
    async with serving(session, listen(EVERYWHERE, 0)) as seats:
        assert not seats.reach.has_moved
    del adapters["eth0"]
    async with seats_screen(session) as gm:
        await gm.press("escape")
        assert "The address has changed" in gm.text
