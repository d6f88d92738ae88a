"""What the page asks of the engine in its worker, and the answers."""

from typing import Literal, NotRequired, TypedDict

from war.engine.contract.commands import Command
from war.engine.contract.events import Events
from war.engine.contract.views import View
from war.engine.rules import Options


class PaceFields(TypedDict, total=False):
    level: str
    slap_time: int


class DealName(TypedDict, total=False):
    """A deal code, or typed hands joined by "|". With neither, the deal is random."""

    deal: str
    hands: str


class SitterFields(TypedDict):
    name: str
    computer: bool


class Setup(DealName):
    rules: Options
    seats: list[SitterFields]
    learn: bool


class NewRequest(Setup, PaceFields):
    op: Literal["new"]
    id: str
    entropy: str


class OpenRequest(PaceFields):
    op: Literal["open"]
    save: str


class PlayRequest(PaceFields):
    op: Literal["play"]
    save: str
    command: Command


class EstimateRequest(TypedDict):
    op: Literal["estimate"]
    rules: Options
    learn: bool


GameRequest = NewRequest | OpenRequest | PlayRequest


class Replays(TypedDict):
    same: DealName
    swapped: DealName


class Reply(TypedDict):
    save: str
    view: View
    events: Events
    replays: NotRequired[Replays]
    """Only once the game is over."""


class Estimate(TypedDict):
    battles: int
    minutes: int
    or_more: bool


class Fault(TypedDict):
    code: str
    message: str


class Refusal(TypedDict):
    error: Fault
