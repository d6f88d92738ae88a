"""People tap in rhythm and do not stop in time. These tests do the same, with animation on."""

import pytest
from playwright.sync_api import expect

from tests.support.table import WAR_GAME, box_of, centre
from tests.support.waiting import wait_for

ANIMATED = {"speed": 1}
ONE_WAR = "?hands=7S,2S,3S,4S,KS|7H,2H,3H,4H,9H"


def place_of(table, address, visit, target):
    """Where `target` will be on this table, once the game at `address` is over."""
    rehearsal = visit(address, viewport=table.page.viewport_size).finish()
    rehearsal.ends("win")
    return centre(rehearsal.at_rest().action(target))


@pytest.mark.parametrize(("target", "beat"), [("swap", 300), ("share-deal", 700), ("again", 1500)])
def test_a_player_who_taps_steadily_sees_who_won(visit, target, beat):
    table = visit(ONE_WAR, settings=ANIMATED)
    place = place_of(table, ONE_WAR, visit, target)
    table.button(1).tap()
    table.says("Tap to fight")
    with table.time_stopped():
        table.button(1).tap()
        table.keep_tapping(place, beat, until="[data-result]")
    table.settled().shows(10, 0).ends("You win!")
    assert table.find("dialog[open]").count() == 0
    table.pause_tapping().page.touchscreen.tap(**place)
    expect(table.find("#copy[open], #result[hidden]")).to_have_count(1)


def test_a_steady_tap_does_not_press_a_new_button_that_slides_in_from_just_beside_it(visit):
    rehearsal = visit("?hands=K|2").flip(1)
    rehearsal.ends("You win!")
    box = box_of(rehearsal.at_rest().action("again"))
    finger = {"x": box["x"] - 11, "y": box["y"] + box["height"] / 2}
    table = visit("?hands=K|2")
    devtools = table.page.context.new_cdp_session(table.page)

    def tap():
        for kind, points, slide in (("touchStart", [finger], "0"), ("touchEnd", [], "-30px")):
            table.action("again").evaluate("(button, by) => { button.style.translate = by }", slide)
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    tap()
    table.page.keyboard.press("a")
    table.at_rest().ends("You win!")
    table.skip(200)
    tap()
    table.settled().shows(2, 0).pause_tapping()
    tap()
    table.shows(26, 26)


def test_a_touch_acts_only_on_what_was_under_it_when_it_began(visit):
    table = visit("?hands=K|2", settings=ANIMATED)
    place = place_of(table, "?hands=K|2", visit, "again")
    table.page.keyboard.press("a")
    devtools = table.page.context.new_cdp_session(table.page)
    with table.time_stopped():
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [place]})
        while not table.is_over():
            table.skip(2000)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    table.skip(100).settled().shows(2, 0).ends("You win!")


@pytest.mark.parametrize(
    ("opener", "dialog"),
    [
        ('[data-action="new-round"]', "ask"),
        ('[data-opens="menu"]', "menu"),
        ('[data-action="new-game"]', "sheet"),
        ('[data-seat="2"] [data-action="levels"]', "levels"),
    ],
)
def test_a_dialog_stays_open_under_the_finger_that_opened_it(visit, opener, dialog):
    table = visit(f"?hands={WAR_GAME}", settings=ANIMATED).flip(1).shows(7, 5)
    with table.time_stopped():
        table.keep_tapping(table.find(opener), 200, until=f"#{dialog}[open]")
    expect(table.find("dialog[open]")).to_have_id(dialog)
    table.shows(7, 5)


@pytest.mark.parametrize(
    ("address", "opener", "closer"),
    [
        ("", "new-round", '#ask [data-closes="no"]'),
        ("&seating=facing&level=none", None, "#notices button"),
    ],
)
def test_a_double_tap_on_a_button_that_goes_plays_no_card(visit, address, opener, closer):
    table = visit(f"?mode=same-device&hands={WAR_GAME}{address}", settings=ANIMATED)
    table.flip(1, 2).shows(7, 5)
    if opener:
        table.action(opener).tap()
    table.pause_tapping().find(closer).tap(trial=True)  # Waits for it to come to rest.
    place = centre(table.find(closer))
    table.page.touchscreen.tap(**place)
    expect(table.find(closer)).to_be_hidden()
    table.skip(150).page.touchscreen.tap(**place)
    assert table.settled().find("[data-committed]").count() == 0
    table.skip(150).page.touchscreen.tap(**place)  # Whoever goes on tapping wants to play.
    expect(table.find("[data-committed]")).to_have_count(1)


def slips(table):
    return table.settled().stored("learn-computer")["view"]["lesson"]["misses"]


def test_a_tapping_child_answers_no_question_by_accident(visit):
    table = visit("?learn=1&hands=9,2|6,3", settings=ANIMATED)
    place = centre(visit("?learn=1&hands=9|6").flip(1).choice("same")) | {"x": 170}
    with table.time_stopped():
        table.keep_tapping(place, 400, until="[data-choice]")
    assert slips(table) == []
    table.pause_tapping().page.touchscreen.tap(**place)
    expect(table.find(".picture")).to_be_visible()


