"""The New game sheet, the menu, and the other dialogs."""

import html
import re

import pytest
from playwright.sync_api import expect

from tests.support.layout import DIALOG_FAULTS, wide_font
from war.engine import Rules

SMALL_PHONE = {"width": 360, "height": 640}
ON_DEMAND = "assets/on-demand-"


def open_sheet(table):
    table.action("new-game").click()
    expect(table.find("#sheet")).to_be_visible()
    return table.find("#sheet")


def open_menu(table):
    table.page.get_by_role("button", name="Menu").click()
    return table.find("#menu")


def game(sheet, title):
    return sheet.get_by_role("radio", name=re.compile(f"^{title} "))


def test_the_sheet_leads_with_five_games_and_the_players_and_has_one_main_button(visit):
    table = visit("?players=4", viewport=SMALL_PHONE)
    sheet = open_sheet(table)
    titles = sheet.locator(".preset:visible b")
    expect(titles).to_have_text(["Classic", "Quick", "Learn", "Speed", "Slap"])
    expect(sheet.get_by_label("Player 4 is")).to_be_in_viewport(ratio=1)
    expect(sheet.locator(".primary, .foot button")).to_have_text(["Deal"])
    table.action("more-games").click()
    expect(titles).to_have_count(14)
    sheet.get_by_label("longer games").check()
    table.action("deal").click()
    expect(table.find("#variant")).to_have_text("Suits")
    open_sheet(table)
    expect(game(sheet, "Suits")).to_be_checked()
    expect(sheet.get_by_label("Player 4 is")).to_be_in_viewport(ratio=1)


def test_the_sheet_deals_any_mix_of_people_and_computers_and_remembers_it(visit):
    table = visit()
    sheet = open_sheet(table)
    game(sheet, "Quick").check()
    expect(table.find("#estimate")).to_have_text("About 1 minute (30 battles)")
    sheet.get_by_role("radio", name="3", exact=True).check()
    expect(sheet.get_by_label("Seating")).to_be_hidden()
    sheet.get_by_label("Player 2 is").select_option("person")
    expect(sheet.get_by_label("Seating")).to_be_visible()
    sheet.get_by_label("Name of player 2").fill("Bo")
    sheet.get_by_text("House rules").click()
    sheet.get_by_label("Aces are").select_option("low")
    table.action("deal").click()
    table.shows(17, 17, 17).settled().reload()
    expect(table.find(".name")).to_have_text(["Player 1", "Bo", "Computer"])
    expect(table.find("#stage .pot")).to_have_text("1 spare card")
    rules = table.choose("Same device").stored("same-device")["view"]["rules"]
    assert rules == Rules(players=3, ace="low").with_preset("quick").options


def test_the_sheet_asks_before_replacing_a_game(visit):
    table = visit().flip(1)
    game(open_sheet(table), "Quick").check()
    table.action("deal").click()
    table.answer(False)
    assert table.stored("computer")["view"]["battles"] == 1
    expect(table.find("dialog[open]")).to_have_count(0)
    game(open_sheet(table), "Quick").check()
    table.action("deal").click()
    table.answer(True)
    table.shows(26, 26, battles=0)


def test_a_variant_keeps_its_name_and_its_house_rule_until_they_are_reset(visit):
    table = visit("?preset=speed&ace=low")
    expect(table.find("#variant")).to_have_text("Speed, aces low")
    open_menu(table).get_by_role("button", name="Rules and FAQ").click()
    expect(table.find("#rules-title")).to_contain_text("Speed, aces low")
    table.reload()
    sheet, chosen = open_sheet(table), table.find("#chosen-game")
    expect(game(sheet, "Speed")).to_be_checked()
    for title in ("Speed", "Slap"):
        game(sheet, title).click()
        expect(chosen).to_have_text(f"{title}, aces low")
    table.action("reset-rules").press("Enter")
    expect(chosen).to_have_text("Slap")
    expect(sheet.locator("summary")).to_be_focused()


