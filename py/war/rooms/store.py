"""What the rooms need of a database, and the batching that both kinds share."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from war.engine.errors import WarError
from war.rooms.state import Row

SCHEMA_VERSION = 1
MAX_BATCH = 200
REMEMBER_EXPIRED_SECONDS = 90 * 86_400  # For so long, an old link says "expired", not "mistyped".


class StoreError(Exception):
    """The database did not answer, or refused. Its text holds no room and no password."""


class Found(NamedTuple):
    row: Row | None
    elsewhere: frozenset[int] = frozenset()  # Seats connected to other nodes.


class Store(ABC):
    def __init__(self) -> None:
        self._waiting: list[tuple[Row, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        # Called with a room that another node has changed, or None when any may have.
        self.on_change: Callable[[str | None], None] = lambda _: None

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def read(self, room_id: str) -> Found: ...

    @abstractmethod
    async def count(self, now: float) -> int:
        """Rooms that have not expired."""

    @abstractmethod
    async def sweep(self, now: float) -> None:
        """Erase the games of expired rooms, and in time the rows too."""

    @abstractmethod
    async def announce(self, room_id: str, seats: frozenset[int]) -> None:
        """Tell other nodes which seats are connected to this one."""

    @abstractmethod
    async def _commit(self, rows: list[Row]) -> set[str]:
        """Write, in one transaction, each row that follows the stored revision. Give their ids."""

    @abstractmethod
    async def _disconnect(self) -> None: ...

    def write(self, row: Row) -> asyncio.Future[bool]:
        """True once the row is on disk, and False if someone else wrote that revision first.

        Rows that arrive during a commit share the next one, and so share its wait for the disk.
        """
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, done))
        self._writer = self._writer or asyncio.create_task(self._write_waiting())
        return done

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._disconnect()

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            try:
                written = await self._commit([row for row, _ in batch])
            except Exception as error:  # Whatever it is, nobody may be left waiting.
                for _, done in batch:
                    if not done.done():
                        done.set_exception(error)
                continue
            for row, done in batch:
                if not done.done():
                    done.set_result(row.id in written)
        self._writer = None


def check_schema(found: int) -> None:
    if found > SCHEMA_VERSION:
        raise WarError(
            "newer-database",
            f"The database is from a newer version of War (schema {found}). Upgrade this server.",
        )
