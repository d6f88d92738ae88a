"""Answers that need no sample: the odds of ties in the first battle, and whether a deal loops."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, prod

from war.engine.cards import DECKS
from war.engine.deal import Deal
from war.engine.moves import advance
from war.engine.rules import Rules
from war.engine.state import new_game


@lru_cache(maxsize=32)
def chance_of_ties(rules: Rules, ties: int) -> float | None:
    """That the first battle ties at least `ties` times. None if a hand could run short first."""
    deck = DECKS[rules.deck]
    if len(deck) // rules.players < rules.ante + 1 + (ties - 1) * (rules.war_cards + 1):
        return None
    copies = Counter(rules.strengths[card] for card in deck)
    if max(copies.values()) == 1:
        return 0.0
    return _ties_in_a_row([copies[strength] for strength in sorted(copies)], rules.players, ties)


def _ties_in_a_row(left: list[int], fighters: int, ties: int) -> float:
    """`left` counts the unseen cards of each rank. Face-down cards stay unseen, so never matter."""
    ways = 0.0
    for top, copies in enumerate(left):
        for tied in range(2, min(copies, fighters) + 1):
            if ties == 1:
                ways += comb(copies, tied) * comb(sum(left[:top]), fighters - tied)
                continue
            for lower in combinations_with_replacement(range(top), fighters - tied):
                drawn = Counter((*lower, *[top] * tied))
                if hands := prod(comb(left[rank], count) for rank, count in drawn.items()):
                    after = [count - drawn[rank] for rank, count in enumerate(left)]
                    ways += hands * _ties_in_a_row(after, tied, ties - 1)
    return ways / comb(sum(left), fighters)


@lru_cache(maxsize=8)
def loop_length(deal: Deal, rules: Rules) -> int | None:
    """Battles between repeats of the same position, which proves that the game never ends."""
    if rules.pickup == "shuffled":
        return None
    game = new_game("loop", rules, deal)
    marked: list[list[int]] = []
    marked_at = 0
    while not game.outcome:
        advance(game, [])
        if game.taken:
            position = [[rules.strengths[card] for card in each.deck] for each in game.players]
            if position == marked:
                return game.battles - marked_at
            if game.battles >= 2 * marked_at:  # Brent's method: one position held at a time.
                marked, marked_at = position, game.battles
    return None
