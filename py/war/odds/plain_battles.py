"""What the first flip of a battle comes to, worked out once for each set of cards."""

from collections.abc import Sequence
from itertools import chain, product, zip_longest
from operator import itemgetter

from war.engine.rules import Rules

# Enough for every flip of up to four cards of thirteen ranks. Longer flips fill it, at 12 MB.
MOST_KEPT = 32_000

Laid = tuple[int, ...]  # Everyone's first card, then everyone's second, and so on.
# The winner's place and the pot as it is picked up, or else the places that tie.
Verdict = tuple[int, Sequence[int], Sequence[int]]


class PlainBattles(dict[Laid, Verdict]):
    """For flips in which everyone lays in full. Cards are values, and no value is 0."""

    def __init__(self, rules: Rules) -> None:
        self.each_lays = rules.ante + rules.scoring.face_up
        self.card_values = rules.strengths
        self.pairs: dict[tuple[int, int], int] = {}  # The strength of each play of two cards.
        if rules.scoring.face_up == 1:
            self.card_values = {card: rules.play_strengths[card,] for card in rules.strengths}
        else:
            cards = {value: card for card, value in self.card_values.items()}
            for one, other in product(cards, repeat=2):
                self.pairs[one, other] = rules.play_strengths[cards[one], cards[other]]
        # For each number of places, found by laying and picking up numbered cards.
        self._splits, self._pickups = {}, {}
        for places in range(2, rules.players + 1):
            split = itemgetter(*[slice(place, None, places) for place in range(places)])
            piles = split(range(1, places * self.each_lays + 1))
            orders = [picked_up(piles, winner, rules.pickup) for winner in range(places)]
            self._splits[places] = split
            self._pickups[places] = [itemgetter(*[n - 1 for n in order]) for order in orders]

    def piles(self, laid: Laid) -> Sequence[Laid]:
        """What each place laid."""
        piles: Sequence[Laid] = self._splits[len(laid) // self.each_lays](laid)
        return piles

    def __missing__(self, laid: Laid) -> Verdict:
        places = len(laid) // self.each_lays
        scores: Sequence[int] = laid[-places:]
        if self.pairs:
            scores = [self.pairs[laid[place - places], laid[place]] for place in range(-places, 0)]
        best = best_of(range(places), scores)
        winner = best[0]
        verdict = (
            (0, (), best) if len(best) > 1 else (winner, self._pickups[places][winner](laid), ())
        )
        if len(self) < MOST_KEPT:
            self[laid] = verdict
        return verdict


def best_of(places: Sequence[int], scores: Sequence[int]) -> Sequence[int]:
    """Step 3. The place with the best score, or all that tie for it."""
    best = max(scores)
    if scores.count(best) == 1:
        return (places[scores.index(best)],)
    return [place for place, score in zip(places, scores, strict=True) if score == best]


def picked_up(piles: Sequence[Sequence[int]], winner: int, pickup: str) -> Sequence[int]:
    """Step 6, before any shuffle."""
    if pickup != "winner-first":
        return list(chain.from_iterable(piles))
    return list(filter(None, chain.from_iterable(zip_longest(*piles[winner:], *piles[:winner]))))
