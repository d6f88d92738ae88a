"""The commands that time brings about. The engine names them, and whoever holds the game waits."""

from math import cos, exp, log, pi, sqrt
from typing import NamedTuple

from war.engine.battle import best_plays
from war.engine.contract.catalog import AnimationTimes
from war.engine.contract.commands import SlapCommand, Timed
from war.engine.deal import hashed
from war.engine.errors import WarError, quoted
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
SPEED_MISS_MS = 2200  # And to read why the pot went to someone who did not slap.
SPEED_WAR_MS = 900
REACTION_SPREAD = 0.25  # Of a log-normal curve: mostly near the median, now and then much slower.
FASTEST_REACTION_MS = 280
WORKING_OUT = 3  # Times as long, when there are sums to do before a slap.

# The page animates by these, and a room's clock waits for them.
ANIMATION: AnimationTimes = {
    "reveal": {"stake": 240, "breath": 480, "turn": 300, "read": 350},
    "race_reveal": {"stake": 60, "breath": 0, "turn": 240, "read": 0},
    "slapping": 200,
    "lift": 110,
    "strike": 190,
    "take": 350,
    "rake": 700,
    "war": 800,
    "deal": 1000,
    "end": 2200,
}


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


def is_live(game: Game) -> bool:
    return not game.outcome and (game.phase == "slap" or flips_by_itself(game))


def animation_ms(game: Game) -> int:
    """How long a table takes to show how a live game came to this moment."""
    reveal = ANIMATION["race_reveal"]
    opening = reveal["stake"] * max(play.down for play in game.flips[-1]) + reveal["turn"]
    if game.phase == "slap":
        return opening
    if not game.taken:
        return opening + ANIMATION["war"]
    unslapped = opening if game.taken.by == "last-standing" else 0
    return unslapped + ANIMATION["slapping"] + ANIMATION["take"]


def timers(game: Game, pace: Pace) -> list[Timed]:
    """Soonest first."""
    if game.phase == "commit":
        return _flips(game, LEVELS[pace.level])
    if game.phase != "slap":
        return []
    due = sorted(_slaps(game, LEVELS[pace.level]), key=lambda timer: timer["after"])
    return [timer | {"after": timer["after"] * pace.slap_time} for timer in due]


def _flips(game: Game, level: Level) -> list[Timed]:
    if flips_by_itself(game):
        missed = game.taken and game.taken.by == "others-missed"
        after = SPEED_MISS_MS if missed else SPEED_FLIP_MS if game.taken else SPEED_WAR_MS
        return [{"after": after, "command": {"type": "flip-all", **game.stamp}}]
    waiting = [fighter for fighter in game.fighters if not fighter.committed]
    if not all(fighter.computer for fighter in waiting):
        return []
    return [
        {"after": level.commit_ms, "command": {"type": "flip", "seat": fighter.seat, **game.stamp}}
        for fighter in waiting
    ]


def _slaps(game: Game, level: Level) -> list[Timed]:
    computers = [player for player in game.players if player.computer and may_slap(game, player)]
    if game.rules.slap == "speed":
        return [_reaction(game, player, level) for player in computers]
    slaps = [_reaction(game, player, level) for player in computers] if pattern(game) else []
    in_time = [timer for timer in slaps if timer["after"] < SLAP_WINDOW_MS]
    return [*in_time, {"after": SLAP_WINDOW_MS, "command": {"type": "close-window", **game.stamp}}]


def _reaction(game: Game, player: Player, level: Level) -> Timed:
    """Drawn from the game's id and step, so a reload gives no second chance at a slower one."""
    bits = hashed(f"{game.id}#{game.step}#{player.seat}")
    radius, angle, luck = ((((bits >> 32 * draw) & 0xFFFFFFFF) + 1) / 2**32 for draw in range(3))
    normal = sqrt(-2 * log(radius)) * cos(2 * pi * angle)
    median = level.reaction_ms * (1 if game.rules.score == "rank" else WORKING_OUT)
    after = max(FASTEST_REACTION_MS, round(median * exp(REACTION_SPREAD * normal)))
    slap: SlapCommand = {"type": "slap", "seat": player.seat, "game": game.id, "step": game.step}
    if game.rules.slap == "speed":
        best = best_plays(game)[0].cards
        wrong = next(card for card in game.latest if card not in best)
        slap["card"] = wrong if luck < level.slips else best[0]
    return {"after": after, "command": slap}
