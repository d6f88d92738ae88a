"""The life of a socket, from hello to goodbye, and the housekeeping of one server process."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import IPv6Address, ip_network
from time import monotonic

from starlette.websockets import WebSocket, WebSocketDisconnect

from war.engine.errors import WarError
from war.rooms import protocol, room
from war.rooms.client import Client
from war.rooms.contract import ClientMessage, Greeting
from war.rooms.limits import Bucket
from war.rooms.open_room import Node, OpenRoom
from war.rooms.protocol import refusal, refused
from war.rooms.state import Room, holder_of
from war.rooms.store import StoreError

SWEEP_SECONDS = 600

log = logging.getLogger("war")


class Hub:
    def __init__(self, node: Node, origins: frozenset[str] = frozenset()) -> None:
        self.node = node
        self.origins = origins
        self._clients: set[Client] = set()
        self._open_rooms: dict[str, OpenRoom] = {}
        self._creators: dict[str, Bucket] = {}
        self._swept_at = 0.0
        node.store.on_change = self._changed_elsewhere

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

    def _context(self, client: Client, opened: OpenRoom) -> room.Context:
        now = self.node.clock()
        return room.Context(
            client.holder, now, opened.present, secrets.token_bytes, client.round_trip_ms
        )

    @asynccontextmanager
    async def _in_room(self, client: Client, hello: Greeting) -> AsyncIterator[OpenRoom]:
        opened = self._open_rooms.setdefault(hello["room"], OpenRoom(hello["room"], self.node))
        opened.users += 1
        try:
            async with opened.lock:
                await self._admit(client, opened, hello)
            client.ping()
            yield opened
        finally:
            async with opened.lock:
                if client in opened.clients:
                    opened.clients.remove(client)
                    await opened.publish([])
            opened.users -= 1
            if not opened.users:
                opened.set_alarm(None)
                del self._open_rooms[opened.id]

    async def _admit(self, client: Client, opened: OpenRoom, hello: Greeting) -> None:
        await opened.read()
        if hello["type"] == "create" and opened.room is None:
            await self._check_space(client)
            created = room.create(hello, self._context(client, opened))
            await opened.change(lambda: None if opened.room else created)
        seat = opened.current().seat_of(client.holder)
        if seat is None:
            self._admit_visitor(client, opened, hello)
            return
        tabs = [other for other in opened.clients if other.holder == client.holder]
        # The oldest gives way: it may be a dead connection, which must not lock its owner out.
        for old in [tab for tab in tabs if not tab.leaving][::-1][self._spare_tabs :]:
            old.dismiss(refusal("too-many-tabs"))
        opened.clients.append(client)
        await opened.change(lambda: room.come_back(opened.current(), seat))

    @property
    def _spare_tabs(self) -> int:
        return max(0, int(self.node.limits.sockets_per_seat) - 1)

    def _admit_visitor(self, client: Client, opened: OpenRoom, hello: Greeting) -> None:
        if hello["type"] == "create":
            raise refusal("room-exists")
        visitors = sum(not opened.current().seat_of(other.holder) for other in opened.clients)
        if visitors >= self.node.limits.visitors_per_room:
            raise refusal("room-crowded")
        if "seat" in hello:
            client.tell(refused(refusal("wrong-token")))
        opened.clients.append(client)
        opened.report([client], [])

    async def _check_space(self, client: Client) -> None:
        limits, now = self.node.limits, self.node.clock()
        fresh = Bucket(limits.rooms_per_hour / 3600, limits.rooms_per_hour, now)
        if not self._creators.setdefault(_network_of(client.address), fresh).take(now):
            raise refusal("too-many-rooms")
        if await self.node.store.count(now) >= limits.max_rooms:
            raise refusal("server-full")

    async def _hear(self, client: Client, opened: OpenRoom, frame: str | None) -> None:
        # Taken now, because a slap is timed as it arrives and not when its turn comes.
        context = self._context(client, opened)
        try:
            message = self._parse(frame)
            if message["type"] == "pong":
                client.pong(message["ping"])
                return
            if message["type"] == "hello" or message["type"] == "create":
                raise refusal("hello-first")
            request = message

            def respond(to: Room) -> Room | None:
                return room.respond(to, request, context._replace(present=opened.present))

            if message["type"] == "flip" and await opened.change_together(respond):
                return
            async with opened.lock:
                # A refusal must not rest on an old copy: a NOTIFY may be on its way.
                await opened.read()
                renew = message["type"] != "claim"
                if not await opened.change(lambda: respond(opened.current()), renew):
                    opened.report([client], [])
        except (WarError, StoreError) as error:
            client.tell(refused(_for_player(error)))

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
        self._creators = {
            address: bucket for address, bucket in self._creators.items() if not bucket.is_full(now)
        }
        for opened in self._open_rooms.values():
            if opened.room and opened.room.expires_at <= now:
                self.node.spawn(opened.refresh())
        try:
            await self.node.store.sweep(now)
        except StoreError as error:
            log.warning("Could not sweep expired rooms: %s", error)


def _for_player(error: WarError | StoreError) -> WarError:
    if isinstance(error, WarError):
        return error
    log.warning("The database refused: %s", error)
    return refusal("not-saved")


def _network_of(address: str) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    try:
        mapped = IPv6Address(address).ipv4_mapped
        return str(mapped or ip_network(f"{address}/64", strict=False))
    except ValueError:
        return address
