import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.table import centre
from war.engine import Rules, save
from war.engine.rules import PRESETS
from war.engine.start import play_deal

SLAPPING = "?mode=same-device&preset=slap&hands="
SPEED = "?mode=same-device&preset=speed&hands="
UNHURRIED = {"slapTime": 10}


def pad(table, seat, card=None):
    pads = table.seat(seat).locator('[data-action="slap"]:not([aria-disabled])')
    return pads.and_(table.find(f'[data-shows="{card}"]')) if card else pads


def test_each_preset_plays_to_its_true_end(visit):
    """tests/shell/catalog.test.mjs takes each through a reload too."""
    table = visit()
    for preset in [name for name in PRESETS if "slap" not in PRESETS[name]]:
        table.action("new-game").click()
        table.action("more-games").click()
        table.find(f'#sheet input[value="{preset}"]').check()
        table.action("deal").click()
        title = preset.replace("-", " ").title().replace("f D", "f-D")
        expect(table.find("#variant")).to_have_text(title)
        deal = save.load(table.settled().flip(1).stored("computer")["save"]).deal
        result = play_deal(deal, Rules().with_preset(preset))
        table.finish().ends({1: "You win!", 2: "Computer wins!", None: "draw"}[result["winner"]])
        counts = [len(deck.split()) for deck in result["decks"]]
        table.shows(*counts, battles=result["battles"], wars=result["wars"])


def test_speed_plays_to_its_end_through_a_reload(visit):
    table = visit(SPEED + "KS,5S,2S,4S|9H,5H,3H,AH&war_cards=0").flip(1, 2)
    pad(table, 2, "KS").click()
    expect(table.find("#announcer")).to_contain_text("Player 2 slapped the King, the highest.")
    expect(pad(table, 1, "3H")).to_be_visible()  # A tie, and then its war, flipped by themselves.
    table.reload().says("Paused")
    table.action("resume").click()
    pad(table, 1, "2S").click()
    table.ends("Player 2 wins!")
    assert "slapped the 2, not the highest, and paid a card" in " ".join(table.announcements())


def test_slap_plays_to_its_end_and_a_reload_in_a_window_gives_nobody_the_pot(visit):
    table = visit(SLAPPING + "2S,9S,5S|9H,4H,6H").flip(1, 2).shows(2, 4)
    table.page.get_by_role("button", name="Menu").click()
    table.page.get_by_label("Time to slap").select_option("10")
    table.page.keyboard.press("Escape")
    table.flip(1, 2).reload().says("Paused")
    expect(table.find("[data-card]").first).to_be_hidden()
    table.page.keyboard.press("s")
    table.settled().shows(1, 3)
    table.action("resume").click()
    expect(pad(table, 2)).to_be_visible()
    table.page.keyboard.press("k")
    table.says("Player 2 slapped a double of 9s.")
    expect(table.find(".trail .matched")).to_have_count(2)
    table.flip(1, 2).page.keyboard.press("s")
    table.says("Player 1 slapped with no pattern")
    table.reload().action("resume").click()
    table.page.clock.fast_forward(16_000)
    table.ends("Player 2 wins!")


def test_slaps_are_ordered_by_their_own_time_stamps(visit):
    table = visit(SPEED + "KS,2S|9H,3H", settings=UNHURRIED).flip(1, 2)
    table.frame.evaluate(
        """() => {
          const now = performance.now();
          for (const [seat, earlier] of [[1, 0], [2, 17]]) {
            const press = new PointerEvent("pointerdown", { bubbles: true, pointerId: seat });
            Object.defineProperty(press, "timeStamp", { value: now - earlier });
            document.querySelector(`[data-seat="${seat}"] [data-shows="KS"]`).dispatchEvent(press);
          }
        }"""
    )
    table.until("$('#announcer').textContent.includes('17 ms before Player 1')")
    assert table.stored("same-device")["view"]["battles"] >= 1
    assert "Player 2 wins 2 cards" in " ".join(table.announcements())


def test_a_slap_counts_as_the_finger_lands_and_a_lone_player_may_slap_the_card_itself(visit):
    table = visit("?preset=speed&hands=9H|KS", settings=UNHURRIED | {"level": "easy"}).flip(1)
    table.page.mouse.move(**centre(table.find('[data-card="KS"]')))
    table.page.mouse.down()
    table.ends("You win!")


