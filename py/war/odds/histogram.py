"""Counts of games, put in order and in bins."""

from collections import Counter
from itertools import accumulate

from war.odds.contract import Bin

MAX_BINS = 24
_BIN_WIDTHS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500)


def nth(counts: Counter[int], place: int) -> int:
    values = sorted(counts)
    running = accumulate(counts[value] for value in values)
    return next(value for value, seen in zip(values, running, strict=True) if seen > place)


def bin_width(counters: list[Counter[int]]) -> int:
    bulk = _bulk(counters)
    return next((each for each in _BIN_WIDTHS if bulk // each < MAX_BINS), bulk // MAX_BINS + 1)


def histograms(counters: list[Counter[int]]) -> list[list[Bin]]:
    """The same even bins for each, over the bulk of the games. The last also takes the tail."""
    width = bin_width(counters)
    starts = range(0, _bulk(counters) + 1, width)
    filled = []
    for counts in counters:
        bins: list[Bin] = [{"from": start, "to": start + width - 1, "games": 0} for start in starts]
        bins[-1]["to"] = max(map(max, counters))
        for value, times in counts.items():
            bins[min(value // width, len(bins) - 1)]["games"] += times
        filled.append(bins)
    return filled


def _bulk(counters: list[Counter[int]]) -> int:
    return max(nth(counts, counts.total() * 99 // 100) for counts in counters)
