"""Each function turns the fields of a save at one version into those of the next."""

from war.engine.safe_json import Json


def add_feats(game: Json) -> Json:
    """Version 1 kept no feats, nor how it was dealt. So it does not count as freshly shuffled.

    Each seat's highs and lows come from the graph, which has every battle of the first 198.
    """
    history, width = bytes.fromhex(game["history"]), len(game["players"])
    players = []
    for index, player in enumerate(game["players"]):
        counts = list(history[index::width])
        held = len(f"{player['deck']} {player['laid']}".split())
        if game["taken"]:
            counts.append(held)
        feats = {"held": held, "most": max(counts), "fewest": min(counts)}
        players.append(player | feats | {"biggest_pot": 0, "deepest_war": 0})
    unknown = {"fresh": False, "leader": 0, "leading_since": 0, "cause": None}
    return game | unknown | {"players": players}


def add_maths(game: Json) -> Json:
    """Version 2 had one card to a play, and no stars. They count from where the game has got to."""
    flips = [[[seat, down, [card]] for seat, down, card in flip] for flip in game["flips"]]
    misses = [[kind, _fact(kind, high, low), times] for kind, high, low, times in game["misses"]]
    rules = game["rules"] | {"score": "rank", "best": "highest"}
    lesson = {"asked": 0, "tried": [], "stars": 0, "right_first_time": 0}
    return game | lesson | {"rules": rules, "flips": flips, "misses": misses}


def _fact(kind: str, high: int, low: int) -> str:
    if kind == "more":
        return f"{high} − {low} = {high - low}"
    return f"{high} {'>' if high > low else '='} {low}"