def test_an_invitation_and_the_list_of_rooms_name_the_variant_and_its_house_rule(visit):
    host = visit("?mode=online&preset=speed&ace=low", ready=False)
    expect(host.find('select[name="preset"]')).to_have_value("speed")
    host.action("create-room").click()
    guest = visit(host.find("[data-invitation]").input_value(), ready=False)
    expect(guest.page.get_by_text("Speed, aces low, with Player 1.")).to_be_visible()
    host.page.get_by_role("button", name="Other rooms").click()
    expect(host.find(".rooms a")).to_contain_text("Speed, aces low")


def test_house_rules_that_make_no_difference_are_not_shown(visit):
    sheet = open_sheet(visit())
    sheet.get_by_text("House rules").click()
    controls = sheet.locator("details select:visible")
    names = "all => all.map(({ name }) => name).join(' ')"
    every = "deck score best ace ties war_cards short_hand pickup length"
    assert controls.evaluate_all(names) == every
    sheet.get_by_label("A tie").select_option("suits")
    sheet.locator('[name="deck"]').select_option("numbers")
    assert controls.evaluate_all(names) == "deck score best ties pickup length"


def test_a_seat_changed_to_the_computer_drops_its_name(visit):
    table = visit("?mode=same-device", settings={"names": ["Ann", "Bo"]})
    sheet = open_sheet(table)
    sheet.get_by_label("Player 2 is").select_option("computer")
    expect(sheet.get_by_label("Name of player 2")).to_be_hidden()
    table.action("deal").click()
    expect(table.find(".name")).to_have_text(["Ann", "Computer"])


def test_the_kids_button_offers_the_childrens_game(visit):
    table = visit()
    table.action("kids").click()
    expect(game(table.find("#sheet"), "Learn")).to_be_checked()
    table.action("deal").click()
    table.shows(18, 18).flip(1).says("Which is bigger?")
    expect(table.action("kids")).to_be_hidden()


def test_two_seats_never_share_a_face(visit):
    table = visit("?mode=same-device")
    sheet = open_sheet(table)
    sheet.get_by_role("button", name="Face of player 1: Fox").click()
    table.assert_accessible()
    sheet.get_by_role("button", name="Panda", exact=True).click()
    expect(sheet.get_by_role("button", name="Face of player 1: Panda")).to_be_focused()
    open_sheet(table.reload())
    expect(sheet.get_by_role("button", name="Face of player 2: Fox")).to_be_visible()


def test_the_felt_and_the_back_are_remembered_and_an_unknown_one_is_the_default(visit):
    table = visit(settings={"felt": "tartan"})
    expect(table.find("html")).to_have_attribute("data-felt", "green")
    menu = open_menu(table)
    menu.get_by_role("group", name="Felt").get_by_label("Plum").check()
    menu.get_by_role("group", name="Cards").get_by_label("Blue").check()
    expect(table.reload().find('html[data-felt="plum"][data-back="blue"]')).to_be_attached()


def test_the_menu_follows_the_game_and_offers_keys_once_one_is_pressed(visit):
    """tests/shell/choosing.test.mjs has each kind of game."""
    table = visit("?preset=speed", is_mobile=True)
    settings = open_menu(table).locator("[data-setting]:visible")
    names = "all => all.map(({ dataset }) => dataset.setting).join(' ')"
    assert settings.evaluate_all(names) == "language sound speed slapTime"
    table.page.keyboard.press("Escape")
    open_menu(table.choose("Same device"))
    assert settings.evaluate_all(names) == "language seating sound keys stopAtWars speed"


def test_seating_in_the_address_stays_true_and_goes_into_an_embed(visit, served):
    table = visit("?mode=same-device").flip(1, 2)
    table.page.goto(f"{served.url}?seating=facing")
    expect(table.ready().find("[data-battles]")).to_have_text("1")
    expect(open_menu(table).get_by_label("Seating")).to_have_value("facing")
    table.action("embed").click()
    expect(table.find("#embed")).to_be_visible()
    assert "&seating=facing" in html.unescape(table.find("#embed-text").input_value())
    table.page.keyboard.press("Escape")
    open_menu(table)
    table.pause_tapping().action("choose-game").click()
    table.find("#sheet").get_by_label("Seating").select_option("side")
    expect(table.page).to_have_url(f"{served.url}?seating=side")


