import json
from fractions import Fraction
from itertools import permutations
from math import sqrt

import pytest

from tests.support.games import SAMPLES
from war.engine import Rules
from war.engine.moves import advance
from war.engine.start import deal_from_code
from war.engine.state import new_game
from war.odds import simulate
from war.odds.exact import chance_of_ties

WORTH = {
    "sum": lambda one, other: one + other,
    "difference": lambda one, other: abs(one - other),
    "product": lambda one, other: one * other,
    "fraction": lambda one, other: Fraction(min(one, other), max(one, other)),
}


@pytest.mark.parametrize("score", WORTH)
@pytest.mark.parametrize(("ace", "value"), [("low", 1), ("high", 14)])
def test_the_chance_of_a_tie_is_that_of_every_way_to_lay_four_cards(score, ace, value):
    cards = [value, 2, 3, 4, 5] * 4
    worth = {pair: WORTH[score](*pair) for pair in permutations(cards, 2)}
    tied = [worth[laid[:2]] == worth[laid[2:]] for laid in permutations(cards, 4)]
    rules = Rules(deck="fives", score=score, ace=ace)
    assert chance_of_ties(rules, 1) == sum(tied) / len(tied)


@pytest.mark.parametrize(
    "options",
    [
        {"score": "difference", "deck": "fives", "ace": "low"},
        {"score": "fraction", "deck": "fives", "best": "lowest", "ante": 1},
        {"players": 3, "deck": "fives", "best": "lowest", "war_cards": 1},
    ],
    ids=str,
)
def test_counted_first_wars_agree_with_every_exact_figure_given(options):
    games = 8000
    rows = simulate(games, Rules(battle_limit=1, **options), seed=3)["first_battle"]
    for row in rows if "players" in options else rows[:2]:
        assert abs(row["games"] - games * row["exact"]) < 4 * sqrt(games * row["exact"])


@pytest.mark.parametrize(
    ("options", "ties", "chance"),
    [
        ({"players": 3}, 1, None),
        ({}, 3, None),
        ({"deck": "fives", "players": 4, "ties": "suits"}, 2, None),
        ({"players": 4, "ties": "suits"}, 1, 0),
    ],
)
def test_there_is_no_figure_for_two_cards_that_has_not_been_worked_out(options, ties, chance):
    assert chance_of_ties(Rules(score="sum", **options), ties) == chance


def test_a_maths_deal_that_is_said_to_loop_comes_back_to_the_same_numbers():
    rules = Rules(deck="fives", score="difference", pickup="seat-order", battle_limit=500)
    endless = simulate(30, rules, seed=1)["deals"]["endless"]
    game = new_game("loop", rules, deal_from_code(endless["deal"], rules)[1])
    positions = []
    while not game.outcome:
        advance(game, [])
        if game.taken:
            positions.append([[card[:-1] for card in each.deck] for each in game.players])
    assert positions[-1] == positions[-1 - endless["repeats_every"]]


@pytest.mark.parametrize("kept", json.loads((SAMPLES / "seeds-v1.json").read_text("utf-8")))
def test_a_released_seed_gives_the_same_figures(kept):
    rules = Rules(**kept["rules"])
    assert simulate(kept["games"], rules, seed=kept["seed"]) == kept | {"rules": rules.options}
