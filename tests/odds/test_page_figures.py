"""What the Odds page is given to draw."""

import csv
from fractions import Fraction
from statistics import mean

import pytest

from tests.support.games import assert_typed
from tests.support.odds import ask
from war.engine import Rules
from war.engine.deal import deal_cards
from war.engine.rules import OPTIONS, PRESETS
from war.engine.start import deal_from_code, play_deal
from war.odds import simulate
from war.odds.contract import DealsReply, RowsReply
from war.odds.exact import chance_of_ties, loop_length
from war.odds.games import deal_number
from war.odds.settling import working
from war.odds.shares import share


def rows(games, rules, seed=1):
    return list(csv.DictReader(ask("rows", games, rules=rules, seed=seed)["csv"].splitlines()))


def test_batches_of_any_size_add_up_to_the_same_figures():
    reply = ask("deals", 1, 40, 64, 195, rule_sets=[{}], seed=9)
    assert_typed(reply, DealsReply)
    at_once = ask("deals", 300, rule_sets=[{}], seed=9)
    assert reply | {"totals": None} == at_once | {"totals": None}
    assert reply["runs"][0].items() >= simulate(300, seed=9).items()


@pytest.mark.parametrize(
    ("part", "whole", "interval"),
    [(0, 10, [0, 0.2775]), (5, 10, [0.2366, 0.7634]), (81, 263, [0.2553, 0.3662])],
)
def test_a_share_has_wilsons_interval(part, whole, interval):
    assert share(part, whole)["ci95"] == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("rule_sets", "games", "longer"),
    [
        ([{}, {"deck": "half"}], 200, 0),
        ([{"deck": "half"}, {}], 200, 1),
        ([{}, {}], 200, None),
        ([{}, {"deck": "half"}], 1, None),
        ([{}], 200, None),
    ],
)
def test_one_run_is_called_longer_only_when_the_intervals_stand_apart(rule_sets, games, longer):
    assert ask("deals", games, rule_sets=rule_sets)["longer"] == longer


def test_compared_runs_have_the_same_columns_each_with_its_own_games():
    rule_sets = [{"deck": "half"}, {"ties": "suits"}]
    runs = ask("deals", 300, rule_sets=rule_sets)["runs"]
    columns = [run["lengths"]["columns"] for run in runs]
    assert len({str([(each["from"], each["to"]) for each in run]) for run in columns}) == 1
    for rules, run in zip(rule_sets, columns, strict=True):
        lengths = [int(row["battles"]) for row in rows(300, rules)]
        for column in run:
            assert column["share"] == mean(column["from"] <= n <= column["to"] for n in lengths)


def test_a_game_is_still_going_until_it_ends_and_at_the_limit_if_that_stopped_it():
    rules = {"deck": "fives", "battle_limit": 25}
    games = rows(400, rules)
    assert {row["reason"] for row in games if row["battles"] == "25"} > {"battle-limit"}
    points = ask("deals", 400, rule_sets=[rules])["runs"][0]["still_going"]
    assert [point["battles"] for point in points] == list(range(1, 26))
    for point in points:
        going = [
            int(row["battles"]) > point["battles"] or "limit" in row["reason"] for row in games
        ]
        assert point["share"] == mean(going)


@pytest.mark.parametrize(
    ("rules", "games", "effect"),
    [
        ({}, 2000, "only-help"),
        ({}, 5, None),
        ({"ties": "suits", "deck": "half"}, 2000, "decide"),
        ({"ties": "suits", "deck": "half"}, 60, "help"),
        ({"best": "lowest", "deck": "fives"}, 2000, "hurt"),
        ({"deck": "numbers"}, 100, None),
    ],
    ids=str,
)
def test_what_aces_do_is_said_only_when_the_deals_show_it(rules, games, effect):
    assert ask("deals", games, rule_sets=[rules])["runs"][0]["aces_effect"] == effect


@pytest.mark.parametrize(
    ("rules", "misleads"),
    [({}, False), ({"battle_limit": 700}, False), ({"pickup": "seat-order"}, True)],
    ids=str,
)
def test_the_mean_misleads_when_it_owes_much_to_stopped_games(rules, misleads):
    [run] = ask("deals", 300, rule_sets=[rules])["runs"]
    assert (run["at_limit"] > 0, run["mean_misleads"]) == (bool(rules), misleads)