@pytest.mark.parametrize("way_on", ["another mode", "a new round", "the sheet"])
def test_the_notice_of_a_bad_link_goes_with_its_game(visit, way_on):
    table = visit("?preset=none")
    table.notice("This link has a problem")
    if way_on == "another mode":
        table.choose("Same device")
    elif way_on == "a new round":
        table.action("new-round").click()
    else:
        table.action("new-game").press("Enter")
        table.action("deal").click()
    expect(table.find("#notices")).to_be_empty()


def test_a_sheet_that_is_slow_to_come_says_so_and_then_opens(visit, files):
    arrive = files.hold(ON_DEMAND)
    table = visit(files.url).flip(1)
    table.action("new-game").click()
    table.notice("on its way")
    arrive.set()
    expect(table.find("#sheet")).to_be_visible()
    expect(table.find("#notices")).to_be_empty()


def test_without_the_sheets_script_the_rules_say_why_and_a_reload_brings_both(
    visit, files, expected_errors
):
    expected_errors.append("404")
    files.faults[ON_DEMAND] = lambda request: request.send_error(404)
    table = visit(files.url)
    open_menu(table).get_by_role("button", name="Rules and FAQ").click()
    expect(table.find("#help")).to_contain_text("did not download")
    expect(table.find("#help h3")).to_have_count(0)
    table.page.keyboard.press("Escape")
    table.action("choose-game").click()
    table.notice("did not download")
    files.faults.clear()
    with table.page.expect_navigation():
        table.page.get_by_role("button", name="Reload").click()
    table.ready().open_rules()
    expect(table.find("#help")).to_contain_text("52 cards")
    open_sheet(table.reload())


def test_the_sheet_is_fetched_before_it_is_asked_for(visit, files):
    table = visit(files.url, ready=False, real_clock=True)
    table.until(f"performance.getEntries().some(({{ name }}) => name.includes('{ON_DEMAND}'))")


DIALOGS = {
    "sheet": ['[data-action="new-game"]'],
    "menu": ['[data-opens="menu"]'],
    "help": ['[data-opens="menu"]', '#menu [data-opens="help"]'],
    "embed": ['[data-opens="menu"]', '[data-action="embed"]'],
    "ask": ['[data-action="new-round"]'],
    "copy": [],
}


def each_dialog(table):
    """Opens them in turn, by their buttons where this table has one."""
    for name, steps in DIALOGS.items():
        for selector in steps:
            table.find(selector).dispatch_event("click")
        if not steps:
            table.find(f"#{name}").evaluate("dialog => dialog.showModal()")
        expect(table.find(f"#{name}")).to_be_visible()
        yield name
        table.find("dialog").evaluate_all("all => all.forEach((dialog) => dialog.close())")


def test_the_arrow_keys_scroll_a_dialog_as_soon_as_it_opens(visit):
    table = visit("?mode=same-device").flip(1, 2)
    table.page.set_viewport_size({"width": 320, "height": 140})
    for name in each_dialog(table):
        body = f"$('#{name} .body')"
        before = table.until(f"[{body}.scrollTop]")[0]
        table.page.keyboard.press("ArrowUp" if before else "ArrowDown")
        table.until(f"{body}.scrollTop !== {before}")


def test_every_dialog_is_whole_at_any_size_and_with_large_text(visit):
    table = visit("?mode=same-device&players=4&preset=quick&pickup=seat-order").flip(1, 2, 3, 4)
    devtools = table.page.context.new_cdp_session(table.page)
    screens = [(320, 320, 16), (568, 320, 16), (680, 400, 16), (1280, 720, 16)]
    screens += [(360, 640, size) for size in (20, 24, 32, 12, 16)]
    for name in each_dialog(table):
        if name == "sheet":
            for part in ('[data-action="more-games"]', "summary", ".sitter button"):
                table.find(f"#sheet {part}").first.click()
        for width, height, text in screens:
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            table.page.set_viewport_size({"width": width, "height": height})
            table.until(f"getComputedStyle($('html')).fontSize === '{text}px'")
            faults = table.frame.evaluate(DIALOG_FAULTS)
            with wide_font(table.frame):
                faults += table.frame.evaluate(DIALOG_FAULTS)
            assert faults == [], (name, width, height, text)
        table.assert_accessible()
