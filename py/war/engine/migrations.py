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
