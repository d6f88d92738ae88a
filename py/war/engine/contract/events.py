"""What a command made happen, in order. The table animates and announces these."""

from typing import Literal, NotRequired, TypedDict

from war.engine.contract.terms import Card, Choice, PlayView, QuestionKind, Reason, TakenBy

Pattern = Literal["double", "sandwich"]

SlapReason = Literal["highest", "not-highest", "no-pattern"] | Pattern

NearPattern = Literal["same-flip", "earlier-flip"]
"""A double or a sandwich that does not count: both cards are of this flip, or of the last."""


class CommitEvent(TypedDict):
    type: Literal["commit"]
    seat: int


class SeatPlay(PlayView):
    seat: int


class RevealEvent(TypedDict):
    type: Literal["reveal"]
    war: int
    plays: list[SeatPlay]


class TieEvent(TypedDict):
    type: Literal["tie"]
    seats: list[int]


class OutEvent(TypedDict):
    type: Literal["out"]
    seat: int
    forfeited: int


class WarEvent(TypedDict):
    type: Literal["war"]
    seats: list[int]
    depth: int
    pot: int


class TakeEvent(TypedDict):
    type: Literal["take"]
    seat: int
    cards: int
    by: TakenBy
    before: int
    """Cards in the winner's deck before the pot joined it."""


class BrinkEvent(TypedDict):
    """After a take: a seat has come down to its last card, or has ended another's long lead."""

    type: Literal["brink"]
    kind: Literal["last-card", "lead"]
    seat: int


class SlapEvent(TypedDict):
    type: Literal["slap"]
    seat: int
    good: bool
    why: SlapReason
    cards: list[Card]
    paid: NotRequired[int]
    """After a false slap, the cards that it cost."""
    to: NotRequired[int | None]
    """The seat whose deck they went under, or null for the pot."""
    near: NotRequired[NearPattern]
    """After a false slap on the trail, why the pair in `cards` is no pattern."""


class RaceEvent(TypedDict):
    """How far behind a good slap the next one was."""

    type: Literal["race"]
    seat: int
    rival: int
    by_ms: int


class AnswerEvent(TypedDict):
    type: Literal["answer"]
    kind: QuestionKind
    choice: Choice
    right: bool


class CountEvent(TypedDict):
    """After a take in Learn: the numbers to count the won cards by, going on from `start`."""

    type: Literal["count"]
    start: int
    numbers: list[int]
    working: str | None


class OverEvent(TypedDict):
    type: Literal["over"]
    winner: int | None
    reason: Reason


GameEvent = (
    CommitEvent
    | RevealEvent
    | TieEvent
    | OutEvent
    | WarEvent
    | TakeEvent
    | BrinkEvent
    | SlapEvent
    | RaceEvent
    | AnswerEvent
    | CountEvent
    | OverEvent
)

Events = list[GameEvent]
