"""Learn mode. The child referees each flip, and no answer changes how the deal plays out."""

from war.engine import lesson
from war.engine.battle import ask, best_plays, compare
from war.engine.cards import DECKS, value_of
from war.engine.contract.events import Events
from war.engine.contract.terms import Choice, QuestionKind
from war.engine.errors import WarError, quoted
from war.engine.state import Game, Miss

LARGEST_TOTAL = 999
MAX_MISSES = 30
MAX_TRIED = 9


def answer(game: Game, choice: Choice | None, ask_more: bool, events: Events) -> None:
    """A wrong answer costs nothing. With `ask_more`, "how many more?" follows a right one."""
    question = lesson.question(game)
    if not question:
        raise WarError("no-question", "No question is waiting for an answer.")
    kind = question["kind"]
    allowed = question["choices"] or range(LARGEST_TOTAL + 1)
    if choice is None or type(choice) not in (int, str) or choice not in allowed:
        raise WarError("bad-answer", f"{quoted(choice)} is not one of the choices.")
    right = choice == lesson.right_answer(game)
    events.append({"type": "answer", "kind": kind, "choice": choice, "right": right})
    if not right:
        _note_slip(game, kind, choice)
        return
    game.stars += 1
    game.right_first_time += not game.tried
    game.tried = ()
    if kind == "total":
        ask(game, after=game.asked)
    elif len(best_plays(game)) > 1:
        _settle(game, events)
    elif kind == "bigger" and ask_more and game.rules.score == "rank" and lesson.difference(game):
        game.enter("more")
    else:
        game.enter("collect")


def collect(game: Game, events: Events) -> None:
    """The child takes the cards to whoever has won them."""
    if game.phase != "collect":
        raise WarError("nothing-to-collect", "No cards are waiting to be taken home.")
    _settle(game, events)


def _settle(game: Game, events: Events) -> None:
    compare(game, events)
    if game.taken and game.rules.score == "rank":
        _count(game, game.taken.cards, len(game.player_in(game.taken.seat).deck), events)


def _count(game: Game, won: int, held: int, events: Events) -> None:
    """On from the winner's deck, or from one, or not at all: no number is past the level's."""
    top = max(value_of(card, game.rules.ace) for card in DECKS[game.rules.deck])
    start = held - won if held <= top else 0
    if won <= top:
        numbers = list(range(start + 1, start + won + 1))
        working = f"{start} + {won} = {held}" if start else None
        events.append({"type": "count", "start": start, "numbers": numbers, "working": working})


def _note_slip(game: Game, kind: QuestionKind, choice: Choice) -> None:
    """A question is missed once, however many wrong answers it gets."""
    is_first = not game.tried
    game.tried = (*(each for each in game.tried if each != choice), choice)[-MAX_TRIED:]
    if is_first:
        times = {miss[:2]: miss.times for miss in game.misses}
        missed = kind, lesson.fact(game)
        times[missed] = times.get(missed, 0) + 1
        hardest = sorted(times.items(), key=lambda entry: -entry[1])[:MAX_MISSES]
        game.misses = tuple(Miss(*each, count) for each, count in hardest)
