import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.online import seat_two
from tests.support.qr_code import read_qr_code
from tests.support.servers import FileServer, RoomServer, WarServe, sql
from tests.support.table import Table
from war.engine.start import play_deal
from war.rooms.rows import from_row
from war.rooms.state import Row
from war.site.build import built_site

CARD = re.compile(r'"((?:10|[2-9JQKA])[SHDC])"')


def stored_game(server, host):
    room = host.page.url.partition("#room=")[2]
    return from_row(
        Row(*sql(server.database, "SELECT * FROM war_rooms WHERE id = $1", room)[0])
    ).game


def record_frames(table):
    frames = []
    table.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    table.page.reload()
    return frames


@pytest.fixture(params=["one origin", "two origins"])
def hosting(request, served, tmp_path):
    """The site's address, and the room server."""
    if request.param == "one origin":
        yield served.url, served
        return
    with FileServer(tmp_path, site_headers=True) as files:
        rooms = RoomServer(tmp_path / "rooms.sqlite3", origins=[files.url.rstrip("/")])
        files.folder = built_site(rooms.url)
        yield files.url, rooms
        rooms.stop()


def test_two_browsers_play_a_whole_game_and_no_frame_holds_a_hidden_card(visit, hosting):
    url, server = hosting
    host, guest = seat_two(visit, f"{url}?mode=online&preset=casino&deck=half&battle_limit=60")
    recordings = [record_frames(table) for table in (host, guest)]
    expect(guest.seat(1)).to_contain_text("Connected")
    host.button(1).click()
    expect(guest.seat(1)).to_contain_text("Flipped")
    guest.flip(2).assert_accessible()
    for table in (host, guest):
        table.page.get_by_role("button", name="Flip for me").click()
    for table in (host, guest):
        expect(table.find("[data-result]")).to_be_visible(timeout=90_000)
        expect(table.action("share-deal")).to_be_hidden()
    game = stored_game(server, host)
    result = play_deal(game.deal, game.rules)
    guest.shows(*(len(deck.split()) for deck in result["decks"]), battles=result["battles"])

    for frames in recordings:
        assert len(frames) > result["battles"]
        for frame in frames:
            seats = json.loads(frame).get("view", {}).get("seats", [])
            face_up = {play["card"] for seat in seats for play in seat["plays"]}
            assert set(CARD.findall(frame)) == face_up
    assert guest.frame.evaluate("fromWorker") == []  # Python was never started.


def test_a_new_deal_needs_a_yes_from_both(visit, served):
    host, guest = seat_two(visit, f"{served.url}?mode=online")
    guest.button(2).click()
    host.flip(1).action("new-round").click()
    host.notice("Waiting for Player 2 to agree")
    guest.assert_accessible()
    expect(guest.find("[data-battles]")).to_have_text("1")
    guest.action("agree").click()
    host.shows(26, 26, battles=0)


def test_a_seat_is_reclaimed_listed_and_can_be_handed_over(visit, served):
    host, guest = seat_two(visit, f"{served.url}?mode=online&preset=suits")
    invitation = guest.page.url
    guest.button(2).click()
    counts = host.flip(1).find("[data-count]").all_text_contents()
    guest.choose("Computer").choose("Online")
    host.says("Waiting for Player 2 to come back")
    assert host.announcements()[-1] == "Waiting for Player 2 to come back"
    guest.assert_accessible()
    guest.find(".rooms a").click()
    guest.shows(*counts).says("Tap your deck")

    stranger = visit(invitation, ready=False)
    expect(stranger.find(".online")).to_contain_text("This room is full")
    assert stranger.cards() == []
    guest.page.goto("about:blank")
    stranger.action("claim-seat").last.click()
    stranger.assert_accessible()
    host.action("hand-over").click()
    stranger.shows(*counts).button(2).click()
    host.flip(1)
    guest.page.goto(invitation)
    expect(guest.find(".online")).to_contain_text("Player 1 moved your seat to another device.")


def test_a_guest_who_sits_while_the_host_is_away_is_told_who_is_awaited(visit):
    host = visit("?mode=online", ready=False)
    host.page.get_by_label("Your name").fill("<i>Ann</i>")
    host.page.keyboard.press("Enter")
    invitation = host.find("[data-invitation]").input_value()
    assert re.fullmatch(r"http://127.0.0.1:\d+/#room=[0-9a-f]{32}", invitation)
    expect(host.find(".online")).to_contain_text(
        re.compile("only on this computer.*--host 0.0.0.0")
    )
    expect(host.find(".qr")).to_have_count(0)
    host.assert_accessible()
    host.page.goto("about:blank")
    guest = visit(invitation, ready=False, script="delete window.WebAssembly")
    expect(guest.action("take-seat")).to_be_visible()
    guest.assert_accessible()
    guest.page.get_by_label("Your name").press("Enter")
    guest.says("Waiting for <i>Ann</i> to come back")


