"""What the build tells the page, so that it can draw a table before Python has started."""

from typing import TypedDict

from war.engine.contract.ahead import Fields
from war.engine.contract.views import View
from war.engine.rules import OptionName, Options, SomeOptions


class Span(TypedDict):
    min: int
    max: int


class OpeningChange(TypedDict):
    """How the opening view differs from Classic's, under any rules that have these options."""

    when: SomeOptions
    view: Fields
    seat: Fields


class RevealTimes(TypedDict):
    gap: int
    """Between one face-down card and the next."""
    turn_at: list[int]
    """When the face-up cards start to turn, by the number of cards laid face down first."""
    turn: int


class AnimationTimes(TypedDict):
    """Milliseconds at normal speed."""

    reveal: RevealTimes
    race_reveal: RevealTimes
    war: int
    take: int


class Catalog(TypedDict):
    defaults: Options
    options: dict[OptionName, list[str | int] | Span]
    presets: dict[str, SomeOptions]
    preset_options: list[OptionName]
    preset_names: dict[str, str]
    """By the values of `preset_options`, joined with commas."""
    learn: SomeOptions
    levels: list[str]
    slap_times: list[int]
    max_name_length: int
    save_version: int
    animation: AnimationTimes
    opening: View
    """Classic before the first flip."""
    opening_changes: list[OpeningChange]
