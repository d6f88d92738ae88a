"""Who is in each seat: sitting down, coming back, giving it up, and having it freed."""

from typing import TypeVar

from war.engine.errors import WarError
from war.engine.moves import is_out
from war.engine.names import clean_name
from war.rooms import deals, pauses
from war.rooms.contract import FreeMessage, Profile
from war.rooms.protocol import refusal
from war.rooms.state import Context, Freeing, Room

Item = TypeVar("Item")


def sit(room: Room, profile: Profile, context: Context) -> Room:
    if not room.is_known(context.knows):  # Dealt while this request was on its way.
        raise refusal("old-page")
    if None not in room.holders:
        raise refusal("room-full")
    seat = room.holders.index(None) + 1
    face = profile.get("face", "")
    room = dressed(room, seat, profile.get("name", ""), "" if face in room.faces else face)
    return deals.with_newcomer(give(room, seat, context.holder, context))


def give(room: Room, seat: int, holder: str, context: Context) -> Room:
    claims = tuple(claim for claim in room.claims if claim.holder != holder)
    room = room._replace(holders=_with(room.holders, seat, holder), claims=claims)
    return come_back(room, seat, context)


def come_back(room: Room, seat: int, context: Context) -> Room:
    """A running game waits until they are ready, and nobody can free their seat any more."""
    if _freeing(room, seat):
        room = _end_freeing(room, seat).answered("free", "lapsed", seat, seat)
    # Leaving stops the clock. If it is running, their server died, and nobody knows when.
    return pauses.hold(room, seat, context.now if seat in context.present else room.clock_started)


def change_profile(room: Room, seat: int, profile: Profile) -> Room:
    face = profile.get("face", room.faces[seat - 1])
    if face and face in _with(room.faces, seat, ""):
        raise refusal("face-taken")
    return dressed(room, seat, profile.get("name", room.person(seat)["name"]), face)


def dressed(room: Room, seat: int, name: str, face: str) -> Room:
    game = room.game.copy()
    game.players[seat - 1].name = clean_name(name)
    return room._replace(game=game, faces=_with(room.faces, seat, face))


def leave(room: Room, seat: int, context: Context) -> Room:
    """Their cards stay with the seat, for whoever takes it."""
    room = room.answered("leave", "yes", seat, seat, context.holder)
    return _vacate(room, seat, seat, context)


def freeable(room: Room, present: frozenset[int]) -> list[int]:
    """A disconnect never forfeits, so only a seat with no game to lose can be freed."""
    game = room.game
    return [
        player.seat
        for player, holder in zip(game.players, room.holders, strict=True)
        if holder and player.seat not in present and (not game.in_progress or is_out(game, player))
    ]


def free(room: Room, voter: int, message: FreeMessage, context: Context) -> Room | None:
    """It takes a yes from everyone who was connected when it was asked."""
    seat = message["seat"]
    standing = _freeing(room, seat)
    if message["game"] != room.game.id or not (standing or message["yes"]):
        return None
    if standing and not message["yes"]:
        room = _end_freeing(room, seat)
        return room.answered("free", "withdrawn" if voter == standing.by else "no", voter, seat)
    require_held(room, seat)
    if seat not in freeable(room, context.present):
        raise refusal("seat-in-use" if seat in context.present else "game-in-progress")
    here = tuple(each for each in room.held_seats if each in context.present)
    asked = _excusing(standing or Freeing(seat, voter, here), voter)
    if asked == standing:
        return None
    room = room._replace(freeings=(*_end_freeing(room, seat).freeings, asked))
    return _free_if_agreed(room, context)


def require_held(room: Room, seat: int) -> None:
    if seat not in room.held_seats:
        raise WarError("bad-seat", f"Nobody is sitting in seat {seat}.", cause="empty", seat=seat)


def _free_if_agreed(room: Room, context: Context) -> Room:
    agreed = next((each for each in room.freeings if not each.awaited), None)
    if not agreed:
        return room
    room = room.answered("free", "yes", agreed.by, agreed.seat, room.holders[agreed.seat - 1])
    return _vacate(room, agreed.seat, agreed.by, context)


def _vacate(room: Room, seat: int, by: int, context: Context) -> Room:
    room = pauses.hold(room, seat, context.now)
    # A result goes on naming its players.
    room = dressed(room, seat, room.person(seat)["name"] if room.game.outcome else "", "")
    room = room._replace(
        holders=_with(room.holders, seat, None),
        paused_by=tuple(each for each in room.paused_by if each != seat),
        claims=tuple(claim for claim in room.claims if claim.seat != seat),
        freeings=tuple(
            _excusing(each, seat) for each in room.freeings if seat not in (each.seat, each.by)
        ),
    )
    # Theirs may have been the last word that another request was waiting for.
    room = _free_if_agreed(deals.without(room, seat), context)
    return deals.deal_if_agreed(room, by, context)


def _freeing(room: Room, seat: int) -> Freeing | None:
    return next((each for each in room.freeings if each.seat == seat), None)


def _end_freeing(room: Room, seat: int) -> Room:
    return room._replace(freeings=tuple(each for each in room.freeings if each.seat != seat))


def _excusing(freeing: Freeing, seat: int) -> Freeing:
    return freeing._replace(awaited=tuple(each for each in freeing.awaited if each != seat))


def _with(items: tuple[Item, ...], seat: int, item: Item) -> tuple[Item, ...]:
    return (*items[: seat - 1], item, *items[seat:])
