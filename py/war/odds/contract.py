"""The statistics, and what the Odds page asks for, as typed records. docs/odds.md has each key."""

from typing import NotRequired, TypedDict

from war.engine.rules import Options

Bin = TypedDict("Bin", {"from": int, "to": int, "games": int})


class Spread(TypedDict):
    mean: float
    sd: float | None
    ci95: list[float] | None
    median: float
    min: int
    max: int
    histogram: list[Bin]


class FirstBattle(TypedDict):
    ties: int
    games: int
    exact: float | None


class ByAces(TypedDict):
    aces: int
    games: int
    wins: int


class Example(TypedDict):
    deal: str
    battles: int
    repeats_every: NotRequired[int | None]


class Summary(TypedDict):
    games: int
    seed: int
    rules: Options
    battles: Spread
    wars: Spread
    wins: list[int]
    draws: int
    at_limit: int
    first_battle: list[FirstBattle]
    by_aces: list[ByAces]
    deals: dict[str, Example]


class Share(TypedDict):
    games: int
    share: float
    ci95: list[float]


class Shares(TypedDict):
    wins: list[Share]
    draws: Share
    ended: Share
    at_limit: Share
    first_battle: list[Share]
    by_aces: list[Share | None]
    """Seat 1's wins, for each number of aces. Null where no game had that many."""


class Run(Summary):
    shares: Shares


class BatchRequest(TypedDict):
    """Play `games` more deals, the same ones under each set of rules."""

    rule_sets: list[Options]
    seed: int
    games: int
    tallies: NotRequired[list[object]]
    """As the last reply gave them."""


class BatchReply(TypedDict):
    tallies: list[object]
    runs: list[Run]
    longer: int | None
    """The place of the run whose games are surely the longest, if there are enough to tell."""
