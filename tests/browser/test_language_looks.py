"""Every language fits the smallest phone, and the felt keeps its sides from right to left."""

import re
from itertools import chain

import pytest
from playwright.sync_api import expect
from starlette.routing import Route

from tests.support.built import LANGUAGES, catalogue
from tests.support.layout import WORDING, text_faults
from tests.support.pseudo import NOT_ENGLISH, write_pseudo_language
from tests.support.servers import RoomServer
from tests.support.table import box_of
from tests.support.tour import NAMES, Tour
from war.site.build import built_site
from war.site.files import SiteFiles
from war.site.headers import SAME_ORIGIN

NOT_FROM_THE_CATALOGUE = {
    *NAMES,
    "English",  # The language's own name.
    *("level", "none", "easy", "medium", "hard", "host"),  # Quoted from a link or a command.
    *("or", "Dec", "AM", "PM"),  # From Intl, in a list and in the reports' date.
}

# Where each of these pieces of a part's text is drawn, from left to right.
AS_DRAWN = """(part, pieces) => {
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode())
    for (const { 0: piece, index } of walker.currentNode.data.matchAll(new RegExp(pieces, "g"))) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + piece.length);
      found.push([range.getBoundingClientRect().x, piece]);
    }
  return found.sort(([one], [other]) => one - other).map(([, piece]) => piece).join(" ");
}"""


def english_in(table):
    """A single letter is a key's or a card's, and a file's name is in no language."""
    texts = [re.sub(r"assets/[\w.-]+", "", text) for text in table.frame.evaluate(WORDING)]
    words = {word for text in texts for word in re.findall(r"[^\W\d_]{2,}", text)}
    return sorted(f"English: {word}" for word in words - NOT_FROM_THE_CATALOGUE if word.isascii())


def faults_on(tour, screens, *checks):
    return [
        f"{screen}: {fault}"
        for screen in screens
        for check in checks
        for fault in check(tour.table)
    ]


def misfits(table):
    table.frame.evaluate("document.fonts.ready")
    return text_faults(table.frame)


@pytest.fixture
def pseudo_tour(visit, tmp_path):
    site = SiteFiles(built_site(SAME_ORIGIN, write_pseudo_language(tmp_path)))
    server = RoomServer(tmp_path / "rooms.sqlite3", routes=[Route("/{path:path}", site.respond)])
    yield Tour(visit, server.url, "en", script=NOT_ENGLISH)
    server.stop()


def test_every_screen_is_worded_by_the_catalogue_and_has_room_for_longer_words(pseudo_tour):
    faults = faults_on(pseudo_tour, pseudo_tour.everything(), english_in, misfits)
    assert not faults, "\n".join(faults)


def test_the_checks_find_english_and_words_that_do_not_fit(pseudo_tour):
    table = pseudo_tour.go("")
    expect(table.button(1)).to_be_visible()
    assert english_in(table) + misfits(table) == []
    table.find("#status").evaluate("line => line.setAttribute('aria-label', 'Planted')")
    table.find(".kids").evaluate("button => button.append(' too')")
    assert english_in(table) == ["English: Planted", "English: too"]
    table.find("#variant").evaluate("title => { title.style.width = '2em' }")
    table.find(".counters span").first.evaluate("part => { part.style.marginRight = '-6em' }")
    assert {"clipped", "overlaps"} <= {fault.partition(":")[0] for fault in misfits(table)}


@pytest.mark.parametrize("tag", LANGUAGES)
def test_a_language_fits_the_smallest_phone(visit, served, tag):
    tour = Tour(visit, served.url, tag)
    faults = faults_on(tour, chain(tour.game(), tour.lobby()), misfits)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("tag", LANGUAGES)
def test_the_bars_tools_stay_beside_the_title_of_any_game_on_any_phone(visit, tag):
    table = visit(f"?lang={tag}", ready=False)
    table.until("$('[data-mine]') && document.fonts.ready")
    titles = list(catalogue(tag)["games"]["titles"].values())
    misplaced = """(title, texts) => texts.filter((text) => {
      title.textContent = text;
      const [own, tools] = [title.parentNode, document.querySelector(".tools")];
      return tools.offsetTop >= own.offsetTop + own.offsetHeight
        || title.scrollWidth > title.clientWidth + 1;
    })"""
    for width in (320, 346, 360, 375, 390, 412, 450):
        table.page.set_viewport_size({"width": width, "height": 720})
        assert table.find("#variant").evaluate(misplaced, titles) == [], width


@pytest.mark.parametrize("preset", ["classic", "quick"])
def test_between_facing_seats_a_counter_keeps_its_number_beside_it(visit, served, preset):
    """Portuguese leaves the counters the least room between the strip's four tools."""
    table = Tour(visit, served.url, "pt").go(f"mode=same-device&seating=facing&preset={preset}")
    assert misfits(table.ready()) == []
    for number in (table.find("[data-battles]"), table.find("[data-wars]")):
        assert box_of(number)["y"] == pytest.approx(box_of(number.locator(".."))["y"], abs=5)


