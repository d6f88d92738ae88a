"""Every state fits every screen, and axe-core finds nothing in it."""

import pytest
from playwright.sync_api import expect

from tests.support.layout import wide_font
from tests.support.table import WAR_GAME, box_of

SIZES = [(320, 568), (568, 320), (320, 320), (390, 844), (820, 1180), (1180, 820), (1920, 1080)]


def check(table, sizes=SIZES):
    table.assert_accessible()
    for width, height in sizes:
        table.page.set_viewport_size({"width": width, "height": height})
        table.assert_fits()
    table.assert_accessible()
    table.page.set_viewport_size({"width": 320, "height": 568})


@pytest.mark.parametrize(
    ("address", "seats"),
    [
        (f"?hands={WAR_GAME}", [1]),
        (f"?mode=same-device&hands={WAR_GAME}|2,3|3,2", [1, 2, 3, 4]),
        (f"?mode=same-device&hands={WAR_GAME}|2,3", [1, 2, 3]),
        (f"?mode=same-device&seating=facing&hands={WAR_GAME}", [1, 2]),
        (f"?mode=same-device&seating=facing&hands={WAR_GAME}|2,3|3,2", [1, 2, 3, 4]),
    ],
)
def test_a_game_from_its_deal_through_a_war_to_its_end(visit, address, seats):
    table = visit(address)
    for flipping in (seats, seats, seats[:2]):
        check(table)
        table.flip(*flipping)
    table.ends("win")
    check(table)


@pytest.mark.parametrize("preset", ["speed", "slap"])
def test_a_slap_window_and_its_pause(visit, preset):
    address = f"?mode=same-device&preset={preset}&hands=K,2|9,3|5,4|6,7"
    table = visit(address, settings={"slapTime": 10}).flip(1, 2, 3, 4)
    check(table)
    table.action("pause").click()
    table.says("Paused")
    expect(table.action("pause")).to_have_attribute("aria-pressed", "true")
    check(table)


def test_three_computers_can_be_told_apart(visit):
    check(visit("?players=4", ready=False).shows(13, 13, 13, 13))


@pytest.mark.parametrize(("width", "height"), SIZES[:2])
def test_modes_sound_and_kids_are_in_view_and_only_flip_is_near_the_thumb(visit, width, height):
    table = visit(ready=False, viewport={"width": width, "height": height}).shows(26, 26)
    with wide_font(table.frame):
        for control in table.find('#modes span, .bar :is(.kids, [data-action="sound"])').all():
            expect(control).to_be_in_viewport(ratio=1)
        assert box_of(table.find(".bar"))["height"] < height / 6
    boxes = [box_of(each) for each in table.find(".app button:visible").all()]
    low = [box for box in boxes if box["y"] + box["height"] > height - 60]
    assert low == [box_of(table.button(1))]


def test_an_embed_from_320_by_320(visit):
    table = visit(f"?embed=1&hands={WAR_GAME}", ready=False)
    for _ in range(3):
        check(table, [(320, 320), (720, 320), (320, 720)])
        table.flip(1)
    table.ends("You win!")
    table.page.set_viewport_size({"width": 320, "height": 320})
    expect(table.action("again")).to_be_in_viewport(ratio=1)


def test_every_dialog_and_a_notice(visit):
    table = visit("?level=none").flip(1)
    table.assert_accessible()
    table.find("#notices button").click()
    for steps in (
        ['[data-seat="2"] [data-action="levels"]'],
        ['[data-opens="menu"]'],
        ['[data-opens="menu"]', '[data-action="embed"]'],
        ['[data-action="new-round"]'],
        ['[data-action="new-game"]', "#sheet summary"],
    ):
        for selector in steps:
            table.find(selector).click()
        table.assert_accessible()
        table.page.keyboard.press("Escape")
        expect(table.find("dialog[open]")).to_have_count(0)


def test_the_loading_table_and_the_notices_page(visit, files):
    arrive = files.hold(".wasm")
    visit(files.url, ready=False).assert_accessible()
    arrive.set()
    visit("notices.html", ready=False).assert_accessible()


def test_cards_and_decks_are_one_size_with_player_1_on_the_left(visit):
    table = visit("?hands=9S,2|9H,3").flip(1)
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        table.assert_fits()
        boxes = [box_of(each) for each in table.find("[data-card], .deck").all()]
        assert len({(round(box["width"]), round(box["height"])) for box in boxes}) == 1
        assert boxes[1]["x"] < boxes[3]["x"] and boxes[0]["width"] > min(width, height) / 8


def test_a_height_that_the_score_had_between_two_frames_does_not_shrink_the_cards(visit):
    small = {"width": 320, "height": 568}
    table = visit("?mode=same-device&seating=facing", viewport=small)
    table.assert_fits()
    deck = table.find(".deck").first
    usual = deck.evaluate("deck => getComputedStyle(deck).width")
    table.page.set_viewport_size({"width": 820, "height": 1180})
    expect(deck).not_to_have_css("width", usual)
    table.find(".score").evaluate("""(score) => {
      // Tall only for the script that next measures it, as when its buttons are still changing.
      function get() {
        if (innerWidth === 320) queueMicrotask(() => delete score.offsetHeight);
        return 200;
      }
      Object.defineProperty(score, "offsetHeight", { get, configurable: true });
    }""")
    table.page.set_viewport_size(small)
    table.until("!Object.hasOwn($('.score'), 'offsetHeight')")
    expect(deck).to_have_css("width", usual)


def test_a_notice_has_a_place_of_its_own_even_in_the_smallest_embed(visit):
    table = visit(
        "?embed=1&level=none&hands=9,2|9,3", ready=False, viewport={"width": 320, "height": 320}
    )
    table.flip(1).notice("This link has a problem")
    table.assert_fits()


@pytest.mark.parametrize("game", ["players=4", "players=4&preset=slap", "players=3", "learn=1"])
def test_the_smallest_embed_has_readable_cards_in_any_game(visit, game):
    table = visit(f"?embed=1&{game}", ready=False, viewport={"width": 320, "height": 320}).flip(1)
    table.assert_fits()
    assert box_of(table.find(".deck").last)["width"] > 35
