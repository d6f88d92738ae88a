"""From what people ask for (options, a deal code, typed hands) to rules and a deal."""

import re
from collections.abc import Mapping, Sequence

from war.engine.deal import Deal, deal_cards, read_code
from war.engine.errors import WarError
from war.engine.hands import read_hands
from war.engine.moves import finish
from war.engine.rules import Rules, refuse_slaps
from war.engine.safe_json import Json
from war.engine.state import Game, new_game


def choose_rules(
    base: Mapping[str, object], preset: str | None, options: Mapping[str, object]
) -> Rules:
    """The options override the preset, which overrides the base."""
    rules = Rules().with_options(base)
    if preset is not None:
        rules = rules.with_preset(preset)
    return rules.with_options(options)


def deal_from_code(code: str, rules: Rules) -> tuple[Rules, Deal]:
    """A code names its own deck, so it needs no `deck` option and cannot take another."""
    try:
        number, deck = read_code(code)
    except WarError as error:
        # A chat app may take the next words into a link. The check characters vouch for the rest.
        first_word = re.match(r"\s*([\w-]{18,})[\s'’]", code)
        if error.code != "bad-deal" or not first_word:
            raise
        number, deck = read_code(first_word[1])
    if rules.deck not in (Rules.deck, deck):
        message = f"This deal is of the {deck} deck, not the {rules.deck} deck."
        raise WarError("bad-deal", message, cause="other-deck", deck=deck, asked=rules.deck)
    return rules.with_options({"deck": deck}), deal_cards(number, deck, rules.players)


def play(hands: Sequence[str], rules: Rules | None = None, *, spare: str = "") -> Json:
    """Play typed hands to the end. The result has winner, reason, battles, wars and decks."""
    if isinstance(hands, str) or not all(isinstance(pile, str) for pile in (*hands, spare)):
        raise WarError("bad-hand", 'Give each hand as its own text, as in ["7S KS", "4H 10H"].')
    return play_deal(read_hands(hands, spare), rules or Rules())


def play_deal(deal: Deal, rules: Rules) -> Json:
    refuse_slaps(rules)
    game = new_game("replay", rules, deal)
    finish(game, [])
    return result(game)


def result(game: Game) -> Json:
    """A finished game, decks and all, so it is never sent to a player."""
    winner, reason = game.outcome or (None, None)
    return {
        "winner": winner,
        "reason": reason,
        "battles": game.battles,
        "wars": game.wars,
        "decks": [" ".join(player.deck) for player in game.players],
    }
