import json

from playwright.sync_api import expect

from tests.support.table import released_game


def test_a_link_asks_before_replacing_a_game_and_applies_once(visit, served):
    link = f"{served.url}?preset=half-deck"
    table = visit(link, stored=released_game())
    table.answer(False)
    table.settled().shows(6, 4, battles=2)
    table.page.goto(link)
    table.answer(True)
    table.shows(13, 13).flip(1)
    for reopen in (table.page.reload, lambda: table.page.goto(link)):
        reopen()
        expect(table.ready().find("[data-battles]")).to_have_text("1")
        expect(table.find("#ask")).to_be_hidden()


def test_mode_and_level_never_replace_a_game(visit):
    table = visit("?mode=computer&level=EASY&utm_source=anywhere", stored=released_game())
    table.shows(6, 4, battles=2)
    table.level_is("Easy")
    expect(table.find("#notices")).to_be_empty()


def test_every_option_works_in_the_address_and_the_rules_page_follows(visit):
    rules = {
        "players": 3,
        "deck": "numbers",
        "ace": "low",
        "ties": "war",
        "score": "rank",
        "best": "lowest",
        "war_cards": 2,
        "ante": 1,
        "short_hand": "forfeit",
        "pickup": "seat-order",
        "slap": "none",
        "battle_limit": 77,
        "at_limit": "most-cards",
    }
    table = visit("?preset=suits&" + "&".join(f"{name}={value}" for name, value in rules.items()))
    assert table.shows(12, 12, 12).stored("computer")["view"]["rules"] == rules
    expect(table.find("#variant")).to_have_text("Casino, 6 house rules")
    table.open_rules()
    for words in (
        "36 cards",
        "lowest card",
        "2 cards face down",
        "seat order",
        "most after 77 battles",
    ):
        expect(table.find("#rules-in-force")).to_contain_text(words)


def test_a_bad_value_is_named_as_text_and_changes_nothing(visit, served):
    """tests/shell/address.test.mjs has every kind of bad value."""
    table = visit("?preset=<img src=x>", stored=released_game())
    before = json.loads(released_game()["war:game:computer"])["save"]
    table.notice("“<img src=x>”")
    assert table.shows(6, 4).stored("computer")["save"] == before
    table.page.goto(f"{served.url}?hands=KS|KS")
    table.notice("This link has a problem. KS appears twice")
    assert table.ready().shows(6, 4).stored("computer")["save"] == before


def test_a_bad_link_on_a_first_visit_still_gives_a_game(visit):
    table = visit("?hands=KS|ZZ&players=3")
    table.notice("“ZZ”")
    table.shows(26, 26).flip(1)


def test_a_finished_deals_link_deals_again_but_a_reload_keeps_the_result(visit, served):
    link = f"{served.url}?hands=KS|2H"
    table = visit(link).flip(1)
    table.reload().ends("You win!")
    table.page.goto(link)
    assert not table.ready().shows(1, 1, battles=0).is_over()


def test_three_hands_show_the_rules_for_three(visit):
    table = visit("?hands=KS,2S|4H|5D).").shows(2, 1, 1)
    table.open_rules()
    expect(table.find("#rules-in-force")).to_contain_text("to 3 players")


def test_an_invitation_opens_as_chat_apps_leave_it(visit, served, expected_errors):
    """tests/shell/address.test.mjs has every kind of change, for every kind of link."""
    expected_errors.append("404")
    host = visit("?mode=online", ready=False)
    host.action("create-room").click()
    invitation = host.find("[data-invitation]").input_value()
    room = invitation.partition("=")[2]
    guest = visit("notices.html", ready=False)
    for left in (f"?room={room}", f"#ROOM={room.upper()}?utm=x", f"%23room%3D{room})."):
        guest.page.goto("about:blank")
        guest.page.goto(served.url + left)
        expect(guest.action("take-seat")).to_be_visible()
        assert guest.page.url == invitation
    guest.page.goto(f"{served.url}?room={room[:20]}")
    expect(guest.page.get_by_role("alert").filter(visible=True)).to_contain_text("link")
    guest.page.goto(f"{served.url}room/{room}")
    expect(guest.find("h1")).to_have_text("There is no such page")
    guest.assert_accessible()
