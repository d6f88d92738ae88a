from itertools import cycle, islice

import pytest
from playwright.sync_api import expect

from tests.support.games import ENDLESS_HANDS, short_deal
from tests.support.table import STRAY_TAP_MS, WAR_GAME, box_of
from war.engine import Rules

TOGETHER = "?mode=same-device&hands="
ENDLESS = "|".join(ENDLESS_HANDS)

WAYS = {
    "touch": lambda table, seat: table.seat(seat).locator(".deck").tap(),
    "mouse": lambda table, seat: table.button(seat).click(),
    "keys": lambda table, seat: table.page.keyboard.press("al"[seat - 1]),
    "screen reader": lambda table, seat: table.button(seat).evaluate("button => button.click()"),
}


def test_a_first_visit_lands_on_a_dealt_table_against_the_computer_on_medium(visit):
    table = visit(stored={}).shows(26, 26, battles=0, wars=0)
    expect(table.page.get_by_role("radio", name="Computer")).to_be_checked()
    table.level_is("Medium")
    table.says("Higher card wins. Tap your deck")
    expect(table.find("#level-note")).to_contain_text("odds are the same")
    expect(table.action("sound")).to_have_attribute("aria-pressed", "false")
    assert table.find("dialog[open], [data-card], [data-result]").count() == 0


def test_a_whole_deck_is_played_to_the_end_by_each_way_in_turn(visit):
    code, result = short_deal(Rules())
    table = visit(f"?mode=same-device&deal={code}", settings={"speed": 1})
    flips = result["battles"] + result["wars"]
    assert flips >= 3 * len(WAYS)
    for way in islice(cycle(WAYS.values()), flips):
        table.flip(1, 2, by=way)
    table.ends(f"Player {result['winner']} wins!")
    counts = [len(deck.split()) for deck in result["decks"]]
    table.shows(*counts, battles=result["battles"], wars=result["wars"])
    expect(table.find("[data-result] svg path")).to_have_count(2)
    table.ends("Biggest war")


def test_space_plays_a_whole_game_and_each_reveal_is_one_announcement(visit):
    table = visit(f"?hands={WAR_GAME}")
    table.button(1).focus()
    for _ in range(3):
        expect(table.button(1)).to_be_focused()
        table.flip(1, by=lambda table, _: table.page.keyboard.press("Space"))
    assert table.announcements() == [
        "You: King. Computer: 7. You win 2 cards. 7 to 5.",
        "You: 9. Computer: 9. War! 2 cards in the pot.",
        "You: Ace. Computer: Queen. You win 10 cards. 12 to 0. "
        "You win! You took every card, in 2 battles.",
    ]
    table.page.keyboard.press("Space")
    table.ends("You win!")
    table.page.keyboard.press("Tab")
    table.page.keyboard.press("Enter")
    table.shows(26, 26, battles=0)
    expect(table.button(1)).to_be_focused()


def test_the_same_message_twice_is_announced_twice(visit):
    table = visit("?hands=9,K,5,Q|9,2,5,3&war_cards=0")
    table.action("autoplay").click()
    table.ends("You win!")
    assert table.announcements()[:2] == ["War! 2 cards in the pot."] * 2


def test_cards_open_only_when_both_have_tapped_and_a_tie_means_fight_war(visit):
    table = visit(TOGETHER + "9S,2,3|9H,4,5")
    table.button(1).click()
    table.says("Waiting for Player 2")
    expect(table.button(1)).to_have_attribute("aria-disabled", "true")
    assert table.settled().cards() == []
    assert table.flip(2).cards() == ["9S", "9H"]
    expect(table.find('[data-action="flip"]')).to_have_text(["Fight war"] * 2)
    expect(table.find("#stage .pot")).to_have_text("Pot: 2 cards")


@pytest.mark.parametrize("players", [2, 4])
def test_fingers_that_land_together_all_count(visit, players):
    table = visit(f"?mode=same-device&preset=suits&players={players}")
    table.touch(*[table.button(seat + 1) for seat in range(players)])
    expect(table.find("[data-card]")).to_have_count(players)


