import json
import re
import time

import pytest

from tests.support.games import SAMPLES, assert_shows
from tests.support.guests import flip_together
from tests.support.servers import sql
from tests.support.waiting import wait_for
from war.engine import Rules
from war.rooms.rows import ROOM_VERSION

DAY = 86_400


def test_only_asking_for_a_seat_takes_one(server, guest):
    host = guest(server).greet("create", name="Ann", rules={"deck": "half"})
    assert host.sees("here", "empty")["seat"] == 1
    visitor = guest(server, host.room).greet()
    assert visitor.visiting() == {
        "v": 1,
        "type": "visitor",
        "preset": "half-deck",
        "rules": Rules(deck="half").options,
        "names": ["Ann", ""],
        "faces": ["", ""],
        "presence": ["here", "empty"],
        "claimed": None,
        "claim_number": None,
        "answer": None,
    }
    assert visitor.send("sit", name="<b>Bo</b>'; --").until()["seat"] == 2
    assert host.sees("here", "here")["view"]["seats"][1]["name"] == "<b>Bo</b>'; --"


def test_a_lost_reply_is_safe_to_retry(server, guest):
    host = guest(server).greet("create", rules={"players": 3})
    game = host.until()["view"]["id"]
    assert guest(server, host.room, host.token).greet("create").until()["view"]["id"] == game
    twice = guest(server, host.room).greet().send("sit").send("sit")
    assert twice.until()["seat"] == 2
    assert twice.hear(lambda message: True)["room"]["presence"] == ["here", "here", "empty"]
    assert guest(server, host.room).greet("create").refusal() == "room-exists"


def test_two_guests_racing_for_one_seat_get_one_seat(server, guest):
    host = guest(server).greet("create")
    host.until()
    racers = [guest(server, host.room).greet() for _ in range(2)]
    for racer in racers:
        racer.send("sit")
    answers = [racer.hear(lambda message: message["type"] != "visitor") for racer in racers]
    assert sorted(answer.get("code", "seated") for answer in answers) == ["room-full", "seated"]


def test_a_visitor_to_a_full_room_sees_no_cards(server, guest, full_room):
    one, two = full_room(server, server)
    visitor = guest(server, one.room).greet()
    visitor.visiting()
    flip_together(one, two)
    assert visitor.send("flip", game="g", step=0, seat=1).refusal() == "not-seated"
    assert not re.search(r'"(10|[2-9JQKA])[SHDC]"', "".join(visitor.frames))


def test_a_disconnect_pauses_and_the_same_token_comes_back_to_the_same_game(
    server, guest, full_room
):
    one, two = full_room(server, server)
    flip_together(one, two)
    two.close()
    one.sees("here", "away")
    assert one.move().refusal() == "waiting-for-players"
    server.skipped += 6 * DAY
    back = guest(server, two.room, two.token).greet()
    assert (back.until()["seat"], back.view) == (2, two.view)
    one.sees("here", "here")
    flip_together(one, back)


def test_a_guest_can_sit_while_the_host_is_away(server, guest):
    host = guest(server).greet("create")
    host.until()
    host.close()
    assert guest(server, host.room).greet().send("sit").sees("away", "here")["seat"] == 2


def test_two_tabs_on_one_seat_mirror_each_other(server, guest, full_room):
    one, _ = full_room(server, server)
    tab = guest(server, one.room, one.token).greet()
    tab.until()
    one.move()
    assert tab.until(lambda state: state["view"]["seats"][0]["committed"])["seat"] == 1


def test_a_seated_player_hands_over_an_offline_seat(server, guest, full_room):
    one, two = full_room(server, server)
    flip_together(one, two)
    newcomer = guest(server, one.room).greet()
    two.close()
    newcomer.visiting(lambda visitor: visitor["presence"][1] == "away")
    newcomer.send("claim", seat=2)
    [claim] = one.until(lambda state: state["room"]["claims"])["room"]["claims"]
    assert newcomer.send("hand-over", **claim, yes=True).refusal() == "not-seated"
    one.send("hand-over", **claim, yes=True)
    assert (newcomer.until()["seat"], newcomer.view) == (2, two.view)
    assert guest(server, one.room, two.token).greet(seat=2).refusal() == "wrong-token"


