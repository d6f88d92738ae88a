from collections import Counter
from itertools import permutations
from math import factorial, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import refused
from war.engine import Rules, play
from war.engine.cards import DECKS
from war.engine.deal import (
    code_of,
    deal_cards,
    hashed,
    permuted,
    pot_shuffler,
    read_code,
    write_code,
)
from war.engine.hands import read_hands
from war.engine.start import deal_from_code

CODE = write_code(hashed("a deal"), "full")


def test_each_number_is_a_different_order():
    assert sorted(tuple(permuted("abcde", n)) for n in range(120)) == list(permutations("abcde"))


def test_every_card_is_equally_likely_at_every_position():
    deals = 5200
    seen = Counter(
        pair for n in range(deals) for pair in enumerate(permuted(DECKS["full"], hashed(str(n))))
    )
    chi_square = sum((count - deals / 52) ** 2 / (deals / 52) for count in seen.values())
    assert len(seen) == 52 * 52
    assert abs(chi_square - 52 * 51) < 4 * sqrt(2 * 52 * 51)


def test_a_shuffled_pickup_is_uniform():
    shuffled = pot_shuffler("2S|3S")
    orders = Counter("".join(shuffled("abc", battle)) for battle in range(6000))
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 20.5  # 5 degrees, 0.1%


@pytest.mark.parametrize("cards", [2, 3, 10, 52])
def test_a_shuffled_pickup_keeps_its_released_order(cards):
    shuffled, pot = pot_shuffler("2S|3S"), list(range(cards))
    for battle in range(1, 200):
        assert list(shuffled(pot, battle)) == permuted(pot, hashed(f"2S|3S#{battle}"))


@pytest.mark.parametrize(
    ("deck", "each", "spare"), [("full", 17, 1), ("half", 8, 2), ("numbers", 12, 0)]
)
def test_three_players_get_even_hands(deck, each, spare):
    deal = deal_cards(12345, deck, 3)
    assert ([len(hand) for hand in deal.hands], len(deal.spare)) == ([each] * 3, spare)


@given(st.integers(0, 2**512), st.sampled_from(list(DECKS)), st.integers(2, 4))
def test_a_code_names_its_deal_and_the_deal_its_code(number, deck, players):
    code, deal = write_code(number, deck), deal_cards(number, deck, players)
    assert read_code(code) == (number % factorial(len(DECKS[deck])), deck)
    assert code_of(deal, deck) == code
    assert deal_cards(*read_code(code_of(deal.swapped(), deck)), players) == deal.swapped()


def test_typed_hands_have_no_code():
    assert code_of(read_hands(["2 3", "4"]), "full") is None


def test_a_code_is_read_as_people_copy_it():
    sloppy = f" {CODE[:9].lower()}-{CODE[9:].replace('0', 'O').replace('1', 'l')}\n"
    assert read_code(sloppy) == read_code(CODE)


def test_a_mistyped_or_shortened_code_is_refused():
    for at in range(1, len(CODE)):
        for wrong in (CODE[:at], CODE[:at] + ("X" if CODE[at] != "X" else "Y") + CODE[at + 1 :]):
            with refused("bad-deal"):
                read_code(wrong)
    with refused("newer-deal"):
        read_code("2" + CODE[1:])
    with refused("too-large", "200"):
        read_code(CODE * 1000)


@pytest.mark.parametrize(
    "typed", ["10S AH", "ts,ah", " 10♠️ ;A♥\ufe0f ", "10s\tAh\n", "T♤\u00a0a♡", "\ufeff10S,, AH"]
)
def test_hands_are_read_as_people_type_them(typed):
    assert read_hands([typed, "2C"]).hands[0] == ("10S", "AH")


def test_ranks_alone_get_suits_that_nobody_uses():
    assert read_hands(["5 5", "5S 5"]).hands == (("5H", "5D"), ("5S", "5C"))


@pytest.mark.parametrize(
    ("hands", "saying"),
    [
        (["KS", "ks"], "KS appears twice"),
        (["1S", "2"], "'1S'"),
        (["2", "KX"], "Hand 2 holds 'KX'"),
        (["5 5 5", "5 5"], "fifth 5"),
        (["2", " , "], "Hand 2 is empty"),
        (["2"], "2 to 4 hands"),
        (["2", "3", "4", "5", "6"], "not 5"),
        ("2S", "its own text"),
    ],
)
def test_a_bad_hand_is_named(hands, saying):
    with refused("bad-hand", saying):
        play(hands)


def test_the_deck_option_does_not_restrict_typed_hands():
    assert play(["AC", "KD", "QC"], Rules(deck="numbers"))["winner"] == 1


@pytest.mark.parametrize("words", ["'s", "’s", " Can you beat it"])
def test_a_code_is_read_with_words_after_it(words):
    code = write_code(12345, "half")
    assert deal_from_code(code + words, Rules()) == deal_from_code(code, Rules())
    with refused("bad-deal"):
        deal_from_code(code[:-1] + words, Rules())
