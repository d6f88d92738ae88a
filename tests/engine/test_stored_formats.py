"""Real samples of each released format. They are never edited: a new version adds a file."""

import json

import pytest

from tests.support.games import ENDLESS_HANDS, SAMPLES, Played, refused
from war.engine import Rules, save
from war.engine.moves import finish
from war.engine.start import deal_from_code, play_deal, result
from war.engine.view import view


def sample(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


@pytest.mark.parametrize("kept", sample("saves-v1.json"), ids=lambda kept: kept["name"])
def test_a_version_1_save_opens_whole_and_ends_as_it_would_have(kept):
    game = save.load(kept["save"])
    seen = view(game)
    assert {name: seen[name] for name in kept["shows"]} == kept["shows"]
    if game.rules.slap == "none":
        finish(game, [])
        assert result(game) == kept["result"]


@pytest.mark.parametrize("kept", sample("deals-v1.json"), ids=lambda kept: str(kept["rules"]))
def test_a_version_1_deal_code_deals_and_shuffles_as_it_did(kept):
    rules, deal = deal_from_code(kept["deal"], Rules(**kept["rules"]))
    assert (deal.text, play_deal(deal, rules)) == (kept["hands"], kept["result"])


def test_a_newer_save_is_told_apart_from_a_damaged_one():
    with refused("newer-save"):
        save.load('{"version": 2, "anything": "else"}')


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("[" * 19_000, "16 levels"),
        ("x" * 10**7, "20,000"),
        ('{"version":' + "9" * 9000 + "}", "number"),
    ],
    ids=["deep", "large", "long number"],
)
def test_an_absurd_save_is_refused_at_a_stated_limit(text, saying):
    with refused("damaged-save", saying):
        save.load(text)


def test_the_largest_real_save_is_well_within_the_limit():
    table = Played(*ENDLESS_HANDS, battle_limit=198).do("finish")
    for player in table.game.players:
        player.name = "🂡" * 40
    assert len(save.dump(table.game)) < save.MAX_SAVE_LENGTH / 4
