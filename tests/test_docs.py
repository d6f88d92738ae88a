import doctest
import re
from dataclasses import fields

import pytest

from tests.support.node import ROOT
from war.rooms.limits import Limits
from war.rooms.protocol import MESSAGES, REFUSALS

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
NAMES = [path.name for path in PAGES[1:]]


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


def test_every_file_that_the_docs_name_exists():
    named = re.findall(r"`((?:js|py|tests|css)/[^`* ]*)`", "".join(map(page, NAMES)))
    assert len(named) > 20
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_every_limit_message_and_refusal_is_listed():
    listed = dict(re.findall(r"^\| `WAR_(\w+)` \| ([\d.]+)\b", page("hosting.md"), re.MULTILINE))
    assert listed == {limit.name.upper(): str(limit.default) for limit in fields(Limits)}
    for name in [*MESSAGES, *REFUSALS]:
        assert f"`{name}`" in page("protocol.md") + page("hosting.md")
