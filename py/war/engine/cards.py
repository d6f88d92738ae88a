"""Cards, decks and which card beats which. A card is its text: rank, then suit, as in "10H"."""

from war.engine.contract.terms import Card

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("S", "H", "D", "C")  # Highest first, for when suits break ties.

# Deal codes number the orders of these lists, so they can never change.
DECKS: dict[str, tuple[Card, ...]] = {
    "full": tuple(rank + suit for suit in SUITS for rank in RANKS),
    "half": tuple(rank + suit for suit in SUITS[:2] for rank in RANKS),
    "numbers": tuple(rank + suit for suit in SUITS for rank in RANKS[:9]),
    "tens": tuple(rank + suit for suit in SUITS for rank in ("A", *RANKS[:9])),
    "fives": tuple(rank + suit for suit in SUITS for rank in ("A", *RANKS[:4])),
}
ALL_CARDS = frozenset(DECKS["full"])


def rank_of(card: Card) -> str:
    return card[:-1]


def value_of(card: Card, ace: str) -> int:
    """From 2 to 13 for a king. An ace is 14, or 1 when it is low."""
    rank = rank_of(card)
    return 1 if rank == "A" and ace == "low" else RANKS.index(rank) + 2


def _strength(card: Card, ace: str, ties: str) -> int:
    suit_penalty = SUITS.index(card[-1]) if ties == "suits" else 0
    return value_of(card, ace) * len(SUITS) - suit_penalty


# Keyed by the `ace` and `ties` options. A higher card is stronger, and equal strengths tie.
STRENGTHS = {
    (ace, ties): {card: _strength(card, ace, ties) for card in DECKS["full"]}
    for ace in ("high", "low")
    for ties in ("war", "suits")
}
