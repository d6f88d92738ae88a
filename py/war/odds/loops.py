"""Can a game go on for ever? Reaching the limit does not prove it. Repeating a position does."""

from functools import lru_cache
from itertools import islice

from war.engine.deal import deal_cards, write_code
from war.engine.rules import Rules
from war.odds.contract import Example
from war.odds.exact import loop_length
from war.odds.games import deal_number, play_deals
from war.odds.tally import Tally

# Each that shows no loop is played to its limit by the engine.
MOST_TRIED = 8
MOST_SEARCHED = 100


def proven_loop(tally: Tally, rules: Rules, seed: int) -> Example | None:
    """The first to show its loop, among the first few games that the limit stopped."""
    if not tally.at_limit:
        return None
    first = tally.examples["endless"][1]
    last = min(first + MOST_SEARCHED, tally.battles.total())
    return _search(rules, seed, range(first, last))


@lru_cache(maxsize=8)
def _search(rules: Rules, seed: int, indexes: range) -> Example | None:
    def is_stopped(index: int) -> bool:
        [(_, (*_, at_limit))] = play_deals(rules, seed, range(index, index + 1))
        return at_limit

    for index in islice(filter(is_stopped, indexes), MOST_TRIED):
        number = deal_number(seed, index)
        if length := loop_length(deal_cards(number, rules.deck, rules.players), rules):
            code = write_code(number, rules.deck)
            return {"deal": code, "battles": rules.battle_limit, "repeats_every": length}
    return None
