"""The state machine's one door: a game and a command in, a new game and events out."""

from collections.abc import Mapping

from war.engine import battle, learn, slap
from war.engine.errors import WarError, quoted
from war.engine.state import Events, Game, Player
from war.engine.timing import Pace, flips_by_itself, timers

Command = Mapping[str, object]


def apply(game: Game, command: Command) -> tuple[Game, Events]:
    """Play a command on a copy. A refusal raises `WarError`, and `game` never changes.

    Every command has `type`, `game` and `step`. By type, it also has:
    "flip": `seat`; "slap": `seat`, and in Speed War `card`; "answer": `choice`, `ask_more`;
    "flip-all", "close-window" and "finish": nothing more.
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
    match command.get("type"):
        case "flip":
            _flip(game, _player(game, command), events)
        case "flip-all":
            _need_commit_phase(game)
            battle.reveal(game, events)
        case "slap":
            slap.slap(game, _player(game, command), command.get("card"), events)
        case "close-window":
            if game.phase != "slap" or game.rules.slap != "patterns":
                raise WarError("no-window", "No slap window is open.")
            battle.compare(game, events)
        case "answer":
            learn.answer(game, command.get("choice"), command.get("ask_more") is True, events)
        case "finish":
            if not may_finish(game):
                raise WarError("needs-people", "Slaps decide this game, so it must be played out.")
            finish(game, events)
        case other:
            raise WarError("bad-command", f"{quoted(other)} is not a command.")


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


def _player(game: Game, command: Command) -> Player:
    seat = command.get("seat")
    if type(seat) is not int or not 1 <= seat <= len(game.players):
        raise WarError("bad-seat", f"There is no seat {quoted(seat)}.")
    return game.players[seat - 1]
