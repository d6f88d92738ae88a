"""Play one deal to its end, keeping only what the statistics need."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from operator import length_hint

from war.engine.contract.events import Events
from war.engine.deal import Deal, shuffled_pot
from war.engine.moves import advance, finish
from war.engine.rules import MAX_BATTLES, Rules
from war.engine.state import new_game

# The winning seat or 0, battles, wars, ties in the first battle, and whether the limit ended it.
# A plain tuple, because building a named one would cost a twentieth of a whole game.
Playout = tuple[int, int, int, int, bool]

# Written out, so that a new option or value goes to the engine until the loop has learnt it.
_TIGHT_LOOP_PLAYS: dict[str, Sequence[str | int]] = {
    "deck": ("full", "half", "numbers", "tens", "fives"),
    "ace": ("high", "low"),
    "ties": ("war", "suits"),
    "war_cards": range(4),
    "short_hand": ("last-card", "forfeit"),
    "pickup": ("winner-first", "shuffled", "seat-order"),
    "battle_limit": range(1, MAX_BATTLES + 1),
    "at_limit": ("draw", "most-cards"),
}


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
    return all(
        value in _TIGHT_LOOP_PLAYS.get(name, [getattr(Rules, name)])
        for name, value in rules.options.items()
    )


def by_tight_loop(one: list[int], two: list[int], rules: Rules, deal_text: str) -> Playout:
    """The same answer as `by_engine`, for two hands of card strengths, which it uses up.

    The decks only ever grow, and an iterator marks the top of each. A plain battle counts
    nothing: it adds two cards to a list, so their number follows from the lists' lengths.
    """
    dealt = len(one) + len(two)
    top_one, top_two = iter(one), iter(two)
    flips = zip(top_one, top_two, strict=False)
    in_turn = chain.from_iterable(flips)
    battles = islice(flips, rules.battle_limit)
    winner_first, seat_order = rules.pickup == "winner-first", rules.pickup == "seat-order"
    stake = rules.war_cards + 1
    wars = first_ties = staked = short_of_one = 0  # `staked` counts the cards laid in wars.

    for first, second in battles:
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
        battle = (len(one) + len(two) - dealt - staked) // 2 + 1
        pot = [first, second]
        while first == second and length_hint(top_one) >= stake <= length_hint(top_two):
            pot += islice(in_turn, 2 * stake)
            first, second = pot[-2], pot[-1]
            wars += 1
        if battle == 1:
            first_ties = wars
        if winner_first and first != second:
            staked += len(pot) - 2
            if first < second:
                pot[::2], pot[1::2] = pot[1::2], pot[::2]
        else:
            laid = pot[::2], pot[1::2]
            if first == second:
                fought, last_standing = _short_war(*laid, top_one, top_two, rules)
                wars += fought
                if battle == 1:
                    first_ties = wars + (last_standing is not None)
                if last_standing is not None:
                    return last_standing, battle, wars, first_ties, False
                first, second = laid[0][-1], laid[1][-1]
                short_of_one += len(laid[1]) - len(laid[0])
            pot = _picked_up(laid, first > second, rules, deal_text, battle)
            staked += len(pot) - 2
        (one if first > second else two).extend(pot)

    added = len(one) + len(two) - dealt
    held_one = len(one) - (added - short_of_one) // 2
    at_limit = 0 < held_one < dealt
    drawn = at_limit and (rules.at_limit == "draw" or 2 * held_one == dealt)
    winner = 0 if drawn else 1 if 2 * held_one > dealt else 2
    return winner, (added - staked) // 2, wars, first_ties, at_limit


def _short_war(
    laid_one: list[int],
    laid_two: list[int],
    top_one: Iterator[int],
    top_two: Iterator[int],
    rules: Rules,
) -> tuple[int, int | None]:
    """The wars fought with a hand too short, and if that ends the game, the winner or 0."""
    stake = rules.war_cards + 1
    needed = stake if rules.short_hand == "forfeit" else 1
    fought = 0
    while laid_one[-1] == laid_two[-1]:
        left_one, left_two = length_hint(top_one), length_hint(top_two)
        if left_one < needed or left_two < needed:
            return fought, 1 if left_one >= needed else 2 if left_two >= needed else 0
        # Never ask for more than is left: a list iterator that has run out stays run out.
        laid_one += islice(top_one, min(stake, left_one))
        laid_two += islice(top_two, min(stake, left_two))
        fought += 1
    return fought, None


def _picked_up(
    laid: tuple[list[int], list[int]], one_wins: bool, rules: Rules, deal_text: str, battle: int
) -> list[int]:
    if rules.pickup == "winner-first":
        turns = zip_longest(*(laid if one_wins else laid[::-1]))
        return [card for turn in turns for card in turn if card]
    pot = laid[0] + laid[1]
    return shuffled_pot(pot, deal_text, battle) if rules.pickup == "shuffled" else pot
