"""The small types that views, events and commands share."""

from typing import Literal, TypedDict

Card = str
"""Rank, then suit: "10H"."""

Phase = Literal["commit", "slap", "bigger", "more", "over"]
"""`slap` waits for a slap or for its window to close. `bigger` and `more` are Learn's questions."""

QuestionKind = Literal["bigger", "more"]

Choice = int | Literal["same"]
"""For "bigger", a seat or "same". For "more", a number."""

TakenBy = Literal["highest", "last-standing", "slap", "others-missed"]

Reason = Literal["all-cards", "most-cards", "exhausted", "battle-limit"]

ResultCause = Literal["forfeit", "no-card", "level"]
"""The last losers had too few cards for a war, or none. Or the lead was shared at the limit."""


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
