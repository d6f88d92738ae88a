"""Speed War and Slap War. `race` settles who was first, before a slap gets here."""

from war.engine.battle import best_plays, compare, take_pot
from war.engine.cards import rank_of
from war.engine.contract.events import Events, NearPattern, Pattern, SlapEvent, SlapReason
from war.engine.contract.terms import Card
from war.engine.errors import WarError, quoted
from war.engine.state import Game, Player

_DISTANCES: dict[Pattern, int] = {"double": 1, "sandwich": 2}


def may_slap(game: Game, player: Player) -> bool:
    taking_part = player.fighting if game.rules.slap == "speed" else player.in_battle
    return game.phase == "slap" and taking_part and not player.shut_out


def slap(game: Game, player: Player, card: Card | None, events: Events) -> None:
    if game.phase != "slap":
        raise WarError("no-slap-now", "There is nothing to slap now.")
    if not may_slap(game, player):
        raise WarError("cannot-slap", f"Seat {player.seat} cannot slap these cards.")
    if game.rules.slap == "speed":
        _slap_a_card(game, player, card, events)
    else:
        _slap_the_trail(game, player, events)


def close_window(game: Game, events: Events) -> None:
    """Slap War: nobody slapped a pattern in time, so the battle goes on."""
    if game.phase != "slap" or game.rules.slap != "patterns":
        raise WarError("no-window", "No slap window is open.")
    compare(game, events)


def _slap_a_card(game: Game, player: Player, card: Card | None, events: Events) -> None:
    """Speed War: the first to slap a card of the best play takes the pot, whoever played it."""
    if card is None or card not in game.latest:
        raise WarError("bad-card", f"{quoted(card)} is not one of the latest face-up cards.")
    if card in best_plays(game)[0].cards:
        events.append(_event(player, True, "highest", [card]))
        take_pot(game, player, "slap", events)
        return
    penalty = _pay_penalty(player)
    player.laid += penalty
    events.append(_event(player, False, "not-highest", [card]) | {"paid": len(penalty), "to": None})
    still_in = [fighter for fighter in game.fighters if not fighter.shut_out]
    if len(still_in) == 1:
        take_pot(game, still_in[0], "others-missed", events)


def _slap_the_trail(game: Game, player: Player, events: Events) -> None:
    """Slap War: the first to slap a pattern takes the pot, whatever the ranks."""
    if found := pattern(game):
        events.append(_event(player, True, found[0], list(found[1])))
        game.trail = ((), ())
        take_pot(game, player, "slap", events)
        return
    # A neighbour who has also slapped wrongly still gets the card, or a second false slap is free.
    others = game.players[player.seat :] + game.players[: player.seat - 1]
    neighbour = next(other for other in others if other.in_battle)
    penalty = _pay_penalty(player)
    neighbour.deck += penalty
    event = _event(player, False, "no-pattern", [])
    if near := _near_pattern(game):
        event["near"], event["cards"] = near
    events.append(event | {"paid": len(penalty), "to": neighbour.seat})


def _near_pattern(game: Game) -> tuple[NearPattern, list[Card]] | None:
    """A double or a sandwich within one flip. The newer is the likelier to have drawn the slap."""
    previous, current = game.trail
    flips: dict[NearPattern, tuple[Card, ...]] = {"same-flip": current, "earlier-flip": previous}
    for near, flip in flips.items():
        for distance in _DISTANCES.values():
            for first, second in zip(flip, flip[distance:], strict=False):
                if rank_of(first) == rank_of(second):
                    return near, [first, second]
    return None


def _event(player: Player, good: bool, why: SlapReason, cards: list[Card]) -> SlapEvent:
    return {"type": "slap", "seat": player.seat, "good": good, "why": why, "cards": cards}


def _pay_penalty(player: Player) -> list[Card]:
    player.shut_out = True
    penalty = player.deck[:1]
    del player.deck[:1]
    return penalty


def pattern(game: Game) -> tuple[Pattern, tuple[Card, Card]] | None:
    """A double or a sandwich that joins a card of the previous flip to a card of this one."""
    previous, current = game.trail
    trail = previous + current
    for name, distance in _DISTANCES.items():
        for first in range(max(len(previous) - distance, 0), len(previous)):
            if first + distance < len(trail):
                pair = trail[first], trail[first + distance]
                if rank_of(pair[0]) == rank_of(pair[1]):
                    return name, pair
    return None
