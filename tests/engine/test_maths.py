"""Maths War. tests/vectors/maths.jsonl has whole games, which test_battles.py plays."""

from fractions import Fraction
from itertools import combinations

import pytest

from tests.support.games import Played, refused
from war.engine import Rules
from war.engine.cards import DECKS, value_of
from war.engine.deal import write_code
from war.engine.start import deal_from_code

EXACTLY = {
    "sum": lambda low, high: low + high,
    "difference": lambda low, high: high - low,
    "product": lambda low, high: low * high,
    "fraction": Fraction,
}


@pytest.mark.parametrize(
    ("score", "hand", "value", "working"),
    [
        ("sum", "8 3", 11, "8 + 3 = 11"),
        ("sum", "6", 12, "6 + 6 = 12"),
        ("difference", "3 8", 5, "8 − 3 = 5"),
        ("product", "K A", 182, "13 × 14 = 182"),
        ("fraction", "8 3", "3/8", "3/8"),
        ("fraction", "9 3", "1/3", "3/9 = 1/3"),
        ("fraction", "5", 1, "5/5 = 1"),
    ],
)
def test_the_view_and_the_reveal_give_each_value_and_its_working(score, hand, value, working):
    table = Played(hand, "2 4 7", score=score).flip()
    [play] = table.view["seats"][0]["plays"]
    assert (play["value"], play["working"]) == (value, working)
    assert table.event("reveal")["plays"][0] == play | {"seat": 1}
    assert table.view["latest"] == [*play["cards"], "2S", "4S"]


@pytest.mark.parametrize("ace", ["high", "low"])
@pytest.mark.parametrize(("best", "sign"), [("highest", 1), ("lowest", -1)])
@pytest.mark.parametrize("score", EXACTLY)
def test_every_pair_is_ranked_as_exact_arithmetic_ranks_it(score, best, sign, ace):
    strength = Rules(score=score, best=best, ace=ace).play_strengths
    ranked = {
        (strength[pair], sign * EXACTLY[score](*sorted(value_of(c, ace) for c in pair)))
        for pair in combinations(DECKS["half"], 2)
    }
    strengths, exact = zip(*sorted(ranked), strict=True)
    assert (len(set(strengths)), list(exact)) == (len(ranked), sorted(set(exact)))


@pytest.mark.parametrize(
    ("card", "good"), [("6S", True), ("5S", True), ("9S", False), ("AS", False)]
)
def test_in_speed_a_slap_on_either_card_of_the_best_pair_is_good(card, good):
    table = Played("9 A 2", "6 5 3", score="sum", ace="low", slap="speed").flip().slap(1, card)
    assert (table.event("slap")["good"], table.event("take")["seat"]) == (good, 1 if good else 2)


def test_speed_leaves_the_sums_to_the_players_until_one_has_slapped():
    table = Played("9 2 2", "6 4 3", score="product", slap="speed").flip()
    assert [play["working"] for play in table.event("reveal")["plays"]] == ["9 × 2", "6 × 4"]
    assert table.slap(1, "4S").view["seats"][1]["plays"][0]["working"] == "6 × 4 = 24"


def test_the_computer_takes_three_times_as_long_to_slap_a_sum():
    one, two = (
        Played("9 2", "3 4", computers=[2], slap="speed", score=score).flip().view["timers"][0]
        for score in ("rank", "sum")
    )
    assert two["after"] == pytest.approx(3 * one["after"], abs=2)


def test_slap_war_with_two_cards_is_refused_by_name():
    with refused("slap-needs-rank", "score must be rank, not sum"):
        Rules().with_preset("addition").with_preset("slap")


@pytest.mark.parametrize(("deck", "top"), [("tens", 10), ("fives", 5)])
def test_a_small_deck_runs_from_the_ace_and_has_codes_of_its_own(deck, top):
    rules, deal = deal_from_code(f"{write_code(10**17, deck)} and more words", Rules())
    values = sorted(value_of(card, "low") for card in deal.cards)
    assert (rules.deck, values) == (deck, sorted([*range(1, top + 1)] * 4))
