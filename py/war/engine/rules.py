"""The options of the game, and the presets that name sets of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from war.engine.cards import STRENGTHS
from war.engine.contract.terms import Card
from war.engine.errors import WarError, quoted
from war.engine.scoring import SCORES, Scoring, Strengths, strengths_under

MAX_BATTLES = 10_000
MOST_NUMBERS_LISTED = 6

# The page's types for these three are written from OPTIONS.
OptionName = str
Options = dict[OptionName, Any]
SomeOptions = dict[OptionName, str | int]

OPTIONS: dict[OptionName, tuple[str, ...] | range] = {
    "players": range(2, 5),
    "deck": ("full", "half", "numbers", "tens", "fives"),
    "ace": ("high", "low"),
    "ties": ("war", "suits"),
    "score": tuple(SCORES),
    "best": ("highest", "lowest"),
    "war_cards": range(4),
    "ante": range(2),
    "short_hand": ("last-card", "forfeit"),
    "pickup": ("winner-first", "shuffled", "seat-order"),
    "slap": ("none", "speed", "patterns"),
    "battle_limit": range(1, MAX_BATTLES + 1),
    "at_limit": ("draw", "most-cards"),
}

_MATHS_SCORES = {
    "addition": "sum",
    "subtraction": "difference",
    "multiplication": "product",
    "fractions": "fraction",
}
_MATHS: SomeOptions = {"deck": "tens", "ace": "low", "battle_limit": 20, "at_limit": "most-cards"}

PRESETS: dict[str, SomeOptions] = {
    "classic": {},
    "quick": {"battle_limit": 30, "at_limit": "most-cards"},
    "half-deck": {"deck": "half"},
    "casino": {"ante": 1, "war_cards": 1},
    "speed": {"slap": "speed"},
    "slap": {"slap": "patterns"},
    "suits": {"ties": "suits"},
    "ace-low": {"ace": "low"},
    "numbers": {"deck": "numbers"},
    **{name: {"score": score, **_MATHS} for name, score in _MATHS_SCORES.items()},
}

# Rules are the first of these variants whose marks they have, or else Classic. All that differs
# from that variant's preset is a house rule. Those that change the game most come first.
_FIRST_VARIANTS = (
    "speed",
    "slap",
    *_MATHS_SCORES,
    "casino",
    "quick",
    "suits",
    "half-deck",
    "numbers",
)
VARIANT_MARKS = {name: PRESETS[name] for name in (*_FIRST_VARIANTS, *PRESETS) if PRESETS[name]}
VARIANT_MARKS["casino"] = {"ante": 1}  # Its shorter wars are also a house rule of other games.
VARIANT_MARKS |= {name: {"score": score} for name, score in _MATHS_SCORES.items()}

# An option makes no difference to a shuffled deal under rules that have these values.
MOOT_WHEN: dict[OptionName, SomeOptions] = {
    "ace": {"deck": "numbers"},
    "war_cards": {"ties": "suits"},
    "short_hand": {"ties": "suits"},
}

# An option can have only its default under rules that have these values.
FIXED_WHEN: dict[OptionName, SomeOptions] = {"score": {"slap": "patterns"}}

# Where Learn mode starts: a game short enough for a small child to finish.
LEARN_OPTIONS: SomeOptions = {
    "deck": "numbers",
    "battle_limit": 10,
    "at_limit": "most-cards",
}
# Learn's levels, by their deck. A small child's numbers begin at one.
LEARN_LEVELS: dict[str, SomeOptions] = {
    "fives": {"deck": "fives", "ace": "low"},
    "tens": {"deck": "tens", "ace": "low"},
    "numbers": {"deck": "numbers"},
    "full": {"deck": "full"},
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One value for each option. The defaults together are Classic."""

    players: int = 2
    deck: str = "full"
    ace: str = "high"
    ties: str = "war"
    score: str = "rank"
    best: str = "highest"
    war_cards: int = 3
    ante: int = 0
    short_hand: str = "last-card"
    pickup: str = "winner-first"
    slap: str = "none"
    battle_limit: int = MAX_BATTLES
    at_limit: str = "draw"

    def __post_init__(self) -> None:
        for name, allowed in OPTIONS.items():
            value = getattr(self, name)
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise WarError(
                    "bad-option", f"{name} must be {describe(name)}, not {quoted(value)}."
                )
        if self.slap == "patterns" and self.score != "rank":
            raise WarError(
                "slap-needs-rank",
                "Slap War looks for patterns in single cards, so it cannot be played with two: "
                f"score must be rank, not {self.score}.",
                score=self.score,
            )

    def with_options(self, options: Mapping[str, object]) -> "Rules":
        """These rules with some options changed. Numbers may be text, as in a URL."""
        return replace(self, **{name: _typed(name, value) for name, value in options.items()})

    def with_preset(self, name: str) -> "Rules":
        """These rules with the options that the preset sets."""
        options = PRESETS.get(_plain(name)) if isinstance(name, str) else None
        if options is None:
            raise WarError("bad-preset", f"preset must be {_one_of(PRESETS)}, not {quoted(name)}.")
        return self.with_options(options)

    @cached_property
    def options(self) -> Options:
        return {name: getattr(self, name) for name in OPTIONS}

    @cached_property
    def strengths(self) -> dict[Card, int]:
        return STRENGTHS[self.ace, self.ties]

    @cached_property
    def scoring(self) -> Scoring:
        return Scoring(self.score, self.best, self.ace, self.ties)

    @cached_property
    def play_strengths(self) -> Strengths:
        return strengths_under(self.scoring)

    @cached_property
    def preset(self) -> str | None:
        return PRESET_NAMES.get(_preset_key(self.options))


def _preset_key(options: Options) -> str:
    return ",".join(str(options[name]) for name in PRESET_OPTIONS)


# A preset keeps its name for any number of players. The page looks names up in this table too.
PRESET_OPTIONS = [name for name in OPTIONS if name != "players"]
PRESET_NAMES = {_preset_key(Rules().options | sets): name for name, sets in PRESETS.items()}


def span(option: str) -> tuple[int, int] | None:
    """The lowest and highest of an option with too many numbers to list."""
    allowed = OPTIONS[option]
    if isinstance(allowed, range) and len(allowed) > MOST_NUMBERS_LISTED:
        return allowed[0], allowed[-1]
    return None


def describe(option: str) -> str:
    """The values of an option, in words."""
    if ends := span(option):
        return f"a whole number from {ends[0]} to {ends[1]}"
    return _one_of(OPTIONS[option])


def refuse_slaps(rules: Rules) -> None:
    if rules.slap != "none":
        raise WarError(
            "needs-people",
            "Slap variants need people: who slaps first decides them, not the deal.",
            cause="slaps",
        )


def _one_of(values: Any) -> str:
    *first, last = map(str, values)
    return f"{', '.join(first)} or {last}"


def _plain(text: str) -> str:
    return text.strip().lower()


def _typed(name: str, value: object) -> Any:
    if name not in OPTIONS:
        raise WarError("bad-option", f"{quoted(name)} is not an option. Use {_one_of(OPTIONS)}.")
    if isinstance(value, float) and value.is_integer():
        return int(value)  # As spreadsheets and data frames write whole numbers.
    if not isinstance(value, str):
        return value
    text = _plain(value)
    if isinstance(OPTIONS[name], range) and text.isdecimal() and len(text) < 10:
        return int(text)
    return text
