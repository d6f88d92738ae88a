"""Everything that a game in progress consists of, hidden cards included."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from war.engine.cards import Card
from war.engine.deal import Deal
from war.engine.errors import WarError
from war.engine.rules import Rules
from war.engine.safe_json import Json

MAX_NAME_LENGTH = 40
MAX_ID_LENGTH = 64

Events = list[Json]

# "slap" waits for a slap or for the window to close; "bigger" and "more" are Learn's questions.
Phase = Literal["commit", "slap", "bigger", "more", "over"]


class Seat(NamedTuple):
    """Who sits down. An empty name leaves the naming to the screen."""

    name: str = ""
    computer: bool = False


class Play(NamedTuple):
    """What one fighter laid in one flip: how many cards face down, and the card face up."""

    seat: int
    down: int
    card: Card


class Take(NamedTuple):
    """A pot won. `by` is "highest", "last-standing", "slap" or "others-missed"."""

    seat: int
    cards: int
    by: str


class BigWar(NamedTuple):
    """A battle with `depth` wars in it. `seat` is None if nobody took the pot."""

    battle: int
    cards: int
    depth: int
    seat: int | None


class Miss(NamedTuple):
    """Two values that a learner got wrong, and how many times."""

    question: str
    high: int
    low: int
    times: int


class Outcome(NamedTuple):
    """`reason` is "all-cards", "most-cards", "exhausted" or "battle-limit"."""

    winner: int | None
    reason: str


@dataclass(slots=True)
class Player:
    seat: int
    name: str
    computer: bool
    deck: list[Card]
    laid: list[Card]  # Their cards in the pot, in play order.
    fighting: bool = True
    in_battle: bool = True  # Began this battle, and no tie has put them out.
    committed: bool = False
    shut_out: bool = False  # Slapped wrongly in this window.

    def copy(self) -> "Player":
        return Player(
            self.seat,
            self.name,
            self.computer,
            self.deck[:],
            self.laid[:],
            self.fighting,
            self.in_battle,
            self.committed,
            self.shut_out,
        )


@dataclass
class Game:
    """Only `players` is ever changed in place, which keeps a copy cheap."""

    id: str
    rules: Rules
    deal: Deal
    players: list[Player]
    spare: tuple[Card, ...]
    learn: bool = False
    phase: Phase = "commit"
    step: int = 0  # Rises with each change of phase, so moves made at the same instant share it.
    battles: int = 0
    wars: int = 0
    flips: tuple[tuple[Play, ...], ...] = ()  # Of this battle, or of the one just won.
    taken: Take | None = None
    trail: tuple[tuple[Card, ...], tuple[Card, ...]] = ((), ())  # The previous flip, and this one.
    history: bytes = field(default=b"", repr=False)
    biggest_war: BigWar | None = None
    misses: tuple[Miss, ...] = ()
    outcome: Outcome | None = None

    @property
    def fighters(self) -> list[Player]:
        return [player for player in self.players if player.fighting]

    @property
    def pot(self) -> int:
        return len(self.spare) + sum([len(player.laid) for player in self.players])

    @property
    def in_mid_battle(self) -> bool:
        return bool(self.flips) and self.taken is None

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.step += 1

    def copy(self) -> "Game":
        twin = object.__new__(Game)
        twin.__dict__.update(self.__dict__, players=[player.copy() for player in self.players])
        return twin


def new_game(
    game_id: str, rules: Rules, deal: Deal, seats: Sequence[Seat] = (), learn: bool = False
) -> Game:
    """The number of hands sets the number of players. Seats not described are unnamed people."""
    if not (0 < len(game_id) <= MAX_ID_LENGTH and game_id.isascii()):
        raise WarError("bad-request", f"A game id has 1 to {MAX_ID_LENGTH} ASCII characters.")
    if learn and rules.slap != "none":
        raise WarError("bad-option", "Learn mode waits for the child, so it cannot have slaps.")
    if rules.players != len(deal.hands):
        rules = rules.with_options({"players": len(deal.hands)})
    sitting = [*seats, *[Seat()] * rules.players]
    players = [
        Player(number, clean_name(seat.name), seat.computer, list(hand), [])
        for number, (hand, seat) in enumerate(zip(deal.hands, sitting, strict=False), 1)
    ]
    return Game(
        game_id, rules, deal, players, deal.spare, learn, history=bytes(map(len, deal.hands))
    )


def clean_name(name: str) -> str:
    """One line of text, in any script."""
    if len(name) > MAX_NAME_LENGTH:
        raise WarError("bad-name", f"A name can have at most {MAX_NAME_LENGTH} characters.")
    return " ".join("".join(map(_writable, name)).split())


def _writable(letter: str) -> str:
    control = letter < " " or "\x7f" <= letter <= "\x9f"
    half_of_a_pair = "\ud800" <= letter <= "\udfff"
    return " " if control or half_of_a_pair else letter
