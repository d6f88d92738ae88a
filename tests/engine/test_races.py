import pytest

from tests.support.games import Played, refused


def slap(after, seat, card="KS"):
    return {"after": after, "command": {"type": "slap", "seat": seat, "card": card}}


def close(after):
    return {"after": after, "command": {"type": "close-window"}}


def speed():
    return Played("KS 2 2", "9H 3 3", "5H 4 4", slap="speed").flip()


def margins(table):
    return [
        (each["seat"], each["rival"], each["by_ms"])
        for each in table.events
        if each["type"] == "race"
    ]


def test_the_earliest_good_slap_wins_whatever_the_order_of_arrival():
    table = speed().do("race", entries=[slap(340, 1), slap(300, 3), slap(250, 2, "9H")], now=400)
    slaps = [(each["seat"], each["good"]) for each in table.events if each["type"] == "slap"]
    assert (slaps, margins(table)) == ([(2, False), (3, True)], [(3, 1, 40)])


def test_a_slap_that_is_not_due_is_not_played():
    table = speed().do("race", entries=[slap(250, 2, "9H"), slap(600, 1)], now=300)
    assert (table.game.phase, table.seats_where("shut_out")) == ("slap", [2])


@pytest.mark.parametrize(("late", "told"), [(900, [(1, 2, 900)]), (901, [])])
def test_a_race_sent_again_changes_nothing_and_tells_a_near_miss(late, told):
    table = speed().do("race", entries=[slap(100, 1)], now=150)
    won = table.game
    table.do("race", entries=[slap(100, 1), slap(100 + late, 2)], now=2000)
    assert (table.game, margins(table), len(table.events)) == (won, told, len(told))


@pytest.mark.parametrize(("after", "paid"), [(1499, 1), (1501, 0)])
def test_a_slap_counts_only_before_the_window_closes(after, paid):
    table = Played("KS 2", "9H 3", slap="patterns").flip()
    table.do("race", entries=[close(1500), slap(after, 2, None)], now=1550)
    assert [len(deck.split()) for deck in table.decks] == [3 + paid, 1 - paid]


@pytest.mark.parametrize("entry", [7, {"after": 1}, {"after": 1, "command": {"type": "finish"}}])
def test_a_race_holds_only_slaps_and_the_windows_close(entry):
    with refused("bad-command"):
        speed().do("race", entries=[entry], now=5)
