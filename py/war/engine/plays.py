"""A play as the table sees it. In Learn and in a race, its value is left to be worked out."""

from war.engine.contract.events import SeatPlay
from war.engine.contract.terms import PlayView
from war.engine.state import Game, Play

# After this many wrong totals the pupil is shown the right one, so that nobody is stuck.
TRIES_BEFORE_TELLING = 2


def play_view(game: Game, play: Play) -> PlayView:
    seen: PlayView = {"down": play.down, "card": play.cards[-1]}
    if game.rules.score != "rank":
        scoring, hidden = game.rules.scoring, _is_to_be_worked_out(game, play)
        seen["cards"] = list(play.cards)
        seen["numbers"] = scoring.numbers(play.cards)
        seen["value"] = None if hidden else scoring.value(play.cards)
        seen["working"] = scoring.written(play.cards) if hidden else scoring.working(play.cards)
    return seen


def seat_plays(game: Game) -> list[SeatPlay]:
    """Those of the latest flip. Each flip of a simulation comes here, hence the shortcut."""
    plays = game.flips[-1]
    if game.rules.score == "rank":
        return [{"seat": seat, "down": down, "card": cards[0]} for seat, down, cards in plays]
    return [{"seat": play.seat, **play_view(game, play)} for play in plays]


def _is_to_be_worked_out(game: Game, play: Play) -> bool:
    if game.phase not in ("slap", "total", "bigger") or play not in game.flips[-1]:
        return False
    if game.phase == "slap":
        return True
    if game.phase == "bigger":
        return game.rules.score == "fraction"
    if play.seat == game.asked:
        return len(game.tried) < TRIES_BEFORE_TELLING
    # The computer's could be the same sum, and give the answer away.
    return play.seat > game.asked or game.player_in(play.seat).computer
