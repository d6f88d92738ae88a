"""Answers that need no sample: the odds of ties in the first battle, and whether a deal loops."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, perm, prod

from war.engine.cards import DECKS, rank_of
from war.engine.deal import Deal
from war.engine.moves import advance
from war.engine.rules import Rules
from war.engine.state import new_game

# Each further tie of two-card plays is hundreds of times the work, too much for a browser.
MOST_TIES_OF_PAIRS = 2

Ranks = tuple[int, ...]


@lru_cache(maxsize=32)
def chance_of_ties(rules: Rules, ties: int) -> float | None:
    """That the first battle ties at least `ties` times.

    None if a hand could run short first, or if it is too much work.
    """
    deck, face_up = DECKS[rules.deck], rules.scoring.face_up
    if len(deck) // rules.players < rules.ante + face_up + (ties - 1) * (rules.war_cards + face_up):
        return None
    if rules.ties == "suits":
        return 0.0
    if face_up == 1:
        copies = Counter(rules.play_strengths[card,] for card in deck)
        return _ties_in_a_row([copies[each] for each in sorted(copies)], rules.players, ties)
    if rules.players > 2 or ties > MOST_TIES_OF_PAIRS:
        return None
    left = list(Counter(map(rank_of, deck)).values())
    return _ways_to_tie(left, _tying_ranks(rules), ties) / perm(len(deck), 4 * ties)


def _tying_ranks(rules: Rules) -> Counter[Ranks]:
    """Each four ranks that can make two equal plays, and in how many orders they do."""
    cards = list({rank_of(card): card for card in DECKS[rules.deck]}.values())
    plays: defaultdict[int, list[Ranks]] = defaultdict(list)
    for one, other in product(range(len(cards)), repeat=2):
        plays[rules.play_strengths[cards[one], cards[other]]].append((one, other))
    return Counter(
        tuple(sorted(mine + yours))
        for equal in plays.values()
        for mine, yours in product(equal, repeat=2)
    )


def _ways_to_tie(left: list[int], tying: Counter[Ranks], ties: int) -> int:
    """The orders of face-up cards, drawn from `left` of each rank, that tie so often in a row."""
    total = 0
    for ranks, ways in tying.items():
        after = left.copy()
        for rank in ranks:
            ways *= after[rank]
            after[rank] -= 1
        if ways:
            total += ways * (_ways_to_tie(after, tying, ties - 1) if ties > 1 else 1)
    return total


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


@lru_cache(maxsize=32)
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
