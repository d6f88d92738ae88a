"""Learn as the child plays it. Its looks, speech and grown-ups' menu have files of their own."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.games import SAMPLES
from tests.support.table import centre
from tests.support.voices import ANY_DEVICE

LONGEST_COUNT_MS = 9000


def stars(table, count):
    expect(table.find(".stars")).to_have_attribute("data-stars", str(count))


def lesson_view(table):
    return table.settled().stored("learn-computer")["view"]


def test_learn_starts_on_numbers_for_ten_battles_with_sound_and_its_own_save(visit):
    table = visit(script=ANY_DEVICE).flip(1)
    usual = table.stored("computer")
    table.action("new-game").click()
    table.find("#sheet").get_by_label("Learn").check()
    table.action("deal").click()
    table.shows(18, 18, battles=0)
    answered = 0
    while not lesson_view(table)["result"]:
        question = lesson_view(table.pause_tapping().flip(1))["question"]
        one, two = (card["value"] for card in question["cards"])
        table.say("same" if one == two else 1 if one > two else 2)
        stars(table, answered := answered + 1)
        if one != two:
            table.take_home()
    table.ends("every answer was right")
    expect(table.find(".all-stars .star")).to_have_count(answered)
    assert lesson_view(table)["battles"] <= 10
    assert "Which is bigger?" in table.frame.evaluate("heard")
    assert table.stored("computer") == usual


def test_a_wrong_tap_lines_up_the_pips_and_counts_them_and_a_reload_keeps_the_help(visit):
    table = visit("?learn=1&hands=4S|2H", script=ANY_DEVICE).flip(1)
    table.find('[data-card="2H"]').tap()
    expect(table.find(".picture [data-dim]")).to_have_count(6)
    table.skip(LONGEST_COUNT_MS).until("heard.at(-1).includes('4 is more than 2')")
    assert table.frame.evaluate("heard.slice(-5, -1)") == ["1", "2", "3", "4"]
    expect(table.find(".picture [data-dim]")).to_have_count(0)
    table.assert_accessible()
    expect(table.reload().find(".picture .extra")).to_have_count(2)
    table.find('[data-card="4S"]').tap()
    table.take_home().ends("4 > 2")


@pytest.mark.parametrize(
    ("game", "answer", "sign"),
    [
        ("4,2|7,3", 2, "<"),
        ("7,2|4,3", 1, ">"),
        ("7,2|7,3", "same", "="),
        ("4|7&best=lowest", 1, "<"),
    ],
)
def test_a_right_answer_is_cheered_at_once_and_only_then_is_there_a_sign(visit, game, answer, sign):
    table = visit(f"?learn=1&hands={game}", settings={"speed": 1}).flip(1)
    expect(table.choice(answer)).to_be_visible()
    assert not set("<=>") & set(table.find("#table").inner_text())
    with table.time_stopped():
        table.pause_tapping().choice(answer).tap()
        expect(table.find(".sign")).to_have_text(sign)
        stars(table, 1)
        table.says("Yes!")
        expect(table.choice(answer)).to_have_attribute("data-right", "")
    expect(table.choice(answer)).to_be_hidden()
    expect(table.reload().find(".sign")).to_have_text(sign)


def test_the_cards_wait_to_be_dragged_home_and_are_counted_within_the_level(visit):
    table = visit("?learn=1&deck=fives&hands=5,2,3,4,A,A,2|3,4,5", script=ANY_DEVICE).flip(1).say(1)
    table.skip(60_000).reload().shows(6, 2).assert_accessible()
    card, deck = table.find('[data-card="5S"]'), centre(table.seat(1).locator(".deck"))
    card.hover()
    table.page.mouse.down()
    table.page.mouse.move(**centre(table.seat(2).locator(".deck")))
    table.page.mouse.up()
    table.until("heard.at(-1).startsWith('Not there')")
    table.settled().shows(6, 2).pause_tapping()
    card.hover()
    table.page.mouse.down()
    table.page.mouse.move(**deck)
    assert centre(card) == pytest.approx(deck, abs=2)
    table.shows(6, 2).page.mouse.up()
    expect(table.shows(8, 2).find(".counting i")).to_have_text(["1", "2"])
    table.skip(LONGEST_COUNT_MS).until("heard.at(-1) === 'Tap your cards.'")
    assert table.frame.evaluate("heard.slice(-4, -1)") == ["1", "2", "2 cards!"]


def test_a_tap_on_the_felt_gives_the_cards_and_a_small_deck_is_counted_on_from(visit):
    table = visit("?learn=1&hands=2,2|9,7,8", script=ANY_DEVICE).flip(1).say(2)
    table.says("Give the cards to Computer")
    table.pause_tapping().page.touchscreen.tap(**centre(table.seat(2).locator(".deck")))
    expect(table.shows(1, 4).skip(1500).find(".counting")).to_have_text("2 + 2 = 4")
    table.until("heard.includes('2 and 2 make 4.')")


def test_how_many_more_can_follow_and_a_tie_is_same(visit):
    table = visit("?learn=1&mode=same-device&hands=7,9|7,6", settings={"askMore": True}).flip(1, 2)
    expect(table.say(1).choice(2)).to_have_attribute("data-wrong", "")
    expect(table.choice("same")).to_have_attribute("data-hinted", "")
    expect(table.say("same").button(1)).to_have_text("Fight war")
    table.pause_tapping().flip(1, 2).say(1).says("How many more?")
    table.assert_accessible()
    table.say(3).take_home().ends("Player 1 took every card")
    stars(table, 3)


def test_the_child_can_shuffle_and_deal_without_a_pause_in_their_tapping(visit):
    table = visit("?learn=1", script=ANY_DEVICE)
    before = lesson_view(table)["id"]
    place = centre(table.action("shuffle"))
    for line in ["Tap to shuffle"] * 2 + ["Tap to deal"] * 4:
        table.skip(250).page.touchscreen.tap(**place)
        table.says(line)
    expect(table.button(1)).to_be_hidden()
    table.skip(250).page.touchscreen.tap(**place)
    table.pause_tapping().shows(18, 18, battles=0).flip(1).says("Which is bigger?")
    assert lesson_view(table)["id"] != before
    expect(table.action("shuffle")).to_be_hidden()
    expect(visit("?learn=1&hands=9|6").action("shuffle")).to_be_hidden()


def test_learn_can_be_played_by_keyboard_alone(visit):
    table = visit("?learn=1&hands=2,9|6,3")
    keys = table.page.keyboard
    keys.press("Tab")
    keys.press("Tab")
    table.flip(1, by=lambda *_: keys.press("Space"))
    expect(table.choice(1)).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    expect(table.action("collect")).to_be_focused()
    keys.press("Space")
    expect(table.shows(1, 3).button(1)).to_be_focused()


def test_a_pupil_taps_in_their_total_and_is_told_it_after_two_tries(visit):
    table = visit("?learn=1&preset=multiplication&hands=6,7|5,8", script=ANY_DEVICE).flip(1)
    expect(table.find(".working")).to_have_text(["6 × 7", "5 × 8"])
    assert "42" not in table.find("#table").text_content()
    table.until("heard.includes('What is 6 times 7?')")
    expect(table.say("36").find("[data-picture=array] circle")).to_have_count(42)
    table.assert_accessible()
    table.say("048").reload().says("Type 42")
    for key in ("4", "3", "Erase", "2", "Check"):
        table.page.get_by_role("button", name=key, exact=True).tap()
    expect(table.find(".working")).to_have_text(["6 × 7 = 42", "5 × 8 = 40"])
    table.say(1).says("42 > 40")
    table.take_home().ends("6 × 7 = 42")


def test_two_pupils_each_give_a_total_and_fractions_are_only_compared(visit):
    pupils = visit("?learn=1&mode=same-device&preset=subtraction&hands=2,9|4,4").flip(1, 2)
    pupils.says("Player 1, what is 9 − 2?")
    pupils.say("7").says("Player 2, what is 4 − 4?")
    pupils.say("0").says("Tap the bigger difference")
    table = visit("?learn=1&preset=fractions&hands=A,3,2|9,3,4", script=ANY_DEVICE).flip(1).say(1)
    table.until("heard.at(-1).startsWith('1 third and 3 ninths are the same')")
    expect(table.say("same").find(".working")).to_have_text(["1/3", "3/9 = 1/3"])


def test_facing_each_pupil_gets_their_own_total_the_right_way_up_and_they_take_turns(visit):
    table = visit("?learn=1&mode=same-device&seating=facing&preset=addition&hands=2,3,4,4|6,9,2,2")

    def faces_the_far_edge():
        return centre(table.find(".lesson"))["y"] < centre(table.find("#status"))["y"]

    turned = []
    for answers in (["5", "15", 2], ["8", "4", 1]):
        table.flip(1, 2)
        for answer in answers:
            expect(table.find(".lesson button").first).to_be_visible()
            turned.append(faces_the_far_edge())
            table.say(answer)
        expect(table.seat(answers[-1]).locator(".collect")).to_be_visible()
        table.take_home()
    assert turned == [False, True, False, False, True, True]


def test_the_sheet_sets_the_skill_the_level_and_the_faces(visit):
    table = visit()
    table.action("kids").click()
    sheet = table.find("#sheet")
    sheet.get_by_label("Practise").select_option("Addition")
    expect(sheet.get_by_label("Level")).to_have_value("tens")
    expect(sheet.get_by_label("How many more")).to_be_hidden()
    sheet.get_by_label("Level").select_option("1 to 5")
    sheet.get_by_text("House rules").click()
    expect(sheet.get_by_label("Aces are")).to_be_hidden()
    sheet.get_by_label("Cards show").select_option("Dots")
    table.assert_accessible()
    table.action("deal").click()
    table.shows(10, 10).settled().pause_tapping().flip(1)
    expect(table.find("#variant")).to_have_text("Learn: Addition")
    expect(table.find(".face[data-faces=dots]")).to_have_count(4)
    assert set(lesson_view(table)["values"].values()) <= {1, 2, 3, 4, 5}


@pytest.mark.parametrize(("parent", "child"), [("same-device", "computer"), ("computer", "person")])
def test_kids_resumes_the_childs_game_and_leaving_returns_to_the_parents(visit, parent, child):
    table = visit(f"?mode={parent}&hands=K,2,3|4,5,6").flip(*{"computer": [1]}.get(parent, [1, 2]))
    table.pause_tapping().action("kids").click()
    table.find("#sheet").get_by_label("Player 2 is").select_option(child)
    table.action("deal").click()
    table.shows(18, 18).settled().pause_tapping().flip(*{"computer": [1]}.get(child, [1, 2]))
    cards = table.cards()
    for _ in range(2):
        table.reload().action("grown-ups").press("Enter")
        table.action("learn-leave").click()
        table.shows(4, 2, battles=1).pause_tapping().action("kids").click()
        table.says("Which is bigger?")
        assert table.cards() == cards
    table.action("grown-ups").press("Enter")
    table.pause_tapping().action("learn-change").click()
    table.pause_tapping().action("deal").click()
    expect(table.find("#ask")).to_contain_text("Only the half-played Learn game")


def test_a_question_that_version_2_stored_shows_before_python_and_plays_on(visit, files):
    stored = json.loads((SAMPLES / "browser-v2-learn.json").read_text("utf-8"))
    arrive = files.hold(".wasm")
    table = visit(files.url, stored=stored, ready=False).shows(3, 1, battles=2)
    table.action("grown-ups").press("Enter")
    expect(table.find("#grown-ups")).to_contain_text("Comparing")
    table.page.keyboard.press("Escape")
    table.choice(2).tap()
    arrive.set()
    table.take_home().shows(3, 3)
    assert lesson_view(table)["lesson"]["misses"][0]["fact"] == "9 > 6"


def test_a_link_cannot_ask_for_learn_with_slaps(visit):
    visit("?learn=1&preset=speed").shows(18, 18).notice("cannot have slaps")


def test_learn_chosen_in_the_sheet_survives_a_reload_whatever_the_address_was(visit):
    table = visit("?mode=same-device")
    table.action("new-game").click()
    table.find("#sheet").get_by_label("Learn").check()
    table.action("deal").click()
    table.shows(18, 18).settled().pause_tapping().flip(1, 2).reload().says("Which is bigger?")
