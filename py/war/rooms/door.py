"""Into a room and out of it: making it, the caps on who comes in, and what arriving changes."""

import logging
from collections.abc import Callable
from contextlib import suppress

from war.engine.errors import WarError
from war.rooms import room
from war.rooms.allowances import Allowances, network_of
from war.rooms.client import Client
from war.rooms.contract import CreateMessage, Greeting
from war.rooms.open_room import Node, OpenRoom
from war.rooms.protocol import refusal, refused
from war.rooms.state import Context, Room
from war.rooms.store import StoreError

log = logging.getLogger("war")


class Door:
    """Each method is called with the room's lock held."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self.creators = Allowances(node.limits.rooms_per_hour / 3600, node.limits.rooms_per_hour)

    async def admit(self, client: Client, opened: OpenRoom, hello: Greeting) -> None:
        try:
            await opened.read()
        except StoreError:
            if opened.room is None:  # Otherwise someone is still there, and the copy will do.
                raise
        if hello["type"] == "create" and opened.room is None:
            await self._create(client, opened, hello)
        seated = opened.current().seat_of(client.holder) is not None
        if not seated and hello["type"] == "create":
            raise refusal("room-exists")
        if not opened.current().is_known(client.knows):
            raise refusal("old-page")
        if seated:
            self._close_old_tabs(client, opened)
        else:
            self._check_visitor(client, opened, hello)
        opened.clients.append(client)
        if await _change_if_possible(opened, room.arrive, opened.context(client), renew=seated):
            return
        if seated:
            await opened.publish([])
        else:
            opened.report([client], [])

    async def see_out(self, client: Client, opened: OpenRoom, left: Context) -> None:
        if client not in opened.clients:
            return
        opened.clients.remove(client)
        await opened.publish([])
        with suppress(WarError):  # The room has expired, and there is no clock left to stop.
            await _change_if_possible(opened, room.depart, left, renew=False)

    async def _create(self, client: Client, opened: OpenRoom, hello: CreateMessage) -> None:
        network, now = network_of(client.address), self._node.clock()
        created = room.create(hello, opened.context(client))
        if self._node.store.count() >= self._node.limits.max_rooms:
            raise refusal("server-full")
        if not self.creators.take(network, now):
            raise refusal("too-many-rooms")
        try:
            await opened.change(lambda: None if opened.room else created)
        except StoreError:
            self.creators.give_back(network)  # A class that keeps retrying shares one address.
            raise

    def _close_old_tabs(self, client: Client, opened: OpenRoom) -> None:
        """The oldest gives way: it may be a dead connection, which must not lock its owner out."""
        tabs = [tab for tab in opened.clients if tab.holder == client.holder and not tab.leaving]
        spare = max(0, int(self._node.limits.sockets_per_seat) - 1)
        for old in tabs[::-1][spare:]:
            old.dismiss(refusal("too-many-tabs"))

    def _check_visitor(self, client: Client, opened: OpenRoom, hello: Greeting) -> None:
        visitors = sum(not opened.current().seat_of(other.holder) for other in opened.clients)
        if visitors >= self._node.limits.visitors_per_room:
            raise refusal("room-crowded")
        if "seat" in hello:
            client.tell(refused(refusal("wrong-token")))


async def _change_if_possible(
    opened: OpenRoom, step: Callable[[Room, Context], Room | None], context: Context, renew: bool
) -> bool:
    """While nothing can be saved, nothing can be played either. But the table can be shown."""
    try:
        return await opened.change(
            lambda: step(opened.current(), context.among(opened.present)), renew
        )
    except StoreError as error:
        log.warning("The database refused: %s", error)
        return False
