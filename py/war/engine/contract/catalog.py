"""What the build tells the page, so that it can draw a table before Python has started."""

from typing import TypedDict

from war.engine.contract.ahead import Fields
from war.engine.contract.views import View
from war.engine.rules import OptionName, Options, SomeOptions


class Span(TypedDict):
    min: int
    max: int


class Variant(TypedDict):
    name: str
    marks: SomeOptions


class OpeningChange(TypedDict):
    """How the opening view differs from Classic's, under any rules that have these options."""

    when: SomeOptions
    view: Fields
    seat: Fields


class RevealTimes(TypedDict):
    stake: int
    """For each card laid face down."""
    breath: int
    """In a first war, while the deciding cards lie face down."""
    turn: int
    read: int
    """Between the turn and the strike."""


class AnimationTimes(TypedDict):
    """Milliseconds at normal speed."""

    reveal: RevealTimes
    race_reveal: RevealTimes
    slapping: int
    """A good slap, or the card that a false one costs."""
    lift: int
    strike: int
    take: int
    rake: int
    war: int
    deal: int
    end: int


class Catalog(TypedDict):
    defaults: Options
    options: dict[OptionName, list[str | int] | Span]
    presets: dict[str, SomeOptions]
    preset_options: list[OptionName]
    preset_names: dict[str, str]
    """By the values of `preset_options`, joined with commas."""
    variants: list[Variant]
    """Rules are the first of these whose marks they have, or else Classic."""
    moot_when: dict[str, SomeOptions]
    """By option: the values under which it makes no difference, or can have only its default."""
    learn_start: SomeOptions
    learn_levels: dict[str, SomeOptions]
    """By their deck, easiest first."""
    levels: list[str]
    slap_times: list[int]
    max_name_length: int
    save_version: int
    animation: AnimationTimes
    opening: View
    """Classic before the first flip."""
    opening_changes: list[OpeningChange]
