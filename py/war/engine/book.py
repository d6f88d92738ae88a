"""The book of openings that a first game starts from, and how such a game becomes its own."""

from collections.abc import Iterator
from itertools import islice

from war.engine.ahead import ahead
from war.engine.contract.ahead import Opening
from war.engine.contract.events import Events
from war.engine.deal import Deal, deal_cards, hashed, permuted
from war.engine.rules import Rules
from war.engine.state import Sitter, new_game

DEALS = 128  # Each is two files, and some hosts allow a site no more than 1,000.
FLIPS = 20  # Forty seconds of play. Python takes under thirty to come at 1.6 Mbit/s.
SEATINGS = ("person,computer", "computer,person", "person,person")


def deals() -> Iterator[Deal]:
    """Each comes again with the hands swapped, so that neither seat is favoured."""
    for number in range(DEALS):
        deal = deal_cards(hashed(f"book {number}"), Rules.deck, Rules.players)
        yield from (deal, deal.swapped())


def opening(deal: Deal) -> Opening:
    page: Opening = {"hands": deal.text, "flips": [], "waits": {}}
    for seating in SEATINGS:
        seats = [Sitter(computer=kind == "computer") for kind in seating.split(",")]
        answers = ahead(new_game("book", Rules(), deal, seats), FLIPS)
        assert answers and page["flips"] in ([], answers["flips"]), (
            "The seatings share their flips."
        )
        page["flips"], page["waits"][seating] = answers["flips"], answers["waits"]
    return page


def with_the_rest_shuffled(deal: Deal, events: Events, entropy: int) -> Deal:
    """The cards that these events laid stay where they were dealt. No other does."""
    plays = [play for event in events if event["type"] == "reveal" for play in event["plays"]]
    laid = [
        sum(play["down"] + 1 for play in plays if play["seat"] == seat)
        for seat in range(1, len(deal.hands) + 1)
    ]
    hands = list(zip(deal.hands, laid, strict=True))
    rest = iter(permuted([card for hand, count in hands for card in hand[count:]], entropy))
    return Deal(tuple((*hand[:count], *islice(rest, len(hand[count:]))) for hand, count in hands))
