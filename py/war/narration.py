"""A game told in words, a line for each flip."""

from collections.abc import Iterator

from war.engine.contract.events import Events, GameEvent, SeatPlay
from war.engine.deal import Deal
from war.engine.moves import advance
from war.engine.rules import Rules
from war.engine.state import Game, new_game

_ENDINGS = {
    "all-cards": "Player {winner} wins with every card",
    "most-cards": "Player {winner} wins with the most cards at the battle limit",
    "exhausted": "A draw: nobody has a card left to fight the war",
    "battle-limit": "A draw: the game reached its battle limit",
}
# Many consoles lack these signs, and would print them as escapes.
_PLAIN_SIGNS = str.maketrans("−×", "-x")


def narrate(deal: Deal, rules: Rules) -> Iterator[str]:
    game = new_game("replay", rules, deal)
    while not game.outcome:
        events: Events = []
        advance(game, events)
        yield " ".join(filter(None, (_sentence(game, event) for event in events)))
    ending = _ENDINGS[game.outcome.reason].format(winner=game.outcome.winner)
    yield f"{ending}, after {_counted(game.battles, 'battle')} and {_counted(game.wars, 'war')}."


def _sentence(game: Game, event: GameEvent) -> str:
    match event["type"]:
        case "reveal":
            opening = "  War:" if event["war"] else f"Battle {game.battles}:"
            return f"{opening} {', '.join(map(_play, event['plays']))}."
        case "tie":
            return "A tie."
        case "out":
            return f"Player {event['seat']} cannot fight the war and is out."
        case "take":
            counts = " to ".join(str(len(player.deck)) for player in game.players)
            return f"Player {event['seat']} takes {_counted(event['cards'], 'card')}. {counts}."
    return ""


def _play(play: SeatPlay) -> str:
    face_down = f"lays {play['down']} face down and " if play["down"] else ""
    return f"Player {play['seat']} {face_down}plays {_face_up(play)}"


def _face_up(play: SeatPlay) -> str:
    if "cards" not in play:
        return play["card"]
    cards = " and ".join(play["cards"]) if len(play["cards"]) > 1 else f"{play['card']} twice"
    return f"{cards} ({play['working'].translate(_PLAIN_SIGNS)})"


def _counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
