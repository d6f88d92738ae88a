"""From totals to the figures that people read."""

from collections import Counter
from math import sqrt

from war.engine.cards import DECKS, rank_of
from war.engine.deal import deal_cards, write_code
from war.engine.rules import Rules
from war.odds.contract import Example, Spread, Summary
from war.odds.exact import chance_of_ties, loop_length
from war.odds.games import deal_number
from war.odds.histogram import histograms, nth
from war.odds.tally import Tally

Z_95 = 1.959964


def summarize(tally: Tally, rules: Rules, seed: int) -> Summary:
    """docs/odds.md lists every key."""
    aces = sum(rank_of(card) == "A" for card in DECKS[rules.deck])
    return {
        "games": tally.battles.total(),
        "seed": seed,
        "rules": dict(rules.options),
        "battles": _spread(tally.battles),
        "wars": _spread(tally.wars),
        "wins": [tally.winners[seat] for seat in range(1, rules.players + 1)],
        "draws": tally.winners[0],
        "at_limit": tally.at_limit,
        "first_battle": [
            {
                "ties": ties,
                "games": sum(games for seen, games in tally.first_ties.items() if seen >= ties),
                "exact": chance_of_ties(rules, ties),
            }
            for ties in (1, 2, 3)
        ],
        "by_aces": [
            {"aces": count, "games": tally.aces[count], "wins": tally.wins_with_aces[count]}
            for count in range(aces + 1)
        ],
        "deals": {name: _example(tally, name, rules, seed) for name in sorted(tally.examples)},
    }


def _spread(counts: Counter[int]) -> Spread:
    games = counts.total()
    total = sum(value * times for value, times in counts.items())
    squares = sum(value * value * times for value, times in counts.items())
    mean = total / games
    # Whole numbers until the last step, so that every platform rounds alike.
    sd = sqrt((games * squares - total * total) / (games * (games - 1))) if games > 1 else None
    margin = None if sd is None else Z_95 * sd / sqrt(games)
    return {
        "mean": mean,
        "sd": sd,
        "ci95": None if margin is None else [mean - margin, mean + margin],
        "median": (nth(counts, (games - 1) // 2) + nth(counts, games // 2)) / 2,
        "min": min(counts),
        "max": max(counts),
        "histogram": histograms([counts])[0],
    }


def _example(tally: Tally, name: str, rules: Rules, seed: int) -> Example:
    rank, index = tally.examples[name]
    number = deal_number(seed, index)
    example: Example = {"deal": write_code(number, rules.deck), "battles": abs(rank)}
    if name == "endless":
        example["repeats_every"] = loop_length(deal_cards(number, rules.deck, rules.players), rules)
    return example
