"""What holds for every mix of options, slaps and Learn included, after every command."""

import json
from binascii import crc32
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import (
    any_game,
    assert_typed,
    legal_moves,
    refused,
    stamped,
    wander,
    with_hidden_cards_permuted,
)
from war.engine import WarError, save
from war.engine.contract.commands import Command
from war.engine.contract.events import Events
from war.engine.contract.views import View
from war.engine.moves import apply
from war.engine.view import view

randoms = st.builds(Random, st.integers())
any_json = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def somewhere_in(game, random):
    return random.choice([after for _, _, after, _ in wander(game, random, 30)])


@given(any_game(), randoms)
def test_every_card_is_in_exactly_one_place(game, random):
    for _, _, after, _ in wander(game, random):
        held = [card for player in after.players for card in player.deck + player.laid]
        assert sorted([*held, *after.spare]) == sorted(game.deal.cards)


@given(any_game(), randoms)
def test_a_game_is_either_over_once_or_has_a_move(game, random):
    for _, _, after, events in wander(game, random):
        assert sum(event["type"] == "over" for event in events) == bool(after.outcome)
        assert bool(legal_moves(after)) != bool(after.outcome)


@settings(max_examples=40)
@given(any_game(), randoms)
def test_every_command_view_and_event_is_as_the_contract_says(game, random):
    for _, command, after, events in wander(game, random, 12):
        assert_typed(command, Command)
        assert_typed(json.loads(json.dumps(view(after))), View)
        assert_typed(events, Events)


@given(any_game(), randoms)
def test_saving_and_loading_changes_nothing(game, random):
    for before, command, after, events in wander(game, random, 40):
        assert save.load(save.dump(after)) == after
        assert apply(save.load(save.dump(before)), command) == (after, events)


@given(any_game(), randoms)
def test_the_view_is_the_same_whatever_the_hidden_cards_are(game, random):
    for _, _, after, _ in wander(game, random, 40):
        assert view(with_hidden_cards_permuted(after, random)) == view(after)


@given(any_game(), randoms)
def test_a_command_never_changes_the_game_that_it_was_given(game, random):
    saved = save.dump(game)
    for before, _, after, _ in wander(game, random, 30):
        assert save.dump(before) == saved
        saved = save.dump(after)


@given(any_game(), randoms)
def test_a_late_command_is_stale(game, random):
    for before, command, after, _ in wander(game, random, 30):
        with refused("stale"):
            apply(before, command | {"game": "another round"})
        if after.step != before.step:
            with refused("stale"):
                apply(after, command)


def why_not(kind, phase, seat):
    if phase == "over":
        return "game-over"
    if kind == "slap":
        return "cannot-slap" if phase == "slap" else "no-slap-now"
    return "already-committed" if seat["committed"] else "cannot-flip"


@given(any_game(), randoms)
def test_a_move_that_the_view_does_not_offer_gets_a_named_error(game, random):
    game = somewhere_in(game, random)
    saved = save.dump(game)
    for seat in view(game)["seats"]:
        for kind in ("flip", "slap"):
            if not seat[f"can_{kind}"]:
                move = {"type": kind, "seat": seat["seat"], "card": random.choice(game.deal.cards)}
                with refused(why_not(kind, game.phase, seat)):
                    apply(game, stamped(game, move))
    assert save.dump(game) == saved


REFUSALS = {
    "flip": {"bad-seat", "cannot-flip", "already-committed"},
    "slap": {"bad-seat", "no-slap-now", "cannot-slap", "bad-card"},
    "answer": {"no-question", "bad-answer"},
    "collect": {"nothing-to-collect"},
    "close-window": {"no-window"},
    "flip-all": {"cannot-flip"},
    "race": {"bad-command"},
}
FIELDS = ["seat", "card", "choice", "ask_more", "step", "entries", "now"]


@given(
    any_game(),
    randoms,
    st.sampled_from(list(REFUSALS)) | any_json,
    st.dictionaries(st.sampled_from(FIELDS), any_json),
)
def test_a_nonsense_command_is_refused_by_name_or_is_legal(game, random, kind, fields):
    game = somewhere_in(game, random)
    saved = save.dump(game)
    try:
        after, _ = apply(game, stamped(game, {"type": kind, **fields}))
    except WarError as error:
        if repr(fields.get("step", game.step)) != repr(game.step):
            assert error.code == "stale"
        elif game.outcome:
            assert error.code == "game-over"
        else:
            assert error.code in REFUSALS.get(str(kind), {"bad-command"})
    else:
        assert save.load(save.dump(after)) == after
    assert save.dump(game) == saved


@given(any_game(), randoms)
def test_a_mangled_save_never_loads_as_a_wrong_game(game, random):
    game = somewhere_in(game, random)
    text = save.dump(game)
    for _ in range(25):
        at, to = sorted(random.choices(range(len(text)), k=2))
        mangled = random.choice(
            [
                text[:at],
                text[:at] + text[to:],
                text[:at] + random.choice('0123456789SHDC",]}tfx ') + text[at + 1 :],
                text[:at] + text[to] + text[at + 1 : to] + text[at] + text[to + 1 :],
            ]
        )
        try:
            assert save.load(mangled) == game
        except WarError as error:
            assert error.code in ("damaged-save", "newer-save")


@given(any_game(), randoms, any_json)
def test_a_save_edited_with_its_checksum_is_refused_or_still_plays(game, random, value):
    fields = json.loads(save.dump(somewhere_in(game, random)))["game"]
    holder = random.choice([fields, fields, fields["rules"], *fields["players"]])
    holder[random.choice(list(holder))] = value
    body, version = json.dumps(fields, separators=(",", ":")), save.SAVE_VERSION
    try:
        loaded = save.load(f'{{"version":{version},"check":{crc32(body.encode())},"game":{body}}}')
    except WarError as error:
        assert error.code == "damaged-save"
    else:
        for _, _, after, _ in wander(loaded, random, 20):
            assert view(after)["pot"] + sum(len(each.deck) for each in after.players) == len(
                game.deal.cards
            )
