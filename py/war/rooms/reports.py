"""What the server tells players and visitors about a room."""

from war.engine.contract.events import Events
from war.engine.timing import Pace
from war.engine.view import view
from war.rooms.contract import Presence, RoomFacts, SharedState, VisitorMessage
from war.rooms.protocol import VERSION, compact
from war.rooms.state import Room


def for_players(room: Room, present: frozenset[int], events: Events, lan: str | None) -> str:
    """The end of a state message, which is the same for every seat and so is written once."""
    facts: RoomFacts = {
        "presence": _presence(room, present),
        "paused": room.paused,
        "slapped": [slap.seat for slap in room.slaps],
        "votes": list(room.votes),
        "claims": [{"seat": claim.seat, "claim": claim.name} for claim in room.claims],
        "lan": lan,
    }
    table = view(room.game, Pace(slap_time=room.slap_time))
    return compact(SharedState(revision=room.revision, room=facts, view=table, events=events))[1:]


def for_seat(seat: int, shared: str) -> str:
    return f'{{"v":{VERSION},"type":"state","seat":{seat},{shared}'


def for_visitor(room: Room, present: frozenset[int], holder: str) -> str:
    """Who is at the table, and nothing of the cards."""
    message: VisitorMessage = {
        "v": VERSION,
        "type": "visitor",
        "preset": room.game.rules.preset,
        "rules": room.game.rules.options,
        "names": [player.name for player in room.game.players],
        "presence": _presence(room, present),
        "claimed": next((claim.seat for claim in room.claims if claim.holder == holder), None),
    }
    return compact(message)


def _presence(room: Room, present: frozenset[int]) -> list[Presence]:
    return [
        "empty" if holder is None else "here" if seat in present else "away"
        for seat, holder in enumerate(room.holders, 1)
    ]
