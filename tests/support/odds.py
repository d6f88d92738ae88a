"""Requests as the Odds page makes them."""

import json

from war.odds import commands


def ask(op, *batches, seed=1, **fields):
    """The last reply, after a batch of each size."""
    reply = {}
    for games in batches:
        totals = {"totals": reply["totals"]} if reply else {}
        request = {"op": op, "seed": seed, "games": games} | totals | fields
        reply = json.loads(commands.handle(json.dumps(request)))
    return reply
