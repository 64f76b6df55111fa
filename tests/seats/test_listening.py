"""The listener outlives a connection that fails, and no longer than the serving."""

import asyncio
import errno
from urllib.parse import urlsplit

import pytest

from app.seats.address import listen
from tests.seats.serving import FIGHT, served
from tests.support import Game


@pytest.mark.parametrize("step", ["sock_accept", "connect_accepted_socket"])
async def test_it_listens_on_after_a_client_has_reset_while_connecting(monkeypatch, step):
    loop = asyncio.get_running_loop()
    real = getattr(loop, step)
    failures = [OSError(errno.EINVAL, "The specified network name is no longer available")]

    async def fail_once(*arguments):
        if failures:
            raise failures.pop()
        return await real(*arguments)

    monkeypatch.setattr(loop, step, fail_once)
    async with served(Game("basic", *FIGHT)) as phones:
        _reader, first = await asyncio.open_connection("127.0.0.1", urlsplit(phones.url("Vorok")).port)
        first.close()
        assert "Vorok" in await phones.get("Vorok")
    assert not failures


async def test_the_port_is_free_once_the_serving_has_stopped():
    async with served(Game("basic", *FIGHT)) as phones:
        port = urlsplit(phones.url("Vorok")).port
        await phones.get("Vorok")
    with listen("127.0.0.1", port) as again:
        assert again.getsockname()[1] == port
