"""About how long a game takes, found by playing some."""

from war.engine.contract.requests import Estimate
from war.engine.deal import deal_cards, hashed
from war.engine.moves import advance
from war.engine.rules import Rules
from war.engine.state import Sitter, new_game

MIN_GAMES = 9
MAX_GAMES = 99
STEP_BUDGET = 12_000  # Keeps the answer under a second in a browser.
LONGEST_BATTLES = 1_500  # A game this long is simply "more than an hour".

# A tap, the reply and the animation. A child takes longer over a question.
SECONDS_A_FLIP = {"none": 2.0, "speed": 2.2, "patterns": 3.4}
SECONDS_A_QUESTION = 14.0
SECONDS_A_TOTAL = 8.0


def estimate(rules: Rules, learn: bool) -> Estimate:
    """The middle game of a fixed sample. Computers stand in for people who slap."""
    capped = rules.with_options({"battle_limit": min(rules.battle_limit, LONGEST_BATTLES)})
    seats = [Sitter(computer=True)] * rules.players
    lengths: list[tuple[int, int]] = []
    steps = 0
    while len(lengths) < MIN_GAMES or (steps < STEP_BUDGET and len(lengths) < MAX_GAMES):
        name = f"estimate {len(lengths)}"
        game = new_game(name, capped, deal_cards(hashed(name), rules.deck, rules.players), seats)
        while not game.outcome:
            advance(game, [])
        lengths.append((game.battles + game.wars, game.battles))
        steps += game.step
    flips, battles = sorted(lengths)[len(lengths) // 2]
    seconds = SECONDS_A_QUESTION if learn else SECONDS_A_FLIP[rules.slap]
    if learn and rules.score != "rank":
        seconds += SECONDS_A_TOTAL
    return {
        "battles": battles,
        "minutes": max(1, round(flips * seconds / 60)),
        "or_more": battles == LONGEST_BATTLES < rules.battle_limit,
    }
