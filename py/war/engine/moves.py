"""The state machine's one door: a game and a command in, a new game and events out."""

from war.engine import battle, learn, race, slap
from war.engine.contract.commands import Command
from war.engine.contract.events import Events
from war.engine.errors import WarError, quoted
from war.engine.state import Game, Player
from war.engine.timing import Pace, flips_by_itself, timers


def apply(game: Game, command: Command) -> tuple[Game, Events]:
    """Play a command on a copy. A refusal raises `WarError`, and `game` never changes.

    A command may have come from anywhere, so each field is checked where it is used.
    """
    step = command.get("step")
    if command.get("game") != game.id or type(step) is not int or step != game.step:
        raise WarError("stale", "That move was meant for another moment of the game.")
    if game.outcome:
        raise WarError("game-over", "The game is over.")
    after = game.copy()
    events: Events = []
    perform(after, command, events)
    return after, events


def perform(game: Game, command: Command, events: Events) -> None:
    """Play a command in place."""
    if "type" not in command:
        raise WarError("bad-command", "A command needs a type.")
    if command["type"] == "flip":
        _flip(game, game.player_in(command.get("seat")), events)
    elif command["type"] == "flip-all":
        _need_commit_phase(game)
        battle.reveal(game, events)
    elif command["type"] == "slap":
        slap.slap(game, game.player_in(command.get("seat")), command.get("card"), events)
    elif command["type"] == "close-window":
        slap.close_window(game, events)
    elif command["type"] == "race":
        race.settle(game, command, events)
    elif command["type"] == "answer":
        learn.answer(game, command.get("choice"), command.get("ask_more") is True, events)
    elif command["type"] == "collect":
        learn.collect(game, events)
    elif command["type"] == "finish":
        if not may_finish(game):
            raise WarError("needs-people", "Slaps decide this game, so it must be played out.")
        finish(game, events)
    else:
        raise WarError("bad-command", f"{quoted(command['type'])} is not a command.")


def may_flip(game: Game, player: Player) -> bool:
    waiting = game.phase == "commit" and player.fighting and not player.committed
    return waiting and not flips_by_itself(game)


def is_out(game: Game, player: Player) -> bool:
    """No cards, and no way left to win any."""
    may_slap_back_in = game.rules.slap == "patterns" and player.in_battle
    return not (player.deck or player.fighting or may_slap_back_in)


def only_computers_remain(game: Game) -> bool:
    return all(player.computer or is_out(game, player) for player in game.players)


def may_finish(game: Game) -> bool:
    return not game.outcome and (game.rules.slap == "none" or only_computers_remain(game))


def finish(game: Game, events: Events) -> None:
    """Play to the end in place. Only the last event is kept."""
    latest: Events = []
    while not game.outcome:
        latest.clear()
        advance(game, latest)
    events += latest[-1:]


def advance(game: Game, events: Events) -> None:
    """Do the next thing that would happen with nobody at the table but computers."""
    if game.phase == "commit":
        battle.reveal(game, events)
    elif game.phase == "slap":
        perform(game, timers(game, Pace())[0]["command"], events)
    else:
        game.tried = ()
        battle.compare(game, events)


def _flip(game: Game, player: Player, events: Events) -> None:
    _need_commit_phase(game)
    if player.committed:
        raise WarError("already-committed", f"Seat {player.seat} has already flipped.")
    if not may_flip(game, player):
        raise WarError("cannot-flip", f"Seat {player.seat} has no card to flip now.")
    battle.commit(game, player, events)


def _need_commit_phase(game: Game) -> None:
    if game.phase != "commit":
        raise WarError("cannot-flip", "The cards on the table are not settled yet.")
