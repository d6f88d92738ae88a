"""A new deal is a proposal, and every proposal ends in an answer."""

import pytest

from tests.support.games import Played, refused
from tests.support.rooms import Gathering
from war.engine import Rules
from war.rooms.rows import from_row, to_row


@pytest.fixture
def three():
    return Gathering(Played("KS 2", "9 3", "5 4").flip().game)


def test_a_proposal_changes_the_rules_and_the_time_to_slap_once_everyone_agrees(three):
    three.say(2, "again", yes=True, rules={"slap": "patterns"}, slap_time=4)
    proposal = three.facts["proposal"]
    wanted = Rules(players=3, slap="patterns")
    assert (proposal["by"], proposal["rules"], proposal["slap_time"]) == (2, wanted.options, 4)
    three.say(1, "again", yes=True, proposal=proposal["number"])
    assert (three.room.game.id, three.facts["slap_time"]) == ("test", 1)
    three.say(3, "again", yes=True)  # As a released page agrees.
    assert (three.room.game.rules, three.facts["slap_time"]) == (wanted, 4)
    assert (three.facts["proposal"], three.answer) == (None, ("deal", "yes", 3))


@pytest.mark.parametrize(("seat", "verdict"), [(1, "withdrawn"), (2, "no"), (3, "no")])
def test_a_no_names_who_said_it(three, seat, verdict):
    three.say(1, "again", yes=True).say(2, "again", yes=True).say(seat, "again", yes=False)
    assert (three.facts["votes"], three.answer) == ([], ("deal", verdict, seat))


def test_a_yes_never_counts_for_another_proposal(three):
    first = three.say(1, "again", yes=True).facts["proposal"]["number"]
    three.say(2, "again", yes=True, rules={"ace": "low"})
    assert (three.facts["votes"], three.answer) == ([2], ("deal", "replaced", 2))
    with refused("no-such-proposal"):
        three.say(3, "again", yes=True, proposal=first)


def test_two_who_ask_for_the_same_deal_have_agreed(three):
    for seat in (1, 2):
        three.say(seat, "again", yes=True, rules={"ace": "low"})
    assert (three.facts["votes"], three.facts["answers"]) == ([1, 2], [])


def test_a_deal_can_add_seats_but_cannot_push_anyone_out(three):
    with refused("too-few-seats"):
        three.say(1, "again", yes=True, rules={"players": 2})
    with refused("bad-option"):
        three.say(1, "again", yes=True, slap_time=3)
    for seat in (1, 2, 3):
        three.say(seat, "again", yes=True, rules={"players": 4})
    assert three.facts["presence"] == ["here", "here", "here", "empty"]


def test_a_free_seat_is_dropped_and_the_rest_keep_their_names_faces_and_claims(three):
    three.say(3, "profile", name="Cy", face="owl").say(2, "leave")
    three.arrives("tablet").say("tablet", "claim", seat=3)
    three.say(1, "again", yes=True).say(3, "again", yes=True)
    assert [seat["name"] for seat in three.state["view"]["seats"]] == ["", "Cy"]
    assert (three.room.holders, three.facts["faces"]) == (("1", "3"), ["", "owl"])
    assert three.visitor("tablet")["claimed"] == 2


def test_the_last_player_deals_alone_and_keeps_a_seat_open(three):
    three.say(1, "leave").say(2, "leave").say(3, "again", yes=True)
    assert (three.room.game.battles, three.facts["presence"]) == (0, ["empty", "here"])


def test_someone_who_sits_down_meanwhile_has_a_seat_and_a_say(three):
    three.say(2, "leave").say(1, "again", yes=True).arrives("new").say("new", "sit")
    three.say(3, "again", yes=True)
    assert (three.room.game.id, three.facts["proposal"]["rules"]["players"]) == ("test", 3)
    assert three.say("new", "again", yes=True).room.holders == ("1", "new", "3")


def test_the_deal_is_made_when_the_last_to_hold_it_up_leaves(three):
    three.say(1, "again", yes=True).say(2, "again", yes=True).say(3, "leave")
    assert (three.room.game.battles, three.room.holders) == (0, ("1", "2"))
    assert three.visitor(3)["answer"]["request"] == "leave"


def test_a_proposal_goes_with_its_only_supporter(three):
    assert three.say(1, "again", yes=True).say(1, "leave").facts["proposal"] is None


def test_an_asker_who_was_offline_still_hears_the_answer(server, guest, full_room):
    one, two = full_room(server, server)
    one.send("again", game=one.view["id"], yes=True).until(lambda state: state["room"]["votes"])
    one.close()
    two.sees("away", "here")
    two.send("profile", name="Bo").send("again", game=two.view["id"], yes=False)
    two.until(lambda state: state["room"]["answers"])
    [answer] = guest(server, one.room, one.token).greet().until()["room"]["answers"]
    assert (answer["verdict"], answer["by"]) == ("no", {"seat": 2, "name": "Bo"})


def test_a_proposal_stored_before_an_option_was_added_is_still_the_same_deal(three):
    asked = three.say(1, "again", yes=True, rules={"ace": "low"}).room.proposal
    released = {name: value for name, value in asked.rules.items() if name not in ("score", "best")}
    three.room = from_row(to_row(three.room._replace(proposal=asked._replace(rules=released))))
    assert three.facts["proposal"]["rules"] == Rules(players=3, ace="low").options
    assert three.say(2, "again", yes=True, rules={"ace": "low"}).facts["votes"] == [1, 2]
