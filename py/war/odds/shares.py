"""What the Odds page adds to a summary: shares with their intervals, and comparisons."""

from math import sqrt

from war.odds.contract import Run, Share, Summary
from war.odds.summary import Z_95


def share(part: int, whole: int) -> Share:
    """With Wilson's interval, which holds near 0 and 1 too."""
    centre, weight = part + Z_95**2 / 2, whole + Z_95**2
    reach = Z_95 * sqrt(part * (whole - part) / whole + Z_95**2 / 4)
    interval = [max(0.0, (centre - reach) / weight), min(1.0, (centre + reach) / weight)]
    return {"games": part, "share": part / whole, "ci95": interval}


def with_shares(summary: Summary) -> Run:
    games = summary["games"]
    return {
        **summary,
        "shares": {
            "wins": [share(wins, games) for wins in summary["wins"]],
            "draws": share(summary["draws"], games),
            "ended": share(games - summary["at_limit"], games),
            "at_limit": share(summary["at_limit"], games),
            "first_battle": [share(row["games"], games) for row in summary["first_battle"]],
            "by_aces": [
                share(row["wins"], row["games"]) if row["games"] else None
                for row in summary["by_aces"]
            ],
        },
    }


def longer_run(runs: list[Run]) -> int | None:
    """The run whose interval for the mean length lies above every other's."""
    intervals = [interval for run in runs if (interval := run["battles"]["ci95"])]
    if len(intervals) < max(len(runs), 2):
        return None
    longest = max(intervals)
    apart = all(other is longest or other[1] < longest[0] for other in intervals)
    return intervals.index(longest) if apart else None
