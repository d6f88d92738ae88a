from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import Played, any_deal, any_rules, refused, wander
from war.engine.moves import finish
from war.engine.start import play_deal, result
from war.engine.state import new_game


def asked(*hands, **options):
    return Played(*hands, learn=True, **options).flip()


def test_the_game_waits_for_the_child():
    table = asked("9 2", "6 3")
    assert table.view["question"]["choices"] == [1, 2, "same"]
    assert (table.view["timers"], table.view["taken"]) == ([], None)
    assert table.do("answer", choice=1).event("take")["seat"] == 1


def test_a_wrong_answer_costs_nothing_and_is_remembered():
    table = asked("9", "6").do("answer", choice=2).do("answer", choice="same")
    assert (table.event("answer")["right"], table.view["phase"]) == (False, "bigger")
    misses = table.do("answer", choice=1).view["result"]["misses"]
    assert misses == [{"question": "bigger", "high": 9, "low": 6, "times": 2}]


def test_a_tie_is_same_and_not_either_card():
    table = asked("7 2", "7 3", "4 5").do("answer", choice=1)
    assert not table.event("answer")["right"]
    assert table.do("answer", choice="same").view["war"] == 1


def test_a_wrong_card_is_compared_with_the_best():
    answer = asked("9", "8", "2").do("answer", choice=3).event("answer")
    assert (answer["high"]["value"], answer["low"]["value"]) == (9, 2)


def test_suits_decide_where_they_break_ties():
    answer = asked("7H", "7S", ties="suits").do("answer", choice="same").event("answer")
    assert (answer["right"], answer["by_suit"], answer["high"]["card"]) == (False, True, "7S")


def test_how_many_more_follows_when_asked_for():
    table = asked("9 2", "6 3").do("answer", choice=1, ask_more=True)
    choices = table.view["question"]["choices"]
    wrong = next(choice for choice in choices if choice != 3)
    assert not table.do("answer", choice=wrong).event("answer")["right"]
    assert table.do("answer", choice=3).event("take")["seat"] == 1


def test_courts_and_aces_have_values():
    assert asked("A", "J").view["values"] == {"AS": 14, "JS": 11}
    assert asked("A", "K", ace="low").view["values"] == {"AS": 1, "KS": 13}


def test_learn_has_no_slaps():
    with refused("bad-option", "slaps"):
        asked("2", "3", slap="speed")


@given(st.data(), any_rules(slap="none"), st.builds(Random, st.integers()))
def test_no_answer_changes_the_result_of_the_deal(data, rules, random):
    deal = data.draw(any_deal(rules))
    *_, (_, _, game, _) = wander(new_game("test", rules, deal, learn=True), random)
    finish(game, [])
    assert result(game) == play_deal(deal, rules)
