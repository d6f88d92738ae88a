"""Answers in advance. Without slaps or questions, the deal alone decides every flip to come."""

from collections.abc import Collection, Mapping
from itertools import combinations

from war.engine import battle
from war.engine.contract.ahead import Ahead, Fields, NextFlip, Wait, Waits, WaitTimer
from war.engine.contract.commands import Timed
from war.engine.contract.events import Events
from war.engine.deal import replays
from war.engine.state import Game
from war.engine.timing import LEVELS, Pace, timers
from war.engine.view import seat_view, view

# Enough for a slow phone to start the Python that it has kept, and few enough to go in each reply.
FLIPS_KEPT = 8


def ahead(game: Game, flips: int = FLIPS_KEPT) -> Ahead | None:
    if game.outcome or game.learn or game.rules.slap != "none":
        return None
    game = game.copy()
    waits: list[Waits] = []
    places: dict[object, int] = {}

    def place_of_waits() -> int:
        """They depend only on who has yet to commit, so most flips share theirs."""
        key = (game.phase, *[(player.fighting, player.committed) for player in game.players])
        if key not in places:
            places[key] = len(waits)
            waits.append(_waits(game))
        return places[key]

    before = view(game)
    answers: list[NextFlip] = [{"events": [], "view": {}, "seats": [], "waits": place_of_waits()}]
    while len(answers) <= flips and not game.outcome:
        events: Events = []
        battle.reveal(game, events)
        after, passed = view(game), waits[answers[-1]["waits"]].values()
        seats = [
            # What a wait may have changed is given again, whichever waits the page went through.
            changed(seat, was, always={name for wait in passed for name in wait["seats"][index]})
            for index, (seat, was) in enumerate(zip(after["seats"], before["seats"], strict=True))
        ]
        table = changed(after, before, never=("seats", "timers"))
        answers.append({"events": events, "view": table, "seats": seats, "waits": place_of_waits()})
        before = after
    if game.outcome:
        answers[-1]["replays"] = replays(game.deal, game.rules.deck)
    return {"flips": answers, "waits": waits}


def changed(
    record: Mapping[str, object],
    base: Mapping[str, object],
    always: Collection[str] = (),
    never: Collection[str] = (),
) -> Fields:
    """The fields of `record` that differ from those of `base`."""
    return {
        name: new
        for name, new in record.items()
        if (new != base[name] or name in always) and name not in never
    }


def _waits(game: Game) -> Waits:
    """Found by committing each group of seats that leaves somebody still to flip."""
    due = [] if game.outcome else [each.seat for each in game.fighters if not each.committed]
    waits: Waits = {}
    for group in (group for size in range(len(due)) for group in combinations(due, size)):
        waiting = game.copy()
        for seat in group:
            battle.commit(waiting, waiting.player_in(seat), [])
        name = "".join(str(player.seat) for player in waiting.players if player.committed)
        waits[name] = _wait(waiting, game)
    return waits


def _wait(waiting: Game, game: Game) -> Wait:
    pairs = zip(waiting.players, game.players, strict=True)
    by_level = {level: timers(waiting, Pace(level)) for level in LEVELS}
    return {
        "seats": [changed(seat_view(waiting, now), seat_view(game, was)) for now, was in pairs],
        "timers": {
            level: [_unstamped(timer, game) for timer in due]
            for level, due in by_level.items()
            if due
        },
    }


def _unstamped(timer: Timed, game: Game) -> WaitTimer:
    command = {name: value for name, value in timer["command"].items() if name not in game.stamp}
    return {"after": timer["after"], "command": command}
