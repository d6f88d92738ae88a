"""The engine says why a game ended, what each seat managed, and when it was on the brink."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import SAMPLES, Played, any_game, wander
from war.engine import Rules, save
from war.engine.commands import handle
from war.engine.deal import deal_cards, hashed, write_code
from war.engine.feats import LONG_LEAD
from war.engine.moves import advance, finish
from war.engine.state import new_game
from war.engine.view import view

FORFEIT = {"short_hand": "forfeit"}
ONE_BATTLE = {"battle_limit": 1, "at_limit": "most-cards"}
ENTROPY = "5a" * 64


@pytest.mark.parametrize(
    ("hands", "options", "reason", "cause"),
    [
        ("7 A K|7 2 3 4 5", FORFEIT, "all-cards", "forfeit"),
        ("7 A|7 2", FORFEIT, "exhausted", "forfeit"),
        ("7 A|7", FORFEIT, "exhausted", "forfeit"),
        ("7|7 2 3 4 5", FORFEIT, "all-cards", "no-card"),
        ("7|7 2", {}, "all-cards", "no-card"),
        ("7|7", {}, "exhausted", "no-card"),
        ("7 A|7 2", {}, "all-cards", None),
        ("7 2|7 3 4 5 A|7 6 8 9 K", FORFEIT, "all-cards", None),
        ("7 2|7 3 4 5 6|2 K", FORFEIT | ONE_BATTLE, "most-cards", None),
        ("K 2|3 4 5 6", ONE_BATTLE, "battle-limit", "level"),
        ("K 2|3 4 5 6", {"battle_limit": 1}, "battle-limit", None),
    ],
)
def test_the_result_gives_the_cause_that_its_reason_leaves_out(hands, options, reason, cause):
    result = Played(*hands.split("|"), **options).do("finish").view["result"]
    assert (result["reason"], result["cause"]) == (reason, cause)


def brinks(events):
    return [(event["kind"], event["seat"]) for event in events if event["type"] == "brink"]


def test_a_last_card_is_called_out_after_the_take_and_the_end_is_not():
    table = Played("2 3", "K A").flip()
    assert [event["type"] for event in table.events] == ["reveal", "take", "brink"]
    assert brinks(table.events) == [("last-card", 1)]
    assert brinks(table.flip().events) == []


def test_finishing_tells_only_of_the_end():
    assert [event["type"] for event in Played("2 3", "K A").do("finish").events] == ["over"]


def assert_feats_are_true(start, steps):
    """Against the counts after every battle, all kept. `steps` gives each game and its events."""
    seats = range(len(start.players))
    counts = [[len(hand) for hand in start.deal.hands]]
    pots, wars, leaders = [0 for _ in seats], [0 for _ in seats], [None]
    long = min(LONG_LEAD, start.rules.battle_limit // 2)
    reveals, told = [], []
    for game, events in steps:
        reveals += [event for event in events if event["type"] == "reveal"]
        takes = [event for event in events if event["type"] == "take"]
        seen, due = view(game), []
        if takes or game.outcome:
            before, now = counts[-1], [seat["count"] for seat in seen["seats"]]
            counts.append(now)
            for take in takes:
                pots[take["seat"] - 1] = max(pots[take["seat"] - 1], take["cards"])
            for reveal in reveals:
                for play in reveal["plays"]:
                    wars[play["seat"] - 1] = max(wars[play["seat"] - 1], reveal["war"])
            reveals = []
            due = [("last-card", seat + 1) for seat in seats if now[seat] == 1 < before[seat]]
            leader = now.index(max(now)) + 1 if now.count(max(now)) == 1 else leaders[-1]
            if leader != leaders[-1] and leaders[-1] and len(set(leaders[-long:])) == 1:
                due.append(("lead", leader))
            leaders.append(leader)
        assert brinks(events) == ([] if game.outcome else due[:1])
        assert [seat["biggest_pot"] for seat in seen["seats"]] == pots
        assert [seat["deepest_war"] for seat in seen["seats"]] == wars
        told += brinks(events)
        if result := seen["result"]:
            assert result["most"] == [max(row[seat] for row in counts) for seat in seats]
            held = [row[result["winner"] - 1] for row in counts] if result["winner"] else [0]
            assert result["comeback_from"] == (min(held) if min(held) < held[0] else None)
    return told


@given(any_game(), st.builds(Random, st.integers()))
def test_feats_and_brinks_are_true_under_any_rules(game, random):
    steps = wander(game, random, 60)
    assert_feats_are_true(game, (step[2:] for step in steps if step[1]["type"] != "finish"))


def whole_game(number, players):
    def steps():
        while not game.outcome:
            events = []
            advance(game, events)
            yield game, events

    game = new_game("test", Rules(), deal_cards(hashed(f"feats {number}"), "full", players))
    return assert_feats_are_true(game, steps())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_game_has_true_feats_and_about_one_change_of_lead(players):
    games = [whole_game(number, players) for number in range(25)]
    leads = sum(kind == "lead" for told in games for kind, _ in told)
    assert 0.3 < leads / len(games) < 2


@pytest.mark.parametrize(
    ("request_", "fresh"),
    [
        ({"op": "new"}, True),
        ({"op": "new", "deal": write_code(7, "full")}, False),
        ({"op": "new", "hands": "K,2|3,4"}, False),
        ({"op": "take-over", "moves": [], "opening": {"id": "g", "hands": "K,2|3,4"}}, True),
    ],
)
def test_only_a_deal_that_nobody_chose_is_fresh(request_, fresh):
    reply = json.loads(handle(json.dumps(request_ | {"id": "g", "entropy": ENTROPY})))
    assert reply["view"]["fresh"] is save.load(reply["save"]).fresh is fresh


def test_a_version_1_game_is_not_fresh_and_keeps_its_highs_and_lows():
    kept = json.loads((SAMPLES / "saves-v1.json").read_text("utf-8"))[0]
    migrated = save.load(kept["save"])
    again = new_game("again", migrated.rules, migrated.deal)
    while (again.battles, again.wars) != (migrated.battles, migrated.wars):
        advance(again, [])
    for _ in ("as saved", "at the end"):
        counts, true_counts = (
            [(player.held, player.most, player.fewest) for player in game.players]
            for game in (migrated, again)
        )
        assert (counts, migrated.fresh) == (true_counts, False)
        for game in (migrated, again):
            finish(game, [])


@pytest.mark.parametrize(
    ("trail", "near", "ranks"),
    [
        ("2 4 9 9", "same-flip", "9 9"),
        ("9 9 2 4", "earlier-flip", "9 9"),
        ("9 9 2 2", "same-flip", "2 2"),
        ("2 3 4 9 5 9", "same-flip", "9 9"),
        ("9 2 9 4 5 6", "earlier-flip", "9 9"),
        ("9 2 4 9", None, ""),
    ],
)
def test_a_false_slap_names_the_pair_that_does_not_count(trail, near, ranks):
    cards = trail.split()
    seats = len(cards) // 2
    hands = [f"{cards[seat]} {cards[seat + seats]} K" for seat in range(seats)]
    table = Played(*hands, slap="patterns", ties="suits").flip().close().flip()
    slap = table.slap(1).event("slap")
    assert (slap["why"], slap.get("near")) == ("no-pattern", near)
    assert [card[:-1] for card in slap["cards"]] == ranks.split()
