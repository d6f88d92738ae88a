"""Hands as people type them."""

import re
from collections.abc import Sequence

from war.engine.cards import RANKS, SUITS
from war.engine.contract.terms import Card
from war.engine.deal import Deal
from war.engine.errors import WarError, excerpt, quoted

MAX_HAND_LENGTH = 1_000

_SYMBOLS = str.maketrans("♠♤♥♡❤♦♢♣♧", "SSHHHDDCC")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060]")
_SEPARATORS = re.compile(r"[\s,;]+")
_CARD = re.compile(r"(10|[2-9TJQKA])([SHDC]?)")


def read_hands(hands: Sequence[str], spare: str = "") -> Deal:
    """Read one text for each seat. A rank with no suit gets an unused one: S, H, D, then C."""
    piles = [_read_pile(text, seat) for seat, text in enumerate(hands, 1)]
    piles.append(_read_pile(spare))
    used = {rank + suit for pile in piles for rank, suit in pile if suit}

    def with_suit(rank: str, suit: str) -> Card:
        if suit:
            return rank + suit
        card = next((rank + free for free in SUITS if rank + free not in used), None)
        if card is None:
            message = f"There is a fifth {rank}, and a deck has only four."
            raise WarError("bad-hand", message, cause="fifth", rank=rank)
        used.add(card)
        return card

    *dealt, left_over = (tuple(with_suit(*card) for card in pile) for pile in piles)
    return Deal(tuple(dealt), left_over)


def _read_pile(text: str, seat: int = 0) -> list[tuple[str, str]]:
    name = f"Hand {seat}" if seat else "The spare"
    if len(text) > MAX_HAND_LENGTH:
        message = f"{name} is longer than the limit of {MAX_HAND_LENGTH:,} characters."
        raise WarError("too-large", message, cause="hand", seat=seat, limit=MAX_HAND_LENGTH)
    cards = []
    for word in filter(None, _SEPARATORS.split(_INVISIBLE.sub("", text))):
        match = _CARD.fullmatch(word.translate(_SYMBOLS).upper())
        if not match:
            ranks, suits = " ".join(RANKS), " ".join(SUITS)
            raise WarError(
                "bad-hand",
                f"{name} holds {quoted(word)}, which is not a card. Write a rank "
                f"({ranks}) and then, if you like, a suit ({suits}).",
                cause="not-a-card",
                seat=seat,
                text=excerpt(word),
                ranks=ranks,
                suits=suits,
            )
        cards.append(("10" if match[1] == "T" else match[1], match[2]))
    return cards
