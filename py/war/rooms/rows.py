"""A room as the text of its row, which is checked whole before it is used."""

from binascii import crc32

import orjson

from war.engine import save
from war.engine.errors import WarError
from war.engine.rules import Rules
from war.engine.safe_json import Json
from war.engine.state import Game
from war.engine.timing import read_pace
from war.rooms.protocol import refusal
from war.rooms.state import CLAIM_NUMBERS, Answered, Claim, Freeing, Proposal, Room, Row, Slap

ROOM_VERSION = 2

_STORED = Room._fields[3:]  # The first three have columns of their own.


def to_row(room: Room) -> Row:
    fields: Json = dict(zip(_STORED, room[3:], strict=True))
    fields.update(game=save.to_fields(room.game), save_version=save.SAVE_VERSION)
    body = orjson.dumps(fields, default=list)
    data = f'{{"version":{ROOM_VERSION},"check":{crc32(body)},"room":{body.decode()}}}'
    return Row(room.id, room.revision, room.expires_at, data)


def from_row(row: Row) -> Room:
    try:
        stored = orjson.loads(row.data)
        if stored["version"] == 1:
            game = save.load(stored["game"])
            return _room(row, game, _from_version_1(stored, game))
        fields = stored["room"]
        if stored["version"] != ROOM_VERSION or stored["check"] != crc32(orjson.dumps(fields)):
            raise ValueError
        return _room(row, save.from_fields(fields["game"], fields["save_version"]), fields)
    except (WarError, ValueError, LookupError, TypeError, AttributeError):
        raise refusal("room-damaged") from None


def _room(row: Row, game: Game, fields: Json) -> Room:
    def proposal(number: int, rules: Json, slap_time: int, votes: list[int]) -> Proposal:
        # It may have been made before an option was added.
        return Proposal(number, Rules(**rules).options, slap_time, tuple(votes))

    records: Json = {
        "game": game,
        **{name: tuple(fields[name]) for name in ("holders", "faces", "paused_by")},
        "slaps": tuple(Slap(*slap) for slap in fields["slaps"]),
        "proposal": fields["proposal"] and proposal(*fields["proposal"]),
        "freeings": tuple(Freeing(seat, by, tuple(rest)) for seat, by, rest in fields["freeings"]),
        "claims": tuple(Claim(*claim) for claim in fields["claims"]),
        "answers": tuple(Answered(*answered) for answered in fields["answers"]),
    }
    whole: Json = fields | records
    return Room(row.id, row.revision, row.expires_at, *(whole[name] for name in _STORED))


def _from_version_1(fields: Json, game: Game) -> Json:
    """Version 1 had no checksum round its save, so the rest is checked here."""
    holders, votes, slaps = fields["holders"], fields["votes"], fields["slaps"]
    seats = [player.seat for player in game.players]
    named = [*votes, *(seat for _, seat, _ in slaps), *(seat for seat, _ in fields["claims"])]
    times = [fields["clock_started"], fields["slaps_close"], *(ms for ms, _, _ in slaps)]
    if not (
        len(holders) == len(seats)
        and all(isinstance(holder, str | None) for holder in holders)
        and all(type(seat) is int and seat in seats for seat in named)
        and all(isinstance(time, int | float) for time in times)
        and isinstance(fields["events"], list)
    ):
        raise ValueError
    slap_time = read_pace(slap_time=fields["slap_time"]).slap_time
    claims = zip(fields["claims"], CLAIM_NUMBERS, strict=False)
    # Its pause had no owner, and started the clock afresh. Whoever comes back pauses it again.
    return fields | {
        "faces": [""] * len(seats),
        "paused_by": [],
        "clock_stopped": fields["clock_started"] if fields["paused"] else None,
        "proposal": [0, game.rules.options, slap_time, votes] if votes else None,
        "freeings": [],
        "claims": [[seat, holder, "", number] for (seat, holder), number in claims],
        "answers": [],
    }
