"""Which rules a client can show, so that none is given a game that it would draw wrongly."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from war.engine.errors import WarError
from war.engine.rules import OPTIONS, Options, Rules, SomeOptions

Values = frozenset[tuple[str, str | int]]

# What the first pages knew, which do not say. It can never change.
_FIRST_RELEASE: dict[str, Sequence[str | int]] = {
    "players": range(2, 5),
    "deck": ("full", "half", "numbers"),
    "ace": ("high", "low"),
    "ties": ("war", "suits"),
    "war_cards": range(4),
    "ante": range(2),
    "short_hand": ("last-card", "forfeit"),
    "pickup": ("winner-first", "shuffled", "seat-order"),
    "slap": ("none", "speed", "patterns"),
    "battle_limit": range(1, 10_001),
    "at_limit": ("draw", "most-cards"),
}

# A later option's default plays as before, so every client knows it.
LATER_VALUES: Values = frozenset(
    (name, value)
    for name, values in OPTIONS.items()
    for value in values
    if value not in _FIRST_RELEASE.get(name, [getattr(Rules, name)])
)


def needed_for(options: Options) -> Values:
    return LATER_VALUES.intersection(options.items())


def known_by(listed: Mapping[str, Sequence[str | int]] | None, is_page: bool) -> Values:
    """A program has no table to draw wrongly and no update to take, unless it says otherwise."""
    if listed is None:
        return frozenset() if is_page else LATER_VALUES
    return frozenset(each for each in LATER_VALUES if each[1] in listed.get(each[0], ()))


def named_in(options: SomeOptions) -> Values:
    """Whoever asks for a value knows it."""
    with suppress(WarError):  # The request itself will be refused.
        return needed_for(Rules().with_options(options).options)
    return frozenset()
