from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import Played, any_deal, any_rules, refused, wander
from war.engine.cards import DECKS, value_of
from war.engine.moves import finish
from war.engine.start import play_deal, result
from war.engine.state import new_game


def asked(*hands, **options):
    return Played(*hands, learn=True, **options).flip()


def say(table, *choices, **more):
    for choice in choices:
        table.do("answer", choice=choice, **more)
    return table


def comparison(table):
    return table.view["lesson"]["comparison"]


def workings(table):
    return [seat["plays"][-1]["working"] for seat in table.view["seats"]]


def test_the_game_waits_for_the_child_to_answer_and_then_to_take_the_cards_home():
    table = asked("9 2", "6 3")
    assert (table.view["question"]["choices"], comparison(table)) == ([1, 2, "same"], None)
    with refused("nothing-to-collect"):
        table.do("collect")
    for choices in ([], [1]):
        assert (say(table, *choices).view["timers"], table.view["taken"]) == ([], None)
    assert (comparison(table)["working"], table.view["lesson"]["stars"]) == ("9 > 6", 1)
    assert table.do("collect").event("take")["seat"] == 1


def test_a_question_is_missed_once_however_many_wrong_answers_it_gets_and_still_earns_its_star():
    table = say(asked("9", "6"), 2, "same", 2, 2)
    assert (table.event("answer")["right"], table.view["lesson"]["tried"]) == (False, ["same", 2])
    seen = say(table, 1).do("collect").view
    assert seen["result"]["misses"] == [{"question": "bigger", "fact": "9 > 6", "times": 1}]
    assert (seen["lesson"]["stars"], seen["lesson"]["right_first_time"]) == (1, 0)


def test_the_fact_that_is_missed_most_comes_first():
    table = asked("2 4 9", "3 9 4", battle_limit=3)
    say(table, 1, 2).do("collect").flip()
    say(table, 1, 2).do("collect").flip()
    misses = say(table, 2, 1).do("collect").view["result"]["misses"]
    assert [(miss["fact"], miss["times"]) for miss in misses] == [("9 > 4", 2), ("3 > 2", 1)]


def test_a_fact_names_the_winner_first():
    assert say(asked("9", "6", best="lowest"), 1).view["lesson"]["misses"][0]["fact"] == "6 < 9"


def test_a_tie_is_same_and_not_either_card():
    table = say(asked("7 2", "7 3", "4 5"), 1)
    assert not table.event("answer")["right"]
    assert (say(table, "same").view["war"], comparison(table)["working"]) == (1, "7 = 7")


def test_a_wrong_card_is_compared_with_the_best_in_seat_order():
    table = say(asked("2", "8", "9"), 1)
    assert comparison(table)["working"] == "2 < 9"
    assert comparison(say(table, 3))["working"] == "8 < 9"


def test_suits_decide_where_they_break_ties():
    table = say(asked("7H", "7S", ties="suits"), "same")
    assert not table.event("answer")["right"]
    assert (comparison(table)["sign"], comparison(table)["winner"]) == ("=", 2)
    assert say(table, 2, ask_more=True).view["phase"] == "collect"


@pytest.mark.parametrize(("best", "winner"), [("highest", 1), ("lowest", 2)])
def test_how_many_more_follows_when_asked_for(best, winner):
    table = say(asked("9", "6", best=best), winner, ask_more=True)
    question = table.view["question"]
    assert [card["value"] for card in question["cards"]] == [9, 6]
    wrong = next(choice for choice in question["choices"] if choice != 3)
    seen = say(table, wrong, 3).do("collect").view
    assert (seen["result"]["winner"], seen["result"]["misses"][0]["fact"]) == (winner, "9 − 6 = 3")


def test_courts_and_aces_have_values():
    assert asked("A", "J").view["values"] == {"AS": 14, "JS": 11}
    assert asked("A", "K", ace="low").view["values"] == {"AS": 1, "KS": 13}


def test_learn_has_no_slaps():
    with refused("bad-option", "slaps"):
        asked("2", "3", slap="speed")


@pytest.mark.parametrize(
    ("hand", "numbers", "working"),
    [("5 2 2 2", [4, 5], "3 + 2 = 5"), ("5 2 2 2 2", [1, 2], None), ("5", [1, 2], None)],
)
def test_won_cards_are_counted_on_from_the_deck_only_within_the_level(hand, numbers, working):
    count = say(asked(hand, "3 3", deck="fives", ace="low"), 1).do("collect").event("count")
    assert (count["numbers"], count["working"]) == (numbers, working)


def test_the_pupil_gives_their_own_total_and_then_says_who_wins():
    table = asked("6 7", "5 8", score="product", computers=[2])
    assert [play["value"] for play in table.event("reveal")["plays"]] == [None, None]
    assert (table.view["phase"], workings(table)) == ("total", ["6 × 7", "5 × 8"])
    assert workings(say(table, 42)) == ["6 × 7 = 42", "5 × 8 = 40"]
    assert comparison(say(table, 1, ask_more=True))["working"] == "42 > 40"
    assert table.do("collect").view["lesson"]["right_first_time"] == 2


def test_each_person_gives_their_total_in_turn():
    table = asked("2 9", "3 3", "8 4", score="difference", computers=[2])
    assert workings(say(table, 7)) == ["9 − 2 = 7", "3 − 3", "8 − 4"]
    assert {card["seat"] for card in table.view["question"]["cards"]} == {3}
    assert say(table, 4).view["phase"] == "bigger"


def test_a_second_wrong_total_shows_the_right_one():
    table = asked("6 7", "5 8", score="product", computers=[2])
    assert workings(say(table, 36))[0] == "6 × 7"
    assert workings(say(table, 48)) == ["6 × 7 = 42", "5 × 8"]
    misses = say(table, 42, 1).do("collect").view["result"]["misses"]
    assert misses == [{"question": "total", "fact": "6 × 7 = 42", "times": 1}]


@pytest.mark.parametrize("choice", [-1, 1000, "42", "same", 42.0, True, None])
def test_a_total_is_a_whole_number_of_three_digits_at_most(choice):
    with refused("bad-answer"):
        say(asked("6 7", "5 8", score="product"), choice)


def test_fractions_are_only_compared_and_are_not_reduced_until_then():
    table = asked("A 3 2", "9 3 4", score="fraction", ace="low")
    assert (table.view["phase"], workings(table)) == ("bigger", ["1/3", "3/9"])
    assert workings(say(table, "same")) == ["1/3", "3/9 = 1/3"]
    assert comparison(table)["working"] == "1/3 = 3/9"


@given(st.data(), any_rules(slap="none"), st.builds(Random, st.integers()))
def test_no_answer_changes_the_deal_and_no_count_passes_the_level(data, rules, random):
    deal = data.draw(any_deal(rules))
    top = max(value_of(card, rules.ace) for card in DECKS[rules.deck])
    path = list(wander(new_game("test", rules, deal, learn=True), random))
    counts = [event for *_, events in path for event in events if event["type"] == "count"]
    assert all(max(count["numbers"]) <= top for count in counts)
    game = path[-1][2]
    finish(game, [])
    assert result(game) == play_deal(deal, rules)