def test_the_offline_note_gives_way_to_a_status_of_two_lines(visit):
    table = visit("?lang=de", offline=True, viewport={"width": 320, "height": 568})
    expect(table.find("html")).to_have_attribute("data-offline", "ready")
    table.frame.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    assert table.find("#loading").is_hidden()


def test_the_offline_note_does_not_come_under_a_childs_question(visit):
    table = visit("?learn=1", offline=True)
    expect(table.find("html")).to_have_attribute("data-offline", "ready")
    assert "offline" not in table.find("#loading").text_content()


def test_on_the_smallest_phone_a_guess_and_its_refusal_are_whole_and_in_view(visit, served):
    odds = Tour(visit, served.url, "fr").go("question=wars", "odds.html")
    field = odds.find("#guess")
    expect(field).to_be_in_viewport(ratio=1)
    field.fill("un sur dix")
    assert field.evaluate("field => field.scrollWidth <= field.clientWidth")
    field.evaluate("field => field.scrollIntoView({ block: 'end' })")
    field.press("Enter")
    expect(odds.find("#guess-fault")).not_to_be_empty()
    expect(odds.find("#guess-fault")).to_be_in_viewport(ratio=0.99)


def test_answers_that_go_one_above_the_other_are_equally_wide(visit, served):
    table = Tour(visit, served.url, "ru").go("").ready().flip(1)
    table.find('[data-opens="menu"]').click()
    table.pause_tapping().action("finish").click()
    no, yes = (box_of(table.find(f'#ask [data-closes="{each}"]')) for each in ("no", "yes"))
    assert no["y"] < yes["y"] and no["width"] == yes["width"]


def as_drawn(part, pieces=r"\d+|[<>+−=]"):
    """A sign that the browser mirrors has its neighbours swapped too, so it shows up here."""
    return part.first.evaluate(AS_DRAWN, pieces)


def assert_left_to_right(*parts):
    lefts = [box_of(part)["x"] for part in parts]
    assert len(lefts) > 1 and lefts == sorted(set(lefts))


@pytest.mark.parametrize("tag", ["he", "ar"])
def test_from_right_to_left_the_frame_mirrors_and_the_felt_does_not(visit, served, tag):
    tour = Tour(visit, served.url, tag)
    table = tour.go("").ready()
    emblem, spot = (box_of(table.seat(1).locator(part)) for part in (".emblem", ".spot"))
    assert emblem["y"] == spot["y"]
    table = tour.go("preset=slap&hands=K,2,3|Q,4,5").ready().flip(1)
    assert_left_to_right(table.find('[data-opens="menu"]'), table.action("new-game"))
    assert_left_to_right(*reversed(table.find("#modes label").all()))
    for parts in (".deck", ".plate", "[data-card]", ".shares i", ".trail .side", ".trail .tile"):
        assert_left_to_right(*table.find(parts).all())
    assert box_of(table.find(".shares i").first)["x"] == box_of(table.find(".shares"))["x"]
    expect(table.find("#status")).to_have_css("direction", "rtl")
    spacing = table.find(".logo").evaluate("logo => getComputedStyle(logo).letterSpacing")
    assert (spacing in ("normal", "0px")) == (tag == "ar")

    table = tour.go("learn=1&preset=subtraction&hands=9,4|8,2").ready().flip(1)
    expect(table.find(".sum")).to_be_visible()
    assert as_drawn(table.find(".sum")) == "9 − 4 ="
    assert_left_to_right(*(table.find(f'[data-digit="{digit}"]') for digit in "123"))
    table.say("5")
    assert as_drawn(table.seat(1).locator(".working")) == "9 − 4 = 5"

    table = tour.go("learn=1&hands=6|9").ready().flip(1).say(1, 2).pause_tapping()
    expect(table.find(".collect")).to_be_visible()
    six, nine = table.find("[data-card]").all()
    assert_left_to_right(six, table.find(".sign"), nine)
    expect(table.find(".sign")).to_have_text("<")
    expect(table.find(".sign")).to_have_css("direction", "ltr")
    assert as_drawn(table.find("#status")) in ("6 < 9", "9 > 6")
    table.take_home().action("grown-ups").dispatch_event("click")
    table.action("learn-reports").press("Enter")
    assert as_drawn(table.find("#reports .hard b")) in ("6 < 9", "9 > 6")
    table.page.emulate_media(media="print")
    assert as_drawn(table.find("#paper .few")) in ("6 < 9", "9 > 6")
    assert_left_to_right(*reversed(table.find("#paper th").all()))


def test_a_gain_keeps_its_plus_sign_first(visit):
    table = visit("?lang=he&hands=K,2|Q,3").flip(1)
    assert as_drawn(table.seat(1).locator(".gain")) == "+ 2"
