"""Personal bests in the page. tests/shell/records.test.mjs has how they are kept."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.games import SAMPLES
from tests.support.waiting import wait_for
from war.engine import Rules
from war.engine.start import deal_from_code, play_deal

SCRIPT = "assets/records-"
RELEASED = json.loads((SAMPLES / "bests-v1.json").read_text("utf-8"))
SETTINGS = {"war:settings": {"version": 1, "speed": 0, "level": "hard"}}


def open_records(table):
    table.page.get_by_role("button", name="Menu").click()
    table.action("records").click()
    return table.page.get_by_role("dialog", name="Records", exact=True)


def test_a_finished_game_sets_records_that_link_to_its_deal(visit):
    table = visit("?preset=half-deck&players=3").finish()
    table.ends("win")
    battles = int(table.find("[data-battles]").text_content())
    longest = open_records(table).get_by_role("listitem").filter(has_text="Longest game")
    expect(longest).to_contain_text(f"{battles:,} battles")
    link = longest.get_by_role("link")
    code = re.search(r"deal=(\w+)", link.get_attribute("href"))[1]
    assert play_deal(*reversed(deal_from_code(code, Rules(players=3))))["battles"] == battles
    with table.page.expect_navigation():
        link.click()
    table.ready().shows(8, 8, 8, battles=0).finish()
    expect(table.find("[data-battles]")).to_have_text(str(battles))


def test_clearing_asks_first_and_keeps_the_focus(visit):
    table = visit(stored=SETTINGS | RELEASED, viewport={"width": 320, "height": 480})
    records = open_records(table)
    expect(records.get_by_role("heading", level=3)).to_have_text(["Classic", "Quick, 3 players"])
    table.assert_accessible()
    for yes, rows in ((False, 7), (True, 0)):
        records.get_by_role("button", name="Clear records").click()
        expect(table.find('#ask [data-closes="no"]')).to_have_text("Keep them")
        table.answer(yes)
        expect(records.get_by_role("listitem")).to_have_count(rows)
        expect(records.locator(":focus")).to_have_count(1)
    expect(records).to_contain_text("No records yet")
    table.assert_accessible()
    records.get_by_role("button", name="Close").click()
    expect(table.page.get_by_role("button", name="Menu")).to_be_focused()
    table.flip(1).finish(yes=False)
    expect(table.find('#ask [data-closes="no"]')).to_have_text("Keep playing")


def test_the_game_waits_behind_the_records(visit):
    table = visit("?preset=quick")
    table.action("autoplay").click()
    records = open_records(table)
    flips = table.settled().flips()
    assert table.skip(5000).settled().flips() == flips
    table.page.mouse.click(2, 2)
    expect(records).to_be_hidden()
    wait_for(lambda: table.flips() > flips, "another flip")


def test_a_change_of_mode_leaves_one_button(visit):
    table = visit()
    expect(table.action("records")).to_have_count(1)
    open_records(table.choose("Same device"))
    assert [table.action("records").count(), table.find("#records").count()] == [1, 1]


@pytest.mark.parametrize("query", ["learn=1", "embed=1"])
def test_learn_and_an_embed_do_not_fetch_them(visit, files, query):
    table = visit(f"{files.url}?{query}", ready=False)
    table.until("$('[data-mine]')")
    table.page.keyboard.press("Tab")
    table.ready()
    assert files.count(SCRIPT) == 0


def test_they_are_fetched_after_the_first_flip_and_play_goes_on_without_them(
    visit, files, expected_errors
):
    expected_errors.append("404")
    arrive = files.hold("pyodide.asm.wasm")
    files.faults[SCRIPT] = lambda request: request.send_error(404)
    table = visit(files.url, ready=False)
    table.until("$('[data-mine]')")
    table.flip(1)
    assert files.count(SCRIPT) == 0
    arrive.set()
    wait_for(lambda: files.count(SCRIPT), "the request")
    table.ready().finish().ends("win")
    expect(table.find("#notices")).to_be_empty()