@pytest.mark.parametrize("drum", ["fingers", "space"])
def test_drumming_all_over_a_question_is_no_slip(visit, drum):
    table = visit("?learn=1&hands=2,9|6,3", settings=ANIMATED)
    asked = visit("?learn=1&hands=2|6").flip(1)
    places = [centre(asked.choice(1)), centre(asked.choice("same")) | {"x": 170}]
    table.button(1).focus()
    with table.time_stopped():
        for nth in range(16):
            if drum == "space":
                table.page.keyboard.press("Space")
            else:
                table.page.touchscreen.tap(**places[nth % 2])
            # `until` polls by the page's timers, which are stopped.
            wait_for(lambda: table.frame.evaluate("window.unanswered === 0"), "Python to answer")
            table.skip(350)
    expect(table.choice(1)).to_be_visible()
    assert table.announcements().count("Stop and look. Then tap once.") == 1
    assert slips(table) == []


def first_pad(table):
    """Where it will be: on the left half of Flip card."""
    box = box_of(table.button(1))
    return {"x": box["x"] + box["width"] / 4, "y": box["y"] + box["height"] / 2}


def test_a_finger_that_goes_on_tapping_flip_pays_for_no_slap(visit):
    table = visit("?preset=speed&mode=same-device&hands=2,3|K,4", settings=ANIMATED)
    table.button(2).tap()
    with table.time_stopped():
        table.keep_tapping(first_pad(table), 250, until=".pad:not([aria-disabled])")
    table.skip(100).settled().shows(1, 1).says("Slap the highest card!")


def test_a_finger_that_stays_on_a_pad_is_soon_heard(visit):
    table = visit("?preset=speed&mode=same-device&hands=2,3|K,4", settings=ANIMATED)
    table.button(2).tap()
    with table.time_stopped():
        table.keep_tapping(first_pad(table), 400, until='[data-seat="1"][data-empty]')
    table.ends("Player 2 wins!")


def test_skip_to_the_end_is_not_pressed_by_the_finger_that_has_just_lost(visit):
    table = visit("?hands=2C|3,4,5,9|6,10,J,7,8,Q", settings=ANIMATED)
    with table.time_stopped():
        table.keep_tapping(table.button(1), 400, until='[data-action="skip"]:visible')
    assert not table.settled().is_over()


def test_a_notice_that_moves_the_table_puts_nothing_under_a_finger(visit):
    table = visit(f"?hands={WAR_GAME}&level=none").flip(1)
    with table.time_stopped():
        table.keep_tapping(table.find("#notices button"), 200, until="#notices:empty")
    assert table.find("dialog[open]").count() == 0


def test_the_card_leaves_the_deck_in_the_frame_of_the_tap(visit):
    table = visit("?mode=same-device", settings=ANIMATED)
    table.frame.evaluate(
        """addEventListener("pointerup", () => requestAnimationFrame(() => {
          window.drawn = { cards: document.querySelectorAll('[data-at="drawn"]').length };
        }), true)"""
    )
    table.button(1).tap()
    assert table.until("window.drawn") == {"cards": 1}


@pytest.mark.parametrize("seating", ["side", "facing"])
def test_each_player_can_tap_anywhere_on_their_side(visit, seating):
    table = visit(f"?mode=same-device&seating={seating}&hands={WAR_GAME}")
    sides = [box_of(table.seat(seat)) for seat in (1, 2)]
    felt, score = (box_of(table.find(part)) for part in (".felt", ".score"))
    area = sum(box["width"] * box["height"] for box in (*sides, score))
    assert area == pytest.approx(felt["width"] * felt["height"], rel=0.01)
    table.touch(*[{"x": box["x"] + 8, "y": box["y"] + box["height"] / 2} for box in sides])
    table.shows(7, 5)


def test_a_hand_that_rests_on_the_felt_flips_nothing_as_it_lifts(visit):
    table = visit()
    side = box_of(table.seat(1))
    devtools = table.page.context.new_cdp_session(table.page)
    hand = {"x": side["x"] + 8, "y": side["y"] + 40}
    for kind, points in (("Start", [hand]), ("End", [])):
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        table.skip(2000)
    assert table.settled().flips() == 0
    table.flip(1, by=lambda table, _: table.touch(hand))


def test_a_tap_while_the_stakes_go_down_does_not_skip_the_war(visit):
    table = visit("?mode=same-device&hands=9S,2,3,4,K,5|9H,2,3,4,Q,5", settings=ANIMATED)
    table.flip(1, 2).says("Tap to fight")
    with table.time_stopped():
        table.skip(1000).touch(table.button(1), table.button(2))
        expect(table.find('[data-at="stake"]')).to_have_count(4)
        table.skip(700).button(1).tap()
        assert table.cards() == ["9S", "9H"]
    table.shows(11, 1)
    assert table.find("[data-committed]").count() == 0


def test_the_decks_take_a_tap_from_the_moment_that_they_are_drawn(visit):
    eager = """new MutationObserver((_, watcher) => {
      const button = document.querySelector("[data-mine] .flip");
      if (!button) return;
      watcher.disconnect();
      queueMicrotask(() => button.click());
    }).observe(document, { subtree: true, childList: true, attributes: true });"""
    visit(script=eager).until("$('[data-battles]').textContent === '1'")


def test_a_touch_that_flips_is_not_repeated_as_a_mouse_but_one_on_a_button_is(visit):
    listening = """window.heard = [];
    for (const type of ["mousedown", "click"]) addEventListener(type, () => heard.push(type), true);
    """
    table = visit(script=listening, settings=ANIMATED)
    table.flip(1, by=lambda table, _: table.button(1).tap())
    table.pause_tapping().seat(2).locator('[data-action="levels"]').tap()
    expect(table.find("#levels")).to_be_visible()
    assert table.frame.evaluate("heard") == ["mousedown", "click"]
