"""Real samples of each released format. They are never edited: a new version adds a file."""

import json

import pytest

from tests.support.games import ENDLESS_HANDS, SAMPLES, Played, assert_shows, refused
from war.engine import Rules, save
from war.engine.moves import finish
from war.engine.start import deal_from_code, play_deal, result
from war.engine.view import view


def sample(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


@pytest.mark.parametrize(
    "kept",
    [kept for file in sorted(SAMPLES.glob("saves-v*.json")) for kept in sample(file.name)],
    ids=lambda kept: kept["name"],
)
def test_a_released_save_opens_whole_and_ends_as_it_would_have(kept):
    game = save.load(kept["save"])
    assert_shows(view(game), kept["shows"])
    if game.rules.slap == "none":
        finish(game, [])
        assert result(game) == kept["result"]


@pytest.mark.parametrize(
    "kept",
    sample("deals-v1.json") + sample("deals-v1-maths.json"),
    ids=lambda kept: str(kept["rules"]),
)
def test_a_version_1_deal_code_deals_and_shuffles_as_it_did(kept):
    rules, deal = deal_from_code(kept["deal"], Rules(**kept["rules"]))
    assert (deal.text, play_deal(deal, rules)) == (kept["hands"], kept["result"])


def test_an_older_save_goes_through_each_migration_in_turn(monkeypatch):
    def renaming(old, new):
        return lambda game: game | {"id": game["id"].replace(old, new)}

    released = save.dump(Played("K 2", "9 3", game_id="one").flip().game)
    now = save.SAVE_VERSION
    steps = {now: renaming("one", "two"), now + 1: renaming("two", "three")}
    monkeypatch.setattr(save, "SAVE_VERSION", now + 2)
    monkeypatch.setattr(save, "MIGRATIONS", steps)
    game = save.load(released)
    assert game == Played("K 2", "9 3", game_id="three").flip().game
    assert json.loads(save.dump(game))["version"] == now + 2
    with refused("damaged-save", "version"):
        save.load(released.replace(f'"version":{now}', '"version":0'))


def test_a_save_with_a_new_field_or_option_has_a_new_version():
    """Otherwise an older release would call it damaged, and set it aside."""
    assert sorted(save.MIGRATIONS) == list(range(1, save.SAVE_VERSION))
    for kept in sample(f"saves-v{save.SAVE_VERSION}.json"):
        assert save.dump(save.load(kept["save"])) == kept["save"]


def test_a_newer_save_is_told_apart_from_a_damaged_one():
    with refused("newer-save"):
        save.load(json.dumps({"version": save.SAVE_VERSION + 1, "anything": "else"}))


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
