"""Who slapped first. A local table and a room's referee both time the slaps, and ask here."""

from contextlib import suppress

from war.engine import slap
from war.engine.contract.commands import RaceCommand, Timed
from war.engine.contract.events import Events
from war.engine.errors import WarError
from war.engine.state import Game

NEAR_MISS_MS = 900


def settle(game: Game, race: RaceCommand, events: Events) -> None:
    """Play what is due, earliest first.

    An entry that has been played or overtaken changes nothing. So a race may be sent again with a
    late slap added, to learn how late it was.
    """
    entries, now = race.get("entries"), race.get("now")
    if type(now) is not int or type(entries) is not list or not all(map(_is_timed, entries)):
        raise WarError("bad-command", "A race needs its timed entries, and the time now.")
    entries = sorted(entries, key=lambda entry: entry["after"])
    for entry in entries:
        command = entry["command"]
        if entry["after"] > now:
            break
        with suppress(WarError):
            if command["type"] == "slap":
                slap.slap(game, game.player_in(command["seat"]), command.get("card"), events)
            else:
                slap.close_window(game, events)
    if game.taken and game.taken.by == "slap":
        _note_runner_up(game.taken.seat, entries, events)


def _note_runner_up(winner: int, entries: list[Timed], events: Events) -> None:
    won_at = None
    for entry in entries:
        command = entry["command"]
        if command["type"] != "slap":
            continue
        if command["seat"] == winner:
            won_at = entry["after"]
        elif won_at is not None:
            if (margin := entry["after"] - won_at) <= NEAR_MISS_MS:
                rival = command["seat"]
                events.append({"type": "race", "seat": winner, "rival": rival, "by_ms": margin})
            return


def _is_timed(entry: object) -> bool:
    match entry:
        case {
            "after": int(),
            "command": {"type": "slap", "seat": int()} | {"type": "close-window"},
        }:
            return True
    return False
