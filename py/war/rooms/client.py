"""One socket: who it speaks for, how fast it may talk, and a bounded queue of what to tell it."""

import asyncio
from contextlib import suppress
from time import monotonic

from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.frames import CloseCode

from war.engine.errors import WarError
from war.rooms.connections import CONNECTION, SocketConnection
from war.rooms.contract import PingMessage
from war.rooms.known_rules import Values
from war.rooms.limits import Bucket, Limits
from war.rooms.protocol import VERSION, compact, refusal, refused

FAREWELL_SECONDS = 1
# For a client that answers pings at once: 3 s to a ping after news, and 8 s for its answer.
SOONER = 5


class Client:
    def __init__(self, socket: WebSocket, limits: Limits) -> None:
        self.holder = ""  # The hash of its token, once it has said hello.
        self.address = socket.client.host if socket.client else ""
        self.round_trip_ms = 100.0
        self.answers_pings = False
        self.knows: Values = frozenset()
        self.leaving = False
        self._socket = socket
        self._connection: SocketConnection = socket.scope["state"][CONNECTION]
        self._limits = limits
        self._heard_at = self._pinged_at = monotonic()
        self._told_since_heard = False
        self._pings = 0
        self._bucket = Bucket(limits.messages_per_second, limits.message_burst, self._heard_at)
        self._queue: list[str] = []
        self._sender: asyncio.Task[None] | None = None

    async def next_frame(self) -> str | None:
        """`None` is a binary frame. Raises `WebSocketDisconnect` when there will be no more."""
        event = await self._connection.receive()
        if self.leaving or event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self._heard_at, self._told_since_heard = monotonic(), False
        if not self._bucket.take(self._heard_at):
            self.dismiss(refusal("too-fast"))
            raise WebSocketDisconnect
        return event.get("text") if event["type"] == "websocket.receive" else None

    def tell(self, text: str) -> None:
        """Never waits, so a slow reader holds up no room."""
        if self.leaving:
            return
        if len(self._queue) >= self._limits.queued_messages:
            self._queue.clear()
            self.dismiss(refusal("too-slow"))
            return
        self._told_since_heard = True
        if self._sender or not self._connection.send_at_once(text):
            self._queue.append(text)
            self._sender = self._sender or asyncio.create_task(self._send_queued())

    def dismiss(self, why: WarError) -> None:
        if not self.leaving:
            self.tell(refused(why))
            self.leaving = True
            self._connection.stop_listening()

    async def close(self) -> None:
        self.leaving = True
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            async with asyncio.timeout(FAREWELL_SECONDS):
                if self._sender:
                    await self._sender
                await self._socket.close(CloseCode.POLICY_VIOLATION)

    def ping(self) -> None:
        self._pings += 1
        self._pinged_at = monotonic()
        self.tell(compact(PingMessage(v=VERSION, type="ping", ping=self._pings)))

    def pong(self, ping: int) -> None:
        if ping == self._pings:
            self.round_trip_ms = (monotonic() - self._pinged_at) * 1000

    def check_on(self, now: float) -> None:
        if not self.holder:
            if now - self._pinged_at > self._limits.hello_seconds:
                self.dismiss(refusal("no-hello"))
        elif now - self._heard_at > self._limits.silence_seconds:
            self.dismiss(refusal("silent"))
        elif self.answers_pings and self._told_since_heard:
            self._probe(now)
        elif now - self._pinged_at > self._limits.ping_seconds:
            self.ping()

    def _probe(self, now: float) -> None:
        """So that the others are not left waiting for a player who only seems to be connected."""
        if self._pinged_at < self._heard_at:
            if now - self._heard_at > self._limits.ping_seconds / SOONER:
                self.ping()
        elif now - self._pinged_at > self._limits.silence_seconds / SOONER:
            self.dismiss(refusal("silent"))

    async def _send_queued(self) -> None:
        try:
            while self._queue:
                await self._socket.send_text(self._queue.pop(0))
        except (WebSocketDisconnect, RuntimeError):
            self._queue.clear()
        finally:
            self._sender = None
