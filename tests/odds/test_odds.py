import statistics
from math import sqrt

import pytest

from tests.support.games import ENDLESS_HANDS
from war.engine import Rules
from war.engine.deal import deal_cards
from war.engine.hands import read_hands
from war.engine.start import deal_from_code, play_deal
from war.odds import simulate
from war.odds.exact import chance_of_ties, loop_length
from war.odds.games import deal_number


@pytest.mark.parametrize(
    ("options", "games", "battles", "wars"),
    [
        ({}, 30_000, (178.05, 132), (13.057, 9.8)),
        ({"pickup": "shuffled"}, 3000, (270.31, 222), (16.910, 13.6)),
        ({"short_hand": "forfeit"}, 30_000, (169.87, 126), (12.111, 9.2)),
        ({"war_cards": 1}, 20_000, (260.30, 190), (19.848, 14.9)),
        ({"deck": "half"}, 30_000, (61.93, 48), (2.898, 2.2)),
        ({"ties": "suits"}, 20_000, (337.77, 230), (0, 0)),
        ({"ante": 1, "war_cards": 1}, 10_000, (108.98, 84), (8.948, 7.6)),
        ({"players": 3}, 8000, (201.25, 137), (15.643, 10.2)),
        ({"players": 4}, 8000, (175.88, 134), (14.503, 10.1)),
    ],
    ids=str,
)
def test_means_are_within_four_standard_errors_of_an_independent_run(options, games, battles, wars):
    summary = simulate(games, Rules(**options), seed=1)
    for name, (mean, sd) in (("battles", battles), ("wars", wars)):
        assert abs(summary[name]["mean"] - mean) <= 4 * sd / sqrt(games)
    assert summary["at_limit"] == 0


def test_each_ace_is_worth_about_a_sixth_of_a_win():
    rows = simulate(40_000, seed=2)["by_aces"]
    for row, chance in zip(rows, (0.16, 0.32, 0.50, 0.68, 0.84), strict=True):
        error = sqrt(chance * (1 - chance) / row["games"])
        assert abs(row["wins"] / row["games"] - chance) < 4 * error + 0.005


def test_the_exact_odds_of_a_war_on_the_first_battle():
    odds = [round(1 / chance_of_ties(Rules(), ties), 1) for ties in (1, 2, 3)]
    assert odds == [17, 285.3, 4728.4]


@pytest.mark.parametrize(
    "options", [{"deck": "numbers"}, {"players": 4, "deck": "numbers"}], ids=str
)
def test_counted_first_wars_agree_with_the_exact_odds(options):
    games = 12_000
    for row in simulate(games, Rules(battle_limit=1, **options), seed=3)["first_battle"]:
        assert abs(row["games"] - games * row["exact"]) < 4 * sqrt(games * row["exact"])


def test_there_are_no_exact_odds_where_a_hand_could_run_out():
    assert chance_of_ties(Rules(players=4, deck="half"), 3) is None


def test_seat_order_favours_the_last_seat_and_often_never_ends():
    summary = simulate(1000, Rules(pickup="seat-order"), seed=4)
    assert 0.33 < summary["at_limit"] / 1000 < 0.47
    assert summary["wins"][1] > summary["wins"][0]
    assert simulate(100, Rules(pickup="seat-order", ties="suits"), seed=4)["at_limit"] > 90


def test_the_top_spade_never_loses_suits():
    for index in range(100):
        deal = deal_cards(deal_number(0, index), "full", 2)
        holder = 1 if "AS" in deal.hands[0] else 2
        assert play_deal(deal, Rules(ties="suits"))["winner"] == holder


def test_a_loop_is_found_only_where_there_is_one():
    assert loop_length(read_hands(ENDLESS_HANDS), Rules()) == 6
    assert loop_length(read_hands(["AS KH", "2S 3H"]), Rules()) is None


def test_the_figures_are_those_of_the_games_themselves():
    rules = Rules(deck="half")
    games = [play_deal(deal_cards(deal_number(7, n), "half", 2), rules) for n in range(200)]
    lengths = [game["battles"] for game in games]
    summary = simulate(200, rules, seed=7)
    spread = summary["battles"]
    assert spread["mean"] == pytest.approx(statistics.mean(lengths))
    assert spread["sd"] == pytest.approx(statistics.stdev(lengths))
    assert (spread["median"], spread["max"]) == (statistics.median(lengths), max(lengths))
    for row in spread["histogram"]:
        assert row["games"] == sum(row["from"] <= length <= row["to"] for length in lengths)
    assert summary["wins"][0] == sum(game["winner"] == 1 for game in games)
    for name, length in (("longest", max(lengths)), ("shortest", min(lengths))):
        _, deal = deal_from_code(summary["deals"][name]["deal"], rules)
        assert play_deal(deal, rules)["battles"] == length
