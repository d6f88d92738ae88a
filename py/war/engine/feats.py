"""What is worth telling about a game: each seat's highs and lows, and the moments on the brink."""

from war.engine.contract.events import BrinkEvent
from war.engine.state import Game, Player

# Battles, or half of a short game. Near level, the lead changes hands too often to be news.
LONG_LEAD = 30


def note_battle(game: Game) -> BrinkEvent | None:
    """Call once a battle is settled. Gives what it makes worth calling out, if anything."""
    if len(game.flips) > 1:
        _note_wars(game)
    if game.taken:
        taker = game.players[game.taken.seat - 1]
        if game.taken.cards > taker.biggest_pot:
            taker.biggest_pot = game.taken.cards
    brink: BrinkEvent | None = None
    lead_is_in_doubt = not game.leader
    to_beat = len(game.players[game.leader - 1].deck)
    # Every battle of a simulation comes through here, so it compares and does not call `max`.
    for player in game.players:
        count = len(player.deck)
        if count > player.most:
            player.most = count
        elif count < player.fewest:
            player.fewest = count
        if count == 1 < player.held and not brink:
            brink = {"type": "brink", "kind": "last-card", "seat": player.seat}
        if count > to_beat:
            lead_is_in_doubt = True
        player.held = count
    overtaking = _note_lead(game) if lead_is_in_doubt else None
    return brink or overtaking


def _note_wars(game: Game) -> None:
    for depth, flip in enumerate(game.flips):
        for play in flip:
            fighter = game.players[play.seat - 1]
            fighter.deepest_war = max(fighter.deepest_war, depth)


def _note_lead(game: Game) -> BrinkEvent | None:
    """The lead stays where it was until one seat has more cards than any other."""
    counts = [player.held for player in game.players]
    most = max(counts)
    if counts.count(most) > 1:
        return None
    long = min(LONG_LEAD, game.rules.battle_limit // 2)
    was_long = game.leader and game.battles - game.leading_since >= long
    game.leader, game.leading_since = counts.index(most) + 1, game.battles
    return {"type": "brink", "kind": "lead", "seat": game.leader} if was_long else None


def comeback_from(game: Game, winner: Player) -> int | None:
    """The fewest cards that the winner held, if that is fewer than they were dealt."""
    return winner.fewest if winner.fewest < len(game.deal.hands[winner.seat - 1]) else None
