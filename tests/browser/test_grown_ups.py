"""The grown-up's side of Learn: the way in, the menu, the link for a class, and reports."""

import csv
import json
import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.support.games import SAMPLES
from tests.support.layout import DIALOG_FAULTS, wide_font
from tests.support.qr_code import read_qr_code
from tests.support.table import box_of, centre, storing

RELEASED = json.loads((SAMPLES / "reports-v1.json").read_text("utf-8"))
HOLD_MS, PAUSE_MS = 1200, 600
# The tests' server is on loopback, whose links get no QR code.
AT_SCHOOL = 'Object.defineProperty(URL.prototype, "hostname", { get: () => "school.example" });'
COUNT_PRINTS = "window.prints = 0; window.print = () => { prints += 1 };"


def open_menu(table, action=None):
    table.action("grown-ups").dispatch_event("click")
    if action:
        table.action(action).press("Enter")
    return table.find("dialog[open]").last


def press(within, name):
    within.get_by_role("button", name=name, exact=True).press("Enter")


def fullest_reports():
    """Twenty, with four long names and as many hard facts as the engine keeps."""
    report = json.loads(next(iter(RELEASED.values()))) | {
        "name": ", ".join(["Wilhelmina Montgomery-Featherstonehaugh"] * 4),
        "score": "product",
        "best": "lowest",
        "finished": False,
        "misses": [{"question": "total", "fact": "14 × 13 = 182", "times": 12}] * 30,
    }
    return {f"war:report:{n}": report | {"game": str(n), "number": n} for n in range(20)}


def test_a_hold_the_keyboard_and_a_screen_reader_open_the_menu(visit):
    table = visit("?learn=1")
    hold, menu = table.action("grown-ups"), table.find("#grown-ups")

    def by_holding():
        table.page.mouse.move(**centre(hold))
        table.page.mouse.down()
        table.skip(HOLD_MS).page.mouse.up()

    def by_voiceover():
        for name in ("pointerdown", "pointerup"):
            hold.dispatch_event(name, {"pointerType": "touch", "width": 0.33, "pressure": 0})
        hold.dispatch_event("click", {"detail": 1})

    def by_a_click_alone():
        hold.dispatch_event("click", {"detail": 1})

    for way in (by_a_click_alone, by_voiceover, by_holding, lambda: hold.press("Enter")):
        way()
        expect(menu.locator(".body")).to_be_focused()
        table.page.keyboard.press("Escape")
        expect(menu).to_be_hidden()


def test_taps_do_not_open_the_menu_but_offer_a_way_for_whoever_can_read(visit):
    table = visit("?learn=1", viewport={"width": 320, "height": 568})
    hold, plain = table.action("grown-ups"), table.action("grown-ups-plain")
    y = centre(hold)["y"]
    with table.time_stopped():
        for x in (300, 300, 220, 100, 60, 250, 100, 100, 280):
            table.page.touchscreen.tap(x, y)
            table.skip(300)
    expect(hold).not_to_be_focused()
    expect(table.skip(HOLD_MS).find("#grown-ups")).to_be_hidden()

    table.pause_tapping().action("grown-ups").click()
    expect(table.skip(PAUSE_MS).action("grown-ups-plain")).to_be_visible()
    table.assert_fits()
    table.assert_accessible()
    table.pause_tapping().action("grown-ups-plain").click()
    expect(table.find("#grown-ups")).to_be_visible()
    expect(plain).to_be_hidden()

    table.page.keyboard.press("Escape")
    table.pause_tapping().action("grown-ups").tap()
    expect(table.skip(60_000).action("grown-ups-plain")).to_be_visible()
    table.flip(1, by=lambda table, seat: table.button(seat).press("Enter"))
    expect(plain).to_be_hidden()


def test_the_menu_shows_what_applies_and_goes_with_learn(visit):
    table = visit("?learn=1&score=sum&best=lowest&mode=same-device")
    menu = open_menu(table)
    expect(menu).to_contain_text("Cards 1 to 10 · Addition, lowest wins")
    expect(menu.locator("label:visible")).to_contain_text(["Seating", "Cards show", "Sound"])
    expect(menu.get_by_label("Count the won cards")).to_be_hidden()
    for action, opened in (("learn-help", "#help"), ("learn-change", "#sheet")):
        table.action(action).press("Enter")
        expect(table.find(opened)).to_be_visible()
        table.page.keyboard.press("Escape")
    open_menu(table, "learn-leave")
    table.shows(26, 26)
    expect(table.find("#grown-ups, #reports, #set-up, .hold, .plain-way")).to_have_count(0)


def test_a_link_sets_up_another_tablet_and_a_reload_undoes_no_later_choice(visit):
    teacher = visit("?learn=1&deck=fives&best=lowest", settings={"names": ["Mia"]})
    menu = open_menu(teacher)
    menu.get_by_label("Cards show").select_option("dots")
    menu.get_by_label("How many more").check()
    teacher.action("learn-share").press("Enter")
    expect(teacher.find("#set-up")).to_contain_text("opens only on this computer")
    expect(teacher.find(".qr")).to_have_count(0)
    link = teacher.find("#set-up input").input_value()

    earlier = {"cardFaces": "numerals", "countCards": False, "learnSound": False}
    tablet = visit(f"{link}).", settings=earlier | {"mode": "same-device"})
    menu = open_menu(tablet)
    expect(menu).to_contain_text("Cards 1 to 5 · Comparing, lowest wins")
    expect(menu.get_by_label("Seating")).to_be_hidden()
    expect(menu.get_by_label("Cards show")).to_have_value("dots")
    expect(menu.locator("input:checked")).to_have_count(3)
    menu.get_by_label("Cards show").select_option("both")
    expect(open_menu(tablet.reload()).get_by_label("Cards show")).to_have_value("both")