def test_an_invitation_leaves_each_guest_their_own_language(visit):
    host = visit("?mode=online&lang=en", ready=False)
    host.action("create-room").click()
    expect(host.find("[data-invitation]")).to_have_value(
        re.compile(r"^http://127.0.0.1:\d+/#room=[0-9a-f]{32}$")
    )


def test_an_invitation_from_a_lan_host_uses_the_lan_address(visit, served):
    host = visit(ready=False)

    def relay(page_side):
        def add_address(frame):
            page_side.send(frame.replace('"lan":null', '"lan":"http://192.168.1.20:8000/"'))

        page_side.connect_to_server().on_message(add_address)

    host.page.route_web_socket("**/rooms", relay)
    host.page.goto(f"{served.url}?mode=online")
    host.action("create-room").click()
    expect(host.find("[data-invitation]")).to_have_value(
        re.compile("^http://192.168.1.20:8000/#room=")
    )
    assert read_qr_code(host.find(".qr")) == host.find("[data-invitation]").input_value()


def test_each_way_that_a_room_fails_has_its_sentence_and_a_way_forward(
    visit, tmp_path, expected_errors
):
    expected_errors.append("WebSocket")
    with WarServe(tmp_path / "rooms.sqlite3") as server:
        host, guest = seat_two(visit, f"{server.url}?mode=online")
        invitation = guest.page.url
        other = Table(guest.page.context.new_page())
        for address, words in (
            (invitation[:-3], "cut short"),
            (invitation[:-8] + "0" * 8, "no room"),
        ):
            other.page.goto(address)
            expect(other.find(".online")).to_contain_text(words)
        other.page.get_by_role("button", name="Make a new room").click()
        server.kill()
        host.says("Connection lost")
        other.action("create-room").click()
        expect(other.find(".online")).to_contain_text("can take a minute to wake")
        other.assert_accessible()
        other.skip(100_000)
        expect(other.find(".online")).to_contain_text("cannot be reached")
        sql(server.database, "UPDATE war_rooms SET expires_at = expires_at - 8 * 86400")
        server.start()
        expect(other.find("[data-invitation]")).to_be_visible()
        expect(host.find(".online")).to_contain_text("has expired")
        host.page.get_by_role("button", name="Play on this device").click()
        host.ready().flip(1)


def test_a_site_that_the_server_does_not_allow_is_told_so(visit, served):
    with FileServer(built_site(served.url)) as files:
        table = visit(f"{files.url}?mode=online", ready=False)
        table.action("create-room").click()
        expect(table.find(".online")).to_contain_text("does not take players from this site")


def test_with_no_room_server_online_is_hidden(visit, files):
    table = visit(f"{files.url}?mode=online")
    table.notice("no online rooms")
    expect(table.page.get_by_role("radio", name="Online")).to_have_count(0)
    assert not any("rooms" in path or "health" in path for path in files.requests)


def test_speed_war_is_played_online(visit, served):
    address = f"{served.url}?mode=online&preset=speed&ties=suits&battle_limit=2&at_limit=most-cards"
    host, guest = seat_two(visit, address)
    guest.button(2).click()
    host.button(1).click()
    for battle in (1, 2):
        expect(host.find("[data-battles]")).to_have_text(str(battle))
        expect(host.find(".pad:not([aria-disabled])")).to_have_count(2)
        rules = stored_game(served, host).rules
        best = max(host.cards(), key=rules.strengths.get)
        guest.find(f'.pad[data-shows="{best}"]:not([aria-disabled])').click()
        host.until("$('#announcer').textContent.includes('Player 2 slapped')")
    guest.shows(24, 28).ends("You win!")


def test_slap_war_is_played_online_and_a_pause_stops_it_for_both(visit, served):
    host, guest = seat_two(visit, f"{served.url}?mode=online&preset=slap&ties=suits", slapTime=10)
    guest.button(2).click()
    host.flip(1).action("pause").click()
    guest.says("Paused by Player 1")
    host.action("resume").click()
    one, two = (card[:-1] for card in stored_game(served, host).latest)
    guest.find(".pad:not([aria-disabled])").click()
    # A room always shuffles, and one deal in 17 opens with two of a rank.
    usual = "Player 2 slapped with no pattern, and paid a card."
    host.says("are from one flip" if one == two else usual)
    host.shows(26, 24)


def test_the_sheet_is_styled_in_a_browser_that_cannot_adopt_styles(visit):
    script = "delete Document.prototype.adoptedStyleSheets"
    host = visit("?mode=online", ready=False, script=script)
    host.action("create-room").click()
    guest = visit(host.find("[data-invitation]").input_value(), ready=False)
    guest.action("take-seat").click()
    expect(host.button(1)).to_be_enabled()
    host.pause_tapping().action("new-game").click()
    expect(host.find("#presets")).to_be_visible()
    expect(host.find("#presets")).to_have_css("display", "flex")
