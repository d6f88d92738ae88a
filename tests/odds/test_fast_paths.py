"""Every way of playing a deal gives what the engine gives."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import ENDLESS_HANDS, VECTORS, any_deal, any_rules
from tests.support.odds import ask
from war.engine import Rules
from war.engine.deal import deal_cards, hashed
from war.engine.hands import read_hands
from war.engine.rules import OPTIONS
from war.odds import general_loop, plain_battles, playout, simulate
from war.odds.playout import by_engine, method_for

CLASSIC_LIKE = {"players": 2, "ante": 0, "score": "rank", "pickup": "winner-first"}


def quickly(deal, rules):
    _, values, play = method_for(rules)
    *hands, spare = ([values[card] for card in pile] for pile in (*deal.hands, deal.spare))
    return play(hands, spare, rules.battle_limit, deal.text)


@pytest.fixture
def fresh_methods():
    method_for.cache_clear()
    yield method_for.cache_clear
    method_for.cache_clear()


@settings(max_examples=1200)
@given(st.data(), any_rules(slap="none", **CLASSIC_LIKE))
def test_the_tight_loop_equals_the_engine(data, rules):
    deal = data.draw(any_deal(rules))
    assert method_for(rules).name == "tight"
    assert quickly(deal, rules) == by_engine(deal, rules)


@settings(max_examples=2000)
@given(st.data(), any_rules(slap="none"))
def test_any_rules_are_played_by_a_loop_that_equals_the_engine(data, rules):
    deal = data.draw(any_deal(rules))
    assert method_for(rules).name != "engine"
    assert quickly(deal, rules) == by_engine(deal, rules)


def test_the_loops_give_the_results_of_the_independent_vectors():
    for vector in VECTORS:
        rules = Rules(**vector["rules"] | {"players": len(vector["hands"])})
        deal, result = read_hands(vector["hands"], vector.get("spare", "")), vector["result"]
        assert quickly(deal, rules)[:3] == (
            result["winner"] or 0,
            result["battles"],
            result["wars"],
        )


@pytest.mark.parametrize(
    "options",
    [
        {"pickup": "seat-order"},
        {"pickup": "seat-order", "players": 3, "war_cards": 0},
        {"pickup": "seat-order", "score": "difference"},
    ],
    ids=str,
)
def test_skipping_laps_leaves_the_same_wars_and_the_same_leader_at_any_limit(options):
    stopped = 0
    for limit in range(600, 700):
        rules = Rules(deck="fives", battle_limit=limit, at_limit="most-cards", **options)
        deal = deal_cards(hashed(str(limit)), rules.deck, rules.players)
        expected = by_engine(deal, rules)
        assert quickly(deal, rules) == expected
        stopped += expected[4]
    assert stopped > 5


@pytest.mark.parametrize("limit", [1999, 2000, 2001, 10_000])
def test_the_tight_loop_hands_an_endless_game_over(limit):
    deal, rules = read_hands(ENDLESS_HANDS), Rules(battle_limit=limit, at_limit="most-cards")
    assert quickly(deal, rules) == by_engine(deal, rules)


def test_an_endless_game_is_not_played_to_its_limit(monkeypatch):
    flipped, flips = [], general_loop._flips
    counting = lambda *table: (flipped.append(laid) or laid for laid in flips(*table))  # noqa: E731
    monkeypatch.setattr(general_loop, "_flips", counting)
    assert quickly(read_hands(ENDLESS_HANDS), Rules())[1] == 10_000
    assert 0 < len(flipped) < 100


def test_the_battles_that_are_remembered_stay_within_their_limit(monkeypatch, fresh_methods):
    rules = Rules(players=4, score="sum")
    expected = simulate(20, rules, seed=1)
    fresh_methods()
    monkeypatch.setattr(plain_battles, "MOST_KEPT", 50)
    assert simulate(20, rules, seed=1) == expected
    assert len(method_for(rules).play.__self__.plain) == 50


@pytest.mark.parametrize("deck", OPTIONS["deck"])
@pytest.mark.parametrize(
    "options",
    [{"best": "lowest"}, {"players": 3, "ace": "low", "ties": "suits"}, {"score": "product"}],
    ids=str,
)
def test_rules_that_no_loop_knows_get_the_same_figures(deck, options, monkeypatch, fresh_methods):
    rules = Rules(deck=deck, battle_limit=40, at_limit="most-cards", **options)

    def figures():
        return simulate(40, rules, seed=1), ask("luck", 2, rules=rules.options, game={})

    quick = figures()
    fresh_methods()
    monkeypatch.setattr(playout, "_GENERAL_LOOP_PLAYS", {})
    assert method_for(rules).name == "engine"
    assert figures() == quick
