"""Answers in advance, which a page plays back until Python has started. They hold hidden cards."""

from typing import NotRequired, TypedDict

from war.engine.contract.events import Events
from war.engine.contract.terms import Replays

Fields = dict[str, object]
"""Some of a record's fields, to be written over it."""


class WaitTimer(TypedDict):
    after: int
    command: Fields
    """It lacks its stamp."""


class Wait(TypedDict):
    """The table while a flip still waits for somebody."""

    seats: list[Fields]
    timers: dict[str, list[WaitTimer]]
    """By the computer's level."""


Waits = dict[str, Wait]
"""By the seats that have committed, as in "" or "13". With any others the cards open."""


class NextFlip(TypedDict):
    """How the cards open, and what that changes in the view and in each of its seats."""

    events: Events
    view: Fields
    seats: list[Fields]
    waits: int
    """Which of the `waits` hold from then on."""
    replays: NotRequired[Replays]


class Ahead(TypedDict):
    flips: list[NextFlip]
    """The first stands for the table as it is, and changes nothing."""
    waits: list[Waits]


class Opening(TypedDict):
    """One page of the book: a deal of Classic for two, and its first flips."""

    hands: str
    flips: list[NextFlip]
    waits: dict[str, list[Waits]]
    """By who sits where, as in "person,computer"."""