def test_the_computer_slaps_and_the_page_says_that_the_level_matters(visit):
    table = visit("?preset=speed&hands=KS|9H")
    expect(table.find("#level-note")).to_contain_text("changes the odds")
    expect(table.action("autoplay")).to_be_hidden()
    table.page.get_by_role("button", name="Menu").click()
    expect(table.action("finish")).to_be_hidden()
    table.page.keyboard.press("Escape")
    table.flip(1).ends("!")
    assert "Computer slapped" in " ".join(table.announcements())


@pytest.mark.parametrize("away", ["dialog", "hidden tab"])
def test_looking_away_pauses_play(visit, away):
    table = visit(SLAPPING + "KS,2S|9H,3H", settings={"slapTime": 4})
    table.flip(1, 2)
    if away == "dialog":
        table.open_rules()
    else:
        table.frame.evaluate(
            """Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"))"""
        )
    table.says("Paused")
    table.page.clock.fast_forward(60_000)
    assert table.settled().stored("same-device")["view"]["phase"] == "slap"


def test_time_already_run_stays_run_through_a_pause_a_dialog_and_a_reload(visit):
    table = visit(SLAPPING + "KS,2S|9H,3H", settings=UNHURRIED).flip(1, 2)
    for interrupt in (
        lambda: table.page.keyboard.press("Escape"),
        lambda: (table.find('[data-opens="menu"]').click(), table.page.keyboard.press("Escape")),
        table.reload,
    ):
        before = table.stored("same-device")["run"]
        table.says("Slap a double")
        table.page.clock.fast_forward(2000)
        interrupt()
        table.says("Paused")
        table.page.clock.fast_forward(60_000)
        assert before + 2000 <= table.stored("same-device")["run"] < 15_000
        table.action("resume").click()
    with table.time_stopped():
        table.skip(15_100 - round(table.stored("same-device")["run"]))
        table.until_stored("same-device", lambda record: record["view"]["taken"])


def test_a_pause_hides_the_cards_from_a_screen_reader_too(visit):
    table = visit(SPEED + "KS,2S|9H,3H").flip(1, 2)
    assert "Slap the King of spades" in table.find(".app").aria_snapshot()
    table.page.keyboard.press("Escape")
    table.says("Paused")
    assert not re.search(r"King|spades|hearts|\b[K9]\b", table.find(".app").aria_snapshot())
    table.action("resume").click()
    expect(pad(table, 1, "KS")).to_have_accessible_name("Slap the King of spades")


def test_skip_to_the_end_is_done_while_the_computers_are_moving(visit):
    table = visit("?hands=2C|3,4,5,9|6,10,J,7,8,Q").flip(1)
    # Pressed just as a computer's move is on its way to Python.
    table.frame.evaluate(
        """() => {
          const post = Worker.prototype.postMessage;
          Worker.prototype.postMessage = function (message) {
            post.call(this, message);
            if (!message.request.includes('"type":"flip","seat":3')) return;
            Worker.prototype.postMessage = post;
            document.querySelector('[data-action="skip"]').click();
          };
        }"""
    )
    table.ends("limit of 10,000 battles")


@pytest.mark.parametrize(
    "names", [["<img src=x onerror=alert(1)>", "مريم", "王小明 👧🏽", "W" * 40], ["W" * 40] * 4]
)
def test_a_name_is_text_and_breaks_no_layout(visit, names):
    settings = {"names": names}
    viewport = {"width": 320, "height": 568}
    table = visit("?mode=same-device&hands=K|2|3|4", settings=settings, viewport=viewport)
    expect(table.find(".name")).to_contain_text(names)
    table.assert_fits()
    table.flip(1, 2, 3, 4).ends(f"{names[0]} wins!")
    expect(table.find("#graph bdi")).to_contain_text(names)
    table.assert_fits()
    assert table.find(".app img:not(.avatar)").count() == 0
    saved = json.loads(table.stored("same-device")["save"])["game"]["players"]
    assert [player["name"] for player in saved] == names


def test_the_table_shows_who_is_in_the_war_and_who_is_out_and_offers_to_skip(visit):
    table = visit("?hands=2|9,K,3|9,4,5|3,6&war_cards=0", settings={"level": "easy", "speed": 0.6})
    table.button(1).click()
    expect(table.find(".seat-note")).to_have_text(
        ["Out", "In the war", "In the war", "Sitting out"]
    )
    table.pause_tapping().action("skip").click()
    table.ends("Computer 2 wins!")
