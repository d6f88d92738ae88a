"""`war simulate`: statistics as text, JSON or CSV, and a CSV row for each game."""

import argparse
import csv
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from tqdm import tqdm

from war.engine.errors import WarError
from war.engine.safe_json import Json
from war.flags import add_rule_flags, number_in, rules_from_flags
from war.odds.simulation import Simulation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", required=True, metavar="N", help="deals to play, such as 1e6")
    parser.add_argument("--seed", metavar="S", help="the same seed, the same figures")
    parser.add_argument("--jobs", default="1", metavar="J", help="processes (default 1)")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print every figure as JSON")
    output.add_argument("--csv", action="store_true", help="print every figure as CSV")
    parser.add_argument(
        "--rows",
        metavar="FILE",
        help="also write one CSV row for each game; - prints the rows in place of the figures",
    )
    add_rule_flags(parser)


def run(args: argparse.Namespace) -> int:
    if args.rows == "-" and (args.json or args.csv):
        raise WarError("bad-option", "The rows and the figures would mix. Give --rows a file.")
    seed = None if args.seed is None else number_in("seed", args.seed)
    games, jobs = number_in("games", args.games), number_in("jobs", args.jobs)
    simulation = Simulation(games, rules_from_flags(args), seed, jobs)
    with (
        _rows_writer(args.rows) as write_rows,
        tqdm(total=simulation.games, unit=" games", leave=False, disable=None) as bar,
    ):
        summary = simulation.run(lambda done: bar.update(done - bar.n), write_rows)
    if args.rows != "-":
        _print_figures(summary, args)
    return 0


@contextmanager
def _rows_writer(name: str | None) -> Iterator[Callable[[str], None] | None]:
    """Writes bytes, since Windows would double the rows' own line endings in text."""
    if name is None:
        yield None
        return
    with nullcontext(sys.stdout.buffer) if name == "-" else Path(name).open("wb") as file:

        def write(rows: str) -> None:
            file.write(rows.encode())
            file.flush()

        yield write


def _print_figures(summary: Json, args: argparse.Namespace) -> None:
    if args.json:
        print(json.dumps(summary))
    elif args.csv:
        csv.writer(sys.stdout, lineterminator="\n").writerows(
            [("statistic", "value"), *_flattened("", summary)]
        )
    else:
        print("\n".join(f"{label:<22}{value}" for label, value in _report(summary)))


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
