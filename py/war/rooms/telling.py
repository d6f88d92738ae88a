"""Gives each client as much of a room as it may see and can show."""

from war.engine.contract.events import Events
from war.rooms import reports
from war.rooms.client import Client
from war.rooms.contract import SeatReaction
from war.rooms.protocol import refusal
from war.rooms.state import Room


def tell_of(
    room: Room,
    clients: list[Client],
    present: frozenset[int],
    events: Events,
    lan: str | None,
    reaction: SeatReaction | None,
) -> None:
    shared = reports.for_players(room, present, events, lan)
    for client in clients[:]:
        seat = room.seat_of(client.holder)
        if not room.is_known(client.knows):
            client.dismiss(refusal("old-page"))
        elif seat and room.proposal and not room.proposal.is_known(client.knows):
            # It would put the question in the wrong words.
            unasked = reports.for_players(room._replace(proposal=None), present, events, lan)
            client.tell(reports.for_seat(seat, unasked, reaction))
        elif seat:
            client.tell(reports.for_seat(seat, shared, reaction))
        elif not reaction:
            client.tell(reports.for_visitor(room, present, client.holder))
