"""The engine as the browser's worker sees it: JSON in, JSON out, and no game kept in between."""

import json
from collections.abc import Callable
from typing import TypeVar, cast

from war.engine import save
from war.engine.ahead import ahead
from war.engine.book import with_the_rest_shuffled
from war.engine.contract.commands import Command
from war.engine.contract.events import Events
from war.engine.contract.requests import Estimate, Fault, Refusal, Reply
from war.engine.deal import deal_cards, replays
from war.engine.errors import WarError, quoted
from war.engine.estimate import estimate
from war.engine.hands import read_hands
from war.engine.moves import apply
from war.engine.rules import Rules
from war.engine.safe_json import Json, read_object
from war.engine.start import choose_rules, deal_from_code
from war.engine.state import Game, Sitter, new_game
from war.engine.timing import read_pace
from war.engine.view import view

MAX_REQUEST_LENGTH = 100_000
ENTROPY_BYTES = 64

Value = TypeVar("Value")


def handle(text: str) -> str:
    """Answer one request, as `contract.requests` describes. A refusal is an answer too."""
    return answer(text, MAX_REQUEST_LENGTH, _dispatch)


def answer(text: str, limit: int, operation: Callable[[Json], object]) -> str:
    try:
        reply = operation(read_object(text, limit, "The request"))
    except WarError as error:
        fault = Fault(code=error.code, message=error.message)
        if error.values:
            fault["values"] = error.values
        reply = Refusal(error=fault)
    return json.dumps(reply, separators=(",", ":"))


def _dispatch(request: Json) -> object:
    operation = _OPERATIONS.get(field(request, "op", str))
    if operation is None:
        raise WarError("bad-request", f"{quoted(request['op'])} is not an operation.")
    return operation(request)


def _new(request: Json) -> Reply:
    return _reply(_dealt(request), [], request)


def _dealt(request: Json) -> Game:
    rules = _rules(request)
    if "deal" in request and "hands" in request:
        raise WarError("bad-request", "Give a deal or hands, not both.")
    if "hands" in request:
        deal = read_hands(field(request, "hands", str).split("|"))
    elif "deal" in request:
        rules, deal = deal_from_code(field(request, "deal", str), rules)
    else:
        deal = deal_cards(_entropy(request), rules.deck, rules.players)
    seats = [_seat(seat) for seat in field(request, "seats", list, [])]
    learn = field(request, "learn", bool, False)
    fresh = "hands" not in request and "deal" not in request
    return new_game(field(request, "id", str), rules, deal, seats, learn, fresh=fresh)


def _open(request: Json) -> Reply:
    return _reply(save.load(field(request, "save", str)), [], request)


def _play(request: Json) -> Reply:
    game = save.load(field(request, "save", str))
    return _reply(*apply(game, cast(Command, field(request, "command", dict))), request)


def _take_over(request: Json) -> Reply:
    """Play what the page played ahead of us. An opening keeps only the cards that were laid."""
    entropy = _entropy(request)
    try:
        moves = field(request, "moves", list)
        if "opening" in request:
            opening = field(request, "opening", dict)
            game = _dealt(opening)
            deal = with_the_rest_shuffled(game.deal, _played(game, moves)[1], entropy)
            game = _dealt(opening | {"hands": deal.text})
            game.fresh = True  # The page drew the opening at random.
        else:
            game = save.load(field(request, "save", str))
        game = _played(game, moves)[0]
    except WarError as error:
        if error.code.endswith("-save"):
            raise
        raise WarError("damaged-save", f"The moves after the save are damaged. {error}") from None
    return _reply(game, [], request)


def _played(game: Game, moves: list[object]) -> tuple[Game, Events]:
    events: Events = []
    for move in moves:
        if not isinstance(move, dict):
            raise WarError("bad-command", "Each move must be an object.")
        game, more = apply(game, cast(Command, move))
        events += more
    return game, events


def _estimate(request: Json) -> Estimate:
    return estimate(_rules(request), field(request, "learn", bool, False))


_OPERATIONS: dict[str, Callable[[Json], object]] = {
    "new": _new,
    "open": _open,
    "play": _play,
    "take-over": _take_over,
    "estimate": _estimate,
}


def _reply(game: Game, events: Events, request: Json) -> Reply:
    pace = read_pace(request.get("level", "medium"), request.get("slap_time", 1))
    reply: Reply = {"save": save.dump(game), "view": view(game, pace), "events": events}
    if game.outcome:  # Not sooner: nobody may look through the deck.
        reply["replays"] = replays(game.deal, game.rules.deck)
    if answers := ahead(game):
        reply["ahead"] = answers
    return reply


def _rules(request: Json) -> Rules:
    return choose_rules({}, None, field(request, "rules", dict, {}))


def _seat(seat: object) -> Sitter:
    if not isinstance(seat, dict):
        raise WarError("bad-request", "Each seat must be an object.")
    return Sitter(field(seat, "name", str, ""), field(seat, "computer", bool, False))


def _entropy(request: Json) -> int:
    try:
        entropy = bytes.fromhex(field(request, "entropy", str))
    except ValueError:
        entropy = b""
    if len(entropy) != ENTROPY_BYTES:
        raise WarError("bad-request", f"entropy must be {ENTROPY_BYTES} random bytes, in hex.")
    return int.from_bytes(entropy)


def field(source: Json, name: str, kind: type[Value], default: Value | None = None) -> Value:
    value = source.get(name, default)
    if not isinstance(value, kind):
        raise WarError("bad-request", f"The request needs {name}, as a {kind.__name__}.")
    return value
