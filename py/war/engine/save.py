"""Saves: the whole game as one line of JSON, checked whole before it is used."""

import json
from binascii import crc32
from collections.abc import Callable
from typing import Any, Literal, TypeVar, get_args, get_origin

from war.engine import history, migrations
from war.engine.battle import best_plays
from war.engine.cards import ALL_CARDS
from war.engine.contract.terms import Card, Phase, ResultCause
from war.engine.deal import Deal
from war.engine.errors import WarError
from war.engine.rules import Rules
from war.engine.safe_json import Json, read_object
from war.engine.state import BigWar, Game, Miss, Outcome, Play, Player, Sitter, Take, new_game

SAVE_VERSION = 3
# Each turns the fields of a save at that version into those of the next.
MIGRATIONS: dict[int, Callable[[Json], Json]] = {1: migrations.add_feats, 2: migrations.add_maths}
MAX_SAVE_LENGTH = 20_000

_COUNTERS = [
    "step",
    "battles",
    "wars",
    "leader",
    "leading_since",
    "asked",
    "stars",
    "right_first_time",
]

Value = TypeVar("Value")

_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dump(game: Game) -> str:
    body = _compact(to_fields(game))
    return f'{{"version":{SAVE_VERSION},"check":{crc32(body.encode())},"game":{body}}}'


def load(text: str) -> Game:
    """Raises "newer-save" for a later version's save, and "damaged-save" for any other fault."""
    try:
        envelope = read_object(text, MAX_SAVE_LENGTH, "The save")
        version = _typed(envelope["version"], int)
        if version <= SAVE_VERSION:
            body = _compact(envelope["game"])
            _need(crc32(body.encode()) == envelope["check"], "its checksum is wrong")
            return from_fields(envelope["game"], version)
    except WarError as error:
        raise WarError("damaged-save", error.message) from None
    except (LookupError, TypeError, ValueError, AttributeError):
        raise WarError("damaged-save", "The save is damaged: a part is missing or wrong.") from None
    raise WarError("newer-save", "This game was saved by a newer version of War.")


def from_fields(fields: Json, version: int) -> Game:
    """The game in a save of that version, with no envelope. A room has an envelope of its own."""
    _need(1 <= version <= SAVE_VERSION, "its version does not exist")
    for older in range(version, SAVE_VERSION):
        fields = MIGRATIONS[older](fields)
    game = _game(fields)
    _check_cards(game)
    _check_progress(game)
    return game


def to_fields(game: Game) -> Json:
    return {
        "id": game.id,
        "rules": game.rules.options,
        "hands": [" ".join(hand) for hand in game.deal.hands],
        "dealt_spare": " ".join(game.deal.spare),
        "players": [
            {
                "name": player.name,
                "computer": player.computer,
                "deck": " ".join(player.deck),
                "laid": " ".join(player.laid),
                "fighting": player.fighting,
                "in_battle": player.in_battle,
                "committed": player.committed,
                "shut_out": player.shut_out,
                "held": player.held,
                "most": player.most,
                "fewest": player.fewest,
                "biggest_pot": player.biggest_pot,
                "deepest_war": player.deepest_war,
            }
            for player in game.players
        ],
        "spare": " ".join(game.spare),
        "learn": game.learn,
        "fresh": game.fresh,
        "phase": game.phase,
        "step": game.step,
        "battles": game.battles,
        "wars": game.wars,
        "flips": game.flips,
        "taken": game.taken,
        "trail": [" ".join(flip) for flip in game.trail],
        "history": game.history.hex(),
        "biggest_war": game.biggest_war,
        "leader": game.leader,
        "leading_since": game.leading_since,
        "asked": game.asked,
        "tried": game.tried,
        "stars": game.stars,
        "right_first_time": game.right_first_time,
        "misses": game.misses,
        "outcome": game.outcome,
        "cause": game.cause,
    }


