"""Running totals over deals. They merge in any order, and their size does not grow with a run."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import factorial

from war.engine.cards import DECKS, rank_of
from war.engine.deal import deal_cards, hashed, permuted
from war.engine.rules import Rules
from war.engine.safe_json import Json
from war.odds.playout import Playout, by_engine, by_tight_loop, fits_tight_loop

_COUNTERS = ("battles", "wars", "winners", "first_ties", "aces", "wins_with_aces")


@dataclass
class Tally:
    """Each counter maps a value to the number of games that had it."""

    battles: Counter[int] = field(default_factory=Counter)
    wars: Counter[int] = field(default_factory=Counter)
    winners: Counter[int] = field(default_factory=Counter)  # 0 is a draw.
    first_ties: Counter[int] = field(default_factory=Counter)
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


def deal_number(seed: int, index: int) -> int:
    """A deal depends only on its place in the run, so any split gives the same figures."""
    return hashed(f"odds {seed} {index}")


def tally_deals(rules: Rules, seed: int, indexes: range) -> Tally:
    """Memory grows with `indexes`, so a long run comes here in batches."""
    play = _player(rules)
    aces, playouts = zip(*[play(deal_number(seed, index)) for index in indexes], strict=True)
    winners, battles, wars, first_ties, at_limit = zip(*playouts, strict=True)
    with_aces = [count for count, winner in zip(aces, winners, strict=True) if winner == 1]
    tally = Tally(
        battles=Counter(battles),
        wars=Counter(wars),
        winners=Counter(winners),
        first_ties=Counter(first_ties),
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
        tally.examples["endless"] = (rules.battle_limit, indexes[at_limit.index(True)])
    return tally


def _player(rules: Rules) -> Callable[[int], tuple[int, Playout]]:
    """A function from a deal's number to the aces dealt to seat 1 and how the game went."""
    strengths = [rules.strengths[card] for card in DECKS[rules.deck]]
    aces = {strength for card, strength in rules.strengths.items() if rank_of(card) == "A"}
    orders = factorial(len(strengths))  # A smaller number is quicker to take apart.
    needs_text = rules.pickup == "shuffled"

    def tight(number: int) -> tuple[int, Playout]:
        order = permuted(strengths, number % orders)
        one, two = order[::2], order[1::2]
        text = deal_cards(number, rules.deck, 2).text if needs_text else ""
        return sum(map(one.count, aces)), by_tight_loop(one, two, rules, text)

    def general(number: int) -> tuple[int, Playout]:
        deal = deal_cards(number, rules.deck, rules.players)
        return sum(rank_of(card) == "A" for card in deal.hands[0]), by_engine(deal, rules)

    return tight if fits_tight_loop(rules) else general
