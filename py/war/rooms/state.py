"""A room: a game, who holds its seats, what is being asked, and its clock, in Unix seconds."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

from war.engine.contract.events import Events
from war.engine.rules import Options
from war.engine.state import Game
from war.rooms.contract import Asked, Person, RoomAnswer, Verdict
from war.rooms.known_rules import LATER_VALUES, Values, needed_for

ANSWERS_KEPT = 4
# Above every seat's, so that one set of numbers says which seats and claims are connected.
CLAIM_NUMBERS = range(10, 100)


class Slap(NamedTuple):
    """A slap that waits for any others still on their way. The lowest `ms` is first."""

    ms: int
    seat: int
    card: str | None


class Claim(NamedTuple):
    """A visitor's "That's my seat". It stands only while that visitor is connected."""

    seat: int
    holder: str
    name: str
    number: int

    @property
    def id(self) -> str:
        return holder_of(self.holder)[:12]


class Proposal(NamedTuple):
    """A new deal that waits for every player's yes. The first vote is the asker's."""

    number: int
    rules: Options
    slap_time: int
    votes: tuple[int, ...]

    def is_known(self, knows: Values) -> bool:
        return needed_for(self.rules) <= knows


class Freeing(NamedTuple):
    """A request to free the seat of someone who is away."""

    seat: int
    by: int
    awaited: tuple[int, ...]


class Answered(NamedTuple):
    answer: RoomAnswer
    visitor: str | None  # Someone with no seat who is to be told too.


class Room(NamedTuple):
    id: str
    revision: int
    expires_at: float
    game: Game
    holders: tuple[str | None, ...]  # For each seat, the hash of its token.
    faces: tuple[str, ...]
    events: Events  # What made this revision, for players on other nodes to animate.
    slap_time: int = 1
    paused_by: tuple[int, ...] = ()
    clock_started: float = 0
    clock_stopped: float | None = None
    slaps: tuple[Slap, ...] = ()
    slaps_close: float = 0
    proposal: Proposal | None = None
    freeings: tuple[Freeing, ...] = ()
    claims: tuple[Claim, ...] = ()
    answers: tuple[Answered, ...] = ()

    @property
    def held_seats(self) -> list[int]:
        return [seat for seat, holder in enumerate(self.holders, 1) if holder]

    def is_known(self, knows: Values) -> bool:
        return needed_for(self.game.rules.options) <= knows

    def seat_of(self, holder: str) -> int | None:
        return self.holders.index(holder) + 1 if holder in self.holders else None

    def claim_of(self, holder: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.holder == holder), None)

    def presence_of(self, holder: str) -> int | None:
        """The number that is present while this holder is connected."""
        if seat := self.seat_of(holder):
            return seat
        claim = self.claim_of(holder)
        return claim.number if claim else None

    def person(self, seat: int) -> Person:
        return {"seat": seat, "name": self.game.players[seat - 1].name}

    def answered(
        self,
        request: Asked,
        verdict: Verdict,
        by: int,
        about: int | None = None,
        visitor: str | None = None,
    ) -> "Room":
        """It is kept with the room, so that an asker who was offline just then still hears it."""
        answer: RoomAnswer = {
            "revision": self.revision + 1,
            "request": request,
            "verdict": verdict,
            "by": self.person(by),
            "about": self.person(about) if about else None,
        }
        return self._replace(answers=(*self.answers, Answered(answer, visitor))[-ANSWERS_KEPT:])


class Context(NamedTuple):
    """All that a room is told of the world outside it."""

    holder: str  # Who is speaking.
    now: float
    present: frozenset[int]  # The seats, and the numbers of the claims, that are connected.
    random_bytes: Callable[[int], bytes]
    round_trip_ms: float = 0
    knows: Values = LATER_VALUES

    def among(self, present: frozenset[int]) -> "Context":
        return self if present == self.present else self._replace(present=present)


class Row(NamedTuple):
    """A room in a database. One that expired long ago keeps its row, with no data."""

    id: str
    revision: int
    expires_at: float
    data: str


def holder_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
