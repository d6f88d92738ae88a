"""Classic's own loop: two players, one card each, and the winner's card picked up first."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from operator import length_hint

from war.engine.rules import Rules
from war.odds.general_loop import Playout


def by_tight_loop(one: list[int], two: list[int], rules: Rules, limit: int) -> Playout:
    """Plays two hands of card strengths, which it uses up.

    The decks only ever grow, and an iterator marks the top of each. A plain battle counts
    nothing: it adds two cards to a list, so their number follows from the lists' lengths.
    """
    dealt = len(one) + len(two)
    top_one, top_two = iter(one), iter(two)
    flips = zip(top_one, top_two, strict=False)
    in_turn = chain.from_iterable(flips)
    stake = rules.war_cards + 1
    wars = first_ties = staked = short_of_one = 0  # `staked` counts the cards laid in wars.

    for first, second in islice(flips, limit):
        if first > second:
            one.append(first)
            one.append(second)
            continue
        if first < second:
            two.append(second)
            two.append(first)
            continue
        battle = (len(one) + len(two) - dealt - staked) // 2 + 1
        pot = [first, second]
        while first == second and length_hint(top_one) >= stake <= length_hint(top_two):
            pot += islice(in_turn, 2 * stake)
            first, second = pot[-2], pot[-1]
            wars += 1
        if battle == 1:
            first_ties = wars
        if first == second:
            laid = pot[::2], pot[1::2]
            fought, last_standing = _short_war(*laid, top_one, top_two, rules)
            wars += fought
            if battle == 1:
                first_ties = wars + (last_standing is not None)
            if last_standing is not None:
                return last_standing, battle, wars, first_ties, False
            first, second = laid[0][-1], laid[1][-1]
            short_of_one += len(laid[1]) - len(laid[0])
            turns = zip_longest(*(laid if first > second else laid[::-1]))
            pot = [card for turn in turns for card in turn if card]
        elif first < second:
            pot[::2], pot[1::2] = pot[1::2], pot[::2]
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
