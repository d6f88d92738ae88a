from importlib import import_module

import pytest

from tests.benchmarks.__main__ import NAMES


@pytest.mark.parametrize("name", NAMES)
def test_a_benchmark_still_finds_its_helpers(name):
    assert callable(import_module(f"tests.benchmarks.{name}").main)
