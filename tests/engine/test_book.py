"""The book favours nobody, and a game from it is shuffled afresh beyond the cards laid."""

import json
from collections import Counter
from math import sqrt

import pytest

from tests.support.games import Played, assert_typed
from war.engine import Rules, book, save
from war.engine.ahead import ahead
from war.engine.cards import DECKS
from war.engine.commands import handle
from war.engine.contract.ahead import Opening
from war.engine.deal import deal_cards, hashed
from war.engine.moves import apply
from war.engine.start import play_deal
from war.engine.state import new_game

DEALS = list(book.deals())


def flips(count):
    return [{"type": "flip-all", "game": "g", "step": step} for step in range(count)]


def events_of(deal, count):
    game, events = new_game("g", Rules(), deal), []
    for move in flips(count):
        game, more = apply(game, move)
        events += more
    return events


def assert_uniform(counts, cells, freedom):
    """Chi-square, within four standard deviations."""
    expected = counts.total() / len(cells)
    assert set(counts) <= set(cells)
    statistic = sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    assert abs(statistic - freedom) < 4 * sqrt(2 * freedom)


def test_each_seat_gets_every_hand_and_wins_as_often():
    assert len(set(DEALS)) == 256
    assert {deal.hands[0] for deal in DEALS} == {deal.hands[1] for deal in DEALS}
    winners = Counter(play_deal(deal, Rules())["winner"] for deal in DEALS)
    assert winners[1] == winners[2] == 128


def test_after_each_flip_of_the_book_the_seats_hold_the_same_counts():
    openings = [book.opening(deal) for deal in DEALS]
    assert_typed(openings[0], Opening)
    for flip in range(1, book.FLIPS + 1):
        seats = zip(*(opening["flips"][flip]["seats"] for opening in openings), strict=True)
        one, two = (Counter(seat.get("count") for seat in each) for each in seats)
        assert one == two


def test_the_books_own_cards_are_as_from_a_fair_shuffle():
    dealt = Counter((card, at // 13) for deal in DEALS[::2] for at, card in enumerate(deal.cards))
    assert_uniform(dealt, [(card, part) for card in DECKS["full"] for part in range(4)], 51 * 3)


@pytest.mark.parametrize("count", [0, 1, 12])
def test_the_cards_laid_stay_and_any_other_is_as_likely_in_any_place(count):
    deal = next(each for each in DEALS if "war" in [e["type"] for e in events_of(each, 11)])
    events = events_of(deal, count)
    laid = count + 3 * sum(event["type"] == "war" for event in events[:-1])
    rest = [card for hand in deal.hands for card in hand[laid:]]
    places = Counter()
    for trial in range(2000):
        hands = book.with_the_rest_shuffled(deal, events, hashed(f"trial {trial}")).hands
        assert [hand[:laid] for hand in hands] == [hand[:laid] for hand in deal.hands]
        places.update(enumerate(card for hand in hands for card in hand[laid:]))
    cells = [(place, card) for place in range(len(rest)) for card in rest]
    assert_uniform(places, cells, len(rest) * (len(rest) - 1))


def test_python_takes_over_every_opening_at_any_flip():
    for number, deal in enumerate(DEALS):
        count = number % (book.FLIPS + 1)
        request = {
            "op": "take-over",
            "moves": flips(count),
            "entropy": f"{hashed(str(number)):0128x}",
        }
        reply = json.loads(
            handle(json.dumps(request | {"opening": {"id": "g", "hands": deal.text}}))
        )
        taken_over = save.load(reply["save"]).deal
        assert events_of(taken_over, count) == events_of(deal, count)
        assert reply["view"]["step"] == count
        assert taken_over != deal or count > 12


def test_an_opening_whose_won_cards_have_come_round_is_kept_whole():
    deal = deal_cards(1, "full", 2)
    assert book.with_the_rest_shuffled(deal, events_of(deal, 30), 12345) == deal


@pytest.mark.parametrize("game", [{"slap": "speed"}, {"slap": "patterns"}, {"learn": True}])
def test_there_are_no_answers_where_people_decide(game):
    assert ahead(Played("K 2", "3 4", **game).game) is None
