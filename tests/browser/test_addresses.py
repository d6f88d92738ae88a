import pytest
from playwright.sync_api import expect

from tests.support.table import WAR_GAME


def test_a_link_asks_before_replacing_a_game_and_applies_once(visit, served):
    table = visit(f"?hands={WAR_GAME}").flip(1)
    link = f"{served.url}?preset=half-deck"
    table.page.goto(link)
    table.answer(False)
    table.settled().shows(7, 5, battles=1)
    table.page.goto(link)
    table.answer(True)
    table.shows(13, 13).flip(1)
    for reopen in (table.page.reload, lambda: table.page.goto(link)):
        reopen()
        expect(table.ready().find("[data-battles]")).to_have_text("1")
        expect(table.find("#ask")).to_be_hidden()


def test_mode_and_level_never_replace_a_game(visit, served):
    table = visit(f"?hands={WAR_GAME}").flip(1)
    table.page.goto(f"{served.url}?mode=computer&level=EASY&utm_source=anywhere")
    table.ready().shows(7, 5, battles=1)
    expect(table.page.get_by_role("radio", name="Easy")).to_be_checked()
    expect(table.find("#notices")).to_be_empty()


def test_every_option_works_in_the_address_and_the_rules_page_follows(visit):
    rules = {
        "players": 3,
        "deck": "numbers",
        "ace": "low",
        "ties": "war",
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
    expect(table.find("#variant")).to_have_text("House rules")
    table.page.get_by_role("button", name="Rules and FAQ").click()
    for words in ("36 cards", "2 cards face down", "seat order", "most after 77 battles"):
        expect(table.find("#rules-in-force")).to_contain_text(words)


BAD_LINKS = {
    "mode=solo": "mode must be computer, same-device or online, not “solo”",
    "preset=quick&war_cards=9": "war_cards must be 0, 1, 2 or 3",
    "battle_limit=1e3": "battle_limit must be from 1 to 10000",
    "preset=<img src=x>": "“<img src=x>”",
    "preset=constructor": "preset must be",
    "hands=KS|KS": "KS appears twice",
    "hands=": "Hand 1 is empty|2 to 4 hands",
    "deal=1FABC": "not a deal code",
    "hands=" + "2," * 3000: "limit of 2,000 characters",
}


@pytest.mark.parametrize("in_progress", [True, False])
def test_a_bad_value_is_named_and_changes_nothing(visit, served, in_progress):
    table = visit(f"?hands={WAR_GAME}")
    before = (table.flip(1) if in_progress else table).stored("computer")["save"]
    for query, words in BAD_LINKS.items():
        table.page.goto(f"{served.url}?{query}")
        table.ready().notice(words.rpartition("|")[2])
        table.shows(*((7, 5) if in_progress else (6, 6)))
        assert table.stored("computer")["save"] == before


def test_a_bad_link_on_a_first_visit_still_gives_a_game(visit):
    table = visit("?hands=KS|ZZ&players=3")
    table.notice("'ZZ'")
    table.shows(26, 26).flip(1)
