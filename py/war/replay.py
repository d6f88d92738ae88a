"""`war replay`: play typed hands, a deal code, or a file of games."""

import argparse
import codecs
import io
import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from war.engine.deal import Deal
from war.engine.errors import WarError
from war.engine.hands import read_hands
from war.engine.rules import Rules
from war.engine.safe_json import Json, read_object
from war.engine.start import deal_from_code, play_deal
from war.flags import add_rule_flags, rules_from_flags
from war.game_line import read_game
from war.narration import narrate

MAX_LINE_LENGTH = 65_536


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "file", nargs="?", metavar="FILE", help="one JSON game a line; - is standard input"
    )
    source.add_argument("--hand", action="append", help='one for each seat, as in "7S KS"')
    source.add_argument("--deal", metavar="CODE", help="a deal code from a finished game")
    parser.add_argument("--json", action="store_true", help="print only the result, as JSON")
    add_rule_flags(parser)


def run(args: argparse.Namespace) -> int:
    rules = rules_from_flags(args)
    if args.file is not None:
        for number, line in _lines(args.file):
            try:
                print(json.dumps(_play_line(line, args)))
            except WarError as error:
                raise WarError(error.code, f"line {number}: {error}") from None
        return 0
    if args.deal is not None:
        rules, deal = deal_from_code(args.deal, rules)
    else:
        deal = read_hands(args.hand)
    _tell(deal, rules, args.json)
    return 0


def _tell(deal: Deal, rules: Rules, as_json: bool) -> None:
    for line in [json.dumps(play_deal(deal, rules))] if as_json else narrate(deal, rules):
        print(line)


def _lines(name: str) -> Iterator[tuple[int, str]]:
    """Numbered lines that are not blank. PowerShell writes UTF-16, so that is read too."""
    if name == "-" and sys.stdin is None:
        raise WarError("closed-input", "Standard input is closed, so there are no games to read.")
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as source:
        raw = io.BufferedReader(source)  # type: ignore[type-var]
        wide = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        text = io.TextIOWrapper(raw, "utf-16" if wide else "utf-8", errors="replace")
        # A limit on each read, so that an endless line is refused without being held in memory.
        for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 3), ""), 1):
            content = line.removeprefix("\ufeff").removesuffix("\n")
            if content.strip() or len(content) > MAX_LINE_LENGTH:
                yield number, content


def _play_line(line: str, args: argparse.Namespace) -> Json:
    deal, rules = read_game(read_object(line, MAX_LINE_LENGTH, "The line"))
    return play_deal(deal, rules_from_flags(args, rules))
