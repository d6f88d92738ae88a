"""Rooms in PostgreSQL, shared by any number of nodes.

Writes are conditional on a room's revision, so NOTIFY is only a hint to read again. A node holds a
lease, and its players count as connected for as long as it keeps renewing it.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import asyncpg

from war.rooms.state import Row
from war.rooms.store import (
    REMEMBER_EXPIRED_SECONDS,
    SCHEMA_VERSION,
    Found,
    Store,
    StoreError,
    check_schema,
)

TIMEOUT_SECONDS = 5
RETRY_SECONDS = 0.5

log = logging.getLogger("war")

_FAULTS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)

_SCHEMA = f"""
SELECT pg_advisory_xact_lock(hashtext('war_schema'));
CREATE TABLE IF NOT EXISTS war_schema (version integer NOT NULL);
INSERT INTO war_schema SELECT {SCHEMA_VERSION} WHERE NOT EXISTS (SELECT FROM war_schema);
"""
_TABLES = """
CREATE TABLE IF NOT EXISTS war_rooms (
    id text PRIMARY KEY, revision bigint NOT NULL, expires_at float8 NOT NULL, data text NOT NULL
);
CREATE TABLE IF NOT EXISTS war_nodes (node text PRIMARY KEY, lease_until timestamptz NOT NULL);
CREATE TABLE IF NOT EXISTS war_presence (
    room text, node text, seats integer[] NOT NULL, PRIMARY KEY (room, node)
);
"""
_READ = """
SELECT id, revision, expires_at, data, ARRAY(
    SELECT unnest(seats) FROM war_presence JOIN war_nodes USING (node)
    WHERE room = $1 AND node != $2 AND lease_until > now()
) FROM war_rooms WHERE id = $1
"""
# In order of id, so that two nodes' batches cannot deadlock.
_UPSERT = """
WITH written AS (
    INSERT INTO war_rooms
    SELECT * FROM unnest($1::text[], $2::bigint[], $3::float8[], $4::text[]) ORDER BY 1
    ON CONFLICT (id) DO UPDATE
    SET revision = excluded.revision, expires_at = excluded.expires_at, data = excluded.data
    WHERE war_rooms.revision = excluded.revision - 1
    RETURNING id
) SELECT id, pg_notify('war', $5 || ' ' || id) FROM written
"""
_ANNOUNCE = """
WITH left_empty AS (
    DELETE FROM war_presence WHERE room = $1 AND node = $2 AND cardinality($3::integer[]) = 0
), occupied AS (
    INSERT INTO war_presence SELECT $1, $2, $3 WHERE cardinality($3) > 0
    ON CONFLICT (room, node) DO UPDATE SET seats = excluded.seats
) SELECT pg_notify('war', $2 || ' ' || $1)
"""
_RENEW = """
WITH before AS (SELECT lease_until > now() AS held FROM war_nodes WHERE node = $1)
INSERT INTO war_nodes VALUES ($1, now() + make_interval(secs => $2))
ON CONFLICT (node) DO UPDATE SET lease_until = excluded.lease_until
RETURNING (SELECT held FROM before)
"""
_CLEAR_LAPSED = """
WITH lapsed AS (DELETE FROM war_nodes WHERE lease_until <= now() OR node = $1 RETURNING node),
gone AS (DELETE FROM war_presence WHERE node IN (SELECT node FROM lapsed) RETURNING room)
SELECT pg_notify('war', '- ' || room) FROM gone
"""


class PostgresStore(Store):
    def __init__(self, url: str, lease_seconds: float) -> None:
        super().__init__()
        self._url = url
        self._lease_seconds = lease_seconds
        self._node = secrets.token_hex(8)
        self._seats: dict[str, frozenset[int]] = {}
        self._unannounced: set[str] = set()
        self._pool: Any = None
        self._listener: Any = None
        self._keeper: asyncio.Task[None] | None = None

    async def open(self) -> None:
        try:
            self._pool = await asyncpg.create_pool(
                self._url,
                min_size=0,
                max_size=4,
                timeout=TIMEOUT_SECONDS,
                command_timeout=TIMEOUT_SECONDS,
                reset=_leave_as_is,
            )
        except ValueError:
            raise StoreError("the PostgreSQL address is not a valid URL") from None
        except _FAULTS as error:
            raise _store_error(error) from None
        async with self._connection() as db, db.transaction():
            await db.execute(_SCHEMA)
            check_schema(await db.fetchval("SELECT version FROM war_schema"))
            await db.execute(_TABLES)
        await self._keep_up()
        self._keeper = asyncio.create_task(self._keep_up_for_ever())

    async def read(self, room_id: str) -> Found:
        async with self._connection() as db:
            found = await db.fetchrow(_READ, room_id, self._node)
        return Found(Row(*found[:4]), frozenset(found[4])) if found else Found(None)

    async def count(self, now: float) -> int:
        async with self._connection() as db:
            return int(
                await db.fetchval("SELECT count(*) FROM war_rooms WHERE expires_at > $1", now)
            )

    async def sweep(self, now: float) -> None:
        async with self._connection() as db:
            long_ago = now - REMEMBER_EXPIRED_SECONDS
            await db.execute("DELETE FROM war_rooms WHERE expires_at <= $1", long_ago)
            await db.execute(
                "UPDATE war_rooms SET data = '' WHERE expires_at <= $1 AND data != ''", now
            )

    async def announce(self, room_id: str, seats: frozenset[int]) -> None:
        """If the database is away, the lease's keeper says it later."""
        self._seats[room_id] = seats
        with suppress(StoreError):
            await self._announce(room_id)

    async def _announce(self, room_id: str) -> None:
        self._unannounced.add(room_id)
        seats = self._seats.get(room_id, frozenset())
        async with self._connection() as db:
            await db.execute(_ANNOUNCE, room_id, self._node, list(seats))
        if seats != self._seats.get(room_id, frozenset()):
            self._unannounced.add(room_id)  # This write may have overtaken a newer one.
            return
        self._unannounced.discard(room_id)
        if not seats:
            self._seats.pop(room_id, None)

    async def _commit(self, rows: list[Row]) -> set[str]:
        async with self._connection() as db:
            written = await db.fetch(_UPSERT, *zip(*rows, strict=True), self._node)
        return {record["id"] for record in written}

    async def _disconnect(self) -> None:
        if self._keeper:
            self._keeper.cancel()
        with suppress(StoreError):
            async with self._connection() as db:
                await db.execute(_CLEAR_LAPSED, self._node)
        if self._listener:
            self._listener.terminate()
        self._pool.terminate()

    async def _keep_up_for_ever(self) -> None:
        healthy = True
        while True:
            await asyncio.sleep(min(self._lease_seconds / 3, 2) if healthy else RETRY_SECONDS)
            try:
                await self._keep_up()
            except StoreError as error:
                if healthy:
                    log.warning("Lost the database, and retrying: %s", error)
                healthy = False
            else:
                if not healthy:
                    log.info("The database is back.")
                healthy = True

    async def _keep_up(self) -> None:
        """Listen, renew the lease, and make up for whatever was missed."""
        reconnected = self._listener is None or self._listener.is_closed()
        try:
            if reconnected:
                self._listener = await asyncpg.connect(
                    self._url, timeout=TIMEOUT_SECONDS, command_timeout=TIMEOUT_SECONDS
                )
                await self._listener.add_listener("war", self._notified)
            # On the listening connection, so that its silent death is noticed too.
            held = await self._listener.fetchval(_RENEW, self._node, self._lease_seconds)
            await self._listener.execute(_CLEAR_LAPSED, "")
        except _FAULTS as error:
            if self._listener:
                self._listener.terminate()
            raise _store_error(error) from None
        if not held:
            self._unannounced.update(self._seats)
        if reconnected:
            self.on_change(None)
        for room_id in list(self._unannounced):
            await self._announce(room_id)

    def _notified(self, _connection: object, _pid: int, _channel: str, payload: str) -> None:
        node, _, room_id = payload.partition(" ")
        if node != self._node:
            self.on_change(room_id)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        try:
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                yield connection
        except _FAULTS as error:
            raise _store_error(error) from None


async def _leave_as_is(_connection: object) -> None:
    """The pool's own reset costs a round trip, and nothing here changes a session."""


def _store_error(error: Exception) -> StoreError:
    """The first line only: the detail that follows can quote a whole row."""
    return StoreError(f"PostgreSQL: {str(error).partition(chr(10))[0] or type(error).__name__}")
