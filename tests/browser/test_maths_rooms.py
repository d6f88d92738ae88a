"""Maths War in rooms, and pages and servers of different releases."""

from playwright.sync_api import expect

from tests.support.online import press

# The page as it greeted the server before it could say which rules it knows.
RELEASED = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const { knows, ...released } = JSON.parse(text);
    send.call(this, JSON.stringify(sessionStorage.updated ? { knows, ...released } : released));
  };
}"""


def create_room(visit, served, preset):
    host = visit(f"{served.url}?mode=online", ready=False)
    host.page.locator('[name="preset"]').filter(visible=True).select_option(preset)
    host.action("create-room").click()
    return host, host.find("[data-invitation]").input_value()


def test_a_maths_room_from_the_lobby_shows_both_players_two_cards_each(visit, served):
    host, invitation = create_room(visit, served, "multiplication")
    guest = visit(invitation, ready=False)
    expect(guest.page.get_by_text("Multiplication, with Player 1.")).to_be_visible()
    guest.action("take-seat").click()
    guest.shows(20, 20).button(2).click()
    host.button(1).click()
    for table in (host, guest):
        for seat in (1, 2):
            expect(table.seat(seat).locator("[data-card]")).to_have_count(2)
            expect(table.seat(seat)).to_contain_text("×")
    assert sorted(host.cards()) == sorted(guest.cards())


def test_an_old_page_is_told_to_update_and_can_then_sit_down(visit, served):
    _, invitation = create_room(visit, served, "addition")
    old = visit(invitation, ready=False, script=RELEASED)
    expect(old.page.get_by_text("needs a newer version of War").first).to_be_visible()
    old.page.evaluate("sessionStorage.updated = true")
    old.page.reload()
    old.action("take-seat").click()
    old.shows(20, 20)


def test_whoever_asks_an_old_page_for_maths_hears_why_not(visit, served):
    host, invitation = create_room(visit, served, "classic")
    old = visit(invitation, ready=False, script=RELEASED)
    old.action("take-seat").click()
    expect(host.button(1)).to_be_enabled()
    press(host, "new-game", "more-games")
    host.pause_tapping().find('#sheet [value="addition"]').check()
    press(host, "deal")
    host.notice("Player 2 needs to update War to play that game")
    old.notice("Another player asked for a game that needs a newer version")


def test_a_server_that_lacks_an_option_is_called_older(visit, served):
    def rename_score(page_side):
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda frame: server_side.send(frame.replace('"score"', '"later"')))

    host = visit(f"{served.url}?mode=online", ready=False)
    host.page.route_web_socket("**/rooms", rename_score)
    host.page.reload()
    host.action("create-room").click()
    expect(host.page.get_by_text("The room server is older than this page").first).to_be_visible()
