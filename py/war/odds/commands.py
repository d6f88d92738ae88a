"""A run in the browser: the Odds page asks for one batch at a time, and holds the totals."""

from collections.abc import Callable
from math import sqrt

from war.engine.commands import answer, field
from war.engine.deal import Deal, deal_cards, replays
from war.engine.errors import WarError, quoted
from war.engine.hands import read_hands
from war.engine.rules import Rules, refuse_slaps
from war.engine.safe_json import Json
from war.engine.start import deal_from_code
from war.odds.contract import DealsReply, LuckReply, RowsReply
from war.odds.games import deal_number, play_deals
from war.odds.luck import count_wins, moments_of, victory_of
from war.odds.retelling import retold
from war.odds.rows import rows_of
from war.odds.settling import settling
from war.odds.shares import longer_run, runs_of
from war.odds.simulation import MAX_GAMES, MAX_SEED, need_number
from war.odds.summary import Z_95
from war.odds.tally import Tally, tally_of

MAX_REQUEST_LENGTH = 2_000_000
MAX_BATCH = 20_000


def handle(text: str) -> str:
    """Answers one request, as `contract` describes."""
    return answer(text, MAX_REQUEST_LENGTH, _dispatch)


def _dispatch(request: Json) -> object:
    operation = _OPERATIONS.get(field(request, "op", str))
    if operation is None:
        raise WarError("bad-request", f"{quoted(request['op'])} is not an operation.")
    return operation(request, need_number("seed", request.get("seed"), 0, MAX_SEED))


def _deals(request: Json, seed: int) -> DealsReply:
    rule_sets = [_rules(options) for options in field(request, "rule_sets", list)]
    so_far = field(request, "totals", list, [])
    tallies = [Tally.from_json(each) for each in so_far] or [Tally() for _ in rule_sets]
    for rules, tally in zip(rule_sets, tallies, strict=True):
        indexes = _next_batch(request, tally.battles.total())
        tally.merge(tally_of(indexes, play_deals(rules, seed, indexes)))
    runs = runs_of(tallies, rule_sets, seed)
    return {
        "totals": [tally.to_json() for tally in tallies],
        "runs": runs,
        "longer": longer_run(runs),
        "settling": settling(tallies[0], rule_sets[0], seed),
    }


def _rows(request: Json, seed: int) -> RowsReply:
    rules, indexes = (
        _rules(request.get("rules")),
        _next_batch(request, field(request, "totals", int, 0)),
    )
    games = play_deals(rules, seed, indexes)
    return {"totals": indexes.stop, "csv": rows_of(rules, seed, indexes, games)}


def _luck(request: Json, seed: int) -> LuckReply:
    rules, deal = _game(field(request, "game", dict), _rules(request.get("rules")), seed)
    game = retold(deal, rules)
    undecided = game.positions[:-1]
    so_far = field(request, "totals", list, []) or [[0] * (rules.players + 1) for _ in undecided]
    indexes = _next_batch(request, sum(so_far[0]))
    wins = [
        list(map(sum, zip(before, count_wins(position, rules, seed, indexes), strict=True)))
        for position, before in zip(undecided, so_far, strict=True)
    ]
    moments, margin = moments_of(game, wins), Z_95 / 2 / sqrt(indexes.stop)
    return {
        "totals": wins,
        "rules": rules.options,
        "game": replays(deal, rules.deck)["same"],
        "playouts": indexes.stop,
        "margin": margin,
        "moments": moments,
        "victory": victory_of(deal, game, moments, margin),
    }


_OPERATIONS: dict[str, Callable[[Json, int], object]] = {
    "deals": _deals,
    "rows": _rows,
    "luck": _luck,
}


def _next_batch(request: Json, done: int) -> range:
    games = need_number("games", request.get("games"), 1, min(MAX_BATCH, MAX_GAMES - done))
    return range(done, done + games)


def _game(name: Json, rules: Rules, seed: int) -> tuple[Rules, Deal]:
    if "deal" in name and "hands" in name:
        raise WarError("bad-request", "Give a deal or hands, not both.")
    if "deal" in name:
        return deal_from_code(field(name, "deal", str), rules)
    if "hands" in name:
        deal = read_hands(field(name, "hands", str).split("|"))
        return rules.with_options({"players": len(deal.hands)}), deal
    return rules, deal_cards(deal_number(seed, 0), rules.deck, rules.players)


def _rules(options: object) -> Rules:
    if not isinstance(options, dict):
        raise WarError("bad-request", "Each rule set must be an object.")
    rules = Rules().with_options(options)
    refuse_slaps(rules)
    return rules
