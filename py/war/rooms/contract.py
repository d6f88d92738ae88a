"""The messages of the room protocol, as typed records. docs/protocol.md says what each does."""

from typing import Literal, NotRequired, TypedDict

from war.engine.contract.commands import FlipCommand, SlapCommand
from war.engine.contract.events import Events
from war.engine.contract.views import View
from war.engine.rules import Options, SomeOptions


class Versioned(TypedDict):
    v: int


class Profile(TypedDict, total=False):
    name: str
    face: str
    """The server does not know the faces. A page draws one that it lacks as the default."""


class Terms(TypedDict, total=False):
    rules: SomeOptions
    slap_time: int


class Creation(Profile, Terms):
    """What a new room is made of."""


class Arrival(Versioned):
    room: str
    token: str
    answers_pings: NotRequired[bool]
    """At once, so that its silence can be believed sooner."""
    knows: NotRequired[dict[str, list[str | int]]]
    """By option, the values that it can show, beside the defaults and the first release's."""


class CreateMessage(Arrival, Creation):
    type: Literal["create"]


class HelloMessage(Arrival):
    type: Literal["hello"]
    seat: NotRequired[int]


class SitMessage(Profile):
    type: Literal["sit"]


class ProfileMessage(Profile):
    type: Literal["profile"]


class LeaveMessage(TypedDict):
    type: Literal["leave"]


class FreeMessage(TypedDict):
    type: Literal["free"]
    game: str
    seat: int
    yes: bool


class SlapMessage(SlapCommand):
    ms: int
    """From the cards' first paint to the tap."""


class PauseMessage(TypedDict):
    type: Literal["pause"]
    paused: bool


class AgainMessage(Terms):
    type: Literal["again"]
    game: str
    yes: bool
    proposal: NotRequired[int]
    """The number of the proposal that this answers, so that it cannot count for another."""


class ClaimMessage(TypedDict):
    type: Literal["claim"]
    seat: int
    name: NotRequired[str]


class UnclaimMessage(TypedDict):
    type: Literal["unclaim"]


class SeatClaim(TypedDict):
    seat: int
    claim: str


class HandOverMessage(SeatClaim):
    type: Literal["hand-over"]
    yes: bool


Reaction = Literal["hello", "wow", "laugh", "oh-no", "well-played"]


class ReactMessage(TypedDict):
    type: Literal["react"]
    reaction: Reaction


class PongMessage(TypedDict):
    type: Literal["pong"]
    ping: int


Greeting = CreateMessage | HelloMessage

RoomRequest = (
    SitMessage
    | ProfileMessage
    | LeaveMessage
    | FreeMessage
    | FlipCommand
    | SlapMessage
    | PauseMessage
    | AgainMessage
    | ClaimMessage
    | UnclaimMessage
    | HandOverMessage
)

ClientMessage = Greeting | RoomRequest | ReactMessage | PongMessage

Presence = Literal["here", "away", "empty"]


class Person(TypedDict):
    """As they were at the time, since a seat can change hands."""

    seat: int
    name: str


Asked = Literal["deal", "free", "claim", "leave"]
Verdict = Literal["yes", "no", "withdrawn", "replaced", "lapsed", "old-page"]


class RoomAnswer(TypedDict):
    """How a request ended."""

    revision: int
    request: Asked
    verdict: Verdict
    by: Person
    about: Person | None
    """Whose seat it was about."""


class ClaimFacts(SeatClaim):
    name: str
    number: int
    """The visitor is shown it too, so that two of one name can be told apart."""


class ProposalFacts(TypedDict):
    number: int
    by: int
    rules: Options
    slap_time: int


class FreeingFacts(TypedDict):
    seat: int
    by: int
    awaited: list[int]


class RoomFacts(TypedDict):
    presence: list[Presence]
    faces: list[str]
    slap_time: int
    paused: bool
    paused_by: list[int]
    run_ms: int
    """While paused, the time that this moment's clock had run."""
    slapped: list[int]
    proposal: ProposalFacts | None
    votes: list[int]
    freeable: list[int]
    freeings: list[FreeingFacts]
    claims: list[ClaimFacts]
    answers: list[RoomAnswer]
    """The last few, oldest first."""
    lan: str | None
    """The server's address on its own network, if it lets that network in."""


class SharedState(TypedDict):
    revision: int
    room: RoomFacts
    view: View
    events: Events


class SeatReaction(TypedDict):
    seat: int
    reaction: Reaction


class StateMessage(Versioned, SharedState):
    type: Literal["state"]
    seat: int
    reaction: NotRequired[SeatReaction]


class VisitorMessage(Versioned):
    type: Literal["visitor"]
    preset: str | None
    rules: Options
    names: list[str]
    faces: list[str]
    presence: list[Presence]
    claimed: int | None
    """The seat that this visitor has asked for."""
    claim_number: int | None
    answer: RoomAnswer | None
    """The last that concerned this visitor: their claim, or the seat that they held."""


class RefusedMessage(Versioned):
    type: Literal["refused"]
    code: str
    message: str
    values: NotRequired[dict[str, str | int]]
    """What a page needs to word the refusal itself. Left out if the code says it all."""
    request: NotRequired[str]
    """The type of the message that is refused, if that could be read."""


class PingMessage(Versioned):
    type: Literal["ping"]
    ping: int


ServerMessage = StateMessage | VisitorMessage | RefusedMessage | PingMessage
