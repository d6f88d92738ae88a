"""The deals of a run, and how each one goes."""

from collections.abc import Callable
from math import factorial
from operator import itemgetter

from war.engine.cards import DECKS, rank_of
from war.engine.deal import hands_text, hashed, permuted
from war.engine.rules import Rules
from war.odds.general_loop import Playout
from war.odds.playout import method_for

Played = tuple[int, Playout]  # With the aces that were dealt to seat 1.


def deal_number(seed: int, index: int) -> int:
    """A deal depends only on its place in the run, so any split gives the same figures."""
    return hashed(f"odds {seed} {index}")


def play_deals(rules: Rules, seed: int, indexes: range) -> list[Played]:
    """Memory grows with `indexes`, so a long run comes here in batches."""
    play = _player(rules)
    return [play(deal_number(seed, index)) for index in indexes]


def _player(rules: Rules) -> Callable[[int], Played]:
    _, values, play = method_for(rules)
    cards, players, limit = DECKS[rules.deck], rules.players, rules.battle_limit
    deck = [values[card] for card in cards]
    aces = {values[card] for card in cards if rank_of(card) == "A"}
    orders = factorial(len(deck))  # A smaller number is quicker to take apart.
    dealt = len(deck) - len(deck) % players
    hands_of = itemgetter(*[slice(seat, dealt, players) for seat in range(players)])

    def played(number: int) -> Played:
        order = permuted(deck, number % orders)
        hands = hands_of(order)
        return sum(map(hands[0].count, aces)), play(hands, order[dealt:], limit, "")

    def played_with_text(number: int) -> Played:
        named = permuted(cards, number % orders)
        order = list(map(values.__getitem__, named))
        hands, text = hands_of(order), hands_text(hands_of(named))
        return sum(map(hands[0].count, aces)), play(hands, order[dealt:], limit, text)

    return played_with_text if rules.pickup == "shuffled" else played
