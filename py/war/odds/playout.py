"""Play one deal to its end, keeping only what the statistics need."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from operator import length_hint

from war.engine.deal import Deal, shuffled_pot
from war.engine.moves import advance, finish
from war.engine.rules import Rules
from war.engine.state import Events, new_game

# The winning seat or 0, battles, wars, ties in the first battle, and whether the limit ended it.
# A plain tuple, because building a named one would cost a twentieth of a whole game.
Playout = tuple[int, int, int, int, bool]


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


def fits_tight_loop(rules: Rules) -> bool:
    return rules.players == 2 and rules.ante == 0


def by_tight_loop(one: list[int], two: list[int], rules: Rules, deal_text: str) -> Playout:
    """The same answer as `by_engine`, for two hands of card strengths, which it uses up.

    The decks only ever grow, and an iterator marks the top of each. A plain battle counts
    nothing: it adds two cards to a list, so their number follows from the lists' lengths.
    """
    dealt = len(one) + len(two)
    top_one, top_two = iter(one), iter(two)
    winner_first, seat_order = rules.pickup == "winner-first", rules.pickup == "seat-order"
    wars = first_ties = tied_battles = laid_in_ties = drawn_in_ties = 0
    for first, second in islice(zip(top_one, top_two, strict=False), rules.battle_limit):
        if winner_first:
            if first > second:
                one.append(first)
                one.append(second)
                continue
            if first < second:
                two.append(second)
                two.append(first)
                continue
        elif seat_order and first != second:
            (one if first > second else two).extend((first, second))
            continue
        battle = tied_battles + (len(one) + len(two) - dealt - laid_in_ties) // 2 + 1
        if first != second:
            pot = shuffled_pot((first, second), deal_text, battle)
            (one if first > second else two).extend(pot)
            continue
        laid_one, laid_two = [first], [second]
        fought, winner, ended = _war(laid_one, laid_two, top_one, top_two, rules)
        wars += fought
        if battle == 1:
            first_ties = fought + ended
        if ended:
            return winner, battle, wars, first_ties, False
        tied_battles += 1
        drawn_in_ties += len(laid_one)
        laid_in_ties += len(laid_one) + len(laid_two)
        if winner_first:
            piles = (laid_one, laid_two) if winner == 1 else (laid_two, laid_one)
            pot = [card for turn in zip_longest(*piles) for card in turn if card]
        else:
            pot = laid_one + laid_two
            pot = pot if seat_order else shuffled_pot(pot, deal_text, battle)
        (one if winner == 1 else two).extend(pot)
    plain = (len(one) + len(two) - dealt - laid_in_ties) // 2
    held_one = len(one) - plain - drawn_in_ties
    at_limit = 0 < held_one < dealt
    drawn = at_limit and (rules.at_limit == "draw" or 2 * held_one == dealt)
    winner = 0 if drawn else 1 if 2 * held_one > dealt else 2
    return winner, plain + tied_battles, wars, first_ties, at_limit


def _war(
    laid_one: list[int],
    laid_two: list[int],
    top_one: Iterator[int],
    top_two: Iterator[int],
    rules: Rules,
) -> tuple[int, int, bool]:
    """The wars fought, the winner or 0, and whether running out of cards ended the game."""
    stake = rules.war_cards + 1
    needed = stake if rules.short_hand == "forfeit" else 1
    fought = 0
    while laid_one[-1] == laid_two[-1]:
        left_one, left_two = length_hint(top_one), length_hint(top_two)
        if left_one < needed or left_two < needed:
            return fought, 1 if left_one >= needed else 2 if left_two >= needed else 0, True
        # Never ask for more than is left: a list iterator that has run out stays run out.
        laid_one += islice(top_one, stake if stake < left_one else left_one)
        laid_two += islice(top_two, stake if stake < left_two else left_two)
        fought += 1
    return fought, 1 if laid_one[-1] > laid_two[-1] else 2, False
