"""The small types that views, events and commands share."""

from typing import Literal, NotRequired, TypedDict

Card = str
"""Rank, then suit: "10H"."""

Phase = Literal["commit", "slap", "total", "bigger", "more", "collect", "over"]
"""`slap` waits for a slap or for its window to close. The next four wait for Learn's child."""

QuestionKind = Literal["total", "bigger", "more"]

Choice = int | Literal["same"]
"""For "bigger", a seat or "same". For the others, a number."""

TakenBy = Literal["highest", "last-standing", "slap", "others-missed"]

Reason = Literal["all-cards", "most-cards", "exhausted", "battle-limit"]

ResultCause = Literal["forfeit", "no-card", "level"]
"""The last losers had too few cards for a war, or none. Or the lead was shared at the limit."""


class PlayView(TypedDict):
    """Only Maths War has the fields after `card`."""

    down: int
    card: Card
    """The last one laid."""
    cards: NotRequired[list[Card]]
    """Face up, in the order laid. A last card lies alone."""
    numbers: NotRequired[list[int]]
    """The two numbers of the working."""
    value: NotRequired[int | str | None]
    """42, or "1/3". Null while it is to be worked out: in Learn, or for a slap."""
    working: NotRequired[str]
    """As in "6 × 7 = 42" or "3/9 = 1/3". With no value, only "6 × 7"."""


class ValuedCard(TypedDict):
    seat: int
    card: Card
    value: int


class DealName(TypedDict, total=False):
    """A deal code, or typed hands joined by "|". With neither, the deal is random."""

    deal: str
    hands: str


class Replays(TypedDict):
    same: DealName
    swapped: DealName
