"""What the page needs before Python has started. The build exports it as JSON."""

from war.engine.ahead import changed
from war.engine.contract.catalog import Catalog, OpeningChange
from war.engine.contract.views import View
from war.engine.deal import deal_cards
from war.engine.names import MAX_NAME_LENGTH
from war.engine.rules import (
    FIXED_WHEN,
    LEARN_LEVELS,
    LEARN_OPTIONS,
    MOOT_WHEN,
    OPTIONS,
    PRESET_NAMES,
    PRESET_OPTIONS,
    PRESETS,
    VARIANT_MARKS,
    Rules,
    SomeOptions,
    span,
)
from war.engine.save import SAVE_VERSION
from war.engine.state import new_game
from war.engine.timing import ANIMATION, LEVELS, SLAP_TIMES
from war.engine.view import view

# The page was asked for these, or finds them in `preset_names`.
_FILLED_IN_BY_THE_PAGE = ("rules", "preset", "seats")


def catalog() -> Catalog:
    return {
        "defaults": Rules().options,
        "options": {
            name: {"min": ends[0], "max": ends[1]} if (ends := span(name)) else list(values)
            for name, values in OPTIONS.items()
        },
        "presets": PRESETS,
        "preset_options": PRESET_OPTIONS,
        "preset_names": PRESET_NAMES,
        "variants": [{"name": name, "marks": marks} for name, marks in VARIANT_MARKS.items()],
        "moot_when": MOOT_WHEN | FIXED_WHEN,
        "learn_start": LEARN_OPTIONS,
        "learn_levels": LEARN_LEVELS,
        "levels": list(LEVELS),
        "slap_times": list(SLAP_TIMES),
        "max_name_length": MAX_NAME_LENGTH,
        "save_version": SAVE_VERSION,
        "animation": ANIMATION,
        "opening": _opening({}),
        "opening_changes": _opening_changes(),
    }


def _opening(options: SomeOptions) -> View:
    rules = Rules().with_options(options)
    return view(new_game("opening", rules, deal_cards(0, rules.deck, rules.players)))


def _opening_changes() -> list[OpeningChange]:
    """Found by dealing. The deck and the players act together, and any other option alone."""
    trials: list[SomeOptions] = [
        {"deck": deck, "players": players}
        for deck in OPTIONS["deck"]
        for players in OPTIONS["players"]
    ]
    for name, values in OPTIONS.items():
        if name not in trials[0] and not span(name):
            trials += [{name: value} for value in values]
    classic = _opening({})
    changes: list[OpeningChange] = []
    for options in trials:
        opening = _opening(options)
        table = changed(opening, classic, never=_FILLED_IN_BY_THE_PAGE)
        seat = changed(opening["seats"][0], classic["seats"][0])
        if table or seat:
            changes.append({"when": options, "view": table, "seat": seat})
    return changes
