from collections import Counter, defaultdict
from itertools import permutations, product
from math import sqrt
from statistics import mean, stdev

import pytest

from tests.support.games import ENDLESS_HANDS, assert_typed
from tests.support.odds import ask
from war.engine import Rules
from war.engine.deal import Deal, deal_cards, write_code
from war.engine.hands import read_hands
from war.engine.moves import advance
from war.engine.start import play_deal
from war.engine.state import new_game
from war.odds.contract import LuckReply
from war.odds.games import deal_number
from war.odds.luck import count_wins, victory_of
from war.odds.retelling import Position, Retold


def luck(*playouts, seed=1, hands=None, **rules):
    return ask("luck", *playouts, seed=seed, rules=rules, game={"hands": hands} if hands else {})


def test_a_deals_chance_is_on_average_the_known_figure_for_its_aces():
    chances = defaultdict(list)
    for index in range(3000):
        deal = deal_cards(deal_number(5, index), "full", 2)
        same_aces = chances[sum(card[0] == "A" for card in deal.hands[0])]
        if len(same_aces) < 150:
            wins = count_wins(Position(0, deal.hands, ()), Rules(), index, range(40))
            same_aces.append(wins[1] / 40)
    for aces, known in enumerate((0.16, 0.32, 0.50, 0.68, 0.84)):
        error = stdev(chances[aces]) / sqrt(len(chances[aces]))
        assert error < 0.01
        assert abs(mean(chances[aces]) - known) < 4 * error + 0.005


def exact_chances(game):
    """Plays every order of every deck through the engine, from this very battle."""
    winners = Counter()
    for decks in product(*(permutations(player.deck) for player in game.players)):
        twin = game.copy()
        for player, deck in zip(twin.players, decks, strict=True):
            player.deck = list(deck)
        while not twin.outcome:
            advance(twin, [])
        winners[twin.outcome.winner or 0] += 1
    return [winners[seat] / winners.total() for seat in range(len(game.players) + 1)]


@pytest.mark.parametrize(
    ("hands", "options"),
    [
        ("KS 2S 5S|5H KH 3H", {"war_cards": 1, "battle_limit": 60}),
        ("2S 4S 3S|3H 4H 2H|2D 3D 4D", {"war_cards": 0, "battle_limit": 60}),
        ("9S 2S 7S|8H 9H 3H", {"battle_limit": 5, "at_limit": "most-cards"}),
    ],
)
def test_every_moment_of_a_small_deck_has_the_chances_worked_out_exactly(hands, options):
    playouts = 4000
    moments = luck(playouts, hands=hands, **options)["moments"]
    game = new_game("exact", Rules(**options), read_hands(hands.split("|")))
    in_doubt = 0
    for moment in moments[:-1]:
        while game.battles < moment["battle"] or game.in_mid_battle:
            advance(game, [])
        assert moment["cards"] == [len(player.deck) for player in game.players]
        exact = exact_chances(game)
        for counted, chance in zip([moment["draws"], *moment["wins"]], exact, strict=True):
            assert abs(counted - chance) <= 4 * sqrt(chance * (1 - chance) / playouts)
        in_doubt += max(exact) < 1
    assert in_doubt > 1


def test_two_cards_against_one_by_hand():
    """King first: he wins. Two first: it is taken, and the king then takes both back."""
    assert luck(50, hands="2 K|5")["moments"][0]["wins"] == [1, 0]
    # Five first: a war that Player 2 cannot fight. Two first: then the five ties, and has no card.
    assert luck(4000, hands="5 2|5")["moments"][0]["wins"] == pytest.approx([0.5, 0.5], abs=0.04)


