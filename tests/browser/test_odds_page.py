import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.layout import wide_font
from tests.support.odds import ask
from tests.support.odds_page import OddsPage, odds_page
from tests.support.table import box_of, centre
from war.engine import Rules
from war.engine.start import deal_from_code, play_deal
from war.odds import simulate

HALF = {"deck": "half", "war_cards": 1}
CLOSE_CALL = "1F0Z0SMEJXP2TQWD7XFGNZG1JGXV137FB3PKZ7GNSDJ97074QXV"


def query_of(address):
    return dict(parse_qsl(urlsplit(address).query))


def average(games, seed, **rules):
    mean = simulate(games, Rules(**rules), seed=seed)["battles"]["mean"]
    shown = re.escape(f"{mean:.{1 if mean < 100 else 0}f}".removesuffix(".0"))
    return re.compile(rf"A game lasts {shown} battles|they make the average {shown}\.$")


def test_each_question_leads_with_a_sentence_and_one_chart_and_the_rest_is_folded(visit):
    odds = odds_page(visit, "games=10&seed=7")
    answers = {
        "pickup": "Yes. Shuffling the won cards makes a game longer.",
        "suits": "No. Suits takes more battles.",
        "endless": "Yes, if the won cards are picked up in seat order.",
        "aces": "Aces help, but they do not decide it.",
        "length": average(10_000, 7),
    }
    for question, lead in answers.items():
        odds.ask(question).answered(lead)
        expect(odds.find(".chart").filter(visible=True)).to_have_count(1)
        for part in (".x-title", ".y-title", ".x-tick", ".y-tick"):
            expect(odds.find(f"#figure {part}").first).not_to_be_empty()
        expect(odds.find("#announcer p").last).to_contain_text(lead)
    odds.unfold().assert_accessible()


def test_bars_are_as_long_as_their_figures_on_one_scale(visit):
    odds = odds_page(visit, "games=300&seed=7").answered().unfold()
    exact = odds.find('.bars [data-series="2"]').evaluate_all(
        "bars => bars.map((bar) => bar.getBoundingClientRect().width)"
    )
    assert [exact[0] / width for width in exact[1:]] == pytest.approx([16.8, 278], rel=0.05)
    heights = odds.find("#figure .bar").evaluate_all(
        """bars => {
          const top = [...document.querySelectorAll("#figure .y-tick")].at(-1);
          const whole = bars[0].ownerSVGElement.getBoundingClientRect().height;
          return bars.map((bar) =>
            bar.getBoundingClientRect().height / whole * parseFloat(top.textContent) / 100);
        }"""
    )
    bins = simulate(300, seed=7)["battles"]["histogram"]
    assert heights == pytest.approx([each["games"] / 300 for each in bins], abs=0.002)


def test_a_war_is_guessed_and_then_counted_over_more_and_more_deals(visit):
    odds = odds_page(visit, "question=wars&seed=3").in_state("guessing")
    assert "17" not in odds.find("main").inner_text()
    odds.find("#guess").fill("often")
    odds.action("guess").click()
    expect(odds.find("#guess-fault")).to_contain_text("Type a number")
    odds.find("#guess").fill(" 1 in 13")
    odds.page.keyboard.press("Enter")
    for games in (10, 100, 1000):
        odds.in_state("done").find(f'#steps [data-games="{games}"]').click()
        ties = simulate(games, seed=3)["first_battle"][0]["games"]
        found = f"{ties} of {games:,} deals began with a war"
        expect(odds.answered().find("#answer")).to_contain_text(found)
        expect(odds.find(".lead")).to_be_in_viewport(ratio=1)
    expect(odds.find("#figure .field")).to_be_in_viewport(ratio=1)
    odds.answered("1 deal in 17").answered("You guessed 1 in 13.")
    expect(odds.find(".flips li")).to_have_count(10)
    odds.unfold().assert_accessible()
    for working in ("3/51 = 1/17", "1/17 × 1/17 = 1/289", "73/20825, or 1 in 285.3"):
        expect(odds.find('[data-fold="working"]')).to_contain_text(working)
    odds.page.go_back()
    odds.answered("of 100 deals").answered("You guessed 1 in 13.")