def test_a_finger_resting_on_the_felt_stops_nobody(visit):
    table = visit()
    felt = box_of(table.find(".felt"))
    finger = {"x": felt["x"] + felt["width"] / 4, "y": felt["y"] + felt["height"] / 4}
    under = "({ x, y }) => document.elementFromPoint(x, y).matches('.felt *:not(button)')"
    assert table.frame.evaluate(under, finger)
    table.touch(table.button(1), resting=[finger])
    expect(table.find("[data-battles]")).to_have_text("1")


def test_a_double_tap_or_a_held_key_plays_one_card(visit):
    table = visit("?preset=suits", settings={"level": "easy"})
    table.flip(1, by=lambda table, _: table.seat(1).locator(".deck").dblclick())
    table.flip(1, by=lambda table, _: table.page.keyboard.down("a"))
    table.page.keyboard.down("a")
    expect(table.settled().seat(1)).not_to_have_attribute("data-committed", "")
    assert table.flips() == 2


def test_a_tap_as_the_cards_open_is_stray_and_a_later_one_hurries_and_counts(visit):
    table = visit(TOGETHER + WAR_GAME, settings={"speed": 0.6})
    counted = table.frame.evaluate(
        """async (guard) => {
          const [one, two] = document.querySelectorAll('[data-action="flip"]');
          const opened = new Promise((resolve) => new MutationObserver(resolve)
            .observe(document.querySelector("[data-battles]"), { childList: true }));
          one.click(); two.click();
          await opened;
          one.click();
          await new Promise((resolve) => setTimeout(resolve, guard + 20));
          two.click();
          while (!document.querySelector("[data-committed]"))
            await new Promise(requestAnimationFrame);
          const committed = document.querySelectorAll("[data-committed]");
          return [...committed].map((seat) => seat.dataset.seat);
        }""",
        STRAY_TAP_MS,
    )
    assert counted == ["2"]
    table.shows(7, 5)


def test_keys_can_be_switched_off(visit):
    table = visit("?mode=same-device")
    expect(table.button(2)).to_have_attribute("data-key", "L")
    table.page.keyboard.press("Shift")  # There is a keyboard.
    table.page.get_by_role("button", name="Menu").click()
    table.page.get_by_label("A key for each seat").uncheck()
    table.reload().page.keyboard.press("l")
    expect(table.button(2)).not_to_have_attribute("data-key", "L")
    assert table.settled().find("[data-committed]").count() == 0


@pytest.mark.parametrize(
    ("hands", "words"),
    [("5 2|5", "You took every card"), ("5|5", "nobody had one left"), ("2|3", "Computer wins!")],
)
def test_an_ending_is_explained_once(visit, hands, words):
    table = visit(f"?hands={hands}").flip(1)
    table.ends(words)
    assert (table.find("[data-result]").count(), len(table.announcements())) == (1, 1)


def test_finishing_asks_first_and_gives_the_true_result(visit):
    table = visit(f"?hands={ENDLESS}")
    for yes in (False, True):
        assert not table.settled().is_over()
        table.finish(yes)
    table.ends("limit of 10,000 battles")
    expect(table.find("[data-battles]")).to_have_text("10000")


def test_changing_level_keeps_the_deal(visit):
    table = visit().flip(1)
    before = table.stored("computer")["save"]
    assert table.choose("Easy").stored("computer")["save"] == before
    expect(table.find("#level-note")).to_contain_text("Relaxed")


def test_the_computers_pending_move_lands_in_no_other_mode(visit):
    table = visit(settings={"level": "easy"})
    other = '[value="same-device"]'
    table.frame.evaluate(
        """async (other) => {
          document.querySelector('[data-action="flip"]').click();
          while (!localStorage["war:game:computer"].includes('"committed":true'))
            await new Promise(requestAnimationFrame);
          document.querySelector(other).click();
        }""",
        other,
    )
    table.skip(1200)
    table.settled().shows(26, 26, battles=0)
    assert table.find("[data-committed]").count() == 0


def test_new_round_asks_first_in_mid_game(visit):
    table = visit(f"?hands={WAR_GAME}").flip(1)
    table.action("new-round").click()
    table.answer(False)
    table.settled().shows(7, 5, battles=1)
    table.action("new-round").click()
    table.answer(True)
    table.shows(26, 26, battles=0)


