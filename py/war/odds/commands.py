"""A run in the browser: the Odds page asks for one batch at a time, and holds the totals."""

from war.engine.commands import answer, field
from war.engine.errors import WarError
from war.engine.rules import Rules, refuse_slaps
from war.engine.safe_json import Json
from war.odds.contract import BatchReply
from war.odds.shares import longer_run, with_shares
from war.odds.simulation import MAX_GAMES, MAX_SEED, need_number
from war.odds.summary import summarize
from war.odds.tally import Tally, tally_deals

MAX_REQUEST_LENGTH = 2_000_000
MAX_BATCH = 20_000


def handle(text: str) -> str:
    """Answers a `BatchRequest` with a `BatchReply`."""
    return answer(text, MAX_REQUEST_LENGTH, _play_batch)


def _play_batch(request: Json) -> BatchReply:
    seed = need_number("seed", request.get("seed"), 0, MAX_SEED)
    rule_sets = [_rules(options) for options in field(request, "rule_sets", list)]
    so_far = field(request, "tallies", list, [])
    tallies = [Tally.from_json(each) for each in so_far] or [Tally() for _ in rule_sets]
    runs = []
    for rules, tally in zip(rule_sets, tallies, strict=True):
        done = tally.battles.total()
        games = need_number("games", request.get("games"), 1, min(MAX_BATCH, MAX_GAMES - done))
        tally.merge(tally_deals(rules, seed, range(done, done + games)))
        runs.append(with_shares(summarize(tally, rules, seed)))
    return {
        "tallies": [tally.to_json() for tally in tallies],
        "runs": runs,
        "longer": longer_run(runs),
    }


def _rules(options: object) -> Rules:
    if not isinstance(options, dict):
        raise WarError("bad-request", "Each rule set must be an object.")
    rules = Rules().with_options(options)
    refuse_slaps(rules)
    return rules
