"""What a child sees in Learn: the cards, the targets, the pictures and the cues."""

import pytest
from playwright.sync_api import expect

from tests.support.table import box_of

TWO_CM = 2 * 96 / 2.54
SIZES = [(1024, 700), (740, 340), (320, 320), (320, 568), (820, 1180)]


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def at_each_size(table, sizes):
    for width, height in sizes:
        table.page.set_viewport_size({"width": width, "height": height})
        table.assert_fits()
        yield width, height


@pytest.mark.parametrize("faces", ["both", "dots", "numerals"])
def test_a_card_has_one_upright_numeral_or_that_many_pips_or_both(visit, faces):
    table = visit("?learn=1&mode=same-device&hands=6S|9H|QD|AC", settings={"cardFaces": faces})
    table.flip(1, 2, 3, 4)
    for card, value in (("6S", 6), ("9H", 9), ("QD", 12), ("AC", 14)):
        face = table.find(f'[data-card="{card}"] .face')
        expect(face.locator("path")).to_have_count(1 if faces == "numerals" else value)
        expect(face.locator(".numeral")).to_have_text([] if faces == "dots" else [str(value)])
        assert "rotate" not in face.inner_html()


@pytest.mark.parametrize("hands", ["9,2|6,3", "9,2|6,3|4,4|5,5"])
def test_targets_are_two_centimetres_and_off_the_bottom_edge(visit, hands):
    table = visit(f"?learn=1&hands={hands}", settings={"askMore": True})

    def check(selector):
        expect(table.find(selector).first).to_be_visible()
        for _, height in at_each_size(table, [(320, 568), (667, 375), (820, 1180), (1180, 820)]):
            for target in table.find(f"{selector}:visible").all():
                box = box_of(target)
                assert min(box["width"], box["height"]) >= TWO_CM
                assert height - box["y"] - box["height"] >= TWO_CM / 2

    check(".flip")
    table.flip(1)
    check("[data-choice]")
    table.say(1)
    check(".answer.number")
    table.say(3)
    check(".collect")


@pytest.mark.parametrize(
    ("game", "wrong", "picture", "marks"),
    [
        ("hands=A|K", 2, "rows", ("[data-place]", 27)),
        ("hands=9|6|4|5", "same", "rows", (".extra", 3)),
        ("preset=addition&hands=8,7|2,3", "1", "ten-frames", ("circle", 15)),
        ("preset=subtraction&hands=4,9|2,3", "1", "rows", (".extra", 5)),
        ("preset=multiplication&hands=10,9|2,3|4,5", "1", "array", ("circle", 90)),
        ("preset=fractions&hands=3,4|7,10", 2, "bars", (".cell", 14)),
    ],
)
def test_each_picture_is_whole_and_covers_no_card_and_no_answer(visit, game, wrong, picture, marks):
    table = visit(f"?learn=1&{game}").flip(1)
    cards = [box_of(card) for card in table.find("[data-card]").all()]
    shown = table.say(wrong).find(f"[data-picture={picture}]")
    expect(shown.locator(marks[0])).to_have_count(marks[1])
    assert [box_of(card) for card in table.find("[data-card]").all()] == cards
    for width, height in at_each_size(table, SIZES):
        paper = box_of(shown.locator(".paper"))
        assert min(paper["x"], width - paper["x"] - paper["width"]) >= 0
        assert min(paper["height"] - 25, height - paper["y"] - paper["height"]) >= 0
        parts = table.find("[data-card], #status, .lesson button, .sum").all()
        assert [part for part in parts if overlap(paper, box_of(part))] == [], (width, height)


def test_face_to_face_fits_on_any_screen(visit):
    table = visit("?learn=1&mode=same-device&seating=facing&hands=2,4|6,9")
    assert list(at_each_size(table, SIZES)) == SIZES
    assert list(at_each_size(table.flip(1, 2).say(2), SIZES)) == SIZES


def test_sideways_same_is_off_to_one_side_and_smaller_than_a_card(visit):
    table = visit("?learn=1&hands=4|7").flip(1)
    for _ in at_each_size(table, [(1024, 700), (740, 340), (1280, 800)]):
        same, card = box_of(table.choice("same")), box_of(table.find("[data-card]").last)
        assert same["x"] > card["x"] + card["width"]
        assert same["width"] * same["height"] < card["width"] * card["height"] / 2


def assert_seen(table, *cues):
    """The picture of the page changes when the cue is taken out of it."""
    hide = """(cue) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`${cue} { opacity: 0 !important }`);
      document.adoptedStyleSheets = [document.adoptedStyleSheets[0], sheet];
    }"""
    expect(table.find(cues[0].partition("::")[0]).first).to_be_visible()
    table.at_rest().frame.evaluate(hide, "nothing")
    whole = table.page.screenshot()
    assert table.page.screenshot() == whole
    for cue in cues:
        table.frame.evaluate(hide, cue)
        assert table.page.screenshot() != whole, cue
    table.frame.evaluate(hide, "nothing")
    grounds = table.find(":is(.felt, .lesson) button:visible:not(.pick)").evaluate_all(
        "all => all.map((button) => getComputedStyle(button).backgroundColor)"
    )
    assert [ground for ground in grounds if ground.startswith("rgba")] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_cue_survives_forced_colours_and_reduced_motion(visit, scheme):
    system = {"forced_colors": "active", "color_scheme": scheme, "reduced_motion": "reduce"}
    table = visit("?learn=1&hands=9|6", settings={"askMore": True}, **system)
    assert_seen(table, ".flip::before")
    assert_seen(table.flip(1), ".pick::before", ".pick::after", ".same svg")
    assert_seen(table.say(1), ".dots", ".picture .extra", ".sign", ".stars .star")
    assert_seen(table.say(3), ".collect .portrait", "[data-home] .deck::after")
    assert_seen(table.take_home(), ".all-stars", ".result .primary::before")
