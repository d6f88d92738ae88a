"""The shell's logic, under Node's own test runner, with the real engine and no browser."""

import re
from pathlib import Path

import pytest

from tests import contract_types
from tests.support.built import LANGUAGES
from tests.support.node import ROOT, run_node_tests

CORE = sorted([*ROOT.glob("js/app/*.js"), *ROOT.glob("js/ui/*.js"), *ROOT.glob("js/engine/*.js")])
ASKS_FOR_A_MODE = re.compile(
    r"""\.(learn|room|slap|mode)\b|[{,] (learn|room|slap|mode)[, ]|"online\""""
)


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.test.mjs")), ids=lambda path: path.name
)
def test_under_node(path, tmp_path):
    run_node_tests(path, tmp_path)


@pytest.mark.parametrize("tag", [tag for tag in LANGUAGES if tag != "en"])
def test_in_each_other_language(tag, tmp_path):
    run_node_tests(Path(__file__).with_name("language.test.mjs"), tmp_path, WAR_LANGUAGE=tag)


def test_the_core_never_asks_which_mode_it_is_in():
    assert len(CORE) > 20
    lines = [(path.name, line) for path in CORE for line in path.read_text("utf-8").splitlines()]
    assert [each for each in lines if ASKS_FOR_A_MODE.search(each[1])] == []


def test_stale_types_are_noticed(monkeypatch, tmp_path):
    monkeypatch.setattr(contract_types, "TARGET", tmp_path / "contract.d.ts")
    contract_types.main(check=False)
    assert contract_types.main(check=True) == 0
    monkeypatch.setitem(contract_types.OPTIONS, "jokers", ("none", "wild"))
    assert "stale" in contract_types.main(check=True)
