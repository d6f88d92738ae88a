import pytest

from tests.support.games import ENDLESS_HANDS, VECTORS, Played, refused
from war.engine import Rules, play
from war.engine.history import MAX_POINTS
from war.engine.timing import Pace, timers


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_vector(vector):
    rules = Rules(**vector["rules"])
    assert play(vector["hands"], rules, spare=vector.get("spare", "")) == vector["result"]


@pytest.mark.parametrize(
    ("hands", "winner"),
    [
        (["A 2", "A 3"], 2),
        (["5", "5"], None),
        (["5 K", "5 2 3 4 6"], 1),
        (["5 2", "5"], 1),
        (["10", "9"], 1),
        (["Q", "K"], 2),
    ],
)
def test_games_that_other_programs_got_wrong(hands, winner):
    assert play(hands)["winner"] == winner


def test_nothing_opens_until_everyone_has_committed():
    table = Played("K 2", "9 3", "4 5").do("flip", seat=3).do("flip", seat=1)
    assert (table.view["latest"], table.seats_where("committed")) == ([], [1, 3])
    assert table.do("flip", seat=2).view["latest"] == ["KS", "9S", "4S"]


def test_a_second_tap_changes_nothing():
    table = Played("K 2", "9 3").do("flip", seat=1)
    with refused("already-committed"):
        table.do("flip", seat=1)


def test_a_tie_lower_down_means_nothing():
    assert Played("5 2", "5 3", "6 4").flip().event("take")["seat"] == 3


def test_only_those_tied_for_highest_fight_the_war():
    table = Played("9 2", "5 3", "9 4").flip()
    assert (table.view["war"], table.seats_where("can_flip")) == (1, [1, 3])
    with refused("cannot-flip"):
        table.do("flip", seat=2)


def test_a_double_war_counts_two_and_is_the_biggest():
    result = Played("9 5 K", "9 5 2", war_cards=0).flip().flip().flip().view
    assert result["wars"] == 2
    assert result["result"]["biggest_war"] == {"battle": 1, "cards": 6, "depth": 2, "seat": 1}


def test_face_down_cards_are_never_shown_even_once_won():
    table = Played("9S 2S 3S 4S KS 7S", "9H 2H 3H 4H QH 7H").flip().flip()
    assert table.event("take")["cards"] == 10
    assert not any(card in str([table.view, table.events]) for card in ("2S", "3H", "4H", "7S"))


@pytest.mark.parametrize(("level", "delay"), [("easy", 900), ("medium", 450), ("hard", 150)])
def test_the_computer_commits_after_the_person(level, delay):
    table = Played("K 2", "9 3", computers=[2])
    assert timers(table.game, Pace(level)) == []
    [timer] = timers(table.do("flip", seat=1).game, Pace(level))
    assert (timer["after"], timer["command"]["seat"]) == (delay, 2)


def test_computers_play_on_when_the_people_are_out():
    table = Played("2", "9 3", "4 K", computers=[2, 3]).flip()
    assert table.view["only_computers"]
    assert [timer["command"]["seat"] for timer in table.view["timers"]] == [2, 3]


@pytest.mark.parametrize("limit", [1, 198, 199, 200, 397, 398, 399, 1001, 10_000])
def test_the_graph_has_at_most_200_true_points(limit):
    hands = ENDLESS_HANDS
    table = Played(*hands, battle_limit=limit).do("finish")
    points = table.view["result"]["history"]
    assert len(points) <= MAX_POINTS
    assert (points[0], points[-1][0]) == ([0, 3, 2], limit)
    for battle, *counts in points[1::17]:
        decks = play(hands, Rules(battle_limit=battle))["decks"]
        assert counts == [len(deck.split()) for deck in decks]


@pytest.mark.parametrize(
    "options",
    [{"players": 5}, {"ante": True}, {"war_cards": 1.0}, {"ace": "mid"}, {"battle_limit": 0}],
)
def test_a_bad_option_is_named(options):
    with refused("bad-option", next(iter(options))):
        Rules(**options)


def test_an_option_is_read_as_files_and_links_write_it():
    written = {"war_cards": 1.0, "ante": " 1", "ace": "LOW"}
    assert Rules().with_options(written) == Rules(war_cards=1, ante=1, ace="low")
