"""A case for each sentence of Speed War and Slap War."""

from statistics import median

import pytest

from tests.support.games import Played, refused
from war.engine.timing import SLAP_WINDOW_MS, Pace, timers


def speed(*hands, **more):
    return Played(*hands, slap="speed", **more)


def patterns(*hands, **more):
    return Played(*hands, slap="patterns", **more)


def timed(table):
    return [timer["command"]["type"] for timer in table.view["timers"]]


def test_speed_starts_on_a_signal_from_everyone_and_then_flips_by_itself():
    table = speed("K 5 2", "9 5 3").do("flip", seat=1)
    assert timed(table) == []
    table.do("flip", seat=2).slap(1, "KS")
    assert (timed(table), table.seats_where("can_flip")) == (["flip-all"], [])


def test_speed_wars_flip_by_themselves_too():
    table = speed("5 2", "5 3").flip()
    assert (table.view["war"], timed(table)) == (1, ["flip-all"])


def test_the_first_to_slap_the_highest_takes_the_pot_whoever_played_it():
    assert speed("KS 2S", "9H 3H").flip().slap(2, "KS").decks == ["2S", "3H 9H KS"]


def test_only_the_latest_cards_can_be_slapped_and_only_by_fighters():
    table = speed("5S KS", "5H 9H", "2D 3D", war_cards=0).flip().flip()
    with refused("bad-card"):
        table.slap(1, "5S")
    with refused("cannot-slap"):
        table.slap(3, "KS")


def test_a_wrong_card_shuts_the_player_out_and_their_top_card_joins_the_pot():
    table = speed("KS 2S 4S", "9H 3H", "5D 6D").flip().slap(1, "9H")
    assert (table.decks[0], table.view["pot"], table.seats_where("can_slap")) == ("4S", 4, [2, 3])
    assert "2S" not in str([table.view, table.events])
    assert table.slap(3, "KS").decks[2] == "6D 5D KS 9H 2S"


def test_a_wrong_card_with_an_empty_deck_costs_no_card():
    assert speed("KS", "9H 3H", "5D 6D").flip().slap(1, "9H").event("slap")["paid"] == 0


def test_the_last_fighter_not_shut_out_takes_the_pot():
    table = speed("KS 2S 4S", "9H 3H").flip().slap(1, "9H")
    assert (table.event("take")["by"], table.decks) == ("others-missed", ["4S", "3H 9H KS 2S"])


def test_being_shut_out_lasts_one_battle():
    assert speed("K 2 4", "9 3").flip().slap(1, "9S").flip().seats_where("can_slap") == [1, 2]


def test_the_cards_wait_for_a_slap():
    table = speed("K 2", "9 3").flip()
    assert timed(table) == []
    with refused("no-window"):
        table.close()


def test_slaps_are_ignored_while_the_highest_cards_tie():
    with refused("no-slap-now"):
        speed("5S 2", "5H 3").flip().slap(1, "5S")


def test_the_trail_is_the_previous_flip_and_this_one_across_battles_and_wars():
    table = patterns("KS 5S 2S", "9H 5H 3H", war_cards=0).flip()
    assert table.view["trail"] == [[], ["KS", "9H"]]
    assert table.close().flip().view["trail"] == [["KS", "9H"], ["5S", "5H"]]
    assert table.close().flip().view["trail"] == [["5S", "5H"], ["2S", "3H"]]


@pytest.mark.parametrize(
    ("trail", "why"),
    [
        ("2 9 9 4", "double"),
        ("9 2 9 4", "sandwich"),
        ("2 9 4 9", "sandwich"),
        ("9 2 4 9", "no-pattern"),
        ("2 4 9 9", "no-pattern"),
        ("9 9 2 4", "no-pattern"),
        ("9 2 9 4 5 6", "no-pattern"),
        ("2 3 4 9 5 9", "no-pattern"),
        ("2 9 3 9 5 6", "sandwich"),
    ],
)
def test_a_pattern_must_join_the_previous_flip_to_this_one(trail, why):
    ranks = trail.split()
    seats = len(ranks) // 2
    hands = [f"{ranks[seat]} {ranks[seat + seats]} K" for seat in range(seats)]
    table = patterns(*hands, ties="suits").flip().close().flip()
    assert table.slap(1).event("slap")["why"] == why


