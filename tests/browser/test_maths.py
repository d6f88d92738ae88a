"""Maths War in ordinary play, where the table shows the working."""

import pytest
from playwright.sync_api import expect

from tests.support.games import short_deal
from war.engine import Rules

SIZES = [(320, 320), (320, 568), (740, 340), (1024, 700)]


def test_each_seat_shows_two_cards_and_their_working_which_outlasts_the_take(visit):
    table = visit("?preset=multiplication&hands=6S,7S,2,2|5H,8H,3,3").flip(1)
    for _ in range(2):
        expect(table.shows(6, 2).find(".working")).to_have_text(["6 × 7 = 42", "5 × 8 = 40"])
        expect(table.seat(2).locator("[data-card]")).to_have_count(2)
        expect(table.seat(1).locator(".working")).to_have_attribute("data-won", "")
        table.reload()
    table.flip(1)
    assert "You: 2 × 2 = 4. Computer: 3 × 3 = 9." in table.announcements()[-1]
    table.assert_accessible()
    table.open_rules()
    expect(table.find("#rules-in-force")).to_contain_text("The highest product takes the pot")


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("hands=A,3,2,2,2,5,10,9|3,9,4,4,4,3,6,9&mode=same-device&seating=facing", [1, 2]),
        ("hands=A,3,2,2,2,5,10,9|3,9,4,4,4,3,6,9|A,10,8|A,8,8", [1]),
    ],
)
def test_a_double_war_of_fractions_fits(visit, game, seats):
    table = visit(f"?preset=fractions&{game}").flip(*seats).flip(*seats)
    expect(table.seat(1).locator(".working")).to_have_text("5/10 = 1/2")
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        table.assert_fits()


def test_in_speed_either_card_of_the_best_pair_can_be_slapped(visit):
    game = "preset=addition&slap=speed&best=lowest&hands=9S,8S,2|3H,4H,5"
    table = visit(f"?{game}", settings={"level": "easy", "slapTime": 10}).flip(1)
    table.says("Slap the lowest sum!")
    expect(table.find(".pad:visible")).to_have_text(["9 + 8", "3 + 4"])
    table.pause_tapping().find('[data-card="3H"]').tap()
    table.until("$('#announcer').textContent.includes('You slapped 3 + 4 = 7, the lowest')")
    expect(table.find("[data-won]")).to_have_count(0)  # Whoever slapped may have played the other.


def test_a_link_to_slap_war_with_two_cards_says_why_not(visit):
    visit("?preset=slap&score=sum").shows(26, 26).notice("cannot be played with two")


def test_a_deal_code_of_a_small_deck_plays_as_the_engine_does(visit):
    code, result = short_deal(Rules().with_preset("addition").with_options({"deck": "fives"}))
    table = visit(f"?preset=addition&deck=fives&deal={code}").shows(10, 10).finish()
    table.shows(*(len(deck.split()) for deck in result["decks"]), battles=result["battles"])


def test_a_maths_game_in_the_sheet_leads_to_learn(visit):
    table = visit()
    table.action("new-game").click()
    table.action("more-games").click()
    table.find('#sheet [value="multiplication"]').check()
    titles = table.find(".preset b:visible")
    assert titles.evaluate_all("all => all.filter((b) => b.scrollWidth > b.clientWidth)") == []
    table.pause_tapping().action("to-learn").click()
    expect(table.find("#chosen-game")).to_have_text("Learn: Multiplication")
    table.pause_tapping().action("deal").click()
    table.shows(20, 20).settled().pause_tapping().flip(1).says("What is")
