"""A copy of the package gains an option and a preset, as docs/architecture.md describes."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.command import war
from tests.support.games import SAMPLES, refused
from tests.support.node import run_node_tests
from war.engine import Rules, save
from war.engine.rules import PRESETS
from war.site.tools import PACKAGE

JOKERS = ("none", "wild", "low", "high", "swap")
NEW_VERSION = save.SAVE_VERSION + 1
EDITS = {
    "engine/rules.py": {
        '    "at_limit": ("draw"': f'    "jokers": {JOKERS},\n',
        '    at_limit: str = "draw"': '    jokers: str = "none"\n',
        '    "classic": {}': '    "wild": {"jokers": "wild"},\n',
    },
    "engine/save.py": {
        "MAX_SAVE_LENGTH =": f"SAVE_VERSION = {NEW_VERSION}\nMIGRATIONS[{save.SAVE_VERSION}] = "
        'lambda game: game | {"rules": game["rules"] | {"jokers": "none"}}\n'
    },
}


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The environment in which Python imports that copy."""
    copy = shutil.copytree(PACKAGE, tmp_path_factory.mktemp("next") / "war")
    for name, edits in EDITS.items():
        text = (copy / name).read_text("utf-8")
        for place, added in edits.items():
            assert text.count(place) == 1
            text = text.replace(place, added + place)
        (copy / name).write_text(text, "utf-8")
    return {"PYTHONPATH": str(copy.parent)}


def evaluate(environment, module, expression):
    script = f"import json; from {module} import *; print(json.dumps({expression}))"
    done = war("-c", script, program=[sys.executable], **environment)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_no_preset_takes_the_name_of_another():
    assert [Rules().with_preset(name).preset for name in PRESETS] == list(PRESETS)


def test_its_five_values_are_listed_and_not_taken_for_numbers(next_release):
    assert evaluate(next_release, "war.engine.catalog", "catalog()['options']['jokers']") == [
        *JOKERS
    ]
    refusal = war("simulate", "--games", "1", "--jokers", "3", **next_release).stderr
    assert "jokers must be none, wild, low, high or swap, not '3'" in refusal


def test_the_loops_play_only_its_default(next_release):
    names = "[method_for(Rules(jokers=j, ante=a)).name for j in ('none', 'wild') for a in (0, 1)]"
    played_by = evaluate(next_release, "war.odds.playout", names)
    assert played_by == ["tight", "general", "engine", "engine"]


def test_released_saves_open_and_the_new_ones_are_newer_to_this_release(next_release):
    released = [kept["save"] for kept in json.loads((SAMPLES / "saves-v1.json").read_text("utf-8"))]
    for text in evaluate(
        next_release, "war.engine.save", f"[dump(load(each)) for each in {released!a}]"
    ):
        assert json.loads(text)["version"] == NEW_VERSION
        with refused("newer-save"):
            save.load(text)


def test_the_page_keeps_its_settings_and_saves_and_offers_them(next_release, tmp_path):
    run_node_tests(Path(__file__).with_name("next-release.mjs"), tmp_path, **next_release)
