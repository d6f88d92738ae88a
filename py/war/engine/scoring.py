"""What a play is worth: one card by its rank, or in Maths War two by their sum and so on."""

from collections.abc import Callable
from functools import cache
from math import gcd, lcm
from typing import NamedTuple

from war.engine.cards import STRENGTHS, value_of
from war.engine.contract.terms import Card

# Every fraction of two cards is a whole number of these parts, so they compare exactly.
_PARTS = lcm(*range(1, 15))
_ABOVE_ANY_CARD = 100


class Score(NamedTuple):
    written: str
    order: Callable[[list[int]], list[int]]  # From the numbers as laid to the numbers as written.
    worth: Callable[[int, int], int]


SCORES = {
    "rank": Score("{}", list, max),
    "sum": Score("{} + {}", list, lambda one, other: one + other),
    "difference": Score(
        "{} − {}", lambda numbers: sorted(numbers, reverse=True), lambda more, less: more - less
    ),
    "product": Score("{} × {}", list, lambda one, other: one * other),
    "fraction": Score("{}/{}", sorted, lambda part, whole: part * _PARTS // whole),
}


class Scoring(NamedTuple):
    """The options that decide which play wins."""

    score: str
    best: str
    ace: str
    ties: str

    @property
    def face_up(self) -> int:
        return 1 if self.score == "rank" else 2

    def numbers(self, cards: tuple[Card, ...]) -> list[int]:
        """As they are written. A last card on its own counts twice."""
        laid = (cards[0], cards[-1])[: self.face_up]
        return SCORES[self.score].order([value_of(card, self.ace) for card in laid])

    def worth(self, cards: tuple[Card, ...]) -> int:
        numbers = self.numbers(cards)
        return SCORES[self.score].worth(numbers[0], numbers[-1])

    def written(self, cards: tuple[Card, ...]) -> str:
        """Such as "6 × 7" or "3/9"."""
        return SCORES[self.score].written.format(*self.numbers(cards))

    def value(self, cards: tuple[Card, ...]) -> int | str:
        """A whole number, or a fraction in its lowest terms."""
        if self.score != "fraction":
            return self.worth(cards)
        part, whole = self.numbers(cards)
        shared = gcd(part, whole)
        return 1 if part == whole else f"{part // shared}/{whole // shared}"

    def working(self, cards: tuple[Card, ...]) -> str:
        """Such as "6 × 7 = 42", "3/9 = 1/3" or "3/4"."""
        written, value = self.written(cards), str(self.value(cards))
        return written if written == value else f"{written} = {value}"


class Strengths(dict[tuple[Card, ...], int]):
    """By a play's face-up cards, filled in as they are met. The stronger wins, and equals tie."""

    def __init__(self, scoring: Scoring) -> None:
        self.scoring = scoring

    def __missing__(self, cards: tuple[Card, ...]) -> int:
        _, best, ace, ties = self.scoring
        worth = self.scoring.worth(cards) * (1 if best == "highest" else -1)
        tie_break = max(STRENGTHS[ace, ties][card] for card in cards) if ties == "suits" else 0
        return self.setdefault(cards, worth * _ABOVE_ANY_CARD + tie_break)


strengths_under = cache(Strengths)
