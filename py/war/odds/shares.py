"""What the Odds page adds to a summary: shares with their intervals, and comparisons."""

from collections import Counter
from math import sqrt

from war.engine.rules import Rules
from war.odds.contract import AcesEffect, Distribution, Run, Share, Shares, StillGoing, Summary
from war.odds.histogram import bin_width, histograms
from war.odds.loops import proven_loop
from war.odds.milestones import milestones_to
from war.odds.summary import Z_95, summarize
from war.odds.tally import Tally

DECISIVE = 0.95  # Aces decide it if the most of them win more often than this.
MOST_BATTLES_STOPPED = 0.1  # Of all battles, in games that the limit stopped, for a useful mean.


def share(part: int, whole: int) -> Share:
    """With Wilson's interval, which holds near 0 and 1 too."""
    centre, weight = part + Z_95**2 / 2, whole + Z_95**2
    reach = Z_95 * sqrt(part * (whole - part) / whole + Z_95**2 / 4)
    interval = [max(0.0, (centre - reach) / weight), min(1.0, (centre + reach) / weight)]
    return {"games": part, "share": part / whole, "ci95": interval}


def runs_of(tallies: list[Tally], rule_sets: list[Rules], seed: int) -> list[Run]:
    runs: list[Run] = []
    all_lengths = _distributions([tally.battles for tally in tallies])
    for tally, rules, lengths in zip(tallies, rule_sets, all_lengths, strict=True):
        summary = summarize(tally, rules, seed)
        shares = _shares(summary)
        runs.append(
            {
                **summary,
                "shares": shares,
                "lengths": lengths,
                "war_counts": _distributions([tally.wars])[0],
                "still_going": _still_going(tally, rules.battle_limit),
                "mostly_stopped": 2 * tally.at_limit > summary["games"],
                "mean_misleads": _mean_misleads(summary, rules.battle_limit),
                "loop": proven_loop(tally, rules, seed),
                "aces_effect": _aces_effect([each for each in shares["by_aces"] if each]),
            }
        )
    return runs


def _shares(summary: Summary) -> Shares:
    games = summary["games"]
    return {
        "wins": [share(wins, games) for wins in summary["wins"]],
        "draws": share(summary["draws"], games),
        "ended": share(games - summary["at_limit"], games),
        "at_limit": share(summary["at_limit"], games),
        "first_battle": [share(row["games"], games) for row in summary["first_battle"]],
        "by_aces": [
            share(row["wins"], row["games"]) if row["games"] else None for row in summary["by_aces"]
        ],
    }


def _distributions(counters: list[Counter[int]]) -> list[Distribution]:
    games, width = counters[0].total(), bin_width(counters)
    return [
        {"width": width, "columns": [{**each, "share": each["games"] / games} for each in bins]}
        for bins in histograms(counters)
    ]


def _still_going(tally: Tally, limit: int) -> list[StillGoing]:
    going = games = tally.battles.total()
    ended = tally.battles - Counter({limit: tally.at_limit})
    lengths = sorted(ended, reverse=True)
    points: list[StillGoing] = []
    for battles in milestones_to(limit):
        while lengths and lengths[-1] <= battles:
            going -= ended[lengths.pop()]
        points.append({"battles": battles, "share": going / games})
    return points


def _mean_misleads(summary: Summary, limit: int) -> bool:
    battles = summary["battles"]["mean"] * summary["games"]
    return summary["at_limit"] * limit > MOST_BATTLES_STOPPED * battles


def _aces_effect(wins: list[Share]) -> AcesEffect | None:
    fewest, most = wins[0]["ci95"], wins[-1]["ci95"]
    if most[0] <= fewest[1]:
        return "hurt" if most[1] < fewest[0] else None
    if most[0] > DECISIVE:
        return "decide"
    return "only-help" if most[1] < DECISIVE else "help"


def longer_run(runs: list[Run]) -> int | None:
    """The run whose interval for the mean length lies above every other's."""
    intervals = [interval for run in runs if (interval := run["battles"]["ci95"])]
    if len(intervals) < max(len(runs), 2):
        return None
    longest = max(intervals)
    apart = all(other is longest or other[1] < longest[0] for other in intervals)
    return intervals.index(longest) if apart else None
