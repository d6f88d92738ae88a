"""What everyone at the table can see. Rooms send it and browsers store it: remove no field."""

from typing import Literal, TypedDict

from war.engine.contract.commands import Timed
from war.engine.contract.terms import (
    Card,
    Choice,
    Phase,
    PlayView,
    QuestionKind,
    Reason,
    ResultCause,
    TakenBy,
    ValuedCard,
)
from war.engine.rules import Options


class SeatView(TypedDict):
    seat: int
    name: str
    """Empty when the screen should choose one."""
    computer: bool
    count: int
    """Cards in the deck."""
    laid: int
    """Cards in the pot, face up or down."""
    plays: list[PlayView]
    """One for each flip of this battle, or of the one just won."""
    fighting: bool
    committed: bool
    shut_out: bool
    out: bool
    can_flip: bool
    can_slap: bool
    biggest_pot: int
    """The most cards that this seat has taken in one battle."""
    deepest_war: int
    """Of the settled battles that this seat fought in: 1 for a war, 2 for a double war."""


class TakeView(TypedDict):
    seat: int
    cards: int
    by: TakenBy


class Question(TypedDict):
    kind: QuestionKind
    cards: list[ValuedCard]
    """For "total", the cards of the seat that is asked. For "more", the higher and the lower."""
    choices: list[Choice]
    """None for "total", which takes any number."""


class Compared(TypedDict):
    seat: int
    shown: str
    """As in "7", "42" or "3/9"."""


class Comparison(TypedDict):
    """The best play of the latest flip, and the one wrongly chosen or else the next best."""

    sides: list[Compared]
    """The two, in seat order."""
    sign: Literal["<", "=", ">"]
    working: str
    """As in "4 < 7"."""
    winner: int | None
    """Null for a war. With a sign of "=", it has won by suit."""


class MissView(TypedDict):
    question: QuestionKind
    fact: str
    """As in "7 > 4" or "6 × 7 = 42"."""
    times: int


class Lesson(TypedDict):
    stars: int
    """One for each question answered, at whichever try."""
    right_first_time: int
    misses: list[MissView]
    """Most frequent first."""
    tried: list[Choice]
    """Wrong answers to this question, the latest last."""
    comparison: Comparison | None
    """Once the child has said who wins, rightly or not."""


class BigWarView(TypedDict):
    battle: int
    cards: int
    depth: int
    seat: int | None


class Result(TypedDict):
    winner: int | None
    reason: Reason
    cause: ResultCause | None
    """What the reason leaves out."""
    most: list[int]
    """For each seat, the most cards that it held between battles."""
    comeback_from: int | None
    """The fewest that the winner held, if that is fewer than they were dealt."""
    history: list[list[int]]
    """At most 200 rows of [battle, count of seat 1, count of seat 2, ...]."""
    biggest_war: BigWarView | None
    misses: list[MissView]
    """The questions that Learn's child missed, most frequent first."""


class View(TypedDict):
    id: str
    step: int
    rules: Options
    preset: str | None
    """A room's server may name one that the page does not know."""
    learn: bool
    fresh: bool
    """Shuffled for this game, and not dealt from a code or typed hands."""
    phase: Phase
    battles: int
    wars: int
    war: int
    """1 while a war waits to be fought, 2 for a double war, and so on. Otherwise 0."""
    pot: int
    """Cards on the table, the spare ones included."""
    spare: int
    seats: list[SeatView]
    latest: list[Card]
    """The face-up cards of the latest flip, in seat order."""
    taken: TakeView | None
    """Who won the battle that the seats' `plays` show."""
    trail: list[list[Card]] | None
    """Slap War: the previous flip, and this one."""
    question: Question | None
    values: dict[Card, int]
    """Learn: the number on each face-up card."""
    lesson: Lesson | None
    in_progress: bool
    """Begun and not over, so that a new deal would lose something."""
    live: bool
    """Time matters now, so that a break needs a deliberate resume."""
    flips_by_itself: bool
    only_computers: bool
    can_finish: bool
    timers: list[Timed]
    """Soonest first."""
    result: Result | None
