import pytest
from playwright.sync_api import expect

from war.engine import Rules
from war.engine.start import deal_from_code, play_deal
from war.odds import simulate


def run(odds, games, seed="7", **choices):
    odds.page.get_by_text("Choose your own rules").click()
    for name, value in choices.items():
        odds.find(f'[name="{name}"]').evaluate(
            "(select, value) => { select.value = value; select.onchange(); }", value
        )
    odds.find("#games").select_option(games)
    odds.find("#seed").fill(seed)
    odds.action("run").click()


@pytest.fixture
def odds(visit):
    return visit("odds.html", ready=False)


def test_the_ready_questions_are_answered_by_running_them(odds):
    answers = {
        "length": ("battles on average", 1),
        "pickup": ("Yes. With the winner’s card first", 2),
        "suits": ("No. Classic lasts", 2),
        "endless": ("0.0% of Classic games", 2),
        "aces": ("Dealt all four, Player 1 won 8", 1),
    }
    for question, (words, columns) in answers.items():
        odds.find(f'[data-question="{question}"]').click()
        expect(odds.find("#verdict")).to_contain_text(words, timeout=90_000)
        expect(odds.find(".run")).to_have_count(columns)
        expect(odds.find(".chart table")).to_have_count(6 * columns)
    expect(odds.find(".run")).to_contain_text("1 in 4,728.4")
    odds.find(".chart summary").first.click()
    odds.assert_accessible()
    assert odds.frame.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_seed_gives_the_figures_of_the_command_line_and_its_deals_open_on_the_table(visit):
    table = visit("?mode=same-device").flip(1, 2)
    saved = table.stored("same-device")
    table.page.get_by_role("button", name="Menu").click()
    table.page.get_by_role("link", name="Odds", exact=True).click()
    run(table, "1000", deck="half", pickup="shuffled")
    expected = simulate(1000, Rules(deck="half", pickup="shuffled"), seed=7)
    report = table.find('.run[data-games="1000"]')
    expect(report).to_have_attribute("data-mean", repr(expected["battles"]["mean"]))
    assert table.stored("same-device") == saved
    report.locator('[data-deal="longest"]').click()
    table.answer(True)
    table.shows(13, 13).finish()
    expect(table.find("[data-battles]")).to_have_text(str(expected["battles"]["max"]))


def test_a_maths_preset_runs_and_its_deal_opens_with_the_same_rules(odds):
    rules = Rules().with_preset("subtraction")
    expected = simulate(100, rules, seed=7)
    run(odds, "100", preset="subtraction")
    report = odds.find('.run[data-games="100"]')
    expect(report).to_have_attribute("data-mean", repr(expected["battles"]["mean"]))
    for words in ("Subtraction", "1 in 8.0", "where they are worked out"):
        expect(report).to_contain_text(words)
    report.get_by_role("link", name="To the limit: 20 battles").click()
    result = play_deal(deal_from_code(expected["deals"]["endless"]["deal"], rules)[1], rules)
    odds.ready().shows(20, 20).finish()
    odds.shows(*(len(deck.split()) for deck in result["decks"]), battles=20, wars=result["wars"])


def test_a_million_deals_show_progress_and_can_be_cancelled(odds):
    run(odds, "1000000")
    expect(odds.find("#progress-text")).to_contain_text("of 1,000,000 deals")
    first = odds.find(".run").get_attribute("data-games")
    expect(odds.find(".run")).not_to_have_attribute("data-games", first)
    odds.action("cancel").click()
    played = int(odds.settled().find(".run").get_attribute("data-games"))
    expect(odds.find("#verdict")).to_have_text(f"Stopped after {played:,} deals.")


def test_a_bad_seed_is_named(odds):
    run(odds, "100", seed="lucky")
    assert "whole number" in odds.find("#seed").evaluate("field => field.validationMessage")


def test_the_table_does_not_load_the_odds_learn_or_online_scripts(visit, files):
    table = visit(files.url)
    scripts = [path for path in files.requests if path.endswith(".js") and "/assets/" in path]
    code = "".join(
        table.page.request.get(files.url + path.removeprefix(files.prefix)).text()
        for path in scripts
    )
    assert "Flip card" in code
    assert not any(words in code for words in ("Do aces decide", "Take a seat", "For the grown-up"))
