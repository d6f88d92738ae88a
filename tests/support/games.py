"""Games for tests: typed by hand, found by search, or drawn by Hypothesis."""

import json
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path

import pytest
from hypothesis import strategies as st
from typeguard import CollectionCheckStrategy, check_type

from war.engine import Rules, WarError
from war.engine.cards import DECKS
from war.engine.deal import Deal, deal_cards, hashed, write_code
from war.engine.hands import read_hands
from war.engine.lesson import right_answer
from war.engine.moves import apply, may_finish
from war.engine.rules import OPTIONS
from war.engine.start import play_deal
from war.engine.state import Sitter, new_game
from war.engine.view import view

TESTS = Path(__file__).resolve().parents[1]
SAMPLES = TESTS / "samples"
VECTOR_LINES = "".join(file.read_text("utf-8") for file in sorted(TESTS.glob("vectors/*.jsonl")))
VECTORS = [json.loads(line) for line in VECTOR_LINES.splitlines()]

ENDLESS_HANDS = ("2 3 5", "4 6")  # The same position comes round every 6 battles.


class Played:
    """A game that takes commands, and remembers the latest events."""

    def __init__(self, *hands, learn=False, computers=(), game_id="test", **options):
        seats = [Sitter(computer=seat in computers) for seat in range(1, len(hands) + 1)]
        self.game = new_game(game_id, Rules(**options), read_hands(hands), seats, learn)
        self.events = []

    def do(self, kind, **fields):
        self.game, self.events = apply(self.game, stamped(self.game, {"type": kind, **fields}))
        return self

    def flip(self):
        return self.do("flip-all")

    def slap(self, seat, card=None):
        return self.do("slap", seat=seat, card=card)

    def close(self):
        return self.do("close-window")

    def event(self, kind):
        return next(event for event in self.events if event["type"] == kind)

    @property
    def view(self):
        return view(self.game)

    @property
    def decks(self):
        return [" ".join(player.deck) for player in self.game.players]

    def seats_where(self, flag):
        return [seat["seat"] for seat in self.view["seats"] if seat[flag]]


def stamped(game, move):
    return {"game": game.id, "step": game.step} | move


@contextmanager
def refused(code, saying=""):
    with pytest.raises(WarError) as caught:
        yield
    assert caught.value.code == code
    assert saying in str(caught.value)


def assert_typed(value, record):
    """The value has exactly the fields that the contract gives it, each of its type."""
    check_type(value, record, collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)


@cache
def short_deal(rules, most_battles=10):
    """The code and result of a whole-deck deal that ends soon."""
    capped = rules.with_options({"battle_limit": min(rules.battle_limit, most_battles)})
    for attempt in count():
        number = hashed(f"short {attempt}")
        result = play_deal(deal_cards(number, rules.deck, rules.players), capped)
        if result["reason"] == "all-cards":
            return write_code(number, rules.deck), result
    raise AssertionError


def legal_moves(game):
    seen = view(game)
    moves = [timer["command"] for timer in seen["timers"]]
    for seat in seen["seats"]:
        if seat["can_flip"]:
            moves.append({"type": "flip", "seat": seat["seat"]})
        if seat["can_slap"]:
            moves += [{"type": "slap", "seat": seat["seat"], "card": c} for c in seen["latest"]]
    choices = [right_answer(game), 0] if game.phase == "total" else []
    for choice in choices or (seen["question"] or {}).get("choices", []):
        moves += [{"type": "answer", "choice": choice, "ask_more": more} for more in (True, False)]
    moves = [stamped(game, move) for move in moves]
    if game.phase == "slap":
        entries = [{"after": -place, "command": move} for place, move in enumerate(moves)]
        moves.append({"type": "race", "entries": entries, "now": 0})
    if game.phase == "collect":
        moves.append({"type": "collect"})
    if game.phase == "commit":
        moves.append({"type": "flip-all"})
    return [stamped(game, move) for move in moves]


def wander(game, random, steps=80):
    """Yield (game, command, next game, events) along a random legal path."""
    for step in range(steps):
        if game.outcome:
            return
        command = random.choice(legal_moves(game))
        if step == steps - 1 and may_finish(game):
            command = stamped(game, {"type": "finish"})
        after, events = apply(game, command)
        yield game, command, after, events
        game = after


def any_rules(**fixed):
    options = {name: st.sampled_from(values) for name, values in OPTIONS.items()}
    options["battle_limit"] = st.sampled_from([1, 2, 5, 30, 250, 500])
    options["score"] = st.just("rank") | options["score"]
    given = options | {name: st.just(value) for name, value in fixed.items()}
    # Slap War cannot have two cards.
    return st.fixed_dictionaries(given).map(
        lambda each: Rules(**each | ({"score": "rank"} if each["slap"] == "patterns" else {}))
    )


@st.composite
def any_deal(draw, rules):
    """A whole deck, or a few cards of few ranks, which tie and run out all the time."""
    if draw(st.integers(0, 2)) == 0:
        return deal_cards(hashed(str(draw(st.integers()))), rules.deck, rules.players)
    cards = iter(draw(st.permutations([card for card in DECKS["full"] if card[0] in "A234"])))
    sizes = [draw(st.integers(1, 16 // rules.players)) for _ in range(rules.players)]
    return Deal(tuple(tuple(next(cards) for _ in range(size)) for size in sizes))


@st.composite
def any_game(draw):
    rules = draw(any_rules())
    seats = [Sitter(draw(st.text(max_size=5)), draw(st.booleans())) for _ in range(rules.players)]
    learn = rules.slap == "none" and draw(st.booleans())
    return new_game("test", rules, draw(any_deal(rules)), seats, learn)


def face_up_cards(game):
    return [card for flip in game.flips for play in flip for card in play.cards]


def with_hidden_cards_permuted(game, random):
    """The same game as the players see it, with every card that they cannot see moved about."""
    shown = {*face_up_cards(game), *game.trail[0], *game.trail[1]}
    hidden = [card for card in game.deal.cards if card not in shown]
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def swapped(pile):
        return type(pile)(swap.get(card, card) for card in pile)

    twin = game.copy()
    twin.deal = Deal(tuple(map(swapped, game.deal.hands)), swapped(game.deal.spare))
    twin.spare = swapped(game.spare)
    for player in twin.players:
        player.laid = swapped(player.laid)
        player.deck = random.sample(swapped(player.deck), len(player.deck))
    return twin


def assert_shows(seen, released):
    """A view has all that a released one had. Options added since are at their defaults."""
    if "rules" in released:
        released = released | {"rules": Rules().options | released["rules"]}
    assert {name: seen[name] for name in released} == released
