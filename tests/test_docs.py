import doctest
import re
from dataclasses import fields

import pytest

from tests.support.node import ROOT
from war.rooms.limits import Limits
from war.rooms.protocol import MESSAGES, REFUSALS

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("name", ["reference.md", "odds.md"])
def test_the_python_examples_run_as_shown(name):
    failed, tried = doctest.testfile(str(ROOT / "docs" / name), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_links_lead_somewhere():
    for path in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", path.read_text("utf-8")):
            assert (path.parent / target).exists(), f"{path.name} links to {target}"


def test_every_limit_message_and_refusal_is_listed():
    for limit in fields(Limits):
        assert f"| `WAR_{limit.name.upper()}` | {limit.default}" in page("hosting.md")
    for name in [*MESSAGES, *REFUSALS]:
        assert f"`{name}`" in page("protocol.md") + page("hosting.md")
