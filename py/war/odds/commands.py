"""A run in the browser: the Odds page asks for one batch at a time, and holds the totals."""

from war.engine.commands import answer, field
from war.engine.rules import Rules, refuse_slaps
from war.engine.safe_json import Json
from war.odds.simulation import MAX_GAMES, MAX_SEED, need_number
from war.odds.summary import summarize
from war.odds.tally import Tally, tally_deals

MAX_REQUEST_LENGTH = 1_000_000
MAX_BATCH = 20_000


def handle(text: str) -> str:
    """{rules, seed, games, tally?} plays `games` more deals, and answers {tally, summary}."""
    return answer(text, MAX_REQUEST_LENGTH, _play_batch)


def _play_batch(request: Json) -> Json:
    rules = Rules().with_options(field(request, "rules", dict, {}))
    refuse_slaps(rules)
    seed = need_number("seed", request.get("seed"), 0, MAX_SEED)
    tally = Tally.from_json(request["tally"]) if request.get("tally") else Tally()
    done = tally.battles.total()
    games = need_number("games", request.get("games"), 1, min(MAX_BATCH, MAX_GAMES - done))
    tally.merge(tally_deals(rules, seed, range(done, done + games)))
    return {"tally": tally.to_json(), "summary": summarize(tally, rules, seed)}
