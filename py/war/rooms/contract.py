"""The messages of the room protocol, as typed records. docs/protocol.md says what each does."""

from typing import Literal, NotRequired, TypedDict

from war.engine.contract.commands import FlipCommand, SlapCommand
from war.engine.contract.events import Events
from war.engine.contract.views import View
from war.engine.rules import Options


class Versioned(TypedDict):
    v: int


class Creation(TypedDict, total=False):
    rules: Options
    name: str
    slap_time: int


class CreateMessage(Versioned, Creation):
    type: Literal["create"]
    room: str
    token: str


class HelloMessage(Versioned):
    type: Literal["hello"]
    room: str
    token: str
    seat: NotRequired[int]


class SitMessage(TypedDict):
    type: Literal["sit"]
    name: NotRequired[str]


class SlapMessage(SlapCommand):
    ms: int
    """From the cards' first paint to the tap."""


class PauseMessage(TypedDict):
    type: Literal["pause"]
    paused: bool


class AgainMessage(TypedDict):
    type: Literal["again"]
    game: str
    yes: bool


class ClaimMessage(TypedDict):
    type: Literal["claim"]
    seat: int


class SeatClaim(TypedDict):
    seat: int
    claim: str


class HandOverMessage(SeatClaim):
    type: Literal["hand-over"]
    yes: bool


class PongMessage(TypedDict):
    type: Literal["pong"]
    ping: int


Greeting = CreateMessage | HelloMessage

RoomRequest = (
    SitMessage
    | FlipCommand
    | SlapMessage
    | PauseMessage
    | AgainMessage
    | ClaimMessage
    | HandOverMessage
)

ClientMessage = Greeting | RoomRequest | PongMessage

Presence = Literal["here", "away", "empty"]


class RoomFacts(TypedDict):
    presence: list[Presence]
    paused: bool
    slapped: list[int]
    votes: list[int]
    claims: list[SeatClaim]
    lan: str | None
    """The server's address on its own network, if it lets that network in."""


class SharedState(TypedDict):
    revision: int
    room: RoomFacts
    view: View
    events: Events


class StateMessage(Versioned, SharedState):
    type: Literal["state"]
    seat: int


class VisitorMessage(Versioned):
    type: Literal["visitor"]
    preset: str | None
    rules: NotRequired[Options]
    """An older server does not send them."""
    names: list[str]
    presence: list[Presence]
    claimed: int | None
    """The seat that this visitor has asked for."""


class RefusedMessage(Versioned):
    type: Literal["refused"]
    code: str
    message: str


class PingMessage(Versioned):
    type: Literal["ping"]
    ping: int


ServerMessage = StateMessage | VisitorMessage | RefusedMessage | PingMessage
