"""One CSV row for each game. No cell needs quotes, or can be taken for a date or a formula."""

from war.engine.contract.terms import Reason
from war.engine.deal import write_code
from war.engine.rules import Rules
from war.odds.games import Played, deal_number

HEADING = "game,deal,winner,reason,battles,wars,first_battle_ties,player_1_aces\r\n"

# By whether the limit ended the game, and whether anyone won.
_REASONS: dict[tuple[bool, bool], Reason] = {
    (False, True): "all-cards",
    (False, False): "exhausted",
    (True, True): "most-cards",
    (True, False): "battle-limit",
}


def rows_of(rules: Rules, seed: int, indexes: range, games: list[Played]) -> str:
    """The heading comes with the first game."""
    rows = [HEADING] if indexes.start == 0 else []
    for index, (aces, (winner, battles, wars, ties, at_limit)) in zip(indexes, games, strict=True):
        code = write_code(deal_number(seed, index), rules.deck)
        reason = _REASONS[at_limit, winner > 0]
        rows.append(f"{index + 1},{code},{winner},{reason},{battles},{wars},{ties},{aces}\r\n")
    return "".join(rows)