def test_a_bad_setting_in_a_link_is_named(visit):
    visit("?learn=1&card_faces=pips", ready=False).notice(
        "card_faces must be both, dots or numerals, not “pips”."
    )


def test_the_longest_link_has_a_code_that_fills_a_projector_and_can_be_read(visit):
    rules = "players=4&deck=numbers&ace=high&ties=suits&score=product&best=lowest&war_cards=0"
    rules += "&ante=1&short_hand=forfeit&pickup=seat-order&battle_limit=9999&at_limit=draw"
    address = f"?learn=1&mode=same-device&{rules}&slot={quote('組' * 64)}"
    table = visit(address, script=AT_SCHOOL, viewport={"width": 1280, "height": 800})
    open_menu(table, "learn-share")
    code = table.find("#set-up .qr")
    assert box_of(code)["height"] > 800 * 0.85
    assert read_qr_code(code) == table.find("#set-up input").input_value()


def test_a_finished_game_has_its_report_after_new_round(visit):
    table = visit("?learn=1&hands=9|6", settings={"names": ["Mia"]}).flip(1)
    table.find('[data-choice="1"]').tap()
    table.pause_tapping().action("collect").tap()
    table.ends("Well played!")
    table.action("again").press("Enter")
    summary = open_menu(table.shows(18, 18), "learn-reports").locator("summary")
    expect(summary).to_have_text(re.compile("^Mia.*1 of 1 right first timeCards 2 to 10"))


def test_a_report_outlasts_its_game_and_stays_cleared(visit):
    table = visit("?learn=1&hands=9,8|6,3").flip(1)
    table.find('[data-choice="2"]').press("Enter")
    table.until("Object.keys(localStorage).some((key) => key.startsWith('war:report:'))")
    open_menu(table, "learn-again")
    table.answer(True)
    table.shows(18, 18).settled().pause_tapping().flip(1)
    table.find('[data-choice="same"]').press("Enter")
    reports = open_menu(table.settled(), "learn-reports")
    first, latest = reports.locator("details").last, reports.locator("details").first
    expect(reports.locator("details")).to_have_count(2)
    expect(first).to_contain_text(re.compile("0 of 1.*unfinished.*9 > 6"))

    press(latest, "Clear")
    table.answer(False)
    expect(reports.locator("details")).to_have_count(2)
    press(reports, "Clear all")
    table.pause_tapping().answer(True)
    expect(reports).to_contain_text("No reports yet")
    expect(open_menu(table.reload(), "learn-reports")).to_contain_text("No reports yet")


def test_a_typed_name_is_kept_and_downloaded_as_text_with_no_connection(visit, expected_errors):
    expected_errors.append("ERR_INTERNET_DISCONNECTED")  # The page may still be fetching ahead.
    table = visit("?learn=1", script=storing(RELEASED))
    open_menu(table, "learn-reports").get_by_label("Name").first.fill("=<b>Zoë</b>")
    table.reload().page.context.set_offline(True)
    reports = open_menu(table, "learn-reports")
    expect(reports.locator("summary").first).to_contain_text("=<b>Zoë</b>")
    names = ["'=<b>Zoë</b>", "Noah, Zoë", "Mia"]
    for label, wanted in (("Download CSV", names[:1]), ("Download all", names)):
        with table.page.expect_download() as download:
            press(reports, label)
        with download.value.path().open(encoding="utf-8-sig", newline="") as file:
            assert [row["Name"] for row in csv.DictReader(file)] == wanted


def test_one_report_or_all_twenty_print_on_one_page(visit):
    table = visit("?learn=1", script=storing(fullest_reports()) + COUNT_PRINTS)
    reports = open_menu(table, "learn-reports")
    for label, part, count in (("Print", "li", 30), ("Print all", "td:first-child", 20)):
        press(reports, label)
        expect(table.find(f"#paper {part}")).to_have_count(count)
        for paper in ("A4", "Letter"):
            with wide_font(table.frame):
                assert len(re.findall(rb"/Type /Page\b", table.page.pdf(format=paper))) == 1
    assert table.frame.evaluate("prints") == 2
    table.page.keyboard.press("Escape")
    expect(table.find("#paper")).to_have_count(0)


def test_each_dialog_is_whole_at_any_size_and_with_large_text(visit):
    table = visit("?learn=1&mode=same-device", script=storing(RELEASED) + AT_SCHOOL)
    devtools = table.page.context.new_cdp_session(table.page)
    for action in (None, "learn-share", "learn-reports"):
        open_menu(table, action)
        for width, height, text in [
            (320, 568, 16),
            (360, 640, 32),
            (740, 340, 16),
            (1280, 800, 16),
        ]:
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            table.page.set_viewport_size({"width": width, "height": height})
            table.until(f"getComputedStyle($('html')).fontSize === '{text}px'")
            with wide_font(table.frame):
                assert table.frame.evaluate(DIALOG_FAULTS) == [], (action, width, height)
        table.assert_accessible()
        table.find("dialog").evaluate_all("all => all.forEach((dialog) => dialog.close())")
