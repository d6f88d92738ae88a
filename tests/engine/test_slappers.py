"""Simulated slappers: a quick one who does not look must lose to a slow one who does."""

import random

import pytest

from war.engine import Rules
from war.engine.battle import best_plays
from war.engine.deal import deal_cards
from war.engine.moves import perform
from war.engine.slap import may_slap, pattern
from war.engine.state import new_game

GAMES = 120

WHEN = {
    "always": lambda game, me: True,
    "with the higher card": lambda game, me: best_plays(game)[0].seat == me.seat,
    "with more cards": lambda game, me: len(me.deck) > len(game.players[2 - me.seat].deck),
    "never": lambda game, me: False,
}


def play(variant, blind_seat, slaps_blindly, chance):
    """The blind player is always first. Gives the game, and which of its flips had a pattern."""
    game = new_game("slappers", Rules(slap=variant), deal_cards(chance.getrandbits(512), "full", 2))
    blind, looker = game.players[blind_seat - 1], game.players[2 - blind_seat]
    flips = []
    while not game.outcome:
        if game.phase == "commit":
            move = {"type": "flip-all"}
        elif may_slap(game, blind) and slaps_blindly(game, blind):
            move = {"type": "slap", "seat": blind.seat, "card": chance.choice(game.latest)}
        elif variant == "speed":
            # When neither slaps blindly, both look, and they are equally quick.
            first = chance.choice([blind, looker])
            move = {"type": "slap", "seat": first.seat, "card": best_plays(game)[0].cards[0]}
        elif pattern(game):
            move = {"type": "slap", "seat": looker.seat}
        else:
            move = {"type": "close-window"}
        perform(game, move, [])
        if move["type"] == "flip-all":
            flips.append(bool(pattern(game)))
    return game, flips


@pytest.mark.parametrize("variant", ["speed", "patterns"])
@pytest.mark.parametrize("when", ["always", "with the higher card", "with more cards"])
def test_slapping_blindly_loses_to_a_slower_player_who_looks(variant, when):
    chance = random.Random(1)
    seats = [1, 2] * (GAMES // 2)
    wins = sum(play(variant, seat, WHEN[when], chance)[0].outcome.winner == seat for seat in seats)
    assert wins < GAMES * 0.2


@pytest.mark.parametrize("variant", ["speed", "patterns"])
def test_wars_still_happen(variant):
    chance = random.Random(2)
    games = [play(variant, 1, WHEN["never"], chance)[0] for _ in range(GAMES)]
    assert sum(game.wars for game in games) / sum(game.battles for game in games) > 0.04


def test_about_one_flip_in_seven_shows_a_pattern():
    chance = random.Random(3)
    flips = [flip for _ in range(GAMES) for flip in play("patterns", 1, WHEN["never"], chance)[1]]
    assert 1 / 8 < sum(flips) / len(flips) < 1 / 6
