"""The rooms as a web application, on uvicorn."""

import asyncio
import socket
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import BaseRoute, Route, WebSocketRoute
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from war.engine.errors import WarError
from war.rooms.hub import Hub
from war.rooms.limits import Limits
from war.rooms.protocol import VERSION
from war.rooms.sqlite import SqliteStore
from war.rooms.store import SCHEMA_VERSION, Store, StoreError

MAX_UNSENT_BYTES = 256 * 1024
LINGER_SECONDS = 2
SHUTDOWN_SECONDS = 5


def open_store(database: str, limits: Limits) -> Store:
    scheme, is_url, _ = database.partition("://")
    if not is_url:
        return SqliteStore(Path(database))
    if scheme not in ("postgresql", "postgres"):
        raise WarError("bad-setting", "The database must be a file's path or a postgresql:// URL.")
    from war.rooms.postgres import PostgresStore  # Most servers never need its driver loaded.

    return PostgresStore(database, limits.lease_seconds)


def application(hub: Hub, more_routes: Sequence[BaseRoute] = ()) -> Starlette:
    async def health(request: Request) -> JSONResponse:
        origin = request.headers.get("origin", "")
        headers = {"Cache-Control": "no-store", "Vary": "Origin"}
        if origin in hub.origins:
            headers["Access-Control-Allow-Origin"] = origin
        try:
            await hub.node.store.read("")
        except StoreError:
            return JSONResponse({"status": "no-database"}, 503, headers)
        facts = {"status": "ok", "protocol": VERSION, "schema": SCHEMA_VERSION}
        return JSONResponse(facts, headers=headers)

    return Starlette(
        routes=[Route("/health", health), WebSocketRoute("/rooms", hub.serve), *more_routes]
    )


class _Socket(WebSocketsSansIOProtocol):
    """Bounds what a peer that never reads can cost, below the level that the hub sees."""

    def data_received(self, data: bytes) -> None:
        """Protocol pings are answered at once, past the hub's queue."""
        super().data_received(data)
        if self.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.transport.abort()

    async def run_asgi(self) -> None:
        """A closing socket waits to send what it holds, which could be for ever."""
        try:
            await super().run_asgi()
        finally:
            if self.transport.get_write_buffer_size():
                self.loop.call_later(LINGER_SECONDS, self.transport.abort)


def web_server(app: Any, limits: Limits, proxies: Sequence[str] = ()) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        ws=_Socket,
        # A frame a little too large gets a named refusal. A huge one is cut off unread.
        ws_max_size=int(limits.frame_bytes) * 16,
        ws_per_message_deflate=False,  # It more than doubles a connection's memory.
        ws_ping_interval=None,  # The hub pings, since a page cannot see protocol pings.
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        lifespan="off",
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)


async def run_server(
    hub: Hub, server: uvicorn.Server, listener: socket.socket, on_ready: Callable[[], object]
) -> None:
    """Serve until told to stop, then close the sockets and finish the writes under way."""
    try:
        async with hub.running():
            asyncio.get_running_loop().call_soon(on_ready)
            await server.serve([listener])
    except StoreError as error:
        raise WarError("bad-database", f"Could not open the database. {error}") from None
