"""A battle, step by step. These functions change the game in place and append what happened."""

from itertools import zip_longest

from war.engine import feats, history
from war.engine.contract.events import BrinkEvent, Events
from war.engine.contract.terms import Card, ResultCause, TakenBy
from war.engine.deal import pot_shuffler
from war.engine.plays import seat_plays
from war.engine.state import BigWar, Game, Outcome, Play, Player, Take


def commit(game: Game, player: Player, events: Events) -> None:
    """Step 1. Nothing opens until every fighter has committed."""
    player.committed = True
    events.append({"type": "commit", "seat": player.seat})
    if all(fighter.committed for fighter in game.fighters):
        reveal(game, events)


def reveal(game: Game, events: Events) -> None:
    """Steps 2 and 5. The fighters lay their cards, and the face-up ones open together."""
    at_war = game.in_mid_battle
    if at_war:
        game.wars += 1
    else:
        game.battles += 1
        game.flips, game.taken = (), None
    face_down = game.rules.war_cards if at_war else game.rules.ante
    face_up = game.rules.scoring.face_up
    plays = tuple([_lay(fighter, face_down, face_up) for fighter in game.fighters])
    game.flips += (plays,)
    waits = _wait_for_people(game)
    events.append(
        {
            "type": "reveal",
            "war": len(game.flips) - 1,
            "plays": seat_plays(game),
        }
    )
    if not waits:
        compare(game, events)


def _wait_for_people(game: Game) -> bool:
    """Whether the open cards now wait for a slap or an answer."""
    if game.rules.slap == "patterns":
        game.trail = (game.trail[1], tuple(game.latest))
        game.enter("slap")
    elif game.rules.slap == "speed" and len(best_plays(game)) == 1:
        game.enter("slap")
    elif game.learn:
        ask(game)
    return game.phase != "commit"


def _lay(fighter: Player, face_down: int, face_up: int) -> Play:
    """Someone with too few cards keeps the last ones for face up."""
    cards = tuple(fighter.deck[: face_down + face_up])
    del fighter.deck[: face_down + face_up]
    fighter.laid += cards
    fighter.committed = False
    shown = cards[-face_up:]
    return Play(fighter.seat, len(cards) - len(shown), shown)


def ask(game: Game, after: int = 0) -> None:
    """Learn waits here: for each person's own total in turn, and then for who wins."""
    people = [each.seat for each in game.fighters if each.seat > after and not each.computer]
    has_totals = game.rules.score not in ("rank", "fraction")
    game.asked = people[0] if people and has_totals else 0
    game.enter("total" if game.asked else "bigger")


def best_plays(game: Game) -> list[Play]:
    """The best play of the latest flip, or all that tie for best."""
    strengths, plays = game.rules.play_strengths, game.flips[-1]
    best = max([strengths[play.cards] for play in plays])
    return [play for play in plays if strengths[play.cards] == best]


def compare(game: Game, events: Events) -> None:
    """Step 3. One best play takes the pot. Otherwise only those tied for best fight on."""
    seats = [play.seat for play in best_plays(game)]
    if len(seats) == 1:
        take_pot(game, game.players[seats[0] - 1], "highest", events)
        return
    events.append({"type": "tie", "seats": seats})
    for player in game.players:
        player.fighting = player.seat in seats
        player.shut_out = False
    _after_tie(game, events)


def _after_tie(game: Game, events: Events) -> None:
    """Step 4. Those who cannot fight the war are out of the game."""
    rules = game.rules
    needed = rules.war_cards + rules.scoring.face_up if rules.short_hand == "forfeit" else 1
    cause: ResultCause = "no-card"
    for fighter in game.fighters:
        if len(fighter.deck) < needed:
            if fighter.deck:
                cause = "forfeit"
            events.append({"type": "out", "seat": fighter.seat, "forfeited": len(fighter.deck)})
            fighter.laid += fighter.deck
            fighter.deck = []
            fighter.fighting = fighter.in_battle = False
    if not game.fighters:
        for player in game.players:
            player.fighting = bool(player.deck)
    fighters = game.fighters
    if len(fighters) > 1:
        seats = [fighter.seat for fighter in fighters]
        events.append({"type": "war", "seats": seats, "depth": len(game.flips), "pot": game.pot})
        game.enter("commit")
    elif fighters:
        take_pot(game, fighters[0], "last-standing", events, cause)
    else:
        _note_battle(game, game.pot, None)
        _end(game, Outcome(None, "exhausted"), cause, events)


def take_pot(
    game: Game, winner: Player, by: TakenBy, events: Events, cause: ResultCause | None = None
) -> None:
    """Step 6. The pot goes under the winner's deck, and any spare cards after it.

    `cause` says why the others could not fight for it.
    """
    pot = _picked_up(game, winner)
    pot += game.spare
    events.append(
        {
            "type": "take",
            "seat": winner.seat,
            "cards": len(pot),
            "by": by,
            "before": len(winner.deck),
        }
    )
    winner.deck += pot
    game.spare = ()
    game.taken = Take(winner.seat, len(pot), by)
    for player in game.players:
        player.laid = []
        player.fighting = player.in_battle = bool(player.deck)
        player.shut_out = False
    brink = _note_battle(game, len(pot), winner.seat)
    outcome = _outcome(game)
    if outcome:
        _end(game, outcome, cause, events)
        return
    if brink:
        events.append(brink)
    game.enter("commit")


def _picked_up(game: Game, winner: Player) -> list[Card]:
    piles = [player.laid for player in game.players]
    if game.rules.pickup == "winner-first":
        from_winner = piles[winner.seat - 1 :] + piles[: winner.seat - 1]
        return [card for turn in zip_longest(*from_winner) for card in turn if card]
    pot = [card for pile in piles for card in pile]
    if game.rules.pickup == "shuffled":
        return list(pot_shuffler(game.deal.text)(pot, game.battles))
    return pot


def _note_battle(game: Game, cards: int, seat: int | None) -> BrinkEvent | None:
    history.record(game)
    depth = len(game.flips) - 1
    if depth and (game.biggest_war is None or cards > game.biggest_war.cards):
        game.biggest_war = BigWar(game.battles, cards, depth, seat)
    return feats.note_battle(game)


def _outcome(game: Game) -> Outcome | None:
    """Step 7. A win on the very last battle is a win."""
    holders = game.fighters
    if len(holders) == 1:
        return Outcome(holders[0].seat, "all-cards")
    if game.battles < game.rules.battle_limit:
        return None
    most = max(len(player.deck) for player in holders)
    leaders = [player for player in holders if len(player.deck) == most]
    if game.rules.at_limit == "most-cards" and len(leaders) == 1:
        return Outcome(leaders[0].seat, "most-cards")
    return Outcome(None, "battle-limit")


def _end(game: Game, outcome: Outcome, cause: ResultCause | None, events: Events) -> None:
    game.outcome = outcome
    if outcome.reason in ("all-cards", "exhausted"):
        game.cause = cause
    elif outcome.winner is None and game.rules.at_limit == "most-cards":
        game.cause = "level"
    game.enter("over")
    events.append({"type": "over", "winner": outcome.winner, "reason": outcome.reason})