def test_a_loop_is_sought_past_a_first_stopped_game_that_shows_none():
    [run] = ask("deals", 100, rule_sets=[{"pickup": "seat-order"}], seed=7)["runs"]
    assert run["deals"]["endless"]["repeats_every"] is None
    rules = Rules(pickup="seat-order")
    deal = deal_from_code(run["loop"]["deal"], rules)[1]
    assert run["loop"]["repeats_every"] == loop_length(deal, rules) > 0


@pytest.mark.parametrize("rules", [{}, PRESETS["quick"]], ids=str)
def test_games_that_end_or_are_only_cut_short_prove_no_loop(rules):
    assert ask("deals", 200, rule_sets=[rules])["runs"][0]["loop"] is None


def test_the_share_of_wars_is_that_of_the_deals_so_far():
    tied = [row["first_battle_ties"] != "0" for row in rows(1234, {"deck": "fives"})]
    settling = ask("deals", 1000, 234, rule_sets=[{"deck": "fives"}])["settling"]
    assert [point["deals"] for point in settling["so_far"][-5:]] == [990, 1000, 1100, 1200, 1234]
    for point in settling["so_far"]:
        assert (
            point["ties"] == sum(tied[: point["deals"]]) == round(point["share"] * point["deals"])
        )
    for index, flip in enumerate(settling["first_flips"]):
        hands = deal_cards(deal_number(1, index), "fives", 2).hands
        assert flip == {"plays": [[hand[0]] for hand in hands], "tied": tied[index]}
    assert index == 9


def test_the_band_narrows_and_holds_about_nineteen_runs_in_twenty():
    rules = {"battle_limit": 1}
    runs = [ask("deals", 200, rule_sets=[rules], seed=seed)["settling"] for seed in range(200)]
    assert 0.91 <= mean(run["in_band"] for run in runs) <= 0.99
    bands = [point["band"] for point in runs[0]["so_far"]]
    widths = [high - low for low, high in bands]
    assert widths == sorted(widths, reverse=True)
    assert mean(bands[-1]) == pytest.approx(1 / 17)
    assert [100, *bands[99]] in runs[0]["funnel"]
    assert runs[0]["funnel"][-1][0] == 1_000_000


def test_there_is_no_band_without_an_exact_chance():
    settling = ask("deals", 10, rule_sets=[{"players": 3, "score": "sum"}])["settling"]
    assert (settling["in_band"], settling["so_far"][-1]["band"]) == (None, None)


def test_the_working_for_classic():
    def written(chance):
        return "{part}/{whole}".format(**chance)

    steps = {
        name: [*map(written, step)] if isinstance(step, list) else written(step)
        for name, step in working(Rules()).items()
    }
    assert steps == {
        "first": "3/51",
        "single": "1/17",
        "squared": "1/289",
        "new_rank": ["48/50", "3/49"],
        "same_rank": ["2/50", "1/49"],
        "second": "73/1225",
        "double": "73/20825",
    }


@pytest.mark.parametrize("deck", OPTIONS["deck"])
def test_the_working_comes_to_the_exact_odds(deck):
    rules = Rules(deck=deck)
    for ties, step in ((1, "single"), (2, "double")):
        chance = Fraction(*working(rules)[step].values())
        assert chance == pytest.approx(chance_of_ties(rules, ties))


@pytest.mark.parametrize("options", [{"players": 3}, {"score": "sum"}, {"ties": "suits"}], ids=str)
def test_no_working_is_given_where_it_would_be_wrong(options):
    assert working(Rules(**options)) is None


def test_each_row_is_the_game_that_its_deal_code_plays():
    reasons = set()
    for options in ({}, PRESETS["addition"], {"deck": "fives", "players": 3, "war_cards": 3}):
        rules = Rules(**options)
        for number, row in enumerate(rows(60, options), 1):
            deal = deal_from_code(row["deal"], rules)[1]
            result = play_deal(deal, rules)
            result |= {"game": number, "winner": result["winner"] or 0}
            result["player_1_aces"] = sum(card[0] == "A" for card in deal.hands[0])
            assert all(row[name] == str(result[name]) for name in row.keys() & result.keys())
            reasons.add(row["reason"])
    assert reasons >= {"all-cards", "most-cards", "battle-limit"}


def test_rows_go_on_from_batch_to_batch_under_one_heading():
    later = ask("rows", 7, 3, rules={})
    assert_typed(later, RowsReply)
    assert ask("rows", 7, rules={})["csv"] + later["csv"] == ask("rows", 10, rules={})["csv"]
