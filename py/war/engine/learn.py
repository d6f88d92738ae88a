"""Learn mode. The child referees each flip, and no answer changes how the deal plays out."""

from typing import Final

from war.engine.battle import compare, highest
from war.engine.cards import value_of
from war.engine.contract.events import Events
from war.engine.contract.terms import Choice, QuestionKind, ValuedCard
from war.engine.contract.views import Question
from war.engine.deal import hashed
from war.engine.errors import WarError, quoted
from war.engine.state import Game, Miss, Play

SAME: Final = "same"
CHOICES = 3
MAX_MISSES = 30


def question(game: Game) -> Question | None:
    """What the child is asked. A choice is a seat or "same", or for "more" a number."""
    if game.phase not in ("bigger", "more"):
        return None
    plays = game.flips[-1] if game.phase == "bigger" else _ranked(game)[:2]
    cards = [_valued(game, play) for play in plays]
    return {"kind": game.phase, "cards": cards, "choices": _choices(game)}


def values(game: Game) -> dict[str, int]:
    """The number that each face-up card shows in Learn mode."""
    flips = game.flips if game.learn else ()
    return {play.card: _value(game, play) for flip in flips for play in flip}


def answer(game: Game, choice: Choice | None, ask_more: bool, events: Events) -> None:
    """A wrong answer costs nothing. With `ask_more`, "how many more?" follows a right one."""
    if game.phase not in ("bigger", "more"):
        raise WarError("no-question", "No question is waiting for an answer.")
    if choice is None or type(choice) not in (int, str) or choice not in _choices(game):
        raise WarError("bad-answer", f"{quoted(choice)} is not one of the choices.")
    right = _right_answer(game)
    best, rival = _comparison(game, choice)
    high, low = _value(game, best), _value(game, rival)
    events.append(
        {
            "type": "answer",
            "kind": game.phase,
            "choice": choice,
            "right": choice == right,
            "high": _valued(game, best),
            "low": _valued(game, rival),
            "by_suit": high == low and right != SAME,
        }
    )
    if choice != right:
        _note_miss(game, game.phase, high, low)
    elif game.phase == "bigger" and ask_more and high > low:
        game.enter("more")
    else:
        compare(game, events)


def _value(game: Game, play: Play) -> int:
    return value_of(play.card, game.rules.ace)


def _valued(game: Game, play: Play) -> ValuedCard:
    return {"seat": play.seat, "card": play.card, "value": _value(game, play)}


def _ranked(game: Game) -> list[Play]:
    return sorted(game.flips[-1], key=lambda play: -game.rules.strengths[play.card])


def _comparison(game: Game, choice: object) -> tuple[Play, Play]:
    """The two cards that show why: the best, and the one tapped or else the next best."""
    best, *rest = _ranked(game)
    tapped = [play for play in rest if game.phase == "bigger" and play.seat == choice]
    return best, (tapped or rest)[0]


def _difference(game: Game) -> int:
    best, second = _ranked(game)[:2]
    return _value(game, best) - _value(game, second)


def _right_answer(game: Game) -> Choice:
    if game.phase == "more":
        return _difference(game)
    best = highest(game)
    return best[0].seat if len(best) == 1 else SAME


def _choices(game: Game) -> list[Choice]:
    if game.phase == "bigger":
        return [*(play.seat for play in game.flips[-1]), SAME]
    first = max(1, _difference(game) - hashed(f"{game.id}#{game.step}") % CHOICES)
    return list(range(first, first + CHOICES))


def _note_miss(game: Game, kind: QuestionKind, high: int, low: int) -> None:
    times = {miss[:3]: miss.times for miss in game.misses}
    times[kind, high, low] = times.get((kind, high, low), 0) + 1
    hardest = sorted(times.items(), key=lambda entry: -entry[1])[:MAX_MISSES]
    game.misses = tuple(Miss(*pair, count) for pair, count in hardest)