def test_every_flip_has_the_same_window_pattern_or_not():
    for hands in (("2 9 K", "9 4 Q"), ("2 7 K", "9 4 Q")):
        [timer] = patterns(*hands).flip().close().flip().view["timers"]
        assert (timer["after"], timer["command"]["type"]) == (SLAP_WINDOW_MS, "close-window")


def test_the_window_can_be_made_longer():
    [timer] = timers(patterns("2 3", "4 5").flip().game, Pace(slap_time=10))
    assert timer["after"] == 10 * SLAP_WINDOW_MS


def test_anyone_who_began_the_battle_may_slap_even_with_an_empty_deck():
    table = patterns("2D", "9S 9D", "9H 4H", war_cards=0).flip().close().flip()
    assert table.slap(1).decks[0] == "2D 9S 9H 9D 4H"


def test_a_player_put_out_by_a_tie_may_not_slap():
    table = patterns("9D", "9S 2S", "9H 4H", war_cards=0).flip().close().flip()
    assert table.seats_where("can_slap") == [2, 3]


def test_a_player_with_no_cards_when_the_battle_began_may_not_slap():
    assert patterns("2", "9 5", "4 6").flip().close().flip().seats_where("can_slap") == [2, 3]


def test_a_good_slap_takes_the_pot_whatever_the_ranks_and_empties_the_trail():
    table = patterns("2S 9S 5S", "9H 4H 6H").flip().close().flip().slap(2)
    assert table.decks == ["5S", "6H 9H 2S 4H 9S"]
    assert table.flip().view["trail"] == [[], ["5S", "6H"]]


def test_a_slapped_tie_starts_no_war():
    table = patterns("2S 9S 5S", "9H 9D 6H").flip().close().flip().slap(1)
    assert (table.view["war"], table.view["wars"], table.event("take")["seat"]) == (0, 0, 1)


def test_a_false_slap_pays_the_next_seat_that_may_slap():
    table = patterns("2", "9H 5H 7H", "4D 6D 8D").flip().close().flip().slap(3)
    assert table.decks == ["", "7H 9H 4D 2S 8D", ""]
    assert "8D" not in str([table.view, table.events])


def test_a_false_slap_cannot_be_repeated_in_its_window():
    table = patterns("K 2 5", "9 3 6").flip().slap(1)
    with refused("cannot-slap"):
        table.slap(1)
    assert table.close().flip().seats_where("can_slap") == [1, 2]


def test_a_false_slap_with_an_empty_deck_moves_nothing():
    assert patterns("K", "9 3").flip().slap(1).decks == ["", "3S"]


def test_the_battle_goes_on_with_the_decks_as_the_penalties_left_them():
    table = patterns("5S AS", "5H 2H").flip().slap(1).close()
    assert (table.event("out")["seat"], table.view["result"]["winner"]) == (1, 2)


def test_a_game_that_slaps_decide_cannot_be_finished_until_only_computers_remain():
    table = speed("2", "9 3 5", "4 K 7", computers=[2, 3])
    with refused("needs-people"):
        table.do("finish")
    assert table.flip().slap(2, "9S").do("finish").view["result"]["winner"] in (2, 3)


def test_the_computers_reaction_varies_and_follows_the_level():
    games = [speed("K 2", "9 3", computers=[2], game_id=str(n)).flip().game for n in range(300)]
    easy, medium, hard = (
        [timers(game, Pace(level))[0]["after"] for game in games]
        for level in ("easy", "medium", "hard")
    )
    assert median(easy) > 1.8 * median(medium) > 2.7 * median(hard)
    assert sum(after > 1400 for after in easy) > 270  # Time enough for a small child.
    assert len(set(medium)) > 150
