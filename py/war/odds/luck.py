"""How lucky was that? Each seat's chance through a game, from playouts with every deck shuffled."""

from itertools import pairwise
from math import factorial
from typing import Literal

from war.engine.cards import rank_of
from war.engine.deal import Deal, hashed, permuted
from war.engine.rules import Rules
from war.odds.contract import LuckMoment, TurningPoint, Victory
from war.odds.playout import method_for
from war.odds.retelling import Position, Retold

# The winner's chance, as a multiple of an equal share. With two players: 10%, 25% and 65%.
VERY_LUCKY_BELOW = 0.2
LUCKY_BELOW = 0.5
WELL_DEALT_ABOVE = 1.3


def count_wins(position: Position, rules: Rules, seed: int, indexes: range) -> list[int]:
    """Draws, and then each seat's wins. A playout depends only on its seed, battle and index."""
    _, values, play = method_for(rules)
    seats = [seat for seat, deck in enumerate(position.decks, 1) if deck]
    piles = [*filter(None, position.decks), position.spare]
    to_shuffle = [([values[card] for card in pile], factorial(len(pile))) for pile in piles]
    wins = [0] * (len(position.decks) + 1)
    for index in indexes:
        name = f"luck {seed} {position.battle} {index}"
        dice, shuffled = hashed(name), []
        for pile, orders in to_shuffle:
            dice, number = divmod(dice, orders)
            shuffled.append(permuted(pile, number))
        winner = play(shuffled[:-1], shuffled[-1], rules.battle_limit - position.battle, name)[0]
        wins[winner and seats[winner - 1]] += 1
    return wins


def moments_of(game: Retold, wins: list[list[int]]) -> list[LuckMoment]:
    """`wins` is for each position but the last, where the result is known."""
    result = [int(seat == game.winner) for seat in range(len(wins[0]))]
    return [
        {
            "battle": position.battle,
            "cards": list(map(len, position.decks)),
            "wins": [count / sum(counts) for count in counts[1:]],
            "draws": counts[0] / sum(counts),
        }
        for position, counts in zip(game.positions, [*wins, result], strict=True)
    ]


def victory_of(
    deal: Deal, game: Retold, moments: list[LuckMoment], margin: float
) -> Victory | None:
    if not game.winner:
        return None
    chances = [moment["wins"][game.winner - 1] for moment in moments]
    aces = [card for card in deal.cards if rank_of(card) == "A"]
    places = range(len(deal.hands))
    return {
        "seat": game.winner,
        "aces": sum(card in aces for card in deal.hands[game.winner - 1]) if aces else None,
        "lowest": moments[chances.index(min(chances))],
        "highest": [max(moments, key=lambda each: each["wins"][place]) for place in places],
        "even_share": 1 / len(places),
        "luck": _luck(chances, len(deal.hands)),
        "turning_point": _turning_point(game, moments, chances, margin),
    }


def _luck(
    chances: list[float], players: int
) -> Literal["certain", "dealt", "usual", "lucky", "very-lucky"]:
    if min(chances) == 1:
        return "certain"
    if min(chances) < VERY_LUCKY_BELOW / players:
        return "very-lucky"
    if min(chances) < LUCKY_BELOW / players:
        return "lucky"
    return "dealt" if chances[0] > WELL_DEALT_ABOVE / players else "usual"


def _turning_point(
    game: Retold, moments: list[LuckMoment], chances: list[float], margin: float
) -> TurningPoint | None:
    """The largest rise in the winner's chance after which it never fell back to where it was.

    One from behind counts double, since it turns the game where the other only hurries it.
    """
    weights = [
        2 if chance < max(moment["wins"]) else 1
        for chance, moment in zip(chances, moments, strict=True)
    ]
    rises = [
        ((after - before) * weights[step], step)
        for step, (before, after) in enumerate(pairwise(chances))
        if min(chances[step + 1 :]) > before
    ]
    if not rises:
        return None
    (largest, step), *others = sorted(rises, reverse=True)
    at_least = largest - margin * weights[step]
    is_clear = all(rise + margin * weights[other] < at_least for rise, other in others)
    before, after = moments[step : step + 2]
    between = game.pots[before["battle"] : after["battle"]]
    won = [pot for pot in between if pot["seat"] == game.winner]
    pot = max(won, key=lambda each: each["cards"]) if won else None
    return {"before": before, "after": after, "pot": pot, "is_clear": is_clear}
