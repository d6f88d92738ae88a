"""Running totals over deals. They merge in any order, and stay small however long the run."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import compress

from war.engine.safe_json import Json
from war.odds.games import Played
from war.odds.milestones import milestone_from

_COUNTERS = ("battles", "wars", "winners", "first_ties", "tied_by", "aces", "wins_with_aces")


@dataclass
class Tally:
    """Each counter maps a value to the number of games that had it."""

    battles: Counter[int] = field(default_factory=Counter)
    wars: Counter[int] = field(default_factory=Counter)
    winners: Counter[int] = field(default_factory=Counter)  # 0 is a draw.
    first_ties: Counter[int] = field(default_factory=Counter)
    # Games that opened with a tie, by the milestone that their number in the run comes up to.
    tied_by: Counter[int] = field(default_factory=Counter)
    aces: Counter[int] = field(default_factory=Counter)  # Dealt to seat 1.
    wins_with_aces: Counter[int] = field(default_factory=Counter)
    at_limit: int = 0
    # For "shortest", "longest" and "endless": (rank, index of the deal). The lowest is kept.
    examples: dict[str, tuple[int, int]] = field(default_factory=dict)

    def merge(self, other: "Tally") -> None:
        for name in _COUNTERS:
            getattr(self, name).update(getattr(other, name))
        self.at_limit += other.at_limit
        for name, example in other.examples.items():
            self.examples[name] = min(example, self.examples.get(name, example))

    def to_json(self) -> Json:
        counters = {name: list(getattr(self, name).items()) for name in _COUNTERS}
        return counters | {"at_limit": self.at_limit, "examples": self.examples}

    @classmethod
    def from_json(cls, data: Json) -> "Tally":
        examples = {name: (rank, index) for name, (rank, index) in data["examples"].items()}
        counters = {name: Counter(dict(data[name])) for name in _COUNTERS}
        return cls(**counters, at_limit=data["at_limit"], examples=examples)


def tally_of(indexes: range, games: list[Played]) -> Tally:
    aces, playouts = zip(*games, strict=True)
    winners, battles, wars, first_ties, at_limit = zip(*playouts, strict=True)
    with_aces = [count for count, winner in zip(aces, winners, strict=True) if winner == 1]
    tally = Tally(
        battles=Counter(battles),
        wars=Counter(wars),
        winners=Counter(winners),
        first_ties=Counter(first_ties),
        tied_by=Counter([milestone_from(index + 1) for index in compress(indexes, first_ties)]),
        aces=Counter(aces),
        wins_with_aces=Counter(with_aces),
        at_limit=sum(at_limit),
    )
    ended = [
        (n, index) for n, index, cut in zip(battles, indexes, at_limit, strict=True) if not cut
    ]
    if ended:
        tally.examples["shortest"] = min(ended)
        tally.examples["longest"] = min([(-length, index) for length, index in ended])
    if tally.at_limit:
        first = at_limit.index(True)
        tally.examples["endless"] = (battles[first], indexes[first])
    return tally
