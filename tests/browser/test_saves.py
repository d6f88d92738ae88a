import json

import pytest
from playwright.sync_api import expect

from tests.support.games import SAMPLES
from tests.support.table import WAR_GAME, Table

KEY = "war:game:computer"


def test_a_pending_war_and_a_committed_card_survive_a_reload(visit):
    table = visit(f"?mode=same-device&hands={WAR_GAME}").flip(1, 2).flip(1, 2)
    table.button(2).click()
    table.settled().reload().shows(6, 4, battles=2).says("Waiting for Player 1")
    assert table.cards() == ["9S", "9H"]
    table.flip(1).ends("Player 1 wins!")


def test_a_tab_killed_in_the_middle_of_an_animation_resumes_there(visit):
    table = visit(f"?hands={WAR_GAME}", settings={"speed": 0.6}).flip(1)
    table.button(1).click()
    table.until("$('[data-card=\"9S\"]')")
    context, url = table.page.context, table.page.url
    table.page.close(run_before_unload=False)
    again = Table(context.new_page())
    again.page.goto(url)
    expect(again.ready().shows(6, 4, battles=2).button(1)).to_have_text("Fight war")


def test_the_two_modes_save_separately(visit):
    table = visit(f"?hands={WAR_GAME}").flip(1)
    table.choose("Same device").shows(26, 26, battles=0).button(1).click()
    table.settled().reload().says("Waiting for Player 2")
    table.choose("Computer").shows(7, 5, battles=1)


def test_what_a_browser_stored_with_version_1_opens_whole(visit):
    stored = json.loads((SAMPLES / "browser-v1.json").read_text("utf-8"))
    table = visit(stored=stored).shows(6, 4, battles=2)
    expect(table.page.get_by_role("radio", name="Easy")).to_be_checked()
    table.flip(1).ends("You win!")
    expect(table.choose("Same device").seat(2)).to_contain_text("Zoë")
    table.choose("Online")
    expect(table.find(".rooms a")).to_have_text(["Classic with Player 2"])


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:200],
        lambda text: text.replace("AS", "AD"),
        lambda text: "[" * 500_000,
        lambda text: "null",
    ],
    ids=["cut short", "a card changed", "huge", "null"],
)
def test_a_damaged_save_is_set_aside_and_the_player_is_told(visit, damage):
    damaged = damage(json.dumps(visit(f"?hands={WAR_GAME}").flip(1).stored("computer")))
    table = visit(stored={KEY: damaged})
    table.notice("damaged")
    table.shows(26, 26, battles=0).flip(1)
    kept = table.frame.evaluate("Object.entries(localStorage)")
    assert [text for key, text in kept if key.startswith("war:damaged:")] == [damaged]


def test_a_damaged_view_or_setting_costs_no_game(visit):
    record = visit(f"?hands={WAR_GAME}").flip(1).stored("computer")
    record["view"]["seats"] = 7
    settings = {"version": 1, "level": "impossible", "rules": {"players": 9}, "names": 3}
    visit(stored={KEY: record, "war:settings": settings}).shows(7, 5, battles=1).flip(1)


@pytest.mark.parametrize(
    "record", [{"version": 2}, {"version": 1, "revision": 3, "save": '{"version": 2}'}], ids=str
)
@pytest.mark.parametrize("address", ["", "?preset=quick"])
def test_a_save_from_a_newer_version_is_left_untouched(visit, record, address):
    table = visit(address, stored={KEY: record})
    table.notice("newer version")
    assert table.flip(1).stored("computer") == record


@pytest.mark.parametrize(
    "script",
    [
        'Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } })',
        'Storage.prototype.setItem = () => { throw new Error("full"); }',
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_goes_on_in_memory_and_says_so_once(visit, script):
    table = visit(f"?hands={WAR_GAME}", script=script, stored={})
    table.notice("not letting War save")
    table.find("#notices button").click()
    table.flip(1).choose("Same device").choose("Computer").shows(7, 5)
    expect(table.find("#notices")).to_be_empty()


def test_two_tabs_follow_each_other(visit):
    one = visit(f"?hands={WAR_GAME}")
    two = one.other_tab()
    one.flip(1)
    two.shows(7, 5, battles=1).flip(1)
    one.shows(6, 4, battles=2)
    assert one.stored("computer")["revision"] == 5  # The deal and four commits, each made once.


def test_a_lower_revision_is_overwritten(visit):
    one = visit(f"?hands={WAR_GAME}")
    old = one.stored("computer")
    two = one.flip(1).other_tab()
    two.frame.evaluate("([key, text]) => { localStorage[key] = text; }", [KEY, json.dumps(old)])
    two.until(f'JSON.parse(localStorage["{KEY}"]).revision === 3')
    one.shows(7, 5, battles=1)


def test_a_damaged_save_from_another_tab_does_not_jam_the_table(visit):
    one = visit(f"?hands={WAR_GAME}")
    record = one.stored("computer")
    record |= {"revision": 9, "save": record["save"].replace("AS", "AD")}
    store = "([key, text]) => { localStorage[key] = text; }"
    one.frame.evaluate(store, [KEY, json.dumps(record)])
    one.button(1).click()
    one.notice("damaged")
    one.shows(26, 26)
