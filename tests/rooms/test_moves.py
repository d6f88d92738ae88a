import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import any_game, face_up_cards, wander, with_hidden_cards_permuted
from tests.support.guests import flip_together
from tests.support.rooms import room_at
from tests.support.servers import sql
from war.engine.start import play_deal
from war.rooms import reports
from war.rooms.rows import from_row
from war.rooms.state import Row


def stored(server):
    [row] = sql(server.database, "SELECT * FROM war_rooms")
    return from_row(Row(*row))


@pytest.mark.parametrize("players", [2, 4])
def test_a_room_plays_its_deal_as_the_engine_does(server, full_room, players):
    guests = full_room(*[server] * players, deck="half", battle_limit=40, pickup="shuffled")
    while not guests[0].view["result"]:
        flip_together(*guests)
    game = stored(server).game
    expected = play_deal(game.deal, game.rules)
    view = guests[-1].view
    assert (view["result"]["winner"], view["battles"]) == (expected["winner"], expected["battles"])


def test_simultaneous_flips_both_count_and_a_repeat_counts_once(server, full_room):
    one, two = full_room(server, server, ties="suits")
    for player in (one, one, two, two, one):
        player.move()
    for player in (one, two):
        player.send("again", game=player.view["id"], yes=False).send("claim", seat=1)
        assert player.move(seat=3 - player.state["seat"]).refusal() == "not-your-seat"
    game = stored(server).game
    assert (game.battles, [player.committed for player in game.players]) == (1, [False, False])


def test_a_move_is_in_the_database_before_anyone_hears_of_it(server, full_room):
    one, two = full_room(server, server)
    for _ in range(5):
        flip_together(one, two)
        assert stored(server).revision >= one.state["revision"]


@given(any_game(), st.builds(random.Random, st.integers()))
def test_every_byte_sent_is_the_same_whatever_the_hidden_cards_are(game, chance):
    present = frozenset([1])
    for _, _, after, events in wander(game, chance, 30):
        room = room_at(after)._replace(events=events)
        twin = room._replace(game=with_hidden_cards_permuted(after, chance))
        sent = reports.for_players(room, present, events, None)
        assert sent == reports.for_players(twin, present, events, None)
        assert reports.for_visitor(room, present, "") == reports.for_visitor(twin, present, "")
        shown = set(face_up_cards(after))
        trail = {card for flip in (*after.trail, *game.trail) for card in flip}
        hidden = set(after.deal.cards) - shown - trail
        assert not any(f'"{card}"' in str(events).replace("'", '"') for card in hidden)
        game = after
