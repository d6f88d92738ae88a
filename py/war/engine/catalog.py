"""What the page needs before Python has started. The build exports it as JSON."""

from war.engine.cards import DECKS
from war.engine.deal import deal_cards
from war.engine.rules import LEARN_OPTIONS, OPTIONS, PRESETS, Rules
from war.engine.safe_json import Json
from war.engine.state import MAX_NAME_LENGTH, new_game
from war.engine.timing import LEVELS, SLAP_TIMES
from war.engine.view import view


def catalog() -> Json:
    classic = Rules()
    return {
        "defaults": classic.options,
        "options": {
            name: {"min": values[0], "max": values[-1]} if len(values) > 4 else list(values)
            for name, values in OPTIONS.items()
        },
        "presets": PRESETS,
        "learn": LEARN_OPTIONS,
        "levels": list(LEVELS),
        "slap_times": list(SLAP_TIMES),
        "max_name_length": MAX_NAME_LENGTH,
        "opening": view(new_game("opening", classic, deal_cards(0, classic.deck, classic.players))),
        "dealt": {
            deck: {players: _counts(deck, players) for players in range(2, 5)} for deck in DECKS
        },
    }


def _counts(deck: str, players: int) -> Json:
    deal = deal_cards(0, deck, players)
    return {"each": len(deal.hands[0]), "spare": len(deal.spare)}
