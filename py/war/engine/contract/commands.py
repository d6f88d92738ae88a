"""What can be done to a game."""

from typing import Literal, NotRequired, TypedDict

from war.engine.contract.terms import Card, Choice


class Stamp(TypedDict):
    """The moment that a command is meant for. At any other it is refused as stale."""

    game: str
    step: int


class FlipCommand(Stamp):
    type: Literal["flip"]
    seat: int


class SlapCommand(Stamp):
    type: Literal["slap"]
    seat: int
    card: NotRequired[Card | None]
    """Speed War only."""


class AnswerCommand(Stamp):
    type: Literal["answer"]
    choice: Choice
    ask_more: bool


class PlainCommand(Stamp):
    type: Literal["flip-all", "close-window", "collect", "finish"]


class Timed(TypedDict):
    after: int
    """Milliseconds on the table's clock, which starts when this moment has been shown."""
    command: FlipCommand | SlapCommand | PlainCommand


class RaceCommand(Stamp):
    """The slaps and timers of one slap window, in any order."""

    type: Literal["race"]
    entries: list[Timed]
    now: int
    """Later entries are not played, but one of them may be the runner-up."""


Command = FlipCommand | SlapCommand | AnswerCommand | PlainCommand | RaceCommand
