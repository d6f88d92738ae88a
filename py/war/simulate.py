"""`war simulate`: statistics as text, JSON or CSV."""

import argparse
import csv
import json
import sys
from collections.abc import Iterator

from tqdm import tqdm

from war.engine.safe_json import Json
from war.flags import add_rule_flags, rules_from_flags
from war.odds import simulate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, required=True, metavar="N", help="deals to play")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed, the same figures")
    parser.add_argument("--jobs", type=int, default=1, metavar="J", help="processes (default 1)")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print every figure as JSON")
    output.add_argument("--csv", action="store_true", help="print every figure as CSV")
    add_rule_flags(parser)


def run(args: argparse.Namespace) -> int:
    rules = rules_from_flags(args)
    with tqdm(total=args.games, unit=" games", leave=False, disable=None) as bar:
        summary = simulate(
            args.games,
            rules,
            seed=args.seed,
            jobs=args.jobs,
            progress=lambda done: bar.update(done - bar.n),
        )
    if args.json:
        print(json.dumps(summary))
    elif args.csv:
        csv.writer(sys.stdout, lineterminator="\n").writerows(
            [("statistic", "value"), *_flattened("", summary)]
        )
    else:
        print("\n".join(f"{label:<22}{value}" for label, value in _report(summary)))
    return 0


def _flattened(name: str, value: object) -> Iterator[tuple[str, object]]:
    """Lists count from 1, so that `wins.1` is seat 1."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _flattened(f"{name}.{key}" if name else str(key), item)
    else:
        yield name, value


def _report(summary: Json) -> Iterator[tuple[str, str]]:
    games = summary["games"]
    yield "Games", f"{games:,} (seed {summary['seed']})"
    yield "Battles a game", _mean(summary["battles"])
    yield "Wars a game", _mean(summary["wars"])
    for seat, wins in enumerate(summary["wins"], 1):
        yield f"Player {seat} wins", _share(wins, games)
    yield "Draws", _share(summary["draws"], games)
    yield "Reached the limit", _share(summary["at_limit"], games)
    for name, row in zip(("War", "Double war", "Triple war"), summary["first_battle"], strict=True):
        exact = f"; exactly 1 in {1 / row['exact']:,.1f}" if row["exact"] else ""
        yield f"{name} at once", _share(row["games"], games) + exact
    for row in summary["by_aces"]:
        if row["games"]:
            yield f"Wins, aces dealt: {row['aces']}", _share(row["wins"], row["games"])
    for name, example in summary["deals"].items():
        label = "A deal at the limit" if name == "endless" else f"{name.capitalize()} deal"
        yield label, f"{example['deal']} ({example['battles']:,} battles)"


def _mean(spread: Json) -> str:
    interval = " (95% interval {:.2f} to {:.2f})".format(*spread["ci95"]) if spread["ci95"] else ""
    return (
        f"mean {spread['mean']:.2f}{interval}, median {spread['median']:g}, most {spread['max']:,}"
    )


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.2%} ({part:,} of {whole:,})"
