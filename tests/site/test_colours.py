import re

from tests.support.node import ROOT

LITERAL = re.compile(r"#[0-9a-f]{3,8}\b(?![\w-]*[^;{}]*\{)|\b(?:rgb|hsl)a?\(|: (?:white|black)\b")
# The page for a missing file holds its own few styles, since it cannot know where the others are.
MAY_HOLD_COLOURS = ["chart-colours.css", "looks.css", "not-found.css", "tokens.css"]


def test_colours_are_tokens_only():
    sheets = sorted((ROOT / "css").glob("*.css"))
    holding = [sheet.name for sheet in sheets if LITERAL.search(sheet.read_text("utf-8"))]
    assert holding == MAY_HOLD_COLOURS
