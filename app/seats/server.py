"""The HTTP server. It runs on its host's own loop, so the session is only ever touched by one thread."""

import asyncio
import json
import logging
import re
import socket
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from aiohttp import web

from app.crashes import report_crash
from app.seats import limits
from app.seats.fragments import Fragments
from app.seats.links import TABLE, Links
from app.seats.listening import Listening
from app.seats.seating import Reply, Seating
from app.seats.streams import Stream
from app.seats.templates import Parts
from app.text import language
from content.pictures import TYPES, picture_at
from engine.core.refusal import Refusal
from engine.places.documents import Picture

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
SeatHandler = Callable[[web.Request, str], Awaitable[web.StreamResponse]]

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Server": "drd",
}
_STATIC = {
    "pages.css": "text/css",
    "live.js": "text/javascript",
    "seat.js": "text/javascript",
    "messages.js": "text/javascript",
    "reach.js": "text/javascript",
    "television.js": "text/javascript",
    "fitting.js": "text/javascript",
    "seat.css": "text/css",
    "television.css": "text/css",
    "icon.svg": "image/svg+xml",
}
_REPLIES_KEPT = 200
_PAUSE = 0.002
"""Seconds between two slow parts, in which the GM's keys are heard."""
_SILENT = logging.Logger("seats", logging.CRITICAL + 1)
"""aiohttp would log a bad request's path, which holds the link."""

_json = partial(web.json_response, dumps=partial(json.dumps, ensure_ascii=False))


