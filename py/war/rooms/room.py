"""What a message does to a room. Pure: a room goes in, and a new one or None comes out."""

from collections.abc import Callable
from typing import NamedTuple

from war.engine.contract.commands import FlipCommand
from war.engine.deal import deal_cards
from war.engine.errors import WarError
from war.engine.moves import apply
from war.engine.rules import Rules
from war.engine.state import Game, Sitter, clean_name, new_game
from war.engine.timing import is_live, read_pace
from war.rooms import referee
from war.rooms.contract import (
    AgainMessage,
    ClaimMessage,
    CreateMessage,
    HandOverMessage,
    PauseMessage,
    RoomRequest,
    SitMessage,
    SlapMessage,
)
from war.rooms.protocol import refusal
from war.rooms.state import Claim, Room

# A move that has been made already, or overtaken. The sender only needs the current view.
_HARMLESS = ("stale", "already-committed", "no-slap-now", "cannot-slap")


class Context(NamedTuple):
    """All that a room is told of the world outside it."""

    holder: str  # Who is speaking.
    now: float
    present: frozenset[int]
    random_bytes: Callable[[int], bytes]
    round_trip_ms: float = 0


def create(message: CreateMessage, context: Context) -> Room:
    rules = Rules().with_options(message.get("rules", {}))
    slap_time = read_pace(slap_time=message.get("slap_time", 1)).slap_time
    game = _dealt(rules, [Sitter(message.get("name", ""))], context)
    holders = (context.holder, *[None] * (rules.players - 1))
    return Room(message["room"], 0, 0, game, holders, [], slap_time)


def come_back(room: Room, seat: int) -> Room:
    """A player's return ends any claim on their seat. A running game waits until they are ready."""
    claims = tuple(claim for claim in room.claims if claim.seat != seat)
    return room._replace(claims=claims, paused=is_live(room.game), events=[])


def respond(room: Room, message: RoomRequest, context: Context) -> Room | None:
    seat = room.seat_of(context.holder)
    if message["type"] == "sit":
        return None if seat else _sit(room, message, context)
    if message["type"] == "claim":
        return None if seat else _claim(room, message, context)
    if seat is None:
        raise refusal("not-seated")
    if message["type"] == "pause":
        return _pause(room, message, context)
    if message["type"] == "again":
        return _again(room, seat, message, context)
    if message["type"] == "hand-over":
        return _hand_over(room, message, context)
    return _move(room, seat, message, context)


def _sit(room: Room, message: SitMessage, context: Context) -> Room:
    if None not in room.holders:
        raise refusal("room-full")
    seat = room.holders.index(None) + 1
    game = room.game.copy()
    game.players[seat - 1].name = clean_name(message.get("name", ""))
    return _give_seat(room._replace(game=game), seat, context.holder)


def _claim(room: Room, message: ClaimMessage, context: Context) -> Room:
    claim = Claim(message["seat"], context.holder)
    if not 1 <= claim.seat <= len(room.holders) or room.holders[claim.seat - 1] is None:
        raise WarError("bad-seat", f"Nobody has sat in seat {claim.seat}.")
    if claim.seat in context.present:
        raise refusal("seat-in-use")
    others = [
        each for each in room.claims if each.seat != claim.seat and each.holder != claim.holder
    ]
    return room._replace(claims=(*others, claim), events=[])


def _hand_over(room: Room, message: HandOverMessage, context: Context) -> Room:
    asked = (message["seat"], message["claim"])
    claim = next((each for each in room.claims if (each.seat, each.name) == asked), None)
    if claim is None:
        raise refusal("no-such-claim")
    if not message["yes"]:
        return room._replace(claims=tuple(each for each in room.claims if each != claim), events=[])
    if claim.seat in context.present:
        raise refusal("seat-in-use")
    return _give_seat(room, claim.seat, claim.holder)


def _give_seat(room: Room, seat: int, holder: str) -> Room:
    holders = (*room.holders[: seat - 1], holder, *room.holders[seat:])
    claims = tuple(claim for claim in room.claims if claim.holder != holder)
    return come_back(room._replace(holders=holders, claims=claims), seat)


def _move(
    room: Room, seat: int, message: FlipCommand | SlapMessage, context: Context
) -> Room | None:
    if message["seat"] != seat:
        raise refusal("not-your-seat")
    if not referee.can_play(room, context.present):
        raise refusal("waiting-for-players")
    if room.paused:
        raise refusal("paused")
    try:
        if message["type"] == "slap":
            return referee.enter_slap(room, message, context.now, context.round_trip_ms)
        return referee.with_game(room, *apply(room.game, message), context.now)
    except WarError as error:
        if error.code in _HARMLESS:
            return None
        raise


def _pause(room: Room, message: PauseMessage, context: Context) -> Room | None:
    if message["paused"] == room.paused or not is_live(room.game):
        return None
    return room._replace(paused=message["paused"], clock_started=context.now, events=[])


def _again(room: Room, seat: int, message: AgainMessage, context: Context) -> Room | None:
    """A new deal needs every seat's yes, and one no withdraws the question."""
    if message["game"] != room.game.id:
        return None
    votes = tuple(sorted({*room.votes, seat})) if message["yes"] else ()
    if len(votes) < len(room.holders):
        return None if votes == room.votes else room._replace(votes=votes, events=[])
    seats = [Sitter(player.name) for player in room.game.players]
    game = _dealt(room.game.rules, seats, context)
    return room._replace(game=game, events=[], votes=(), slaps=(), paused=False)


def _dealt(rules: Rules, seats: list[Sitter], context: Context) -> Game:
    deal = deal_cards(int.from_bytes(context.random_bytes(64)), rules.deck, rules.players)
    return new_game(context.random_bytes(12).hex(), rules, deal, seats, fresh=True)
