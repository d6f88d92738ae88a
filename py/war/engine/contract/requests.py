"""What the page asks of the engine in its worker, and the answers."""

from typing import Literal, NotRequired, TypedDict

from war.engine.contract.ahead import Ahead
from war.engine.contract.commands import Command
from war.engine.contract.events import Events
from war.engine.contract.terms import DealName, Replays
from war.engine.contract.views import View
from war.engine.rules import Options


class PaceFields(TypedDict, total=False):
    level: str
    slap_time: int


class SitterFields(TypedDict):
    name: str
    computer: bool


class Setup(DealName):
    rules: Options
    seats: list[SitterFields]
    learn: bool


class NewGame(Setup):
    id: str


class NewRequest(NewGame, PaceFields):
    op: Literal["new"]
    entropy: str


class OpenRequest(PaceFields):
    op: Literal["open"]
    save: str


class PlayRequest(PaceFields):
    op: Literal["play"]
    save: str
    command: Command


class Early(TypedDict):
    """What a page has played from answers in advance."""

    moves: list[Command]
    opening: NotRequired[NewGame]
    """A game from the book, which has no save yet."""


class TakeOverRequest(Early, PaceFields):
    op: Literal["take-over"]
    save: str
    entropy: str


class EstimateRequest(TypedDict):
    op: Literal["estimate"]
    rules: Options
    learn: bool


GameRequest = NewRequest | OpenRequest | PlayRequest | TakeOverRequest


class Reply(TypedDict):
    save: str
    view: View
    events: Events
    replays: NotRequired[Replays]
    """Only once the game is over."""
    ahead: NotRequired[Ahead]
    """Only while the deal alone decides what comes next."""


class Estimate(TypedDict):
    battles: int
    minutes: int
    or_more: bool


class Fault(TypedDict):
    code: str
    message: str
    values: NotRequired[dict[str, str | int]]
    """What a page needs to word the refusal itself. Left out if the code says it all."""


class Refusal(TypedDict):
    error: Fault
