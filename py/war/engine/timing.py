"""The commands that time brings about. The engine names them, and whoever holds the game waits."""

from math import cos, exp, log, pi, sqrt
from typing import NamedTuple

from war.engine.battle import highest
from war.engine.deal import hashed
from war.engine.errors import WarError, quoted
from war.engine.safe_json import Json
from war.engine.slap import may_slap, pattern
from war.engine.state import Game, Player


class Level(NamedTuple):
    commit_ms: int
    reaction_ms: int  # The median.
    slips: float  # The share of its slaps in Speed War that land on the wrong card.


LEVELS = {
    "easy": Level(900, 2100, 0.12),
    "medium": Level(450, 1000, 0.06),
    "hard": Level(150, 600, 0.02),
}
SLAP_TIMES = (1, 2, 4, 10)

SLAP_WINDOW_MS = 1500
SPEED_FLIP_MS = 800  # Long enough to read who was first.
SPEED_WAR_MS = 900
REACTION_SPREAD = 0.25  # Of a log-normal curve: mostly near the median, now and then much slower.
FASTEST_REACTION_MS = 280


class Pace(NamedTuple):
    """Settings that change when things happen. `slap_time` multiplies the time to slap."""

    level: str = "medium"
    slap_time: int = 1


def read_pace(level: object = "medium", slap_time: object = 1) -> Pace:
    if not isinstance(level, str) or level not in LEVELS:
        raise WarError("bad-option", f"level must be easy, medium or hard, not {quoted(level)}.")
    if type(slap_time) is not int or slap_time not in SLAP_TIMES:
        raise WarError("bad-option", f"slap_time must be 1, 2, 4 or 10, not {quoted(slap_time)}.")
    return Pace(level, slap_time)


def flips_by_itself(game: Game) -> bool:
    return game.rules.slap == "speed" and game.battles > 0


def timers(game: Game, pace: Pace) -> list[Json]:
    """Soonest first. `after` is in milliseconds from when the command first appears on show."""
    due: list[tuple[int, Json]] = []
    if game.phase == "commit":
        due = _flips(game, LEVELS[pace.level])
    elif game.phase == "slap":
        due = [(after * pace.slap_time, move) for after, move in _slaps(game, LEVELS[pace.level])]
    due.sort(key=lambda timer: timer[0])
    stamp = {"game": game.id, "step": game.step}
    return [{"after": after, "command": move | stamp} for after, move in due]


def _flips(game: Game, level: Level) -> list[tuple[int, Json]]:
    if flips_by_itself(game):
        return [(SPEED_WAR_MS if game.in_mid_battle else SPEED_FLIP_MS, {"type": "flip-all"})]
    waiting = [fighter for fighter in game.fighters if not fighter.committed]
    if not all(fighter.computer for fighter in waiting):
        return []
    return [(level.commit_ms, {"type": "flip", "seat": fighter.seat}) for fighter in waiting]


def _slaps(game: Game, level: Level) -> list[tuple[int, Json]]:
    computers = [player for player in game.players if player.computer and may_slap(game, player)]
    if game.rules.slap == "speed":
        return [_reaction(game, player, level) for player in computers]
    slaps = [_reaction(game, player, level) for player in computers] if pattern(game) else []
    in_time = [(after, move) for after, move in slaps if after < SLAP_WINDOW_MS]
    return [*in_time, (SLAP_WINDOW_MS, {"type": "close-window"})]


def _reaction(game: Game, player: Player, level: Level) -> tuple[int, Json]:
    """Drawn from the game's id and step, so a reload gives no second chance at a slower one."""
    bits = hashed(f"{game.id}#{game.step}#{player.seat}")
    radius, angle, luck = ((((bits >> 32 * draw) & 0xFFFFFFFF) + 1) / 2**32 for draw in range(3))
    normal = sqrt(-2 * log(radius)) * cos(2 * pi * angle)
    after = max(FASTEST_REACTION_MS, round(level.reaction_ms * exp(REACTION_SPREAD * normal)))
    move: Json = {"type": "slap", "seat": player.seat}
    if game.rules.slap == "speed":
        best = highest(game)[0].card
        wrong = next(play.card for play in game.flips[-1] if play.card != best)
        move["card"] = wrong if luck < level.slips else best
    return after, move
