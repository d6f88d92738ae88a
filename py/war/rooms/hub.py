"""The life of a socket, from hello to goodbye, and the housekeeping of one server process."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

from starlette.websockets import WebSocket, WebSocketDisconnect

from war.engine.errors import WarError
from war.rooms import protocol, room
from war.rooms.allowances import Allowances
from war.rooms.client import Client
from war.rooms.contract import ClientMessage, Greeting, Reaction, RoomRequest, SeatReaction
from war.rooms.door import Door
from war.rooms.known_rules import known_by, named_in
from war.rooms.open_room import Node, OpenRoom
from war.rooms.protocol import refusal, refused
from war.rooms.state import Context, Room, holder_of
from war.rooms.store import StoreError

REACTION_BURST = 3
SWEEP_SECONDS = 600

log = logging.getLogger("war")


class Hub:
    def __init__(self, node: Node, origins: frozenset[str] = frozenset()) -> None:
        self.node = node
        self.origins = origins
        self._clients: set[Client] = set()
        self._open_rooms: dict[str, OpenRoom] = {}
        self._door = Door(node)
        self._reactors = Allowances(node.limits.reactions_per_minute / 60, REACTION_BURST)
        self._swept_at = 0.0
        node.store.on_change = self._changed_elsewhere
        node.store.on_reaction = self._show_reaction

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.node.store.open()
        self.node.spawn(self._keep_house())
        try:
            yield
        finally:
            for task in self.node.tasks:
                task.cancel()
            await self.node.store.close()

    async def serve(self, socket: WebSocket) -> None:
        """In a task of its own, or each move would wake every layer of Starlette three times."""
        await asyncio.create_task(self._serve(socket))

    async def _serve(self, socket: WebSocket) -> None:
        # Accepted even if it is to be refused, since a browser hides why a handshake failed.
        await socket.accept()
        client = Client(socket, self.node.limits)
        self._clients.add(client)
        try:
            self._check_origin(socket)
            hello = self._parse(await client.next_frame())
            if hello["type"] != "hello" and hello["type"] != "create":
                raise refusal("hello-first")
            client.holder = holder_of(hello["token"])
            client.answers_pings = hello.get("answers_pings", False)
            client.knows = known_by(hello.get("knows"), is_page="origin" in socket.headers)
            if hello["type"] == "create":
                client.knows |= named_in(hello.get("rules", {}))
            async with self._in_room(client, hello) as opened:
                while True:
                    await self._hear(client, opened, await client.next_frame())
        except WebSocketDisconnect:
            pass
        except (WarError, StoreError) as error:
            client.dismiss(_for_player(error))
        finally:
            self._clients.discard(client)
            await client.close()

    def _check_origin(self, socket: WebSocket) -> None:
        """A program sends no Origin. It could send any, so nothing is gained by refusing it."""
        origin, host = socket.headers.get("origin"), socket.headers.get("host")
        if origin not in (None, f"http://{host}", f"https://{host}", *self.origins):
            raise refusal("wrong-origin")

    def _parse(self, frame: str | None) -> ClientMessage:
        return protocol.parse(frame, int(self.node.limits.frame_bytes))

    @asynccontextmanager
    async def _in_room(self, client: Client, hello: Greeting) -> AsyncIterator[OpenRoom]:
        opened = self._open_rooms.setdefault(hello["room"], OpenRoom(hello["room"], self.node))
        opened.users += 1
        try:
            async with opened.lock:
                await self._door.admit(client, opened, hello)
            client.ping()
            yield opened
        finally:
            left = opened.context(client)
            async with opened.lock:
                await self._door.see_out(client, opened, left)
            opened.users -= 1
            if not opened.users:
                opened.set_alarm(None)
                del self._open_rooms[opened.id]

    async def _hear(self, client: Client, opened: OpenRoom, frame: str | None) -> None:
        # Taken now, because a slap is timed as it arrives and not when its turn comes.
        context = opened.context(client)
        kind = None
        try:
            message = self._parse(frame)
            kind = message["type"]
            if message["type"] == "pong":
                client.pong(message["ping"])
            elif message["type"] == "hello" or message["type"] == "create":
                raise refusal("hello-first")
            elif message["type"] == "react":
                self._react(opened, message["reaction"], context)
            else:
                await _answer(client, opened, message, context)
        except (WarError, StoreError) as error:
            client.tell(refused(_for_player(error), kind))

    def _react(self, opened: OpenRoom, reaction: Reaction, context: Context) -> None:
        seat = opened.current().seat_of(context.holder)
        if seat is None:
            raise refusal("not-seated")
        if not self._reactors.take(context.holder, context.now):
            raise refusal("too-many-reactions")
        shown = SeatReaction(seat=seat, reaction=reaction)
        self._show_reaction(opened.id, shown)
        self.node.spawn(self.node.store.relay(opened.id, shown))

    def _show_reaction(self, room_id: str, reaction: SeatReaction) -> None:
        if opened := self._open_rooms.get(room_id):
            opened.report(opened.clients, [], reaction)

    def _changed_elsewhere(self, room_id: str | None) -> None:
        for each in list(self._open_rooms) if room_id is None else [room_id]:
            if opened := self._open_rooms.get(each):
                self.node.spawn(opened.refresh())

    async def _keep_house(self) -> None:
        limits = self.node.limits
        while True:
            await asyncio.sleep(min(1, limits.hello_seconds / 4, limits.ping_seconds / 4))
            moment = monotonic()
            for client in self._clients:
                client.check_on(moment)
            if abs(self.node.clock() - self._swept_at) > SWEEP_SECONDS:
                self._swept_at = self.node.clock()
                self.node.spawn(self._sweep(self._swept_at))

    async def _sweep(self, now: float) -> None:
        self._door.creators.forget_unused(now)
        self._reactors.forget_unused(now)
        for opened in self._open_rooms.values():
            if opened.room and opened.room.expires_at <= now:
                self.node.spawn(opened.refresh())
        try:
            await self.node.store.sweep(now)
        except StoreError as error:
            log.warning("Could not sweep expired rooms: %s", error)


async def _answer(client: Client, opened: OpenRoom, request: RoomRequest, context: Context) -> None:
    def respond(to: Room) -> Room | None:
        return room.respond(to, request, context.among(opened.present))

    if request["type"] == "flip" and await opened.change_together(respond):
        return
    if request["type"] == "again":
        client.knows |= named_in(request.get("rules", {}))
    async with opened.lock:
        # A refusal must not rest on an old copy: a NOTIFY may be on its way.
        await opened.read()
        renew = request["type"] not in ("claim", "unclaim")  # A stranger keeps no room alive.
        if not await opened.change(lambda: respond(opened.current()), renew):
            opened.report([client], [])


def _for_player(error: WarError | StoreError) -> WarError:
    if isinstance(error, WarError):
        return error
    log.warning("The database refused: %s", error)
    return refusal("not-saved")
