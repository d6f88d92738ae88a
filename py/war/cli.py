"""The `war` command. Each subcommand is a module with `add_arguments(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from war import __version__
from war.engine import WarError

COMMANDS = {
    "serve": ("war.serve", "Serve the game and its online rooms."),
    "build": ("war.site.build", "Write the static site."),
    "replay": ("war.replay", "Play given hands, deal codes or files of games."),
    "simulate": ("war.simulate", "Play many random deals and print statistics."),
}
ONLY_PRINT = ("replay", "simulate")  # The others do their work with nobody reading.

REFUSED = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    output_closed = sys.stdout is None
    _ready_streams()
    try:
        args = _parser(arguments[:1]).parse_args(arguments)
        if output_closed and args.command in ONLY_PRINT:
            raise WarError("closed-output", "Standard output is closed, so nothing can be printed.")
        status: int = import_module(COMMANDS[args.command][0]).run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader has left, as `head` does.
        _flush_or_discard_output()
        return PIPE_CLOSED
    except (WarError, OSError) as error:
        _flush_or_discard_output()
        print(f"war: {error}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _parser(chosen: Sequence[str]) -> argparse.ArgumentParser:
    """Import only the chosen command, so that `war replay` does not wait for a web server."""
    parser = argparse.ArgumentParser(prog="war", description="War, the card game.")
    parser.add_argument("--version", action="version", version=f"war {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (module, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in chosen:
            import_module(module).add_arguments(command)
    return parser


def _ready_streams() -> None:
    """A closed one takes what it is given. A narrow console shows an escape for what it lacks."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _flush_or_discard_output() -> None:
    """Python would try again at exit, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
