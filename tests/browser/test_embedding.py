"""The game on 127.0.0.1, inside a page on localhost: another origin, and another site."""

import html
import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import quick_options
from tests.support.embeds import GAME, embedded
from tests.support.odds_page import OddsPage
from tests.support.table import Table, centre


def tell(outer, kind):
    outer.frame.evaluate("type => frames[0].postMessage({ war: 1, type }, '*')", kind)


@pytest.mark.parametrize(
    "attributes", ["", 'sandbox="allow-scripts allow-same-origin"', 'sandbox="allow-scripts"']
)
def test_an_embed_plays_a_game_and_tells_its_host(visit, host, game, attributes):
    outer = visit(host((GAME, attributes)), ready=False)
    table = embedded(outer)
    assert game.count("runtime/") + game.count("assets/python-") + game.count("book/") == 0
    expect(table.find("#modes")).to_be_hidden()
    table.flip(1, by=lambda table, seat: table.button(seat).tap())
    for notice in table.find("#notices button").all():
        notice.click()
    table.assert_fits()
    table.pause_tapping().action("new-round").click()  # It has moved to where Close was.
    table.answer(False)
    table.flip(1).flip(1).ends("You win!")
    result = outer.until("heard.find(({ type }) => type === 'result')")
    facts = {"winner": 1, "reason": "all-cards", "battles": 2, "wars": 1}
    assert result == {"war": 1, "type": "result", "slot": "", **facts}
    heard = outer.frame.evaluate("heard")
    assert {message["type"] for message in heard} == {"ready", "resize", "state", "result"}
    assert not re.search(r"[234][SH]", str(heard))
    tell(outer, "new-round")
    table.shows(26, 26, battles=0)


def test_with_third_party_storage_partitioned_two_embeds_keep_their_own_games(
    playwright, watch, host, game
):
    with playwright.chromium.launch(**quick_options(playwright, partitioned=True)) as browser:
        outer = Table(watch(browser.new_context()).new_page())
        outer.page.goto(host((f"{GAME}&slot=one", ""), (f"{GAME}&slot=two", "")))
        one, two = embedded(outer, 0), embedded(outer, 1)
        one.flip(1).shows(7, 5)
        two.flip(1).flip(1).shows(6, 4)
        expect(one.find("#notices")).to_be_empty()
        outer.page.reload()
        embedded(outer, 0).shows(7, 5)
        embedded(outer, 1).shows(6, 4).flip(1).ends("You win!")
        outer.page.goto(f"{game.url}notices.html")
        assert outer.stored("computer@one") is None


def test_an_embed_with_storage_blocked_plays_in_memory(visit, host):
    blocked = 'Object.defineProperty(window, "localStorage", { get() { throw new Error(); } })'
    table = embedded(visit(host((GAME, "")), ready=False, script=blocked))
    table.flip(1).shows(7, 5).notice("not letting War save")


def test_a_round_that_the_host_deals_clears_the_last_ones_notices(visit, host):
    outer = visit(host(("embed=1&hands=KS,KS|2H", "")), ready=False)
    table = embedded(outer)
    table.button(1).hover()  # Python reads the cards, and starts for a reader who shows interest.
    table.notice("This link has a problem")
    tell(outer, "new-round")
    expect(table.find("#notices")).not_to_contain_text("This link has a problem")
    table.shows(26, 26, battles=0).notice("not letting War save")


def test_only_the_parent_window_is_obeyed(visit, host):
    outer = visit(host((GAME, ""), ("embed=1&slot=sibling", "")), ready=False)
    table, sibling = embedded(outer, 0).flip(1).shows(7, 5), embedded(outer, 1)
    sibling.frame.evaluate("parent.frames[0].postMessage({ war: 1, type: 'new-round' }, '*')")
    outer.frame.evaluate("heard.length = 0; frames[0].postMessage(null, '*')")
    tell(outer, "get-state")
    assert outer.until("heard.find(({ slot }) => slot === '')")["counts"] == [7, 5]
    table.settled().shows(7, 5)


@pytest.mark.parametrize("part", ["#status", ".deck", ".flip"])
def test_an_embed_does_not_trap_scrolling_and_scrolling_past_costs_nothing(visit, host, game, part):
    outer = visit(host((GAME, "")), ready=False)
    start = centre(embedded(outer).find(part).first)
    devtools = outer.page.context.new_cdp_session(outer.page)
    for kind, rise in (("Start", 0), *(("Move", step * 15) for step in range(1, 10))):
        finger = start | {"y": start["y"] - rise}
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [finger]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    outer.until("scrollY > 50")
    assert game.count("runtime/") == 0


