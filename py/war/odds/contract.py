"""The statistics, and what the Odds page asks for, as typed records. docs/odds.md has each key."""

from typing import Literal, NotRequired, TypedDict

from war.engine.contract.terms import Card, DealName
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


class Column(Bin):
    share: float


class Distribution(TypedDict):
    width: int
    """Of each column. The last may take in more."""
    columns: list[Column]


class StillGoing(TypedDict):
    battles: int
    share: float


AcesEffect = Literal["decide", "help", "only-help", "hurt"]


class Run(Summary):
    shares: Shares
    lengths: Distribution
    """Runs that are compared have the same columns."""
    war_counts: Distribution
    still_going: list[StillGoing]
    mostly_stopped: bool
    """The limit ended most games, so their lengths say little."""
    mean_misleads: bool
    """It owes so much to the stopped games that the median is the better answer."""
    loop: Example | None
    """A deal that is proved never to end."""
    aces_effect: AcesEffect | None
    """From the fewest aces to the most. Null if the two intervals overlap."""


class SoFar(TypedDict):
    """How many of a run's first deals opened with a tie."""

    deals: int
    ties: int
    share: float
    band: list[float] | None
    """Where the share falls in about 95% of runs, if the exact chance is known."""


class FirstFlip(TypedDict):
    plays: list[list[Card]]
    tied: bool


class Chance(TypedDict):
    part: int
    whole: int


class Working(TypedDict):
    """Why two players with one card each tie as often as they do."""

    first: Chance
    single: Chance
    """`first` in its lowest terms."""
    squared: Chance
    """A double war, if the second tie were as likely as the first."""
    new_rank: list[Chance]
    """That the next face-up card is of another rank than the tie, and that it is then matched."""
    same_rank: list[Chance]
    second: Chance
    double: Chance


class Settling(TypedDict):
    so_far: list[SoFar]
    funnel: list[list[float]]
    """The band again, for deals yet to be played too: their number, its foot and its top."""
    in_band: bool | None
    first_flips: list[FirstFlip]
    working: Working | None


class Batch(TypedDict):
    seed: int
    games: int
    """How many more to play."""
    totals: NotRequired[object]
    """As the last reply gave them."""


class DealsRequest(Batch):
    """The same deals under each set of rules."""

    op: Literal["deals"]
    rule_sets: list[Options]


class DealsReply(TypedDict):
    totals: object
    runs: list[Run]
    longer: int | None
    """The place of the run whose games are surely the longest, if there are enough to tell."""
    settling: Settling
    """Of the first run."""


class RowsRequest(Batch):
    op: Literal["rows"]
    rules: Options


class RowsReply(TypedDict):
    totals: object
    csv: str


class LuckRequest(Batch):
    """`games` counts playouts from each moment. With no deal named, the seed's first is taken."""

    op: Literal["luck"]
    rules: Options
    game: DealName


class LuckMoment(TypedDict):
    battle: int
    cards: list[int]
    wins: list[float]
    draws: float


class Pot(TypedDict):
    battle: int
    seat: int
    cards: int
    wars: int


class TurningPoint(TypedDict):
    before: LuckMoment
    after: LuckMoment
    pot: Pot | None
    """The largest that the winner took between the two."""
    is_clear: bool
    """No other rise is so near that other playouts would often pick it."""


class Victory(TypedDict):
    seat: int
    aces: int | None
    """Dealt to the winner. Null if the game had none."""
    lowest: LuckMoment
    highest: list[LuckMoment]
    """Where each seat's chance was best."""
    even_share: float
    luck: Literal["certain", "dealt", "usual", "lucky", "very-lucky"]
    turning_point: TurningPoint | None


class LuckReply(TypedDict):
    totals: object
    rules: Options
    game: DealName
    playouts: int
    margin: float
    """No chance's 95% interval reaches further than this to either side."""
    moments: list[LuckMoment]
    victory: Victory | None
