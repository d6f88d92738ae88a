"""What a client may say, and the refusals that it may hear."""

import re
from collections.abc import Callable, Mapping
from typing import cast, get_args

import orjson

from war.engine.errors import WarError, quoted
from war.engine.safe_json import Json, read_object
from war.rooms.contract import ClientMessage, Reaction, RefusedMessage

VERSION = 1

# A reload would bring the same page from its offline copy, and not every page offers Update.
_HOW_TO_UPDATE = (
    "Tap Update if you see it. If not, close all of War’s tabs and open the link again."
)

REFUSALS = {
    "no-such-room": "There is no room at this link. It may be mistyped or cut short.",
    "room-expired": "This room has expired, because nobody had played in it for some days.",
    "room-exists": "That room already exists.",
    "room-full": "Every seat in this room is taken.",
    "room-crowded": "Too many people are looking at this room. Try again in a minute.",
    "room-damaged": "This room cannot be opened by this server.",
    "server-full": "The server has no space for another room. Try again later.",
    "too-many-rooms": "Too many rooms were made from your network just now. Try again later.",
    "too-many-tabs": "Your seat is open in too many other tabs.",
    "wrong-origin": "The room server does not take players from this site.",
    "wrong-version": "This page and the room server are different versions. Reload the page.",
    "old-page": f"This room’s game needs a newer version of War. {_HOW_TO_UPDATE}",
    "old-page-for-deal": (
        f"Another player asked for a game that needs a newer version of War. {_HOW_TO_UPDATE}"
    ),
    "wrong-token": "This browser no longer holds that seat.",
    "not-seated": "You have no seat in this room.",
    "not-your-seat": "That is another player’s seat.",
    "seat-in-use": "The player in that seat is connected.",
    "no-such-claim": "Nobody is asking for that seat any more.",
    "no-such-proposal": "That new deal is no longer being asked for.",
    "too-few-seats": "A new deal needs a seat for everyone who has one now.",
    "game-in-progress": "A seat is kept until its player is out or the game is over.",
    "face-taken": "Another player has that face.",
    "not-your-pause": "Only the player who paused can resume.",
    "cannot-pause": "A player who is out cannot pause the game.",
    "too-many-reactions": "That is a lot of reactions. Wait a moment before the next.",
    "waiting-for-players": "Everyone must be connected to play.",
    "paused": "The game is paused.",
    "not-saved": "The server could not save that, so nothing has changed.",
    "hello-first": "The first message must be hello or create, and only the first.",
    "no-hello": "The connection did not say hello in time.",
    "too-fast": "Too many messages came at once. Slow down a little.",
    "too-slow": "The connection could not keep up with the game.",
    "silent": "The connection went silent.",
}


def compact(value: Mapping[str, object]) -> str:
    """With the standard library's encoder, JSON was a fifth of the cost of a move."""
    return orjson.dumps(value, default=list).decode()


def refusal(code: str) -> WarError:
    return WarError(code, REFUSALS[code])


def refused(error: WarError, request: str | None = None) -> str:
    message = RefusedMessage(v=VERSION, type="refused", code=error.code, message=error.message)
    if error.values:
        message["values"] = error.values
    if request:
        message["request"] = request
    return compact(message)


def _text(shape: str) -> Callable[[object], bool]:
    pattern = re.compile(shape)
    return lambda value: isinstance(value, str) and bool(pattern.fullmatch(value))


def _count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**31


def _is(kind: type) -> Callable[[object], bool]:
    return lambda value: isinstance(value, kind)


def _lists_by_name(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(each, list) for each in value.values())


_FIELDS: dict[str, Callable[[object], bool]] = {
    "room": _text("[0-9a-f]{32}"),
    "token": _text("[0-9a-f]{64}"),
    "face": _text("[a-z-]{0,24}"),
    "reaction": _text("|".join(get_args(Reaction))),
    **dict.fromkeys(("v", "seat", "step", "ms", "ping", "slap_time", "proposal"), _count),
    # JSON can spell half of a surrogate pair, which is not text and cannot be stored.
    **dict.fromkeys(("game", "card", "claim"), _text(r"[^\ud800-\udfff]*")),
    "name": _is(str),  # Cleaned where it is used.
    **dict.fromkeys(("yes", "paused", "answers_pings"), _is(bool)),
    "rules": _is(dict),
    "knows": _lists_by_name,
}

# The record of each type of message. Fields that it does not name are dropped.
MESSAGES = {get_args(kind.__annotations__["type"])[0]: kind for kind in get_args(ClientMessage)}


def parse(frame: str | None, limit: int) -> ClientMessage:
    """A message with only known fields, each of the right kind. `None` is a binary frame."""
    if frame is None:
        raise WarError("bad-message", "A message must be text.")
    if len(frame) > limit or len(frame.encode(errors="replace")) > limit:
        raise WarError("too-large", f"The message is longer than the limit of {limit:,} bytes.")
    sent = read_object(frame, limit, "The message")
    kind = sent.get("type")
    if not isinstance(kind, str) or kind not in MESSAGES:
        raise WarError("bad-message", f"{quoted(kind)} is not a type of message.")
    if kind in ("create", "hello") and (type(sent.get("v")) is not int or sent["v"] != VERSION):
        raise refusal("wrong-version")
    record = MESSAGES[kind]
    message: Json = {"type": kind}
    for name in record.__annotations__:
        if name != "type" and (name in sent or name in record.__required_keys__):
            if not _FIELDS[name](sent.get(name)):
                raise WarError(
                    "bad-message", f"The {name} of a {kind} message is missing or wrong."
                )
            message[name] = sent[name]
    return cast(ClientMessage, message)
