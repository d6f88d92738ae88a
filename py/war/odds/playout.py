"""Play a position to its end by the quickest means that knows the rules."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from war.engine.contract.events import Events
from war.engine.contract.terms import Card
from war.engine.deal import Deal
from war.engine.moves import advance, finish
from war.engine.rules import MAX_BATTLES, Rules
from war.engine.state import new_game
from war.odds.general_loop import GeneralLoop, Playout
from war.odds.tight_loop import by_tight_loop

# The tight loop cannot see a game repeat. Few games that do end are this long.
LONGEST_TIGHT_GAME = 2_000

Options = Mapping[str, Sequence[str | int]]

# Written out, so that a new option or value goes to the engine until a loop has learnt it.
_TIGHT_LOOP_PLAYS: Options = {
    "deck": ("full", "half", "numbers", "tens", "fives"),
    "ace": ("high", "low"),
    "ties": ("war", "suits"),
    "best": ("highest", "lowest"),
    "war_cards": range(4),
    "short_hand": ("last-card", "forfeit"),
    "battle_limit": range(1, MAX_BATTLES + 1),
    "at_limit": ("draw", "most-cards"),
}
_GENERAL_LOOP_PLAYS: Options = {
    **_TIGHT_LOOP_PLAYS,
    "players": range(2, 5),
    "score": ("rank", "sum", "difference", "product", "fraction"),
    "ante": range(2),
    "pickup": ("winner-first", "shuffled", "seat-order"),
}


class Method(NamedTuple):
    """A way to play under one set of rules."""

    name: str
    values: Mapping[Card, Any]
    """What stands for each card. Cards that play alike may have the same value."""
    play: Callable[[list[list[Any]], list[Any], int, str], Playout]
    """Takes hands and spare cards as values, the battles left, and the deal's text."""


@lru_cache(maxsize=2)
def method_for(rules: Rules) -> Method:
    if not _knows(_GENERAL_LOOP_PLAYS, rules):
        return Method(
            "engine",
            {card: card for card in rules.strengths},
            lambda hands, spare, limit, _: by_engine(
                Deal(tuple(map(tuple, hands)), tuple(spare)),
                rules.with_options({"battle_limit": limit}),
            ),
        )
    general = GeneralLoop(rules)
    if not _knows(_TIGHT_LOOP_PLAYS, rules):
        return Method("general", general.plain.card_values, general.play)

    def tight(hands: list[list[int]], spare: list[int], limit: int, text: str) -> Playout:
        one, two = hands
        playout = by_tight_loop(one[:], two[:], rules, min(limit, LONGEST_TIGHT_GAME))
        cut_short = playout[4] and limit > LONGEST_TIGHT_GAME
        return general.play(hands, spare, limit, text) if cut_short else playout

    return Method("tight", general.plain.card_values, tight)


def _knows(plays: Options, rules: Rules) -> bool:
    return all(
        value in plays.get(name, [getattr(Rules, name)]) for name, value in rules.options.items()
    )


def by_engine(deal: Deal, rules: Rules) -> Playout:
    game = new_game("odds", rules, deal)
    events: Events = []
    while not (game.taken or game.outcome):
        advance(game, events)
    finish(game, [])
    winner, reason = game.outcome or (None, "")
    first_ties = sum(event["type"] == "tie" for event in events)
    at_limit = reason in ("battle-limit", "most-cards")
    return winner or 0, game.battles, game.wars, first_ties, at_limit
