"""What Learn asks about the cards on the table, and what the right answer is."""

from typing import Final

from war.engine.battle import best_plays
from war.engine.cards import value_of
from war.engine.contract.terms import Choice
from war.engine.contract.views import Compared, Comparison, Lesson, MissView, Question
from war.engine.deal import hashed
from war.engine.state import Game, Play

SAME: Final = "same"
CHOICES = 3


def question(game: Game) -> Question | None:
    choices: list[Choice] = []
    if game.phase == "total":
        plays = [_asked_play(game)]
    elif game.phase == "bigger":
        plays = list(game.flips[-1])
        choices += [*(play.seat for play in plays), SAME]
    elif game.phase == "more":
        plays = list(_high_and_low(game))
        first = max(1, difference(game) - hashed(f"{game.id}#{game.step}") % CHOICES)
        choices += range(first, first + CHOICES)
    else:
        return None
    return {
        "kind": game.phase,
        "cards": [
            {"seat": play.seat, "card": card, "value": value_of(card, game.rules.ace)}
            for play in plays
            for card in play.cards
        ],
        "choices": choices,
    }


def right_answer(game: Game) -> Choice:
    if game.phase == "total":
        return game.rules.scoring.worth(_asked_play(game).cards)
    if game.phase == "more":
        return difference(game)
    return _winner(game) or SAME


def difference(game: Game) -> int:
    high, low = _high_and_low(game)
    return _worth(game, high) - _worth(game, low)


def fact(game: Game) -> str:
    """The question with its answer, in signs that need no language."""
    if game.phase == "total":
        return game.rules.scoring.working(_asked_play(game).cards)
    if game.phase == "more":
        high, low = _high_and_low(game)
        return f"{_worth(game, high)} − {_worth(game, low)} = {difference(game)}"
    return _comparison(game, *_best_and_rival(game))["working"]


def values(game: Game) -> dict[str, int]:
    """The number that each face-up card shows."""
    cards = [card for flip in game.flips for play in flip for card in play.cards]
    return {card: value_of(card, game.rules.ace) for card in cards}


def progress(game: Game) -> Lesson:
    unanswered = game.phase == "total" or (game.phase == "bigger" and not game.tried)
    shows_why = game.flips and not unanswered
    return {
        "stars": game.stars,
        "right_first_time": game.right_first_time,
        "misses": misses(game),
        "tried": list(game.tried),
        "comparison": _comparison(game, *sorted(_best_and_rival(game))) if shows_why else None,
    }


def misses(game: Game) -> list[MissView]:
    return [{"question": kind, "fact": fact, "times": times} for kind, fact, times in game.misses]


def _asked_play(game: Game) -> Play:
    return next(play for play in game.flips[-1] if play.seat == game.asked)


def _worth(game: Game, play: Play) -> int:
    return game.rules.scoring.worth(play.cards)


def _winner(game: Game) -> int | None:
    best = best_plays(game)
    return best[0].seat if len(best) == 1 else None


def _best_and_rival(game: Game) -> tuple[Play, Play]:
    """The two plays that show why: the best, and the one last tapped or else the next best."""
    best, *rest = sorted(game.flips[-1], key=lambda play: -game.rules.play_strengths[play.cards])
    tapped = [play for play in rest if game.phase == "bigger" and play.seat in game.tried[-1:]]
    return best, (tapped or rest)[0]


def _high_and_low(game: Game) -> tuple[Play, Play]:
    best, rival = _best_and_rival(game)
    return (best, rival) if _worth(game, best) >= _worth(game, rival) else (rival, best)


def _comparison(game: Game, left: Play, right: Play) -> Comparison:
    lead = _worth(game, left) - _worth(game, right)
    sign: Final = ">" if lead > 0 else "<" if lead < 0 else "="
    sides = [_compared(game, left), _compared(game, right)]
    working = f"{sides[0]['shown']} {sign} {sides[1]['shown']}"
    return {"sides": sides, "sign": sign, "working": working, "winner": _winner(game)}


def _compared(game: Game, play: Play) -> Compared:
    scoring = game.rules.scoring
    # A fraction stays as it was laid, so that "1/3 = 3/9" has something to say.
    shown = scoring.written(play.cards) if scoring.score == "fraction" else str(_worth(game, play))
    return {"seat": play.seat, "shown": shown}