class _Turnaway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        transport.write(b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
        transport.close()


class Server:
    def __init__(self, seating: Seating, links: Links, came_or_went: Callable[[], None]) -> None:
        self._seating, self._links, self._came_or_went = seating, links, came_or_went
        self._fragments = Fragments(seating, links)
        self.streams: list[Stream] = []
        self._allowances = limits.Allowances()
        self._replies: dict[tuple[str, str], Reply] = {}
        self._heard_from: dict[object, float] = {}
        self._admitted = 0
        self._slow_parts: asyncio.Task[None] | None = None
        app = web.Application(client_max_size=limits.REQUEST_BYTES, middlewares=[self._guard])
        app.on_response_prepare.append(self._add_headers)
        app.add_routes(
            [
                web.get("/static/{file}", self._static),
                web.get("/{link}", self._seat(self._page)),
                web.get("/{link}/", self._seat(self._page)),
                web.get("/{link}/state", self._seat(self._state)),
                web.get("/{link}/events", self._seat(self._events), allow_head=False),
                web.post("/{link}/command", self._seat(self._command)),
                web.post("/{link}/answer", self._seat(self._answer)),
            ]
        )
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=_SILENT,
            handler_cancellation=True,
            shutdown_timeout=0.2,
            auto_decompress=False,
            lingering_time=1,
        )

    async def start(self, listener: socket.socket) -> None:
        await self._runner.setup()
        self._listening = Listening(listener, self._admit)
        self._sweeper = asyncio.create_task(self._sweep())

    async def stop(self) -> None:
        await self._listening.close()
        for task in filter(None, (self._sweeper, self._slow_parts)):
            task.cancel()
        for stream in self.streams:
            stream.end()
        await self._runner.cleanup()

    # Limits

    def _admit(self) -> asyncio.Protocol:
        """A connection is listed only on the loop's next turn, so those admitted on this one are counted."""
        assert self._runner.server
        if len(self._runner.server.connections) + self._admitted >= limits.CONNECTIONS:
            return _Turnaway()
        self._admitted += 1
        asyncio.get_running_loop().call_soon(self._listed)
        return self._runner.server()

    def _listed(self) -> None:
        self._admitted -= 1

    async def _sweep(self) -> None:
        """Drop the connections that have finished no request lately. A page's stream has its own time."""
        assert self._runner.server
        while True:
            await asyncio.sleep(limits.IDLE_SECONDS / 5)
            now, connections = time.monotonic(), self._runner.server.connections
            self._heard_from = {each: self._heard_from.get(each, now) for each in connections}
            for each in connections:
                if now - self._heard_from[each] > limits.IDLE_SECONDS and each.transport:
                    each.transport.abort()

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    def _language(self, request: web.Request, owner: str | None) -> str:
        """The one asked for, or a phone's own, or else the GM's. A television's own is nobody's choice."""
        own = "" if owner == TABLE else request.headers.get("Accept-Language", "")
        wanted = f"{request.query.get('lang', '')},{own}".lower()
        known = re.search(r"\b(cs|sk|en)\b", wanted)
        return known[1].replace("sk", "cs") if known else self._seating.gm_language

    def _refuse(self, status: int, refusal: Refusal) -> web.Response:
        return _json({"ok": False, "message": self._seating.in_words(refusal)}, status=status)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Each link has an allowance of its own, which no stranger can use up."""
        owner = self._links.owner(request.path.split("/")[1]) if request.path.startswith("/") else None
        with language.speaking(self._language(request, owner)):
            if not self._allowances.take((request.remote,) if owner is None else owner):
                return self._refuse(429, Refusal("seats.too_fast"))
            try:
                return await handler(request)
            except web.HTTPRequestEntityTooLarge:
                return self._refuse(413, Refusal("seats.too_large", limit=limits.REQUEST_BYTES))
            except (web.HTTPNotFound, web.HTTPMethodNotAllowed):
                if owner is None:
                    raise web.HTTPNotFound(
                        text=self._fragments.dead_link(), content_type="text/html"
                    ) from None
                raise
            except ConnectionError:
                raise
            except Exception:
                report_crash("a seat's request")
                return self._refuse(500, Refusal("seats.withheld"))
            finally:
                self._heard_from[request.protocol] = time.monotonic()

    # Routes

    def _seat(self, handler: SeatHandler) -> Handler:
        async def with_its_name(request: web.Request) -> web.StreamResponse:
            return await handler(request, self._name(request))

        return with_its_name

    def _name(self, request: web.Request) -> str:
        if (name := self._links.owner(request.match_info["link"])) is None:
            raise web.HTTPNotFound
        return name

    async def _static(self, request: web.Request) -> web.Response:
        if (name := request.match_info["file"]) not in _STATIC:
            raise web.HTTPNotFound
        body = files("app.seats").joinpath("static", name).read_bytes()
        return web.Response(body=body, content_type=_STATIC[name], charset="utf-8")

    async def _page(self, request: web.Request, name: str) -> web.Response:
        if "picture" in request.query:
            return await self._picture()
        return web.Response(text=self._fragments.page(name), content_type="text/html")

    async def _picture(self) -> web.Response:
        """Only the one that the GM is showing. Nothing of the request goes into its path."""
        shown = self._seating.session.state.part(Picture)
        try:
            path = picture_at(Path(shown.beside), shown.name)
            return web.Response(
                body=await asyncio.to_thread(path.read_bytes), content_type=TYPES[path.suffix.lower()]
            )
        except (Refusal, OSError):
            raise web.HTTPNotFound from None

    async def _state(self, request: web.Request, name: str) -> web.Response:
        return _json(self._fragments.json(name))

    async def _events(self, request: web.Request, name: str) -> web.StreamResponse:
        if sum(stream.name == name for stream in self.streams) >= limits.PAGES_A_LINK:
            return self._refuse(429, Refusal("seats.too_many_pages", limit=limits.PAGES_A_LINK))
        stream = Stream(request.match_info["link"], name, language.current())
        stream.show(self._fragments.whole(name) | {"language": language.current()})
        response = web.StreamResponse(
            headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        )
        self._heard_from[request.protocol] = float("inf")
        self.streams.append(stream)
        try:
            self._tell_the_host()
            await response.prepare(request)
            await stream.pour(response)
        except TimeoutError:
            if request.transport:
                request.transport.abort()
        finally:
            self.streams.remove(stream)
            self._tell_the_host()
        return response

    def _tell_the_host(self) -> None:
        with language.speaking(self._seating.gm_language):
            self._came_or_went()

    async def _command(self, request: web.Request, name: str) -> web.Response:
        def command(body: dict[str, Any]) -> Reply:
            return self._seating.command(name, body["line"], body.get("given"))

        return await self._act(request, "line", command)

    async def _answer(self, request: web.Request, name: str) -> web.Response:
        def answer(body: dict[str, Any]) -> Reply:
            return self._seating.answer(name, str(body.get("question")), body["text"])

        return await self._act(request, "text", answer)

    async def _act(
        self, request: web.Request, key: str, act: Callable[[dict[str, Any]], Reply]
    ) -> web.Response:
        """A request with an `id` that has been seen gets the same reply again, and does nothing."""
        if (request.content_length or 0) > limits.REQUEST_BYTES:
            raise web.HTTPRequestEntityTooLarge(limits.REQUEST_BYTES, request.content_length or 0)
        try:
            body = json.loads(await request.read())
        except (ValueError, RecursionError):
            body = None
        name = self._name(request)  # The link may have been renewed while the body was on its way.
        if not isinstance(body, dict) or not isinstance(body.get(key), str):
            return self._refuse(400, Refusal("seats.bad_request", what=key))
        sent = name, str(body.get("id", ""))
        if not (reply := self._replies.get(sent)):
            try:
                reply = act(body)
            except Refusal as refusal:
                reply = Reply(False, self._seating.in_words(refusal))
            self._replies |= {sent: reply} if sent[1] else {}
            if len(self._replies) > _REPLIES_KEPT:
                del self._replies[next(iter(self._replies))]
            self._seating.catch_up()
            self.publish()
        return _json(reply._asdict())

    # Keeping the pages up to date

    def publish(self) -> None:
        for stream in self.streams:
            if (name := self._links.owner(stream.token)) is None:
                stream.end()
                continue
            stream.name = name
            self._show(stream, self._fragments.urgent)
        if self._slow_parts:
            self._slow_parts.cancel()
        self._slow_parts = asyncio.create_task(self._publish_slow_parts()) if self.streams else None

    async def _publish_slow_parts(self) -> None:
        await self._prepare_beats()
        for parts in (self._fragments.television, self._fragments.sheet, self._fragments.offers):
            for stream in list(self.streams):
                await asyncio.sleep(_PAUSE)
                if self._links.owner(stream.token) == stream.name:
                    self._show(stream, parts)

    async def _prepare_beats(self) -> None:
        for spoken in {stream.language for stream in self.streams if stream.name == TABLE}:
            # `_show` meets the same fault, and reports it.
            with language.speaking(spoken), suppress(Exception):
                for prepare in self._fragments.preparations():
                    prepare()
                    await asyncio.sleep(_PAUSE)

    def _show(self, stream: Stream, parts: Callable[[str], Parts]) -> None:
        try:
            with language.speaking(stream.language):
                stream.show(parts(stream.name))
        except Exception:  # One page's fault must end neither the others nor the evening.
            report_crash("a seat's page")
