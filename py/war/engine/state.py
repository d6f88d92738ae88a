"""Everything that a game in progress consists of, hidden cards included."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from war.engine.contract.commands import Stamp
from war.engine.contract.terms import (
    Card,
    Choice,
    Phase,
    QuestionKind,
    Reason,
    ResultCause,
    TakenBy,
)
from war.engine.deal import Deal
from war.engine.errors import WarError, quoted
from war.engine.names import clean_name
from war.engine.rules import Rules

MAX_ID_LENGTH = 64


class Sitter(NamedTuple):
    """Who sits down. An empty name leaves the naming to the screen."""

    name: str = ""
    computer: bool = False


class Play(NamedTuple):
    """What one fighter laid in one flip: how many cards face down, and those face up."""

    seat: int
    down: int
    cards: tuple[Card, ...]


class Take(NamedTuple):
    """A pot won."""

    seat: int
    cards: int
    by: TakenBy


class BigWar(NamedTuple):
    """A battle with `depth` wars in it. `seat` is None if nobody took the pot."""

    battle: int
    cards: int
    depth: int
    seat: int | None


class Miss(NamedTuple):
    """A fact that a learner got wrong, such as "6 × 7 = 42", and how many times."""

    question: QuestionKind
    fact: str
    times: int


class Outcome(NamedTuple):
    winner: int | None
    reason: Reason


@dataclass(slots=True)
class Player:
    seat: int
    name: str
    computer: bool
    deck: list[Card]
    laid: list[Card]  # Their cards in the pot, in play order.
    held: int  # How many cards they had as the last battle ended.
    most: int  # The most and the fewest that they have had between battles.
    fewest: int
    biggest_pot: int = 0
    deepest_war: int = 0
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
            self.held,
            self.most,
            self.fewest,
            self.biggest_pot,
            self.deepest_war,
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
    fresh: bool = False  # Shuffled for this game, so nobody can have chosen the deal.
    phase: Phase = "commit"
    step: int = 0  # Rises with each change of phase, so moves made at the same instant share it.
    battles: int = 0
    wars: int = 0
    flips: tuple[tuple[Play, ...], ...] = ()  # Of this battle, or of the one just won.
    taken: Take | None = None
    trail: tuple[tuple[Card, ...], tuple[Card, ...]] = ((), ())  # The previous flip, and this one.
    history: bytes = field(default=b"", repr=False)
    biggest_war: BigWar | None = None
    leader: int = 0  # The last seat to have had more cards than any other, if one has.
    leading_since: int = 0
    asked: int = 0  # The seat whose total Learn is asking for.
    tried: tuple[Choice, ...] = ()  # Wrong answers to this question, the latest last.
    stars: int = 0  # One for each question answered.
    right_first_time: int = 0
    misses: tuple[Miss, ...] = ()
    outcome: Outcome | None = None
    cause: ResultCause | None = None

    @property
    def fighters(self) -> list[Player]:
        return [player for player in self.players if player.fighting]

    @property
    def pot(self) -> int:
        return len(self.spare) + sum([len(player.laid) for player in self.players])

    @property
    def latest(self) -> list[Card]:
        """The face-up cards of the latest flip."""
        return [card for play in self.flips[-1] for card in play.cards] if self.flips else []

    @property
    def in_mid_battle(self) -> bool:
        return bool(self.flips) and self.taken is None

    @property
    def in_progress(self) -> bool:
        return self.battles > 0 and not self.outcome

    @property
    def stamp(self) -> Stamp:
        return {"game": self.id, "step": self.step}

    def player_in(self, seat: object) -> Player:
        if type(seat) is not int or not 1 <= seat <= len(self.players):
            raise WarError("bad-seat", f"There is no seat {quoted(seat)}.")
        return self.players[seat - 1]

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.step += 1

    def copy(self) -> "Game":
        twin = object.__new__(Game)
        twin.__dict__.update(self.__dict__, players=[player.copy() for player in self.players])
        return twin


def new_game(
    game_id: str,
    rules: Rules,
    deal: Deal,
    seats: Sequence[Sitter] = (),
    learn: bool = False,
    *,
    fresh: bool = False,
) -> Game:
    """The number of hands sets the number of players. Seats not described are unnamed people."""
    if not (0 < len(game_id) <= MAX_ID_LENGTH and game_id.isascii()):
        raise WarError("bad-request", f"A game id has 1 to {MAX_ID_LENGTH} ASCII characters.")
    if learn and rules.slap != "none":
        message = "Learn mode waits for the child, so it cannot have slaps."
        raise WarError("bad-option", message, cause="learn-with-slaps")
    if rules.players != len(deal.hands):
        rules = rules.with_options({"players": len(deal.hands)})
    sitting = [*seats, *[Sitter()] * rules.players]
    players = [
        _seated(number, seat, hand)
        for number, (hand, seat) in enumerate(zip(deal.hands, sitting, strict=False), 1)
    ]
    history = bytes(map(len, deal.hands))
    return Game(game_id, rules, deal, players, deal.spare, learn, fresh, history=history)


def _seated(seat: int, sitter: Sitter, hand: Sequence[Card]) -> Player:
    name, size = clean_name(sitter.name), len(hand)
    return Player(seat, name, sitter.computer, list(hand), [], held=size, most=size, fewest=size)
