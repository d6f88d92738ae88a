"""Deals. A deal is a number that names one order of the deck, and its text is the deal code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from math import factorial
from typing import TypeVar

from war.engine.cards import ALL_CARDS, DECKS
from war.engine.contract.terms import Card, DealName, Replays
from war.engine.errors import WarError, excerpt, quoted
from war.engine.rules import OPTIONS

Item = TypeVar("Item")

CODE_VERSION = "1"
MAX_CODE_LENGTH = 200
_DECK_LETTERS = {"full": "F", "half": "H", "numbers": "N", "tens": "T", "fives": "V"}
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which has no look-alikes.
_LOOK_ALIKES = str.maketrans("OIL", "011", "-")
_CHECK_LENGTH = 3
_as_bytes = cache(b"%d".__mod__)


@dataclass(frozen=True)
class Deal:
    """The starting hands, top card first, and the cards left over."""

    hands: tuple[tuple[Card, ...], ...]
    spare: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        if len(self.hands) not in OPTIONS["players"]:
            count = len(self.hands)
            message = f"A game needs 2 to 4 hands, not {count}."
            raise WarError("bad-hand", message, cause="count", hands=count)
        for seat, hand in enumerate(self.hands, 1):
            if not hand:
                raise WarError("bad-hand", f"Hand {seat} is empty.", cause="empty", seat=seat)
        seen: set[Card] = set()
        for card in self.cards:
            if card not in ALL_CARDS:
                raise WarError("bad-hand", f"{quoted(card)} is not a card.")
            if card in seen:
                message = f"{card} appears twice, and a deck has only one."
                raise WarError("bad-hand", message, cause="twice", card=card)
            seen.add(card)

    @property
    def cards(self) -> list[Card]:
        return [card for pile in (*self.hands, self.spare) for card in pile]

    @property
    def text(self) -> str:
        return hands_text(self.hands)

    def swapped(self) -> "Deal":
        """Each seat gets the hand of the seat after it."""
        return Deal((*self.hands[1:], self.hands[0]), self.spare)


def hands_text(hands: Sequence[Sequence[Card]]) -> str:
    """As the `hands` URL parameter writes them."""
    return "|".join(map(",".join, hands))


def permuted(items: Sequence[Item], number: int) -> list[Item]:
    """Fisher-Yates, with `number` as its dice. Each number below n! gives a different order.

    A larger number counts by its remainder, so 512 random bits are uniform to one part in 2^286.
    """
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        number, pick = divmod(number, last + 1)
        order[last], order[pick] = order[pick], order[last]
    return order


def deal_cards(number: int, deck: str, players: int) -> Deal:
    """Deal one at a time from seat 1, evenly."""
    order = permuted(DECKS[deck], number)
    dealt = len(order) - len(order) % players
    hands = tuple(tuple(order[seat:dealt:players]) for seat in range(players))
    return Deal(hands, tuple(order[dealt:]))


def hashed(text: str) -> int:
    """512 bits that look random and are the same on every Python."""
    return int.from_bytes(blake2b(text.encode()).digest())


def pot_shuffler(deal_text: str) -> Callable[[Sequence[Item], int], Sequence[Item]]:
    """The `shuffled` pickup, from a pot in seat order and the battle's number.

    It is `permuted(pot, hashed(f"{deal_text}#{battle}"))`, and saves and links rely on that order.
    Simulation spends most of its time here, so the deal is hashed once and two cards take one bit.
    """
    after_deal = blake2b(f"{deal_text}#".encode()).copy

    def shuffled(pot: Sequence[Item], battle: int) -> Sequence[Item]:
        dice = after_deal()
        dice.update(_as_bytes(battle))
        if len(pot) == 2:
            return pot if dice.digest()[-1] & 1 else pot[::-1]
        return permuted(pot, int.from_bytes(dice.digest()) % factorial(len(pot)))

    return shuffled


def write_code(number: int, deck: str) -> str:
    body = CODE_VERSION + _DECK_LETTERS[deck] + _base32(number % _orders(deck), _width(deck))
    return body + _base32(hashed(body), _CHECK_LENGTH)


def read_code(code: str) -> tuple[int, str]:
    """The deal's number and its deck."""
    if len(code) > MAX_CODE_LENGTH:
        message = f"The deal code is longer than the limit of {MAX_CODE_LENGTH} characters."
        raise WarError("too-large", message, cause="deal", limit=MAX_CODE_LENGTH)
    text = "".join(code.split()).upper().translate(_LOOK_ALIKES)
    deck = next((name for name, letter in _DECK_LETTERS.items() if letter == text[1:2]), None)
    if deck and all(digit in _DIGITS for digit in text):
        if text[0] in _DIGITS[int(CODE_VERSION) + 1 : 10]:
            raise WarError("newer-deal", "This deal code is from a newer version of War.")
        number = 0
        for digit in text[2:-_CHECK_LENGTH]:
            number = number * 32 + _DIGITS.index(digit)
        if write_code(number, deck) == text:
            return number, deck
    message = f"{quoted(code)} is not a deal code. Is it mistyped or cut short?"
    raise WarError("bad-deal", message, cause="mistyped", text=excerpt(code))


def code_of(deal: Deal, deck: str) -> str | None:
    """The code that deals these hands, or None if they are not an even deal of the whole deck."""
    order = [card for turn in zip(*deal.hands, strict=False) for card in turn] + list(deal.spare)
    if sorted(order) != sorted(DECKS[deck]):
        return None
    working, number, weight = list(DECKS[deck]), 0, 1
    for last in range(len(order) - 1, 0, -1):
        pick = working.index(order[last])
        working[pick] = working[last]
        number += pick * weight
        weight *= last + 1
    return write_code(number, deck) if deal_cards(number, deck, len(deal.hands)) == deal else None


def replays(deal: Deal, deck: str) -> Replays:
    def name_of(hands: Deal) -> DealName:
        code = code_of(hands, deck)
        return {"deal": code} if code else {"hands": hands.text}

    return {"same": name_of(deal), "swapped": name_of(deal.swapped())}


def _orders(deck: str) -> int:
    return factorial(len(DECKS[deck]))


def _width(deck: str) -> int:
    return -(-_orders(deck).bit_length() // 5)


def _base32(number: int, width: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(width)))
