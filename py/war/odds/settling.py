"""How often is there a war? The share of deals that open with a tie, as it nears the exact one."""

from functools import lru_cache
from math import gcd, sqrt

from war.engine.cards import DECKS, rank_of
from war.engine.contract.events import Events
from war.engine.deal import deal_cards
from war.engine.moves import advance
from war.engine.rules import Rules
from war.engine.state import new_game
from war.odds.contract import Chance, FirstFlip, Settling, SoFar, Working
from war.odds.exact import chance_of_ties
from war.odds.games import deal_number
from war.odds.milestones import milestone_from, milestones_to
from war.odds.summary import Z_95
from war.odds.tally import Tally

FLIPS_SHOWN = 10
_FUNNEL_DEALS = sorted({round(10 ** (step / 12)) for step in range(73)})  # Up to a million.


def settling(tally: Tally, rules: Rules, seed: int) -> Settling:
    games, exact = tally.battles.total(), chance_of_ties(rules, 1)
    so_far: list[SoFar] = []
    ties = 0
    for deals in milestones_to(games):
        ties += tally.tied_by[milestone_from(deals)]
        band = None if exact is None else _band(exact, deals)
        so_far.append({"deals": deals, "ties": ties, "share": ties / deals, "band": band})
    return {
        "so_far": so_far,
        "funnel": [] if exact is None else [[n, *_band(exact, n)] for n in _FUNNEL_DEALS],
        "in_band": None if band is None else band[0] <= ties / games <= band[1],
        "first_flips": [_first_flip(rules, seed, n) for n in range(min(games, FLIPS_SHOWN))],
        "working": working(rules),
    }


def _band(chance: float, deals: int) -> list[float]:
    reach = Z_95 * sqrt(chance * (1 - chance) / deals)
    return [max(0.0, chance - reach), min(1.0, chance + reach)]


@lru_cache(maxsize=FLIPS_SHOWN)
def _first_flip(rules: Rules, seed: int, index: int) -> FirstFlip:
    game = new_game("odds", rules, deal_cards(deal_number(seed, index), rules.deck, rules.players))
    events: Events = []
    advance(game, events)
    return {
        "plays": [list(play.cards) for play in game.flips[0]],
        "tied": any(event["type"] == "tie" for event in events),
    }


def working(rules: Rules) -> Working | None:
    """None for rules whose working takes more than a few lines."""
    if rules.players > 2 or rules.scoring.face_up > 1 or not chance_of_ties(rules, 2):
        return None
    cards = len(DECKS[rules.deck])
    copies = cards // len(set(map(rank_of, DECKS[rules.deck])))
    # Face-down cards are unseen, so the next face-up card may be any but the two that tied.
    new_rank = [_chance(cards - copies, cards - 2), _chance(copies - 1, cards - 3)]
    same_rank = [_chance(copies - 2, cards - 2), _chance(copies - 3, cards - 3)]
    ways = [new_rank, same_rank] if copies > 2 else [new_rank]
    single = _lowest(copies - 1, cards - 1)
    second = _lowest(sum(a["part"] * b["part"] for a, b in ways), (cards - 2) * (cards - 3))
    return {
        "first": _chance(copies - 1, cards - 1),
        "single": single,
        "squared": _times(single, single),
        "new_rank": new_rank,
        "same_rank": same_rank if copies > 2 else [],
        "second": second,
        "double": _times(single, second),
    }


def _chance(part: int, whole: int) -> Chance:
    return {"part": part, "whole": whole}


def _lowest(part: int, whole: int) -> Chance:
    """The `fractions` module would bring `decimal` into every player's download."""
    shared = gcd(part, whole)
    return _chance(part // shared, whole // shared)


def _times(one: Chance, other: Chance) -> Chance:
    return _lowest(one["part"] * other["part"], one["whole"] * other["whole"])
