"""A finished game, played again by the engine to see how it stood along the way."""

from functools import lru_cache
from typing import NamedTuple

from war.engine.contract.terms import Card
from war.engine.deal import Deal
from war.engine.moves import advance
from war.engine.rules import Rules
from war.engine.state import new_game
from war.odds.contract import Pot

MOST_STEPS = 40


class Position(NamedTuple):
    """The table after a battle, or after the deal."""

    battle: int
    decks: tuple[tuple[Card, ...], ...]
    spare: tuple[Card, ...]


class Retold(NamedTuple):
    positions: list[Position]  # Evenly spaced, from the deal to the end.
    pots: list[Pot]
    winner: int  # 0 is a draw.


@lru_cache(maxsize=1)
def retold(deal: Deal, rules: Rules) -> Retold:
    game = new_game("luck", rules, deal)
    positions = [Position(0, deal.hands, deal.spare)]
    pots: list[Pot] = []
    while not game.outcome:
        advance(game, [])
        if taken := game.taken:
            wars = len(game.flips) - 1
            pots.append(
                {"battle": game.battles, "seat": taken.seat, "cards": taken.cards, "wars": wars}
            )
        if game.taken or game.outcome:
            decks = tuple([tuple(player.deck) for player in game.players])
            positions.append(Position(game.battles, decks, game.spare))
    steps = min(MOST_STEPS, game.battles)
    spaced = [positions[game.battles * step // steps] for step in range(steps + 1)]
    return Retold(spaced, pots, game.outcome.winner or 0)