def test_the_working_is_headed_by_the_square_of_the_chance_with_any_deck(visit):
    odds = odds_page(visit, "games=1")
    for deck, squared in (("full", "289"), ("half", "625"), ("tens", "169"), ("numbers", "136.1")):
        odds.go(f"question=wars&deck={deck}&games=1&seed=1").answered()
        expect(odds.find(".working h3").last).to_contain_text(f"not quite 1 in {squared}")


def test_a_link_from_the_guess_has_the_rules_and_the_seed_that_the_form_shows(visit):
    odds = odds_page(visit, "question=wars&seed=7").in_state("guessing").unfold()

    def copied():
        odds.pause_tapping().action("copy-link").click()
        return query_of(odds.find("#link").input_value())

    assert copied() == {"question": "wars", "seed": "7"}
    odds.find('[name="preset"]').select_option("half-deck")
    expect(odds.find("#link")).to_be_hidden()
    odds.find("#guess").fill("10")
    odds.find("#seed").fill("42")
    assert copied() == {"question": "wars", "preset": "half-deck", "seed": "42"}
    odds.find("#seed").fill("")
    assert copied()["seed"] == odds.find("#seed").input_value()
    odds.find("#seed").fill("lucky")
    copied()
    expect(odds.find("#seed-fault")).to_contain_text("whole number")
    expect(odds.find("#link")).to_be_hidden()


def test_every_question_has_a_true_answer_under_awkward_rules(visit):
    odds = odds_page(visit, "games=1")
    for query, words in (
        ("question=aces&preset=numbers&games=10", "this deck has no aces"),
        ("question=aces&preset=suits&deck=half&games=2000", "hardly ever loses"),
        ("question=aces&games=1", "no clear difference"),
        ("question=wars&preset=suits&games=10", "Never."),
        ("question=wars&preset=addition&players=3&games=10", "not worked out"),
        ("question=wars&preset=subtraction&games=1000", "1 deal in 8 begins"),
        ("question=endless&preset=quick&games=10", "No: these rules stop a game after 30"),
        ("question=length&battle_limit=1&games=10", "The limit of 1 battle stops most games."),
        ("question=length&preset=casino&players=3&games=100", "Half of all games are over within"),
        (f"preset=quick&deal={CLOSE_CALL}", "The likeliest turning point"),
        ("question=suits&preset=quick&games=100", "The limit of 30 battles stops most games."),
        ("question=pickup&games=1", "no clear difference"),
        ("question=luck&hands=5|5&games=5", "a draw after 1 battle"),
    ):
        odds.go(f"{query}&seed=1").answered(words).unfold()
        assert not any(bad in odds.find("main").inner_html() for bad in ("NaN", "undefined", "∞"))


def test_a_link_a_reload_and_back_give_the_same_run(visit):
    odds = odds_page(visit, "games=10").answered()
    first, first_address = odds.figures(), odds.page.url
    assert query_of(first_address).keys() == {"question", "games", "seed"}
    odds.choose(1000, "1,234", **HALF).answered(average(1000, 1234, **HALF))
    second = odds.figures()
    assert query_of(odds.page.url) == {
        "preset": "half-deck",
        "war_cards": "1",
        "question": "length",
        "games": "1000",
        "seed": "1234",
    }
    odds.action("copy-link").click()
    assert odds.find("#link").input_value() == odds.page.url
    odds.page.reload()
    assert odds.answered().figures() == second
    odds.page.go_back()
    assert (odds.answered().figures(), odds.page.url) == (first, first_address)
    assert odds.form() == ["classic", "2", "10", query_of(first_address)["seed"]]
    odds.action("reshuffle").click()
    assert odds.answered().figures() != first


