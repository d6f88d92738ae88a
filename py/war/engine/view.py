"""What everyone at the table can see. It lists what is public, and never reads a hidden card."""

from war.engine import feats, history, lesson
from war.engine.contract.views import Result, SeatView, View
from war.engine.moves import is_out, may_finish, may_flip, only_computers_remain
from war.engine.plays import play_view
from war.engine.slap import may_slap
from war.engine.state import Game, Player
from war.engine.timing import Pace, flips_by_itself, is_live, timers

_DEFAULT_PACE = Pace()


def view(game: Game, pace: Pace = _DEFAULT_PACE) -> View:
    taken = game.taken
    awaits_war = game.phase == "commit" and game.in_mid_battle
    return {
        "id": game.id,
        "step": game.step,
        "rules": game.rules.options,
        "preset": game.rules.preset,
        "learn": game.learn,
        "fresh": game.fresh,
        "phase": game.phase,
        "battles": game.battles,
        "wars": game.wars,
        "war": len(game.flips) if awaits_war else 0,
        "pot": game.pot,
        "spare": len(game.spare),
        "seats": [seat_view(game, player) for player in game.players],
        "latest": game.latest,
        "taken": {"seat": taken.seat, "cards": taken.cards, "by": taken.by} if taken else None,
        "trail": [list(flip) for flip in game.trail] if game.rules.slap == "patterns" else None,
        "question": lesson.question(game),
        "values": lesson.values(game) if game.learn else {},
        "lesson": lesson.progress(game) if game.learn else None,
        "in_progress": game.in_progress,
        "live": is_live(game),
        "flips_by_itself": flips_by_itself(game),
        "only_computers": only_computers_remain(game),
        "can_finish": may_finish(game),
        "timers": timers(game, pace),
        "result": _result(game),
    }


def seat_view(game: Game, player: Player) -> SeatView:
    return {
        "seat": player.seat,
        "name": player.name,
        "computer": player.computer,
        "count": len(player.deck),
        "laid": len(player.laid),
        "plays": [
            play_view(game, play)
            for flip in game.flips
            for play in flip
            if play.seat == player.seat
        ],
        "fighting": player.fighting,
        "committed": player.committed,
        "shut_out": player.shut_out,
        "out": is_out(game, player),
        "can_flip": may_flip(game, player),
        "can_slap": may_slap(game, player),
        "biggest_pot": player.biggest_pot,
        "deepest_war": player.deepest_war,
    }


def _result(game: Game) -> Result | None:
    if not game.outcome:
        return None
    war, winner = game.biggest_war, game.outcome.winner
    return {
        "winner": winner,
        "reason": game.outcome.reason,
        "cause": game.cause,
        "most": [player.most for player in game.players],
        "comeback_from": feats.comeback_from(game, game.player_in(winner)) if winner else None,
        "history": history.points(game),
        "biggest_war": (
            {"battle": war.battle, "cards": war.cards, "depth": war.depth, "seat": war.seat}
            if war
            else None
        ),
        "misses": lesson.misses(game),
    }
