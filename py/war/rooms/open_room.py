"""A room that has sockets on this node. It commits each change, and only then tells anyone."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field

from war.engine.contract.events import Events
from war.engine.errors import WarError
from war.rooms import deals, referee
from war.rooms.client import Client
from war.rooms.contract import SeatReaction
from war.rooms.flips import Flip, Flips
from war.rooms.limits import Limits
from war.rooms.protocol import refusal, refused
from war.rooms.rows import from_row, to_row
from war.rooms.state import Context, Room, Row
from war.rooms.store import Store, StoreError
from war.rooms.telling import tell_of

MAX_ATTEMPTS = 20
RETRY_SECONDS = 1

log = logging.getLogger("war")


@dataclass
class Node:
    """What the open rooms of one server process share."""

    store: Store
    limits: Limits
    clock: Callable[[], float]
    lan: str | None = None
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def spawn(self, job: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(job)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)


class OpenRoom:
    """Every method that reads the store or changes the room is called with `lock` held."""

    def __init__(self, room_id: str, node: Node) -> None:
        self.id = room_id
        self.lock = asyncio.Lock()
        self.clients: list[Client] = []
        self.users = 0  # The clients, and those on their way in or out.
        self.room: Room | None = None
        self.present: frozenset[int] = frozenset()
        self._node = node
        self._here: frozenset[int] = frozenset()
        self._elsewhere: frozenset[int] = frozenset()
        self._gathering: Flips | None = None
        self._timer: asyncio.TimerHandle | None = None

    def current(self) -> Room:
        if self.room is None:
            raise refusal("no-such-room")
        if self.room.expires_at <= self._node.clock():
            raise refusal("room-expired")
        return self.room

    def context(self, client: Client) -> Context:
        now, trip = self._node.clock(), client.round_trip_ms
        return Context(client.holder, now, self.present, secrets.token_bytes, trip, client.knows)

    async def read(self) -> None:
        """Catch up with the database, and pass on whatever another node has done."""
        row, self._elsewhere = await self._node.store.read(self.id)
        if row and row.expires_at <= self._node.clock():
            raise refusal("room-expired")
        if row and (self.room is None or row.revision != self.room.revision):
            self.room = _opened(row)
            await self.publish(self.room.events)
        elif self.present != self._here | self._elsewhere:
            await self.publish([])

    async def change(self, step: Callable[[], Room | None], renew: bool = True) -> bool:
        """Commit what `step` makes of the room. If another node got there first, try again."""
        for _ in range(MAX_ATTEMPTS):
            room = step()
            if room is None:
                return False
            lifetime = self._node.limits.idle_days * 86_400
            expires_at = self._node.clock() + lifetime if renew else room.expires_at
            room = room._replace(revision=room.revision + 1, expires_at=expires_at)
            if await self._node.store.write(to_row(room)):
                self.room = room
                await self.publish(room.events)
                return True
            await self.read()
        raise refusal("not-saved")

    async def change_together(self, flip: Flip) -> bool:
        """Flips that arrive together share one commit. False if this one changed nothing.

        Unlike the other methods, this takes the lock itself.
        """
        if not self._gathering:
            self._gathering = Flips()
        batch = self._gathering
        batch.asked.append(flip)
        await asyncio.sleep(0)
        async with self.lock:
            if batch is self._gathering:
                self._gathering = None
                batch.committed = await self.change(lambda: batch.applied_to(self.current()))
        return batch.committed and flip in batch.effective

    async def publish(self, events: Events) -> None:
        """Queue the room for everyone at it, and set its alarm."""
        if self.room is None:
            return
        numbers = [self.room.presence_of(client.holder) for client in self.clients]
        here = frozenset(filter(None, numbers))
        if here != self._here:
            self._here = here
            await self._node.store.announce(self.id, here)
        self.present = here | self._elsewhere
        self.report(self.clients, events)
        self.set_alarm(referee.next_deadline(self.room, self.present) if here else None)
        if self.room.proposal and self._unable_to_agree():
            self._node.spawn(self._decline())

    def report(
        self, clients: list[Client], events: Events, reaction: SeatReaction | None = None
    ) -> None:
        if self.room and clients:
            tell_of(self.room, clients, self.present, events, self._node.lan, reaction)

    def set_alarm(self, at: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if at is not None:
            self._timer = asyncio.get_running_loop().call_later(
                at - self._node.clock(), lambda: self._node.spawn(self._ring())
            )

    async def refresh(self) -> None:
        async with self.lock:
            await self._guarded(self.read())

    async def _ring(self) -> None:
        def due() -> Room | None:
            return referee.on_time(self.current(), self.present, self._node.clock())

        async def catch_up() -> None:
            if not await self.change(due):
                self.set_alarm(referee.next_deadline(self.current(), self.present))

        async with self.lock:
            if self.clients:
                await self._guarded(catch_up())

    def _unable_to_agree(self) -> list[int]:
        tabs = [(client.holder, client.knows) for client in self.clients if not client.leaving]
        return deals.unable_to_agree(self.room, tabs) if self.room else []

    async def _decline(self) -> None:
        """Only the node that holds an old page's socket knows of it, so that node answers."""

        async def answer(seats: list[int]) -> None:
            told = [each for each in self.clients if self.current().seat_of(each.holder) in seats]
            await self.change(
                lambda: deals.decline_for(self.current(), self._unable_to_agree()), renew=False
            )
            for client in told:
                client.tell(refused(refusal("old-page-for-deal")))

        async with self.lock:
            if seats := self._unable_to_agree():
                await self._guarded(answer(seats))

    async def _guarded(self, job: Coroutine[None, None, None]) -> None:
        """For work that no client asked for, and so none can be told to retry."""
        try:
            await job
        except StoreError as error:
            log.warning("A room must wait for the database: %s", error)
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._try_again)
        except WarError as error:
            for client in self.clients:
                client.dismiss(error)

    def _try_again(self) -> None:
        if self.clients:
            self._node.spawn(self.refresh())
            self._node.spawn(self._ring())
            self._node.spawn(self._decline())


def _opened(row: Row) -> Room:
    try:
        return from_row(row)
    except WarError:
        # Enough of its id to find the row by, and too little to enter the room with.
        log.warning("The room whose id begins %s is damaged, or from a newer version.", row.id[:8])
        raise