def test_the_language_of_the_address_stays_in_it_and_in_every_link(visit):
    odds = odds_page(visit, "games=10&seed=7&lang=en").answered().choose(100, "8").answered()
    odds.action("copy-link").click()
    links = odds.find("#back, #back-below, [data-deal]").evaluate_all(
        "all => all.map(({ href }) => href)"
    )
    addresses = [odds.page.url, odds.find("#link").input_value(), *links]
    assert [query_of(each).get("lang") for each in addresses] == ["en"] * 6
    assert query_of(odds.ask("wars").in_state("guessing").page.url)["lang"] == "en"


def test_in_german_numbers_are_typed_the_german_way_and_the_address_is_as_ever(visit):
    odds = odds_page(visit, "question=wars&seed=7&guess=12.5&lang=de").in_state("guessing")
    expect(odds.find("#guess")).to_have_value("12,5")
    odds.find("#guess").fill("1 von 16,5")
    odds.unfold().find("#seed").fill("1.000")
    odds.action("guess").click()
    query = query_of(odds.answered("16,5").page.url)
    assert (query["guess"], query["seed"]) == ("16.5", "1000")


def test_in_hebrew_axes_run_left_to_right_and_a_file_has_a_hebrew_name(visit):
    odds = odds_page(visit, "games=100&seed=7&lang=he").answered()
    lefts = odds.find("#figure .x-tick").evaluate_all(
        "all => all.map((tick) => tick.getBoundingClientRect().left)"
    )
    assert len(lefts) > 2
    assert lefts == sorted(lefts)
    with odds.page.expect_download() as download:
        odds.action("csv").first.click()
    name = download.value.suggested_filename
    assert re.fullmatch(r"[א-ת\d]+(-[א-ת\d]+)+\.csv", name)
    assert {"100", "7"} < set(name.removesuffix(".csv").split("-"))


def test_after_a_deal_is_opened_back_shows_the_rules_that_the_next_run_plays(visit):
    table = visit("?mode=same-device").flip(1, 2)
    saved = table.stored("same-device")
    table.page.get_by_role("button", name="Menu").click()
    table.page.get_by_role("link", name="Odds", exact=True).click()
    odds = OddsPage(table.page).choose(1000, "7", **HALF).answered(average(1000, 7, **HALF))
    assert table.stored("same-device") == saved
    # Chosen, but never played: the browser would bring these back too.
    odds.find('[name="players"]').select_option("4")
    odds.find("#games").select_option("10")
    odds.unfold().find('[data-deal="longest"]').click()
    table.answer(True)
    table.shows(13, 13).finish()
    longest = simulate(1000, Rules(**HALF), seed=7)["deals"]["longest"]["battles"]
    expect(table.find("[data-battles]")).to_have_text(str(longest))
    odds.page.go_back()
    odds.answered(average(1000, 7, **HALF))
    assert odds.form() == ["half-deck", "2", "1000", "7"]
    odds.choose(100, "8").answered(average(100, 8, **HALF))
    expect(odds.find("#sample")).to_have_text("Half-Deck, 1 face down · 100 deals · seed 8")


def test_a_question_takes_what_the_form_shows_and_hides_the_rule_that_it_compares(visit):
    odds = odds_page(visit, "games=10&seed=7&pickup=shuffled").answered().unfold()
    odds.find('[name="deck"]').select_option("fives")
    odds.find("#games").select_option("100")
    odds.ask("pickup").answered()
    expect(odds.find("#sample")).to_have_text("Classic, ace to 5 · 100 deals each way · seed 7")
    expect(odds.find('[name="pickup"]')).to_be_hidden()


def test_a_maths_deal_opens_with_the_same_rules(visit):
    rules = Rules().with_preset("subtraction")
    odds = odds_page(visit, "preset=subtraction&games=100&seed=7").answered().unfold()
    odds.page.get_by_role("link", name="To the limit: 20 battles").click()
    code = simulate(100, rules, seed=7)["deals"]["endless"]["deal"]
    result = play_deal(deal_from_code(code, rules)[1], rules)
    odds.ready().shows(20, 20).finish()
    odds.shows(*(len(deck.split()) for deck in result["decks"]), battles=20, wars=result["wars"])