def test_a_host_can_neither_see_nor_steer_a_room(visit, host, served):
    outer = visit(host(("embed=1&mode=online", ""), server_url=served.url), ready=False)
    table = Table(outer.page, outer.find("iframe").element_handle().content_frame())
    table.action("create-room").click()
    guest = visit(table.find("[data-invitation]").input_value(), ready=False)
    guest.action("take-seat").click()
    for kind in ("new-round", "get-state"):
        tell(outer, kind)
    guest.pause_tapping().button(2).click()
    table.pause_tapping().flip(1)
    assert outer.frame.evaluate("heard") == []
    expect(guest.find("#notices")).to_be_empty()


def test_the_embed_dialog_gives_a_working_snippet_for_the_current_settings(visit):
    table = visit("?preset=half-deck&mode=same-device")
    table.page.get_by_role("button", name="Menu").click()
    table.action("embed").click()
    preview = Table(table.page, table.find("#embed iframe").element_handle().content_frame())
    preview.shows(13, 13)
    table.page.get_by_label("Narrow").check()
    preview.until("innerWidth === 360")
    table.assert_accessible()
    snippet = table.find("#embed-text").input_value()
    assert re.search(r'slot=\w+" title="War[^"]*" loading="lazy"', snippet)
    assert re.search(r'allow="[^"]*web-share[^"]*" width="360" height="480"', snippet)
    assert (len(table.page.workers), table.stored("same-device@preview")) == (1, None)
    table.page.keyboard.press("Escape")
    expect(table.find("iframe")).to_have_count(0)
    small = visit(html.unescape(re.search('src="(.*?)"', snippet)[1]), ready=False).shows(13, 13)
    expect(small.button(2)).to_be_visible()
    full_size = small.page.get_by_role("link", name="Open full size").get_attribute("href")
    assert ("embed" in full_size, "preset=half-deck" in full_size) == (False, True)


@pytest.mark.parametrize("attributes", ["", 'sandbox="allow-scripts"'])
def test_the_first_tap_turns_a_card_and_the_host_hears_of_no_other(visit, host, game, attributes):
    arrive = game.hold(".wasm")
    outer = visit(host(("embed=1&level=hard", attributes)), ready=False)
    table = embedded(outer).flip(1, by=lambda table, seat: table.button(seat).tap())
    outer.until("heard.some(({ battles }) => battles)")
    told = re.findall(r"'((?:10|[2-9JQKA])[SHDC])'", str(outer.frame.evaluate("heard")))
    cards = table.cards()
    assert (set(told), len(cards)) == (set(cards), 2)
    arrive.set()
    assert table.ready().cards() == cards


def open_odds(table):
    table.open_rules()
    table.find("#help").get_by_text("How long does a game take?").click()
    table.pause_tapping().find("#help").get_by_role("link", name="Odds page").click()


def test_the_odds_page_leads_back_to_the_same_embed(visit, host):
    # From the game's own site, since Playwright blocks a third party's storage.
    address = host((f"{GAME}&slot=one", "")).replace("localhost", "127.0.0.1")
    table = embedded(visit(address, ready=False)).flip(1)
    open_odds(table)
    expect(table.find("[data-deal]").first).to_have_attribute(
        "href", re.compile("embed=1&slot=one")
    )
    table.find("#back").click()
    expect(table.shows(7, 5).find("#modes")).to_be_hidden()


def test_in_a_sandbox_the_odds_page_runs_and_says_what_the_frame_blocks(
    visit, host, expected_errors
):
    expected_errors += ["Ignored call to 'print()'", "Download is disallowed"]
    table = embedded(visit(host((GAME, 'sandbox="allow-scripts"')), ready=False))
    open_odds(table)
    odds = OddsPage(table.page, table.frame).ask("wars")
    odds.find("#guess").press("Enter")
    odds.answered("of 10 deals").action("print").click()
    expect(odds.find("#link-state")).to_contain_text("does not allow printing")
    expect(odds.find("#link")).to_have_value(re.compile("question=wars&games=10&seed="))
    odds.action("csv").first.click()
    expect(odds.find("#download-state")).to_contain_text("If this frame has blocked it")


def test_an_embed_that_cannot_save_asks_before_it_is_left(visit, host):
    table = embedded(visit(host((GAME, 'sandbox="allow-scripts"')), ready=False)).flip(1)
    open_odds(table)
    table.answer(False)
    table.shows(7, 5)


def test_the_host_hears_the_result_even_if_the_ending_is_interrupted(visit, host):
    outer = visit(host(("embed=1&level=hard&hands=KS|2H", "")), ready=False)
    table = embedded(outer)
    table.button(1).click()
    table.until("$('[data-card]') && !$('[data-opens=help]').click()")
    assert outer.until("heard.find(({ type }) => type === 'result')")["winner"] == 1