@pytest.mark.parametrize(
    "options", [{}, {"players": 3}, {"pickup": "shuffled", "score": "sum", "players": 4}], ids=str
)
def test_forty_steps_lead_from_the_deal_to_the_games_own_result(options):
    reply, rules = luck(3, 4, seed=2, **options), Rules(**options)
    assert_typed(reply, LuckReply)
    assert reply == luck(7, seed=2, **options)
    result = play_deal(deal_cards(deal_number(2, 0), "full", rules.players), rules)
    moments = reply["moments"]
    assert [len(moments), moments[0]["battle"], moments[-1]["battle"]] == [41, 0, result["battles"]]
    assert moments[-1]["wins"][result["winner"] - 1] == 1
    assert reply["victory"]["seat"] == result["winner"]
    for moment in moments:
        assert sum(moment["wins"]) + moment["draws"] == pytest.approx(1)
        assert all(
            held or not won for held, won in zip(moment["cards"], moment["wins"], strict=True)
        )


def test_a_deal_code_brings_its_own_deck():
    code = write_code(deal_number(1, 0), "half")
    assert ask("luck", 5, rules={}, game={"deal": code}) == luck(5, deck="half")


def test_the_top_spade_is_never_in_doubt():
    victory = luck(20, ties="suits", deck="half")["victory"]
    assert (victory["luck"], victory["turning_point"]) == ("certain", None)


@pytest.mark.parametrize(("hands", "battles"), [("5|5", 1), ("|".join(ENDLESS_HANDS), 10_000)])
def test_a_draw_has_no_victory(hands, battles):
    reply = luck(5, hands=hands)
    last = reply["moments"][-1]
    assert (reply["victory"], last["draws"], last["battle"]) == (None, 1, battles)


def victory_with(chances, pots=(), margin=0.04):
    moments = [
        {"battle": 3 * step, "cards": [], "wins": [1 - chance, chance], "draws": 0}
        for step, chance in enumerate(chances)
    ]
    return victory_of(Deal((("2S",), ("AS",))), Retold([], list(pots), 2), moments, margin)


@pytest.mark.parametrize(
    ("chances", "grade", "lowest_at", "turns_at"),
    [
        ([0.5, 0.45, 0.8, 0.9, 1], "usual", 3, 3),
        ([0.3, 0.9, 0.2, 0.6, 0.7, 1], "lucky", 6, 6),  # The largest rise did not last.
        ([0.5, 0.3, 0.55, 0.6, 1], "usual", 3, 3),  # The largest rise was from in front.
        ([0.5, 0.05, 0.1, 0.3, 1], "very-lucky", 3, 9),
        ([0.7, 0.9, 0.95, 1], "dealt", 0, 0),
    ],
)
def test_the_turning_point_is_the_largest_rise_that_lasted(chances, grade, lowest_at, turns_at):
    victory = victory_with(chances)
    assert (victory["luck"], victory["lowest"]["battle"], victory["aces"]) == (grade, lowest_at, 1)
    assert victory["turning_point"]["before"]["battle"] == turns_at
    assert victory["highest"][0] == victory["lowest"]


@pytest.mark.parametrize(("margin", "is_clear"), [(0.04, True), (0.06, False)])
def test_the_turning_point_is_clear_only_if_no_other_rise_is_within_the_noise(margin, is_clear):
    turn = victory_with([0.55, 0.6, 0.85, 1], margin=margin)["turning_point"]
    assert (turn["before"]["battle"], turn["is_clear"]) == (3, is_clear)


def test_the_turning_point_names_the_winners_largest_pot_within_it():
    taken = [(2, 30), (1, 2), (1, 2), (2, 2), (2, 10), (1, 18), (2, 26)]
    pots = [
        {"battle": battle, "seat": seat, "cards": cards, "wars": cards // 8}
        for battle, (seat, cards) in enumerate(taken, 1)
    ]
    assert victory_with([0.5, 0.4, 0.9, 1], pots)["turning_point"]["pot"] == pots[4]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"rules": {"slap": "speed"}, "game": {}}, "needs-people"),
        ({"rules": {}, "game": {"deal": "1FXYZ"}}, "bad-deal"),
        ({"rules": {}, "game": {"hands": "2S|2S"}}, "bad-hand"),
        ({"rules": {}, "game": {"hands": "2|3", "deal": "1F"}}, "bad-request"),
    ],
)
def test_a_game_that_cannot_be_retold_is_refused(fields, code):
    assert ask("luck", 1, **fields)["error"]["code"] == code
