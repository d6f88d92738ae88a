"""The card counts through a game, thinned evenly for the graph: one byte a seat for each point."""

from war.engine.state import Game

MAX_POINTS = 200


def stride(battles: int) -> int:
    """How many battles lie between points. One point stays free for the last battle."""
    return 1 << (battles // (MAX_POINTS - 1)).bit_length()


def record(game: Game) -> None:
    """Note the counts after a battle."""
    every, width = stride(game.battles), len(game.players)
    if every != stride(game.battles - 1):
        starts = range(0, len(game.history), 2 * width)
        game.history = b"".join(game.history[start : start + width] for start in starts)
    if game.battles % every == 0:
        game.history += bytes([len(player.deck) for player in game.players])


def points(game: Game) -> list[list[int]]:
    """[battle, count of seat 1, count of seat 2, ...] from the deal to the end of the game."""
    every, width = stride(game.battles), len(game.players)
    rows = [
        [start // width * every, *game.history[start : start + width]]
        for start in range(0, len(game.history), width)
    ]
    if rows[-1][0] != game.battles:
        rows.append([game.battles, *(len(player.deck) for player in game.players)])
    return rows
