"""With the wasm held back. tests/shell/head-start.test.mjs has the finer cases."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.games import SAMPLES, face_up_cards
from tests.support.table import WAR_GAME, Table, box_of
from war.engine import Rules, book
from war.engine.moves import advance
from war.engine.start import deal_from_code
from war.engine.state import new_game
from war.engine.view import view

WASM = "pyodide.asm.wasm"


@pytest.fixture
def arrive(files):
    held = files.hold(WASM)
    yield held
    held.set()


def sight(table):
    counts = table.find("[data-count]").all_text_contents()
    return table.flips(), sorted(table.cards()), [int(count) for count in counts]


def play(table, flips, *seats):
    """Gives what the table showed after each."""
    seen = []
    for _ in range(flips):
        table.flip(*seats or [1])
        expect(table.find("[data-committed]")).to_have_count(0)
        seen.append(sight(table))
    return seen


def assert_python_takes_over(table, arrive, seen, *seats):
    """Nothing moves as it comes, and the deal's code replays all that was seen, and the result."""
    expect(table.find("html")).to_have_attribute("data-engine", "loading")
    arrive.set()
    assert sight(table.ready()) == seen[-1]
    assert_code_replays(table, seen + play(table, 1, *seats))


def assert_code_replays(table, seen):
    table.finish().action("share-deal").click()
    [code] = parse_qs(urlsplit(table.find("#copy-text").input_value()).query)["deal"]
    game, sights = new_game("replay", *deal_from_code(code, Rules())), []
    while not game.outcome:
        advance(game, [])
        cards = sorted(face_up_cards(game))
        sights.append((game.step, cards, [seat["count"] for seat in view(game)["seats"]]))
    assert sights[: len(seen)] == seen
    table.shows(*sights[-1][2], battles=game.battles, wars=game.wars)


def test_a_first_game_starts_at_once_and_outlives_a_reload_and_a_change_of_mode(
    visit, files, arrive
):
    table = visit(files.url, ready=False)
    seen = play(table, 3)
    assert (files.count("/book/"), "loading" in table.find("#status").inner_text()) == (1, False)
    table.page.reload()
    seen += play(table.shows(*seen[-1][2]), 2)
    table.pick("Same device")
    together = play(table.shows(26, 26), 2, 2, 1)
    table.pick("Computer")
    seen += play(table.shows(*seen[-1][2]), 1)
    assert_python_takes_over(table, arrive, seen)
    table.page.keyboard.press("Escape")
    assert_code_replays(table.choose("Same device"), together)


def test_a_new_round_and_a_second_tab(visit, files, arrive):
    one = visit(files.url, ready=False)
    play(one, 2)
    one.action("new-round").click()
    one.answer(True)
    seen = play(one.shows(26, 26, battles=0), 2)
    two = Table(one.page.context.new_page())
    two.page.goto(files.url)
    seen += play(two.shows(*seen[-1][2]), 2)
    seen += play(one.shows(*seen[-1][2]).skip(300), 1)
    assert_python_takes_over(one, arrive, seen)
    expect(two.find("[data-result]")).to_be_visible()


def test_past_the_last_answer_the_table_says_how_far_python_is(visit, files, arrive):
    table = visit(files.url, ready=False)
    seen = play(table, book.FLIPS)
    expect(table.find("#status")).to_have_text(re.compile(r"still loading: [12]\d%"))
    table.button(1).click()
    table.skip(1000).assert_accessible()
    assert sum("still loading" in text for text in table.announcements()) == 1
    assert table.flips() == book.FLIPS
    arrive.set()
    expect(table.ready().find("#status")).not_to_contain_text("loading")
    table.until(f"+$('[data-battles]').textContent + +$('[data-wars]').textContent > {book.FLIPS}")
    assert_code_replays(table, [*seen, sight(table)])


@pytest.mark.parametrize(
    "retry",
    [
        lambda table: table.action("retry").click(),
        lambda table: [table.page.context.set_offline(off) for off in (True, False)],
    ],
    ids=["by hand", "as the connection returns"],
)
def test_a_failed_download_and_its_retry_keep_the_table(
    visit, files, arrive, expected_errors, retry
):
    expected_errors += ["503", "ERR_INTERNET_DISCONNECTED"]
    held = files.faults[WASM]
    files.faults[WASM] = lambda request: arrive.wait() and request.send_error(503)
    table = visit(files.url, ready=False)
    seen = play(table, 2)
    arrive.set()
    expect(table.find("#failure")).to_contain_text("did not download")
    table.says("has stopped")
    expect(table.button(1)).to_be_disabled()
    expect(table.action("autoplay")).to_be_hidden()
    arrive.clear()
    files.faults[WASM] = held
    retry(table)
    assert_python_takes_over(table, arrive, seen + play(table, 2))


def test_a_return_visit_plays_its_own_game_to_the_end(visit, files):
    table = visit(f"{files.url}?hands={WAR_GAME}").flip(1)
    arrive = files.hold(WASM)
    table.page.reload()
    table.shows(7, 5).flip(1).flip(1).ends("You win!")
    expect(table.action("share-deal")).to_be_visible()
    arrive.set()
    table.ready().shows(12, 0).ends("You win!")


def test_records_of_version_2_play_on_and_are_taken_over(visit, files, arrive):
    stored = json.loads((SAMPLES / "browser-v2.json").read_text("utf-8"))
    table = visit(files.url, ready=False, stored=stored)
    first = json.loads(stored["war:game:computer"])["view"]
    table.shows(*[seat["count"] for seat in first["seats"]], battles=first["battles"])
    seen = sight(table)
    arrive.set()
    assert sight(table.ready()) == seen
    table.choose("Same device").shows(6, 4).says("Waiting for Player 2")
    table.flip(2).ends("Player 1 wins!")


@pytest.mark.parametrize("query", ["preset=slap", "learn=1", "hands=7S|4H|2D"])
def test_a_game_with_no_answers_says_that_it_is_loading(visit, files, arrive, query):
    table = visit(f"{files.url}?{query}", ready=False)
    table.says("The game is still loading: ")
    arrive.set()
    table.says("Tap your deck")


def test_a_link_that_was_given_up_for_another_game_does_not_come_back(visit, files, arrive):
    table = visit(f"{files.url}?preset=quick", ready=False)
    table.says("still loading")
    table.action("new-game").click()
    expect(table.find("#estimate")).to_contain_text("Only Classic for two")
    table.find('#sheet input[value="classic"]').check()
    table.action("deal").click()
    expect(table.find("#variant")).to_have_text("Classic")
    seen = play(table, 1)
    table.page.reload()
    expect(table.shows(*seen[-1][2], battles=1).find("#ask")).to_be_hidden()


def test_no_card_to_come_is_in_the_page(visit, files, arrive):
    table = visit(files.url, ready=False)
    [(_, shown, _)] = play(table, 1)
    page = re.sub(r"<script>.*?</script>| d=\"[^\"]*\"", "", table.page.content(), flags=re.S)
    assert set(re.findall(r"\b(?:10|[2-9JQKA])[SHDC]\b", page)) == set(shown)


def test_a_court_card_is_readable_until_its_picture_comes(visit, files):
    picture = files.hold("assets/KS-")
    table = visit(f"{files.url}?hands=KS,2S|7H,3H").flip(1)
    letter = table.find('[data-card="KS"] .stand-in')
    expect(letter).to_have_text("K")
    assert box_of(letter)["height"] > box_of(table.find("[data-card]").first)["width"] / 2
    picture.set()
    expect(letter).to_have_count(0)