def test_a_press_that_spans_several_batches_is_a_click_and_cancel_keeps_what_was_played(visit):
    odds = odds_page(visit, "games=1e6&seed=7", viewport={"width": 1000, "height": 1200})
    # The chart makes way once, for the first sentence.
    expect(odds.find("#verdict")).to_contain_text("The true average")
    table, mouse = odds.find("#figure summary"), odds.page.mouse
    for opens in (True, False, True):
        mouse.move(**centre(table))
        mouse.down()
        for _ in range(2):
            expect(odds.find("#sample")).not_to_have_text(odds.find("#sample").text_content())
        mouse.up()
        expect(odds.find("#figure table")).to_be_visible(visible=opens)
    expect(table).to_be_focused()
    odds.action("cancel").click()
    played = int(query_of(odds.in_state("stopped").find("#link").input_value())["games"])
    expect(odds.settled().find("#sample")).to_contain_text(f"· {played:,} deals ·")
    expect(odds.find("#verdict")).to_contain_text(average(played, 7))
    expect(odds.find("#asked")).to_be_focused()
    assert odds.page.url == odds.find("#link").input_value()
    odds.action("resume").click()
    assert query_of(odds.page.url)["games"] == "1000000"
    expect(odds.find("#sample")).to_contain_text("of 1,000,000 deals")
    assert int(odds.find("#sample").text_content().split()[2].replace(",", "")) >= played


def test_cancel_before_python_has_come_leaves_a_way_to_carry_on(visit, files):
    arrive = files.hold(".wasm")
    odds = odds_page(visit, "games=10", files.url)
    odds.action("cancel").click()
    arrive.set()
    expect(odds.in_state("stopped").ready().find("#verdict")).to_contain_text("too soon to tell")
    odds.action("resume").click()
    odds.answered("on average")


def test_a_run_gives_no_answer_from_its_first_few_deals(visit):
    watch = """new MutationObserver(() => {
      const [lead, sample] = [".lead", "#sample"].map((each) => document.querySelector(each));
      const soFar = sample?.textContent.match(/^So far: (\\d+) /)?.[1];
      if (soFar < 200) (window.early ??= new Set()).add(lead.textContent);
    }).observe(document, { subtree: true, childList: true, characterData: true })"""
    odds = odds_page(visit, "question=endless&games=210&seed=7", script=watch).answered("Yes")
    assert odds.frame.evaluate("[...early]") == ["Working it out…"]


def test_the_guess_follows_the_rules_and_a_double_tap_plays_ten_deals(visit):
    odds = odds_page(visit, "question=wars&seed=7").in_state("guessing")
    odds.unfold().find('[name="preset"]').select_option("fractions")
    expect(odds.find("#guess-asked")).to_contain_text("Fractions")
    expect(odds.find("#unplayed")).to_be_visible()
    odds.find("#guess").fill("17")
    odds.pause_tapping().action("guess").scroll_into_view_if_needed()
    odds.keep_tapping(odds.action("guess"), 200, until='#answer[data-state="done"]')
    odds.answered("of 10 deals").answered("You guessed 1 in 17")
    expect(odds.find("#unplayed")).to_be_hidden()
    odds.choose(100, "7", preset="subtraction").answered("of 100 deals")
    assert "guess" not in query_of(odds.page.url)
    odds.find('#steps [data-games="1000"]').click()
    expect(odds.answered().find("#figure .field")).to_be_in_viewport(ratio=0.95)