def test_autoplay_can_stop_at_each_war_and_announces_only_wars_and_the_result(visit):
    table = visit(f"?hands={WAR_GAME}", settings={"stopAtWars": True})
    table.action("autoplay").click()
    expect(table.button(1)).to_have_text("Fight war")
    expect(table.action("autoplay")).to_have_attribute("aria-pressed", "false")
    table.action("autoplay").click()
    table.ends("You win!")
    assert table.announcements() == [
        "War! 2 cards in the pot.",
        "You win! You took every card, in 2 battles.",
    ]


def test_a_finished_deal_can_be_replayed_swapped_and_shared(visit):
    code, result = short_deal(Rules(deck="half", ace="low"))
    table = visit(f"?mode=same-device&deal={code}&ace=low")
    assert code not in table.page.content() + table.page.url

    def play_out(table, winner):
        table.action("autoplay").click()
        table.ends(f"Player {winner} took every card, in {result['battles']} battle")

    play_out(table, result["winner"])
    table.action("share-deal").click()
    link = table.find("#copy-text").input_value()
    table.page.keyboard.press("Escape")
    for name, winner in (("replay", result["winner"]), ("swap", 3 - result["winner"])):
        table.action(name).click()
        table.shows(13, 13, battles=0)
        play_out(table, winner)
    play_out(visit(f"{link}&mode=same-device"), result["winner"])


def test_everything_plays_with_no_optional_browser_feature(visit):
    remove = """
    for (const name of ["vibrate", "wakeLock", "share", "clipboard", "storage", "serviceWorker"])
      delete Navigator.prototype[name];
    for (const name of ["speechSynthesis", "SpeechSynthesisUtterance", "AudioContext", "caches"])
      delete window[name];"""
    table = visit("?hands=K|2", script=remove, settings={"sound": True, "speed": 1}).flip(1)
    table.action("share-deal").click()
    table.action("copy").click()
    expect(table.find("#copy-state")).not_to_be_empty()
    learning = visit("?learn=1&hands=K|2", script=remove).flip(1)
    learning.say(1).take_home().ends("Well played!")


def test_sound_is_remembered_and_the_screen_is_kept_awake(visit):
    spy = """window.calls = [];
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (...at) {
      calls.push("sound");
      start.apply(this, at);
    };
    if (isSecureContext) {
      navigator.wakeLock.request = async () => { calls.push("awake"); };
      navigator.storage.persist = async () => { calls.push("persist"); };
    }"""
    table = visit("?preset=suits", script=spy, viewport={"width": 900, "height": 700})
    for _ in range(5):
        table.flip(1)
    assert set(table.frame.evaluate("calls")) == {"awake", "persist"}
    table.action("sound").click()
    assert "sound" in table.reload().flip(1).frame.evaluate("calls")


def test_a_refused_wake_lock_is_asked_for_again_and_kept_storage_only_once(visit):
    spy = """if (isSecureContext) {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        if (locks.push({ released: false, release() {} }) === 1) throw new Error("refused");
        return locks.at(-1);
      };
      navigator.storage.persist = async () => { localStorage.asked += "!"; };
    }"""
    table = visit("?preset=suits", script=spy)
    table.flip(1).flip(1).frame.evaluate("localStorage.asked = ''")
    assert table.frame.evaluate("locks.at(-1).released = true; locks.length") == 2
    for _ in range(3):
        table.flip(1)
    assert table.frame.evaluate("locks.length") == 3
    table.reload().action("new-round").click()
    table.answer(True)
    table.shows(26, 26)
    for _ in range(5):
        table.flip(1)
    assert table.frame.evaluate("localStorage.asked") == "!"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_only_transform_and_opacity_move_and_reduced_motion_moves_nothing(visit, motion):
    spy = """window.moved = new Set();
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
      for (const frame of [frames].flat()) for (const name in frame) moved.add(name);
      return animate.call(this, frames, timing);
    };
    addEventListener("transitionrun", (event) => moved.add(event.propertyName));"""
    table = visit(f"?hands={WAR_GAME}", script=spy, settings={"speed": 2}, reduced_motion=motion)
    table.frame.evaluate("moved.clear()")
    table.action("autoplay").click()
    table.ends("You win!")
    moved = set(table.frame.evaluate("[...moved]")) - {"offset", "easing"}
    assert moved == ({"opacity"} if motion == "reduce" else {"opacity", "transform", "translate"})
