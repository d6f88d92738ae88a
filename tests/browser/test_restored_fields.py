"""A browser puts old values back into fields and tells no script, so no field may allow it."""

import pytest
from playwright.sync_api import expect

from tests.support.online import press, seat_two

# Chromium restores fields once the page has loaded, which a slow picture puts after the first draw.
SLOW_PICTURE = """addEventListener("DOMContentLoaded", () => { new Image().src = "slow.svg"; });
addEventListener("pageshow", () => setTimeout(() => { window.loaded = true; }));"""


def leave_and_come_back(table, meanwhile=lambda: None):
    page, held = table.page, []
    page.goto(page.url.rpartition("/")[0] + "/notices.html")
    meanwhile()
    page.add_init_script(SLOW_PICTURE)
    # Once Python has started, the radios are drawn again, which would hide the fault.
    page.context.route("**/*.wasm", lambda route: None)
    page.route("**/slow.svg", lambda route: held.append(route))
    with page.expect_request("**/slow.svg"):
        page.go_back(wait_until="commit")
    expect(table.button(1)).to_be_visible()
    held[0].fulfill(body="")
    table.until("window.loaded")


def choose_felt(table, name):
    table.find('[data-opens="menu"]').click()
    table.find("#felts").get_by_label(name).check()


def test_back_from_the_lobby_shows_the_mode_that_is_played(visit):
    table = visit().pick("Online")
    expect(table.action("create-room")).to_be_visible()
    leave_and_come_back(table)
    table.level_is("Hard")
    expect(table.find("#modes :checked")).to_have_value("computer")


def test_back_shows_the_felt_that_another_tab_has_chosen(visit):
    table = visit()
    choose_felt(table, "Blue")
    other = table.other_tab()
    leave_and_come_back(table, lambda: choose_felt(other, "Plum"))
    expect(table.find("html")).to_have_attribute("data-felt", "plum")
    expect(table.find("#felts :checked")).to_have_value("plum")


def assert_no_field_is_restored(table, newest):
    expect(table.find(newest).first).to_be_attached()
    fields = table.find(':is(input, select, textarea):not([autocomplete="off"])')
    assert fields.evaluate_all("all => all.map((field) => field.outerHTML)") == []


@pytest.mark.parametrize(
    ("address", "actions", "newest"),
    [
        ("", ["new-game"], "#sitters select"),
        ("?learn=1", ["learn-share"], "#set-up input"),
        ("?mode=online", [], '.cover [name="preset"]'),
    ],
)
def test_no_field_on_the_page_can_be_restored(visit, address, actions, newest):
    table = visit(address, ready=bool(actions))
    for action in actions:
        table.action(action).dispatch_event("click")
    assert_no_field_is_restored(table, newest)


def test_no_field_in_a_room_can_be_restored(visit):
    host, _ = seat_two(visit, "?mode=online")
    press(host, "room")
    assert_no_field_is_restored(host, '#room [type="checkbox"]')