def test_try_again_after_a_failed_download_answers_the_question(visit, files, expected_errors):
    expected_errors.append("503")
    files.faults[".wasm"] = lambda request: request.send_error(503)
    odds = odds_page(visit, "games=10", files.url).in_state("failed")
    expect(odds.find("#verdict")).to_contain_text("did not download")
    files.faults.clear()
    odds.page.get_by_role("button", name="Try again").click()
    odds.answered("on average")
    expect(odds.action("retry")).to_be_hidden()


def test_a_bad_seed_or_address_is_named_and_nothing_is_played_in_its_place(visit):
    odds = odds_page(visit, "games=10&seed=7").answered().choose(100, "lucky")
    expect(odds.find("#seed-fault")).to_contain_text("whole number")
    assert query_of(odds.page.url)["games"] == "10"
    for query, words in (
        ("games=2000000", "games must be from 1 to 1000000, not “2000000”"),
        ("question=<b>why", "not “<b>why”"),
        ("deck=tarot", "deck must be"),
        ("preset=speed", "Slap variants need people"),
        ("question=luck&deal=1FXYZ", "is not a deal code"),
    ):
        odds.go(query).in_state("failed")
        expect(odds.find("#verdict")).to_contain_text(words)
        expect(odds.find(".chart")).to_have_count(0)
    odds.ask("wars").in_state("guessing")


def test_each_side_downloads_the_rows_that_the_command_line_writes(visit):
    odds = odds_page(visit, "question=pickup&deck=half&games=300&seed=7").answered()
    files = []
    odds.page.on("download", lambda file: files.append(file))
    odds.action("csv").evaluate_all("all => [...all, all[0]].forEach((each) => each.click())")
    odds.ask("wars")
    with odds.page.expect_download(lambda _: len(files) == 2):
        pass
    assert {file.suggested_filename: file.path().read_bytes().decode() for file in files} == {
        f"war-half-deck{name}-300-deals-seed-7.csv": ask("rows", 300, seed=7, rules=rules)["csv"]
        for name, rules in (
            ("", {"deck": "half"}),
            ("-pots-shuffled", {"deck": "half", "pickup": "shuffled"}),
        )
    }
    expect(odds.find("#download-state")).to_contain_text("each of 300 games")


def test_a_long_download_can_be_cancelled(visit):
    odds = odds_page(visit, "games=1000000")
    odds.action("csv").first.click()
    expect(odds.find("#download-state")).to_contain_text("of 1,000,000 rows")
    odds.pause_tapping().action("cancel-csv").click()
    odds.pause_tapping().action("cancel").click()
    expect(odds.settled().find("#download-state")).to_have_text("The download was cancelled.")


def test_paper_has_every_chart_whole_with_its_heading_and_no_bar_is_a_background(visit):
    odds = odds_page(visit, "question=suits&games=100&seed=7").answered()
    odds.frame.evaluate(
        """addEventListener("beforeprint", () => {
          window.toPrint = document.querySelectorAll("#folds > [open]").length;
        })"""
    )
    odds.page.pdf()
    assert odds.frame.evaluate("toPrint") == 2
    expect(odds.find("#folds > [open]")).to_have_count(0)
    odds.unfold().page.emulate_media(media="print")
    charts = odds.find(".chart figure").evaluate_all(
        """all => all.map((figure) => [
          getComputedStyle(figure).breakInside,
          figure.firstChild.tagName,
          [...figure.querySelectorAll("rect.bar")].some((bar) => bar.getBBox().width > 0),
        ])"""
    )
    assert charts == [["avoid", "H3", True]] * 7
    expect(odds.find("button, select, a").filter(visible=True)).to_have_count(0)


