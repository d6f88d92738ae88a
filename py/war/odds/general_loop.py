"""Any rules without slaps, played on queues of numbers. The steps are those of engine/battle.py."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import repeat

from war.engine.deal import pot_shuffler
from war.engine.rules import Rules
from war.odds.plain_battles import Laid, PlainBattles, best_of, picked_up

# The winning seat or 0, battles, wars, ties in the first battle, and whether the limit ended it.
# A plain tuple, because building a named one would cost a twentieth of a whole game.
Playout = tuple[int, int, int, int, bool]

Deck = deque[int]


class GeneralLoop:
    """A place is an index into the decks that still have cards."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.plain = PlainBattles(rules)
        self.stake = rules.war_cards + rules.scoring.face_up
        self.needed_for_war = self.stake if rules.short_hand == "forfeit" else 1

    def play(self, hands: Sequence[list[int]], spare: list[int], limit: int, text: str) -> Playout:
        """Goes in stretches of battles, each too short for anyone to run out but in a war."""
        plain, pickup, each_lays = self.plain, self.rules.pickup, self.plain.each_lays
        shuffle = pot_shuffler(text) if pickup == "shuffled" else None
        seats = decks = list(map(deque, hands))
        flips = _flips(decks, each_lays)
        battles = wars = first_ties = marked_at = wars_at_mark = 0
        marked: list[Deck] = []

        while battles < limit and len(decks) > 1:
            if decks == marked:  # The game repeats from here on, so whole laps can be skipped.
                laps = (limit - battles) // (battles - marked_at)
                battles += laps * (battles - marked_at)
                wars += laps * (wars - wars_at_mark)
                marked, marked_at = [], limit
                continue
            if battles > 2 * marked_at and not shuffle:  # Brent's method: one position at a time.
                marked, marked_at, wars_at_mark = list(map(deque.copy, decks)), battles, wars

            end = battles + min(map(len, decks)) // each_lays
            if end > limit:
                end = limit
            if spare or end == battles:
                battles += 1
                piles: list[list[int]] = [[] for _ in decks]
                fighters = self._lay(decks, piles, range(len(decks)), each_lays)
            else:
                for laid in flips:
                    battles += 1
                    winner, pot, fighters = plain[laid]
                    if fighters:
                        piles = list(map(list, plain.piles(laid)))
                        break
                    decks[winner].extend(shuffle(pot, battles) if shuffle else pot)
                    if battles == end:
                        break

            if fighters:
                fighters, ties, fought = self._fight(decks, piles, fighters)
                wars += fought
                if battles == 1:
                    first_ties = ties
                if fighters:
                    pot = picked_up(piles, fighters[0], pickup)
                    decks[fighters[0]] += shuffle(pot, battles) if shuffle else pot
                    decks[fighters[0]] += spare
                    spare = []
            if not all(decks):
                decks = list(filter(None, decks))
                flips = _flips(decks, each_lays)

        at_limit = len(decks) > 1
        return self._winner(list(map(len, seats)), at_limit), battles, wars, first_ties, at_limit

    def _lay(
        self, decks: list[Deck], piles: list[list[int]], fighters: Sequence[int], cards: int
    ) -> Sequence[int]:
        """Steps 2 and 3. Gives the places of the best plays."""
        pairs, scores = self.plain.pairs, []
        for place in fighters:
            deck, pile = decks[place], piles[place]
            count = cards if len(deck) > cards else len(deck)
            pile += map(deque.popleft, repeat(deck, count))
            scores.append(pairs[pile[-2 if count > 1 else -1], pile[-1]] if pairs else pile[-1])
        return best_of(fighters, scores)

    def _fight(
        self, decks: list[Deck], piles: list[list[int]], fighters: Sequence[int]
    ) -> tuple[Sequence[int], int, int]:
        """Steps 4 and 5, until one fighter is left or none. Also counts the ties and the wars."""
        ties = wars = 0
        while len(fighters) > 1:
            ties += 1
            able = []
            for place in fighters:
                if len(decks[place]) >= self.needed_for_war:
                    able.append(place)
                else:
                    piles[place] += decks[place]
                    decks[place].clear()
            fighters = able or [place for place, deck in enumerate(decks) if deck]
            if len(fighters) > 1:
                wars += 1
                fighters = self._lay(decks, piles, fighters, self.stake)
        return fighters, ties, wars

    def _winner(self, held: list[int], at_limit: bool) -> int:
        """Step 7."""
        most = max(held)
        drawn = held.count(most) > 1 or (at_limit and self.rules.at_limit == "draw")
        return 0 if drawn else held.index(most) + 1


def _flips(decks: list[Deck], each_lays: int) -> Iterator[Laid]:
    return zip(*[map(deque.popleft, repeat(deck)) for deck in decks] * each_lays, strict=False)