def _game(saved: Json) -> Game:
    deal = Deal(tuple(map(_cards, saved["hands"])), _cards(saved["dealt_spare"]))
    rules = Rules(**saved["rules"])
    _need(rules.players == len(deal.hands) == len(saved["players"]), "its seats do not add up")
    seats = [
        Sitter(_typed(at["name"], str), _typed(at["computer"], bool)) for at in saved["players"]
    ]
    game = new_game(_typed(saved["id"], str), rules, deal, seats, _typed(saved["learn"], bool))
    for player, fields in zip(game.players, saved["players"], strict=True):
        _restore(player, fields)
    _need(saved["phase"] in get_args(Phase), "its phase is unknown")
    game.phase = saved["phase"]
    game.spare = _cards(saved["spare"])
    for counter in _COUNTERS:
        setattr(game, counter, _typed(saved[counter], int))
    _need(saved["cause"] in (None, *get_args(ResultCause)), "the cause of its result is unknown")
    game.fresh, game.cause = _typed(saved["fresh"], bool), saved["cause"]
    game.flips = tuple(tuple(_play(*play) for play in flip) for flip in saved["flips"])
    previous, current = map(_cards, saved["trail"])
    game.trail = (previous, current)
    game.history = bytes.fromhex(saved["history"])
    game.tried = tuple(each if each == "same" else _typed(each, int) for each in saved["tried"])
    game.misses = tuple(_record(Miss, miss) for miss in saved["misses"])
    game.taken, game.biggest_war, game.outcome = (
        None if saved[name] is None else _record(kind, saved[name])
        for name, kind in (("taken", Take), ("biggest_war", BigWar), ("outcome", Outcome))
    )
    return game


def _restore(player: Player, saved: Json) -> None:
    player.deck, player.laid = list(_cards(saved["deck"])), list(_cards(saved["laid"]))
    for flag in ("fighting", "in_battle", "committed", "shut_out"):
        setattr(player, flag, _typed(saved[flag], bool))
    for count in ("held", "most", "fewest", "biggest_pot", "deepest_war"):
        setattr(player, count, _typed(saved[count], int))


def _check_cards(game: Game) -> None:
    held = [card for player in game.players for card in player.deck + player.laid]
    _need(sorted([*held, *game.spare]) == sorted(game.deal.cards), "a card is lost or doubled")
    seats = range(1, len(game.players) + 1)
    for flip in game.flips:
        _need(len({play.cards for play in flip}) > 1, "a flip has too few cards")
        for seat, _, cards in flip:
            possible = seat in seats and 0 < len(cards) <= game.rules.scoring.face_up
            _need(possible and ALL_CARDS.issuperset(cards), "a flip is impossible")
            in_pot = set(cards).issubset(game.players[seat - 1].laid)
            _need(in_pot == game.in_mid_battle, "the pot does not match the flips")


def _check_progress(game: Game) -> None:
    rules, fighters = game.rules, game.fighters
    counted = min(game.step, game.wars, game.battles, rules.battle_limit - game.battles) >= 0
    _need(counted and (game.battles > 0) == bool(game.flips), "its counters are impossible")
    settled = game.battles - (game.in_mid_battle and not game.outcome)
    points = settled // history.stride(settled) + 1
    _need(len(game.history) == points * rules.players, "its history does not match its length")
    _need((game.phase == "over") == bool(game.outcome), "its result does not match its phase")
    winner = game.outcome and game.outcome.winner
    _need(0 <= game.leader <= rules.players, "its leader has no seat")
    _need(not winner or 0 < winner <= rules.players, "its winner has no seat")
    _need(all(fighter.in_battle for fighter in fighters), "a fighter is out")
    if game.phase == "commit":
        ready = len(fighters) > 1 and all(fighter.deck for fighter in fighters)
        _need(ready and not all(fighter.committed for fighter in fighters), "nobody can flip")
    elif game.phase != "over":
        possible = rules.slap != "none" if game.phase == "slap" else game.learn
        _need(possible and game.in_mid_battle, "its phase is impossible")
        played = [play.seat for play in game.flips[-1]]
        _need(played == [fighter.seat for fighter in fighters], "its fighters did not all flip")
        _need(game.phase != "total" or game.asked in played, "it asks nobody for a total")
        if game.phase in ("more", "collect") or rules.slap == "speed":
            _need(len(best_plays(game)) == 1, "it waits on a tie")


def _need(condition: bool, fault: str) -> None:
    if not condition:
        raise WarError("damaged-save", f"The save is damaged: {fault}.")


def _typed(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise TypeError
    return value


def _cards(text: str) -> tuple[Card, ...]:
    cards = tuple(text.split())
    _need(ALL_CARDS.issuperset(cards), "it holds an unknown card")
    return cards


def _play(seat: object, down: object, cards: list[Card]) -> Play:
    return Play(_typed(seat, int), _typed(down, int), tuple(cards))


def _record(kind: Any, values: list[object]) -> Any:
    """A named tuple, with each value held to its annotation."""
    for value, annotation in zip(values, kind.__annotations__.values(), strict=True):
        literal = get_origin(annotation) is Literal
        if not (value in get_args(annotation) if literal else isinstance(value, annotation)):
            raise TypeError
    return kind(*values)