def test_luck_names_the_players_and_the_turning_point_and_its_link_holds_no_name_or_room(visit):
    code = simulate(1, Rules(deck="half"), seed=4)["deals"]["longest"]["deal"]
    reply = ask("luck", 100, rules={}, game={"deal": code})
    seat, turn = reply["victory"]["seat"], reply["victory"]["turning_point"]
    names = "&".join(f"name={'<i>Zoë' if each == seat else 'You'}" for each in (1, 2))
    room = "table=index.html%23room%3D" + "a" * 32
    odds = odds_page(visit, f"question=luck&deal={code}&games=100#{room}&{names}")
    chances = [round(100 * turn[end]["wins"][seat - 1]) for end in ("before", "after")]
    story = "{}, when <i>Zoë’s chance rose from {}% to {}%".format(
        turn["after"]["battle"], *chances
    )
    odds.answered(story)
    expect(odds.find("#figure .field")).to_be_in_viewport(ratio=0.95)
    expect(odds.find("#sample")).to_contain_text("Half-Deck")
    expect(odds.find("#figure tbody tr")).to_have_count(len(reply["moments"]))
    odds.unfold().assert_accessible()
    link = odds.page.url
    assert "#" not in link
    assert odds.ask("wars").in_state("guessing").find("#seed").input_value() not in ("", "1")
    odds.page.reload()
    expect(odds.find("#guess-asked")).to_contain_text("Classic")
    odds.ask("luck").answered("<i>Zoë won")
    expect(odds.find("#seed")).to_have_value("1")
    assert odds.find("#back").get_attribute("href").endswith("#room=" + "a" * 32)
    other = OddsPage(odds.page.context.new_page())
    other.page.goto(link)
    other.answered(story.replace("<i>Zoë", f"Player {seat}"))


@pytest.mark.parametrize("width", [320, 1280])
def test_nothing_spills_out_of_its_panel_and_no_ticks_collide(visit, width):
    odds = odds_page(visit, "games=1", viewport={"width": width, "height": 640})
    faults = """() => {
      const box = (part) => part.getBoundingClientRect();
      const all = (selector) => [...document.querySelectorAll(selector)];
      const spills = all(".panel :is(span, b, p, .button, select, input, table)").filter((part) =>
        part.checkVisibility() && (box(part).right > box(part.closest(".panel")).right
          || box(part).left < box(part.closest(".panel")).left
          || part.matches(".button") && part.scrollWidth > part.clientWidth + 1));
      const collide = all(".x-tick").filter((tick) => tick.checkVisibility())
        .filter((tick, n, ticks) => tick.parentNode === ticks[n - 1]?.parentNode
          && box(tick).left < box(ticks[n - 1]).right);
      const wide = document.documentElement.scrollWidth > innerWidth ? [document.body] : [];
      return [...spills, ...collide, ...wide].map((part) => part.outerHTML.slice(0, 90));
    }"""
    for query in (
        "question=wars&games=10000&guess=4&players=4&score=sum&battle_limit=1",
        "question=wars&games=10&guess=4",
        "question=endless&games=20",
        "question=pickup&games=100",
        "question=luck&players=4&games=5",
        "question=luck&hands=2,3,5|4,6&games=5",
    ):
        odds.go(f"{query}&seed=1").answered().unfold()
        with wide_font(odds.frame):
            assert odds.frame.evaluate(faults) == [], query


@pytest.mark.parametrize("tag", ["en", "fr"])
def test_the_shares_above_neighbouring_bars_keep_apart_on_the_smallest_phone(visit, tag):
    query = f"question=aces&games=10&seed=2&lang={tag}"
    odds = odds_page(visit, query, viewport={"width": 320, "height": 568}).in_state("done")
    labels = odds.find("#figure .label bdi").filter(has_text="100")
    with wide_font(odds.frame):
        left, right = map(box_of, labels.all())
    assert right["x"] - left["x"] - left["width"] >= 3


def test_the_table_does_not_load_the_odds_learn_or_online_scripts(visit, files):
    table = visit(files.url)
    scripts = [path for path in files.requests if path.endswith(".js") and "/assets/" in path]
    code = "".join(
        table.page.request.get(files.url + path.removeprefix(files.prefix)).text()
        for path in scripts
    )
    assert "Flip card" in code
    assert not any(words in code for words in ("Do aces decide", "Take a seat", "For the grown-up"))
