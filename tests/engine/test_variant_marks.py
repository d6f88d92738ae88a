"""What the catalog says of variants and of moot options is true of the game."""

import pytest

from war.engine import Rules
from war.engine.deal import deal_cards, hashed
from war.engine.rules import MOOT_WHEN, OPTIONS, PRESETS, VARIANT_MARKS
from war.engine.start import play_deal


def results(rules):
    deals = [deal_cards(hashed(str(number)), rules.deck, rules.players) for number in range(6)]
    return [play_deal(deal, rules) for deal in deals]


def test_each_preset_is_the_first_variant_whose_marks_it_has():
    for preset in PRESETS:
        options = Rules().with_preset(preset).options.items()
        fitting = (name for name, marks in VARIANT_MARKS.items() if marks.items() <= options)
        assert next(fitting, "classic") == preset


@pytest.mark.parametrize("option", MOOT_WHEN)
def test_a_moot_option_changes_no_game_and_is_not_always_moot(option):
    def outcomes(rules):
        return {str(results(rules.with_options({option: value}))) for value in OPTIONS[option]}

    for others in ({}, {"players": 3, "ante": 1}):
        rules = Rules(battle_limit=500, **others)
        assert len(outcomes(rules.with_options(MOOT_WHEN[option]))) == 1
        assert len(outcomes(rules)) > 1
