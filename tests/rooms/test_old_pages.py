"""A page is never shown rules that it does not know, and nobody is left waiting for it."""

import pytest

from tests.support.games import Played, refused
from tests.support.guests import flip_together
from tests.support.rooms import Gathering
from war.engine.rules import PRESETS, Rules, span
from war.rooms import room
from war.rooms.known_rules import LATER_VALUES
from war.rooms.state import Context

MATHS = PRESETS["addition"]
KNOWS_MATHS = {"deck": ["tens", "fives"], "score": ["sum", "product"], "jokers": ["wild"]}


@pytest.fixture
def page(guest):
    """Like a browser, it sends an Origin. It is a released one unless its greeting has `knows`."""
    return lambda server, *known: guest(server, *known, origin=server.url.rstrip("/"))


@pytest.fixture
def new_and_old(page):
    def seat(one, other):
        new = page(one).greet("create", knows=KNOWS_MATHS)
        new.until()
        old = page(other, new.room).greet().send("sit")
        for player in (new, old):
            player.sees("here", "here")
        return new, old

    return seat


def propose(player, rules):
    return player.send("again", game=player.view["id"], yes=True, rules=rules)


def answer(player):
    last = player.until(lambda state: state["room"]["answers"])["room"]["answers"][-1]
    return last["verdict"], last["by"]["seat"]


def saw_maths(player):
    return any('"score":"sum"' in frame for frame in player.frames)


@pytest.mark.parametrize("rules", [MATHS, {"best": "lowest"}, {"deck": "fives"}], ids=str)
def test_an_invited_page_that_cannot_draw_the_game_is_told_to_update(server, guest, page, rules):
    host = guest(server).greet("create", rules=rules)
    host.until()
    first = page(server, host.room).greet().hear(lambda _: True)
    assert (first["code"], "Update" in first["message"]) == ("old-page", True)


def test_a_client_is_let_in_by_the_values_that_it_lists(server, guest, page):
    host = page(server).greet("create", rules=MATHS, knows=KNOWS_MATHS)
    host.until()
    assert page(server, host.room).greet(knows=KNOWS_MATHS).visiting()["preset"] == "addition"
    assert guest(server, host.room).greet(knows={"score": ["sum"]}).refusal() == "old-page"
    assert guest(server, host.room).greet(knows={"score": "sum"}).refusal() == "bad-message"


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_programs_play_maths_without_saying_what_they_know(server, full_room, seats):
    players = full_room(*[server] * seats, **PRESETS["fractions"])
    flip_together(*players)
    assert [len(seat["plays"][0]["cards"]) for seat in players[0].view["seats"]] == [2] * seats


def test_a_slap_on_either_card_of_the_best_pair_wins_speed(server, full_room):
    rules = Rules(score="product", slap="speed", ties="suits")
    one, two = full_room(server, server, **rules.options)
    flip_together(one, two)
    pairs = [tuple(seat["plays"][0]["cards"]) for seat in two.view["seats"]]
    two.move("slap", card=max(pairs, key=lambda pair: rules.play_strengths[pair])[0], ms=500)
    taken = two.until(lambda state: any(each["type"] == "take" for each in state["events"]))
    assert [seat["count"] for seat in taken["view"]["seats"]] == [24, 28]


def test_slap_war_with_two_cards_is_refused_by_name(server, guest, full_room):
    rules = {"slap": "patterns", "score": "sum"}
    assert guest(server).greet("create", rules=rules).refusal() == "slap-needs-rank"
    one, _ = full_room(server, server, **MATHS)
    assert propose(one, {"slap": "patterns"}).refusal() == "slap-needs-rank"


def test_whoever_names_a_value_knows_it(server, page):
    assert page(server).greet("create", rules=MATHS).until()["view"]["preset"] == "addition"
    alone = page(server).greet("create")
    alone.until()
    propose(alone, {"score": "Sum"}).until(lambda state: state["view"]["rules"]["score"] == "sum")


def assert_declined_and_playing_on(new, old):
    assert old.refusal() == "old-page-for-deal"
    assert (answer(new), new.state["room"]["proposal"]) == (("old-page", 2), None)
    flip_together(new, old)
    assert not saw_maths(old)


def test_a_seated_old_page_is_not_asked_and_both_hear_why(server, new_and_old):
    new, old = new_and_old(server, server)
    assert_declined_and_playing_on(propose(new, MATHS), old)


def test_the_node_that_holds_the_old_page_answers_for_it(start, cluster, new_and_old):
    database = cluster.new_database()
    new, old = new_and_old(start(database), start(database))
    assert_declined_and_playing_on(propose(new, MATHS), old)


def test_a_proposal_ends_when_its_absent_player_returns_on_an_old_page(server, page, new_and_old):
    new, old = new_and_old(server, server)
    old.close()
    new.sees("here", "away")
    propose(new, MATHS).until(lambda state: state["room"]["proposal"])
    back = page(server, old.room, old.token).greet(seat=2)
    # A released page gives up at a refusal that comes before the room.
    assert back.hear(lambda _: True)["type"] == "state"
    assert_declined_and_playing_on(new, back)


def test_old_tabs_and_visitors_leave_when_maths_is_dealt_and_no_seat_is_lost(
    server, page, new_and_old
):
    new, old = new_and_old(server, server)
    visitor = page(server, new.room).greet()
    visitor.visiting()
    updated = page(server, old.room, old.token).greet(knows=KNOWS_MATHS)
    updated.until()
    propose(new, MATHS)
    updated.until(lambda state: state["room"]["proposal"])
    updated.send("again", game=updated.view["id"], yes=True)
    for each in (old, visitor, page(server, old.room, old.token).greet(seat=2)):
        assert (each.refusal(), saw_maths(each)) == ("old-page", False)
    assert updated.until(lambda state: state["view"]["preset"] == "addition")["seat"] == 2


def test_an_old_page_is_still_asked_about_released_rules(server, new_and_old):
    new, old = new_and_old(server, server)
    propose(new, {"deck": "half", "score": "rank", "best": "highest"})
    old.until(lambda state: state["room"]["proposal"])
    old.send("again", game=old.view["id"], yes=True)
    new.until(lambda state: state["view"]["preset"] == "half-deck")


def from_old_page(table, holder, **message):
    context = Context(holder, table.now, table.present, bytes, knows=frozenset())
    return room.respond(table.room, message, context)


def test_an_old_pages_new_round_never_agrees_to_what_it_was_not_shown():
    table = Gathering(Played("KS 2", "9 3").game).say(1, "again", yes=True, rules=MATHS)
    after = from_old_page(table, "2", type="again", game="test", yes=True)
    assert (after.game.id, after.proposal.rules["score"]) == ("test", "rank")


def test_an_old_page_cannot_sit_down_at_a_game_that_was_dealt_meanwhile():
    table = Gathering(Played("KS 2", "9 3", score="sum").game).say(2, "leave")
    with refused("old-page"):
        from_old_page(table, "late", type="sit")


def test_every_later_value_is_one_that_a_page_lists():
    assert [name for name, _ in LATER_VALUES if span(name)] == []