def test_a_claim_ends_with_its_visitors_last_socket(server, guest, full_room):
    one, _ = full_room(server, server)
    visitor = guest(server, one.room).greet().send("claim", seat=2, name="Bo")
    visitor.visiting(lambda told: told["claimed"])
    tab = guest(server, one.room, visitor.token).greet()
    assert tab.visiting()["claimed"] == 2
    assert one.until(lambda state: state["room"]["claims"])["room"]["claims"][0]["name"] == "Bo"
    visitor.close()
    tab.close()
    one.until(lambda state: not state["room"]["claims"])


def test_reactions_reach_the_players_at_a_limited_rate_and_are_not_stored(server, guest, full_room):
    server.frozen_at = time.time()
    one, two = full_room(server, server)
    before = sql(server.database, "SELECT * FROM war_rooms")
    assert one.send("react", reaction="You smell").refusal() == "bad-message"
    assert guest(server, one.room).greet().send("react", reaction="wow").refusal() == "not-seated"
    for _ in range(4):
        one.send("react", reaction="wow")
    assert one.refusal() == "too-many-reactions"
    server.skipped += 5.1
    one.send("react", reaction="laugh")
    heard = [two.hear(lambda state: "reaction" in state)["reaction"] for _ in range(4)]
    assert heard == [{"seat": 1, "reaction": each} for each in ["wow", "wow", "wow", "laugh"]]
    assert sql(server.database, "SELECT * FROM war_rooms") == before


def test_a_new_deal_needs_every_seats_yes(server, full_room):
    one, two, three = full_room(server, server, server)
    game = one.view["id"]
    one.send("again", game=game, yes=True)
    two.send("again", game=game, yes=True)
    assert three.until(lambda state: state["room"]["votes"] == [1, 2])["view"]["id"] == game
    three.send("again", game=game, yes=False).until(lambda state: not state["room"]["votes"])
    for player in (one, two, three):
        player.send("again", game=game, yes=True)
    assert one.until(lambda state: state["view"]["id"] != game)["room"]["votes"] == []


def test_a_room_expires_after_seven_idle_days(server, guest, full_room):
    one, two = full_room(server, server)
    server.skipped += 6.9 * DAY
    flip_together(one, two)
    server.skipped += 6.9 * DAY
    guest(server, one.room, one.token).greet().until()
    server.skipped += 6.9 * DAY
    guest(server, one.room).greet().send("pong", ping=1).visiting()
    one.send("pong", ping=1)
    server.skipped += 0.2 * DAY
    assert guest(server, one.room, one.token).greet().refusal() == "room-expired"
    assert two.refusal() == "room-expired"
    wait_for(lambda: sql(server.database, "SELECT data FROM war_rooms") == [("",)], "the sweep")
    assert guest(server).greet().refusal() == "no-such-room"
    server.skipped += 91 * DAY
    wait_for(lambda: not sql(server.database, "SELECT id FROM war_rooms"), "the row to go")


def test_the_database_holds_no_token(server, full_room):
    one, _ = full_room(server, server)
    assert one.token not in str(sql(server.database, "SELECT * FROM war_rooms"))


@pytest.mark.parametrize("version", range(1, ROOM_VERSION + 1))
def test_a_stored_room_opens_whole(start, database, guest, version):
    first, own = (json.loads((SAMPLES / f"room-v{n}.json").read_bytes()) for n in (1, version))
    sample = {"room": {}} | first | own  # The tables have not changed since the first.
    for statement in sample["postgresql" if "://" in database else "sqlite"]:
        sql(database, statement)
    sql(database, "INSERT INTO war_rooms VALUES ($1, $2, $3, $4)", *sample["row"])
    server = start(database)
    server.frozen_at = sample["row"][2] - DAY
    players = [guest(server, sample["row"][0], token).greet() for token in sample["tokens"]]
    for player in players:
        player.sees("here", "here")
    assert_shows(players[0].view, sample["shows"])
    if proposal := sample["room"].get("proposal"):
        proposal["rules"] = Rules().options | proposal["rules"]
    assert_shows(players[0].state["room"], sample["room"])
    flip_together(*players)
