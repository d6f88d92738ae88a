"""The cards' faces and backs, the felts and the players' faces."""

import re

import pytest

from tests.support.bare_page import bare_page

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
CLEAR = 3  # Of a card's width of 250.

# Draws each card 250 px wide at the page's origin, so that a pixel is a unit of the drawing.
MEASURE = """async ([cards, clear]) => {
  const { standardFace } = await import("./js/ui/cards.js");
  const place = document.body.appendChild(document.createElement("div"));
  place.style = "position: fixed; left: 0; top: 0; width: 250px; height: 350px; --card: 250px";
  const box = (shape) => {
    const { left, top, right, bottom } = shape.getBoundingClientRect();
    const { stroke, strokeWidth } = getComputedStyle(shape);
    const more = stroke === "none" ? 0 : parseFloat(strokeWidth) / 2;
    return [left - more, top - more, right + more, bottom + more];
  };
  const measured = {};
  for (const card of cards) {
    const face = standardFace(card);
    place.replaceChildren(face);
    const indices = [...face.querySelectorAll(".index path")].map(box);

    const ink = new OffscreenCanvas(250, 350).getContext("2d", { willReadFrequently: true });
    const court = face.querySelector("image");
    if (court) {
      const picture = Object.assign(new Image(), { src: court.getAttribute("href") });
      await picture.decode();
      const [left, top, right, bottom] = box(court);
      ink.drawImage(picture, left, top, right - left, bottom - top);
    }
    for (const shape of face.querySelectorAll(":scope > path")) {
      ink.setTransform(shape.getScreenCTM());
      ink.fill(new Path2D(shape.getAttribute("d")));
    }
    const isInked = ([left, top, right, bottom]) =>
      ink
        .getImageData(left - clear, top - clear, right - left + 2 * clear, bottom - top + 2 * clear)
        .data.some(Boolean);
    const pips = [...face.querySelectorAll(":scope > path:not(.ground)")].map(box);
    const ground = face.querySelector(".ground");
    const onGround = ([left, top, right, bottom]) =>
      [left, right].every((x) =>
        ground.isPointInFill(new DOMPoint(x - 125, (top + bottom) / 2 - 175)));
    measured[card] = {
      indices, pips, touched: indices.some(isInked), onGround: pips.filter(onGround).length,
    };
  }
  return measured;
}"""

TOKENS = """async ([list, attribute, tokens]) => {
  const read = (element) =>
    Object.fromEntries(tokens.map((token) =>
      [token, getComputedStyle(element).getPropertyValue(`--${token}`).trim()]));
  const names = (await import("./js/ui/looks.js"))[list];
  // Inside the last one, so that the default has to be set again and cannot be inherited.
  document.body.dataset[attribute] = names.at(-1);
  const swatch = document.body.appendChild(document.createElement("div"));
  const sets = names.map((name) => ((swatch.dataset[attribute] = name), read(swatch)));
  return [read(document.documentElement), sets];
}"""


@pytest.fixture
def page(browser, watch, files):
    with bare_page(browser, watch, files) as opened:
        yield opened


@pytest.fixture
def deck(page):
    return page.evaluate(MEASURE, [[rank + suit for rank in RANKS for suit in "SHDC"], CLEAR])


def test_no_index_touches_a_frame_a_figure_or_a_pip(deck):
    assert {len(face["indices"]) for face in deck.values()} == {4}
    assert [card for card, face in deck.items() if face["touched"]] == []


def test_a_big_index_shows_whole_in_the_corner_that_peeks_out(deck):
    for card, face in deck.items():
        rank, suit = face["indices"][:2]
        assert min(rank[:2]) >= CLEAR and max(rank[2], suit[2]) <= 250 * 0.3, card
        assert rank[3] - rank[1] >= 55 and suit[3] <= 350 * 0.3, card


def test_the_pips_that_count_are_framed_and_far_larger_than_the_corners(deck):
    def width(box):
        return box[2] - box[0]

    for value, rank in enumerate(RANKS[:10], 1):
        for suit in "SHDC":
            face = deck[rank + suit]
            assert len(face["pips"]) == face["onGround"] == value, rank + suit
            assert width(face["pips"][0]) > 1.5 * width(face["indices"][1]), rank + suit


def contrast(*colours):
    def luminance(colour):
        digits = re.fullmatch(r"#(..)(..)(..)", re.sub(r"^#(.)(.)(.)$", r"#\1\1\2\2\3\3", colour))
        parts = [int(part, 16) / 255 for part in digits.groups()]
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_text_can_be_read_on_every_felt(page):
    shades, inks = ["felt-light", "felt-mid", "felt-dark"], ["ivory", "gold", "text-soft"]
    default, felts = page.evaluate(TOKENS, ["FELTS", "felt", [*shades, *inks, "felt"]])
    assert default == felts[0]
    assert len({felt["felt-light"] for felt in felts}) == len(felts) >= 4
    pairs = [("felt", "ivory"), *((ink, shade) for ink in inks for shade in shades)]
    for felt in felts:
        assert [pair for pair in pairs if contrast(*map(felt.get, pair)) < 4.5] == [], felt


def test_every_back_has_a_picture_of_its_own(page):
    default, backs = page.evaluate(TOKENS, ["BACKS", "back", ["card-back", "back-picture"]])
    assert default == backs[0]
    pictures = {re.fullmatch(r'url\("(.+)"\)', back["back-picture"])[1] for back in backs}
    assert len(pictures) == len(backs) >= 4
    decode = "all => Promise.all(all.map((src) => Object.assign(new Image(), { src }).decode()))"
    page.evaluate(decode, list(pictures))


def test_every_face_is_a_small_file_of_the_offline_copy(page, site):
    sources = page.evaluate("""async () => {
      const { FACES, faceImage } = await import("./js/ui/looks.js");
      const images = [...FACES, "robot"].map((name) => faceImage(name));
      await Promise.all(images.map((image) => image.decode()));
      return images.map((image) => image.getAttribute("src"));
    }""")
    assert len(set(sources)) == 13
    for source in sources:
        assert (site / source).stat().st_size < 3000
        assert source in (site / "sw.js").read_text("utf-8")


def test_a_face_that_does_not_come_leaves_no_broken_picture(page, expected_errors):
    expected_errors.append("Failed to load")
    page.route("**/fox-*", lambda route: route.abort())
    assert page.evaluate("""async () => {
      const image = (await import("./js/ui/looks.js")).faceImage("fox");
      await new Promise((failed) => image.addEventListener("error", failed));
      return image.decode().then(() => true, () => false);
    }""")


def test_a_court_whose_picture_fails_shows_only_its_letter(page, expected_errors):
    expected_errors.append("Failed to load")
    page.route("**/QH-*", lambda route: route.abort())
    left = page.evaluate("""async () => {
      const face = document.body.appendChild((await import("./js/ui/cards.js")).standardFace("QH"));
      await new Promise((failed) => face.querySelector("image").addEventListener("error", failed));
      return [face.querySelectorAll("image").length, face.textContent];
    }""")
    assert left == [0, "Q"]
