"""A room as it is stored: a game, who holds its seats, and its clocks. Times are Unix seconds."""

import hashlib
import json
from typing import NamedTuple

from war.engine import save
from war.engine.contract.events import Events
from war.engine.errors import WarError
from war.engine.state import Game
from war.rooms.protocol import compact, refusal

ROOM_VERSION = 1


class Slap(NamedTuple):
    """A slap that waits for any others still on their way. The lowest `ms` is first."""

    ms: int
    seat: int
    card: str | None


class Claim(NamedTuple):
    """A visitor's "That's my seat"."""

    seat: int
    holder: str

    @property
    def name(self) -> str:
        return holder_of(self.holder)[:12]


class Room(NamedTuple):
    id: str
    revision: int
    expires_at: float
    game: Game
    holders: tuple[str | None, ...]  # For each seat, the hash of its token.
    events: Events  # What made this revision, for players on other nodes to animate.
    slap_time: int = 1
    paused: bool = False
    clock_started: float = 0
    slaps: tuple[Slap, ...] = ()
    slaps_close: float = 0
    votes: tuple[int, ...] = ()  # The seats that want a new deal.
    claims: tuple[Claim, ...] = ()

    def seat_of(self, holder: str) -> int | None:
        return self.holders.index(holder) + 1 if holder in self.holders else None


class Row(NamedTuple):
    """A room in a database. One that expired long ago keeps its row, with no data."""

    id: str
    revision: int
    expires_at: float
    data: str


def holder_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def to_row(room: Room) -> Row:
    fields = dict(zip(Room._fields[3:], room[3:], strict=True))
    fields.update(version=ROOM_VERSION, game=save.dump(room.game))
    return Row(room.id, room.revision, room.expires_at, compact(fields))


def from_row(row: Row) -> Room:
    try:
        fields = json.loads(row.data)
        if fields.pop("version") != ROOM_VERSION:
            raise ValueError
        fields.update(
            game=save.load(fields["game"]),
            holders=tuple(fields["holders"]),
            slaps=tuple(Slap(*slap) for slap in fields["slaps"]),
            votes=tuple(fields["votes"]),
            claims=tuple(Claim(*claim) for claim in fields["claims"]),
        )
        return Room(row.id, row.revision, row.expires_at, **fields)
    except (WarError, ValueError, LookupError, TypeError, AttributeError):
        raise refusal("room-damaged") from None
