"""The result's link to the Odds page, which asks how lucky the game was."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.online import seat_two
from tests.support.servers import FileServer
from tests.support.table import Table, box_of, centre

ONE_FLIP = "hands=KS|2H"
SIZES = [(320, 568), (360, 720), (740, 340), (320, 320), (820, 1180), (1280, 800)]


def follow(table):
    """Gives the query and the fragment that the Odds page was opened with."""
    table.page.add_init_script("window.openedAt = location.href")
    expect(table.action("luck")).to_be_visible()
    table.pause_tapping().action("luck").click()
    table.frame.wait_for_url("**/odds.html?*seed=*")
    # The page has tidied its address by now.
    address = urlsplit(table.frame.evaluate("window.openedAt"))
    return dict(parse_qsl(address.query)), parse_qsl(address.fragment)


def test_it_names_the_deal_and_the_rules_and_both_ways_back_find_the_result(visit):
    table = visit("index.html?preset=half-deck&players=3&war_cards=1&slot=a%26b").finish()
    expect(table.find("[data-result]")).to_be_visible()
    record, told = table.stored("computer@a&b"), table.find("#result-why").text_content()
    for go_back in (table.page.go_back, table.find("#back").click):
        query, fragment = follow(table)
        rules = {"preset": "half-deck", "players": "3", "war_cards": "1"}
        assert query == rules | {"question": "luck", "deal": record["replays"]["same"]["deal"]}
        names = [("name", name) for name in ("You", "Computer 2", "Computer 3")]
        assert fragment == [("table", "index.html?slot=a%26b"), *names, ("you", "1")]
        winner = record["view"]["result"]["winner"]  # The deal is random, and may be a draw.
        who = names[winner - 1][1] if winner else "Nobody"
        expect(table.find("#verdict")).to_contain_text(f"{who} won")
        go_back()
        table.ready().ends(told)
        assert table.stored("computer@a&b")["view"]["id"] == record["view"]["id"]


def test_typed_hands_and_names_arrive_whole_with_the_latest_way_back(visit):
    name = "A&you=2 #+%<b>é"
    table = visit(f"?mode=same-device&seating=facing&{ONE_FLIP}", settings={"names": [name]})
    table.flip(1, 2).ends("wins!")
    table.pause_tapping().action("side-by-side").click()
    assert follow(table) == (
        {"question": "luck", "hands": "KS|2H"},
        [("table", "?mode=same-device&seating=side"), ("name", name), ("name", "Player 2")],
    )


def test_from_learn_it_carries_the_rules_alone_and_leads_back_to_learn(visit):
    table = visit("?learn=1&hands=5S|2H").flip(1).say(1).take_home()
    query, fragment = follow(table)
    assert ("learn" in query, query["battle_limit"], query["hands"]) == (False, "10", "5S|2H")
    assert fragment[0] == ("table", "?learn=1")
    table.find("#back").click()
    table.ready().ends("Well played!")


def test_in_an_embed_it_stays_in_the_frame(visit, served, tmp_path):
    with FileServer(tmp_path) as host:
        game = f"{served.url}?embed=1&{ONE_FLIP}"
        host.pages["index.html"] = (
            f'<!doctype html><link rel=icon href="data:,"><iframe height=320 src="{game}"></iframe>'
        )
        page = visit(host.url, ready=False).page
        table = Table(page, page.frames[1]).flip(1)
        assert follow(table)[0] == {"question": "luck", "hands": "KS|2H"}
        table.find("#back").click()
        table.ends("You win!")
        assert page.url == host.url


def test_tab_reaches_it_after_every_button(visit):
    table = visit(f"?{ONE_FLIP}").flip(1)
    expect(table.find("#result-title")).to_be_focused()
    for name in ("again", "replay", "swap", "share-deal", "luck"):
        table.page.keyboard.press("Tab")
        expect(table.action(name)).to_be_focused()


def test_a_game_with_slaps_has_none(visit):
    table = visit(f"?{ONE_FLIP}").flip(1)
    expect(table.action("luck")).to_be_visible()
    table.page.goto(f"{table.page.url}?preset=slap&{ONE_FLIP}")
    table.ready().flip(1).ends("You win!")
    expect(table.action("luck")).to_be_hidden()


def test_a_room_has_none_even_after_a_local_game(visit):
    host = visit(f"?{ONE_FLIP}").flip(1)
    expect(host.action("luck")).to_be_visible()
    creator, guest = seat_two(visit, "?mode=online&battle_limit=1&ties=suits")
    host.page.evaluate("hash => { location.hash = hash }", urlsplit(guest.page.url).fragment)
    expect(host.action("luck")).to_have_attribute("hidden", "")
    guest.button(2).click()
    creator.flip(1)
    expect(creator.find("[data-result]")).to_be_visible()
    expect(creator.action("luck")).to_be_hidden()


def test_it_comes_with_the_result_and_ignores_a_tapping_finger(visit):
    first = visit(f"?{ONE_FLIP}")
    first.frame.evaluate(
        """() => new MutationObserver(() => {
          window.cameWithResult ??= document.querySelector("[data-action=luck]").checkVisibility();
        }).observe(document.querySelector("#result"), { attributeFilter: ["data-result"] })"""
    )
    assert first.flip(1).until("'cameWithResult' in window && [cameWithResult]") == [True]
    table = visit(f"?{ONE_FLIP}")
    address = table.page.url
    table.keep_tapping(centre(first.action("luck")), 350, until="[data-result]")
    table.ends("You win!")
    assert table.page.url == address
    assert follow(table)[0]["question"] == "luck"


@pytest.mark.parametrize("game", ["players=4", "mode=same-device&seating=facing", "learn=1"])
def test_it_is_in_view_and_clear_of_new_round_at_every_size(visit, game):
    if game == "learn=1":
        table = visit("?learn=1&hands=5S|2H").flip(1).say(1).take_home()
    else:
        table = visit(f"?preset=quick&{game}")
        table.action("finish").dispatch_event("click")
        table.answer(True)
    link = table.action("luck")
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        expect(link).to_be_in_viewport(ratio=0.99)
        table.assert_fits()
        assert box_of(link)["height"] >= 24
        table.assert_accessible()  # Which also finds a target that another covers.
