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
from war.engine.safe_json import Json
from war.rooms import protocol, room
from war.rooms.client import Client
from war.rooms.limits import Bucket
from war.rooms.protocol import refusal, refused
from war.rooms.state import Room, holder_of
from war.rooms.store import StoreError
from war.rooms.table import Node, Table

SWEEP_SECONDS = 600

log = logging.getLogger("war")


class Hub:
    def __init__(self, node: Node, origins: frozenset[str] = frozenset()) -> None:
        self.node = node
        self.origins = origins
        self._clients: set[Client] = set()
        self._tables: dict[str, Table] = {}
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
            if hello["type"] not in ("hello", "create"):
                raise refusal("hello-first")
            client.holder = holder_of(hello["token"])
            async with self._at_table(client, hello) as table:
                while True:
                    await self._hear(client, table, await client.next_frame())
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

    def _parse(self, frame: str | None) -> Json:
        return protocol.parse(frame, int(self.node.limits.frame_bytes))

    def _context(self, client: Client, table: Table) -> room.Context:
        now = self.node.clock()
        return room.Context(
            client.holder, now, table.present, secrets.token_bytes, client.round_trip_ms
        )

    @asynccontextmanager
    async def _at_table(self, client: Client, hello: Json) -> AsyncIterator[Table]:
        table = self._tables.setdefault(hello["room"], Table(hello["room"], self.node))
        table.users += 1
        try:
            async with table.lock:
                await self._admit(client, table, hello)
            client.ping()
            yield table
        finally:
            async with table.lock:
                if client in table.clients:
                    table.clients.remove(client)
                    await table.publish([])
            table.users -= 1
            if not table.users:
                table.set_alarm(None)
                del self._tables[table.id]

    async def _admit(self, client: Client, table: Table, hello: Json) -> None:
        await table.read()
        if hello["type"] == "create" and table.room is None:
            await self._check_space(client)
            created = room.create(hello, self._context(client, table))
            await table.change(lambda: None if table.room else created)
        seat = table.current().seat_of(client.holder)
        if seat is None:
            self._admit_visitor(client, table, hello)
            return
        tabs = [other for other in table.clients if other.holder == client.holder]
        # The oldest gives way: it may be a dead connection, which must not lock its owner out.
        for old in [tab for tab in tabs if not tab.leaving][::-1][self._spare_tabs :]:
            old.dismiss(refusal("too-many-tabs"))
        table.clients.append(client)
        await table.change(lambda: room.come_back(table.current(), seat))

    @property
    def _spare_tabs(self) -> int:
        return max(0, int(self.node.limits.sockets_per_seat) - 1)

    def _admit_visitor(self, client: Client, table: Table, hello: Json) -> None:
        if hello["type"] == "create":
            raise refusal("room-exists")
        visitors = sum(not table.current().seat_of(other.holder) for other in table.clients)
        if visitors >= self.node.limits.visitors_per_room:
            raise refusal("room-crowded")
        if "seat" in hello:
            client.tell(refused(refusal("wrong-token")))
        table.clients.append(client)
        table.report([client], [])

    async def _check_space(self, client: Client) -> None:
        limits, now = self.node.limits, self.node.clock()
        fresh = Bucket(limits.rooms_per_hour / 3600, limits.rooms_per_hour, now)
        if not self._creators.setdefault(_network_of(client.address), fresh).take(now):
            raise refusal("too-many-rooms")
        if await self.node.store.count(now) >= limits.max_rooms:
            raise refusal("server-full")

    async def _hear(self, client: Client, table: Table, frame: str | None) -> None:
        def respond(to: Room) -> Room | None:
            return room.respond(to, message, context._replace(present=table.present))

        # Taken now, because a slap is timed as it arrives and not when its turn comes.
        context = self._context(client, table)
        try:
            message = self._parse(frame)
            if message["type"] == "pong":
                client.pong(message["ping"])
                return
            if message["type"] in ("hello", "create"):
                raise refusal("hello-first")
            if message["type"] == "flip" and await table.change_together(respond):
                return
            async with table.lock:
                # A refusal must not rest on an old copy: a NOTIFY may be on its way.
                await table.read()
                renew = message["type"] != "claim"
                if not await table.change(lambda: respond(table.current()), renew):
                    table.report([client], [])
        except (WarError, StoreError) as error:
            client.tell(refused(_for_player(error)))

    def _changed_elsewhere(self, room_id: str | None) -> None:
        for each in list(self._tables) if room_id is None else [room_id]:
            if table := self._tables.get(each):
                self.node.spawn(table.refresh())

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
        for table in self._tables.values():
            if table.room and table.room.expires_at <= now:
                self.node.spawn(table.refresh())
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
