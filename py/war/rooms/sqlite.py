"""Rooms in one SQLite file, for one server process."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from war.rooms.state import Row
from war.rooms.store import (
    REMEMBER_EXPIRED_SECONDS,
    SCHEMA_VERSION,
    Found,
    Store,
    StoreError,
    check_schema,
)

Result = TypeVar("Result")

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS war_rooms (
    id TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires_at REAL NOT NULL, data TEXT NOT NULL
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_UPSERT = """
INSERT INTO war_rooms VALUES {rows} ON CONFLICT (id) DO UPDATE
SET revision = excluded.revision, expires_at = excluded.expires_at, data = excluded.data
WHERE war_rooms.revision = excluded.revision - 1
"""


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._db: sqlite3.Connection

    async def open(self) -> None:
        def connect() -> None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(0o600)  # It holds the order of every deck.
            self._db = sqlite3.connect(self._path, timeout=2, isolation_level=None)
            check_schema(self._db.execute("PRAGMA user_version").fetchone()[0])
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.executescript(_SCHEMA)

        await self._run(connect)

    async def read(self, room_id: str) -> Found:
        return Found(await self._run(lambda: self._row(room_id)))

    async def count(self, now: float) -> int:
        query = "SELECT count(*) FROM war_rooms WHERE expires_at > ?"
        return int(await self._run(lambda: self._db.execute(query, [now]).fetchone()[0]))

    async def sweep(self, now: float) -> None:
        def erase() -> None:
            long_ago = now - REMEMBER_EXPIRED_SECONDS
            self._db.execute("DELETE FROM war_rooms WHERE expires_at <= ?", [long_ago])
            self._db.execute(
                "UPDATE war_rooms SET data = '' WHERE expires_at <= ? AND data != ''", [now]
            )

        await self._run(erase)

    async def announce(self, room_id: str, seats: frozenset[int]) -> None:
        """There are no other nodes."""

    async def _commit(self, rows: list[Row]) -> set[str]:
        def write() -> set[str]:
            # One statement, because this thread must win back the interpreter after each.
            statement = _UPSERT.format(rows=",".join(["(?,?,?,?)"] * len(rows)))
            changed = self._db.execute(statement, [value for row in rows for value in row]).rowcount
            return {row.id for row in rows if changed == len(rows) or self._row(row.id) == row}

        return await self._run(write)

    async def _disconnect(self) -> None:
        await self._run(lambda: self._db.close())
        self._thread.shutdown()

    def _row(self, room_id: str) -> Row | None:
        found = self._db.execute("SELECT * FROM war_rooms WHERE id = ?", [room_id]).fetchone()
        return Row(*found) if found else None

    async def _run(self, job: Callable[[], Result]) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{self._path}: {error}") from None
