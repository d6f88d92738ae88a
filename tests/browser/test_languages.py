"""Which language a page is in, and what a change of language keeps."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.built import LANGUAGES, catalogue, first_files, language_of
from tests.support.embeds import GAME, embedded
from tests.support.online import press
from tests.support.servers import FileServer
from tests.support.table import WAR_GAME, Table
from tests.support.voices import stand_in, voice

LEARN = "?learn=1&hands=9,2|6,3"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new Error('full') }"
# Every text that has ever stood in the page, its title included.
WATCH_TEXT = """window.everShown = new Set();
const note = () => everShown.add(`${document.title} ${document.body?.innerText ?? ""}`);
new MutationObserver(() => document.body && note())
  .observe(document, { subtree: true, childList: true, characterData: true, attributes: true });"""


def is_in(table, tag, seat=1):
    expect(table.find("html")).to_have_attribute("lang", tag)
    expect(table.button(seat)).to_have_text(catalogue(tag)["seat"]["flip"])
    return table


def choose(table, tag):
    table.find('[data-opens="menu"]').click()
    table.find('#menu [data-setting="language"]').select_option(tag)
    return table


def kept_languages(table):
    return {language_of(url) for url in table.kept_files()} - {None}


@pytest.mark.parametrize("tag", LANGUAGES)
def test_a_first_visit_is_in_the_browsers_language_and_downloads_no_other(visit, files, tag):
    files.hold(".wasm")
    table = visit(files.url, ready=False, stored={}, locale=f"{tag}-CA", script=WATCH_TEXT)
    words = catalogue(tag)
    expect(is_in(table, tag).seat(1)).to_have_attribute("data-mine", "")
    table.flip(1)
    expect(table.page).to_have_title(words["boot"]["title"])
    expect(table.find("html")).to_have_attribute("dir", "rtl" if tag in ("he", "ar") else "ltr")
    name = "fetch($('[rel=manifest]').href).then((file) => file.json()).then(({ name }) => name)"
    assert table.until(name) == words["boot"]["title"]
    assert {language_of(path) for path in files.requests} == {None, tag}
    shown = " ".join(table.frame.evaluate("[...everShown]"))
    assert bool(re.search(r"\b(War|the|game|cards?|Flip)\b", shown)) == (tag == "en")


def test_the_first_language_that_there_is_serves_and_then_english(visit):
    prefer = "Object.defineProperty(navigator, 'languages', { value: %s })"
    is_in(visit(ready=False, script=prefer % ["ja", "pl-PL", "en"]), "pl")
    is_in(visit(ready=False, script=prefer % ["ja"]), "en")


@pytest.mark.parametrize("query", ["lang=de", "LANG=de_AT", "x=1&amp;lang=de).", "lang%3Dde"])
def test_an_address_overrules_the_browser_and_is_remembered(visit, served, query):
    table = is_in(visit(f"?{query}", ready=False, locale="fr", settings={"language": "pl"}), "de")
    expect(table.find("#notices")).to_be_empty()
    table.page.goto(served.url)
    is_in(table, "de")


def test_a_language_that_there_is_not_is_named_in_the_players_own(visit):
    table = is_in(visit("?lang=tlh", ready=False, locale="fr"), "fr")
    table.notice("ar, de, es, fr, he, pl, pt, ru ou zh")
    table.notice("tlh")
    is_in(visit("?lang=de2", ready=False, locale="fr"), "fr").notice("de2")
    expect(visit("?lang=").find("#notices")).to_be_empty()
    odds = visit("odds.html?lang=tlh&question=aces&games=10", ready=False)
    expect(odds.find("#answer")).to_have_attribute("data-state", "done")
    expect(odds.find("#language-note")).to_contain_text("tlh")


def test_the_menu_changes_the_language_in_a_war_and_keeps_the_game(visit):
    table = visit(f"?lang=de&hands={WAR_GAME}", locale="fr").flip(1).flip(1)
    cards = table.cards()
    expect(choose(table, "ru").find("html")).to_have_attribute("lang", "ru")
    assert table.ready().shows(6, 4).cards() == cards
    expect(table.reload().button(1)).to_have_text(catalogue("ru")["seat"]["fight"])
    expect(choose(table, "").find("html")).to_have_attribute("lang", "fr")
    table.ready().flip(1).shows(12, 0)


@pytest.mark.parametrize("attributes", ['sandbox="allow-scripts" name="own"', 'name="own"'])
def test_with_no_storage_a_change_of_language_still_keeps_the_game(visit, host, attributes):
    framed = GAME.replace("embed=1", "lang=pl")
    outer = visit(host((framed, attributes)), ready=False, script=FULL_STORAGE)
    table = Table(outer.page, outer.find("iframe").element_handle().content_frame())
    is_in(table, "pl").ready().flip(1).shows(7, 5)
    is_in(choose(table, "he"), "he").ready().shows(7, 5)
    table.notice(catalogue("he")["notices"]["noStorage"])
    # One of these held the hidden cards.
    assert table.frame.evaluate("[history.state, window.name]") == [None, "own"]
    table.flip(1).flip(1).shows(12, 0)


def test_a_language_that_does_not_come_leaves_the_table_as_it_was(visit, files, expected_errors):
    expected_errors.append("503")
    table = visit(f"{files.url}?hands={WAR_GAME}").flip(1)
    files.faults[".es.js"] = lambda request: request.send_error(503)
    choose(table, "es").notice("Español did not download")
    is_in(table.reload(), "en").shows(7, 5)
    choose(table, "es").notice("did not download")
    expect(choose(table, "en").find("#notices")).to_be_empty()


def test_a_slow_language_is_named_and_does_not_reload_over_a_form(visit, files):
    table = visit(f"{files.url}?hands={WAR_GAME}").flip(1)
    arrive = files.hold(".es.js")
    choose(table, "es").notice("Español is on its way")
    press(table, "new-game")
    name = table.find('dialog[open] input[dir="auto"]').first
    name.fill("Anna")
    arrive.set()
    expect(table.find("#notices p")).to_have_text(["Español is ready."])
    expect(name).to_have_value("Anna")
    table.page.keyboard.press("Escape")
    table.pause_tapping().page.get_by_role("button", name="Reload").click()
    is_in(table, "es").ready().shows(7, 5)


def test_going_back_on_a_slow_choice_takes_its_notice_away(visit, files):
    table = visit(files.url)
    arrive = files.hold(".es.js")
    choose(table, "es").notice("Español is on its way")
    expect(choose(table, "").find("#notices")).to_be_empty()
    arrive.set()
    is_in(table.reload(), "en")


@pytest.mark.parametrize("done", ["Enter", "Tab", "Escape"])
def test_keys_step_through_the_languages_and_the_last_one_counts(visit, files, done):
    table = visit(files.url, ready=False)
    table.find('[data-opens="menu"]').click()
    expect(table.find("#rules-title")).to_be_attached()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "End", "ArrowUp"):
        table.find('#menu [data-setting="language"]').press(key)
        assert "language" not in table.frame.evaluate("localStorage['war:settings']")
    table.page.keyboard.press(done)
    is_in(table, "ru")
    assert {language_of(path) for path in files.requests} == {None, "en", "ru"}


def test_back_does_not_undo_a_later_choice(visit):
    table = is_in(visit("?lang=fr", ready=False), "fr")
    table.find('[data-opens="menu"]').click()
    table.find('#menu a[href^="odds.html"]').click()
    table.find("#back").click()
    is_in(choose(is_in(table, "fr"), "de"), "de").page.go_back()
    expect(table.find("h1").first).to_have_text(catalogue("de")["odds"]["heading"])
    assert "lang" not in table.page.url
    table.find("#back").click()
    is_in(table, "de").page.go_back()
    table.page.go_back()
    is_in(table.reload(), "de")


def test_someone_elses_odds_link_leaves_the_readers_own_choice(visit):
    table = visit("odds.html?question=wars&lang=zh", ready=False, settings={"language": "de"})
    expect(table.find("h1").first).to_have_text(catalogue("zh")["odds"]["heading"])
    table.find("#back").click()
    is_in(table, "de")


def test_a_name_being_typed_outlasts_a_change_of_language(visit):
    table = visit("?mode=online", ready=False)
    field = '.online input[dir="auto"]'
    table.find(field).fill("Ann")
    expect(choose(table, "pl").find('[lang="pl"] ' + field)).to_have_value("Ann")
    press(table, "create-room")
    guest = visit(table.find("[data-invitation]").input_value(), ready=False)
    guest.find(field).fill("Bo")
    expect(choose(guest, "es").find('[lang="es"] ' + field)).to_have_value("Bo")


def test_offline_has_the_languages_played_and_one_stands_in_for_any_other(
    visit, files, expected_errors
):
    expected_errors.append("ERR_FAILED")
    table = visit(f"{files.url}?hands={WAR_GAME}", offline=True, locale="pl").flip(1)
    for tag, kept in (("pl", {"pl"}), ("ar", {"pl", "ar"})):
        is_in(choose(table, tag), tag)
        expect(table.find("html")).to_have_attribute("data-offline", "ready")
        assert kept_languages(table) == kept
        table.page.keyboard.press("Escape")
    assert {language_of(path) for path in files.requests} == {None, "pl", "ar"}
    files.stop()
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    is_in(choose(table, "pl"), "pl").ready().shows(7, 5)
    table.page.goto(f"{files.url}?lang=zh")
    is_in(table, "pl").ready().shows(7, 5).notice("中文")
    expect(table.find("#notices .primary")).to_have_text(catalogue("pl")["notices"]["reload"])
    table.page.goto(f"{files.url}odds.html?lang=zh")
    expect(table.find("#language-note")).to_contain_text("中文")
    expect(table.find("#answer")).to_have_attribute("data-state", "done")
    expect(table.find("h1").first).to_have_text(catalogue("pl")["odds"]["heading"])


def test_an_update_brings_the_languages_that_were_kept(visit, files, next_build):
    table = visit(files.url, offline=True, locale="de", settings={"language": "ru"})
    expect(table.find("html")).to_have_attribute("data-offline", "ready")
    files.folder = next_build
    table.frame.evaluate("navigator.serviceWorker.ready.then((own) => own.update())")
    update = table.page.get_by_role("button", name=catalogue("ru")["notices"]["updateNow"])
    expect(update).to_be_visible()
    files.stop()
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    with table.page.expect_navigation():
        update.click()
    assert kept_languages(is_in(table, "ru").ready()) == {"ru"}


@pytest.mark.parametrize("page", ["", "odds.html"])
def test_waiting_and_a_failed_script_are_told_in_the_language(visit, files, page, expected_errors):
    expected_errors.append("503")
    words = catalogue("he")["boot"]
    arrive = files.hold(".he.js")
    table = visit(files.url + page, ready=False, locale="he", wait_until="commit")
    expect(table.find("#starting")).to_have_text(words["loading"])
    files.send_file = lambda request: request.send_error(503)
    arrive.set()
    expect(table.page.get_by_role("alert")).to_contain_text(words["notLoaded"])
    table.page.get_by_role("button", name=words["retry"]).click()
    expect(table.page.get_by_text(words["unreachable"])).to_be_visible()


def test_an_old_browser_a_lost_link_and_a_bad_deal_are_told_in_the_language(visit, expected_errors):
    expected_errors.append("404")
    words = catalogue("pl")
    old = visit(ready=False, locale="pl", script="delete window.HTMLDialogElement")
    expect(old.find("body")).to_have_text(words["boot"]["tooOld"])
    lost = visit("nowhere", ready=False, locale="pl")
    expect(lost.find("h1")).to_have_text(words["notFound"]["title"])
    bad = visit("?hands=KS|KS", locale="pl")
    bad.notice(words["refusals"]["cardTwice"].replace("{card}", "KS"))


def test_under_a_policy_that_lacks_the_pages_own_script_the_game_still_plays(
    visit, site, expected_errors
):
    expected_errors.append("Content Security Policy")
    with FileServer(site) as files:
        policy = {"Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'"}
        files.faults["index.html"] = lambda request: files.send_file(request, **policy)
        table = visit(f"{files.url}index.html?hands={WAR_GAME}", locale="es")
        is_in(table, "es").flip(1).shows(7, 5)
        assert files.count(first_files(site, "es")[0]) == 1


@pytest.mark.parametrize(
    ("wish", "written"), [("es-MX", "100,000"), ("es-ES", "100.000"), ("es-US@posix", "100.000")]
)
def test_numbers_follow_the_browsers_region(visit, wish, written):
    prefer = f"Object.defineProperty(navigator, 'languages', {{ value: ['{wish}'] }})"
    odds = visit("odds.html?question=wars", ready=False, script=prefer)
    expect(odds.find('[data-games="100000"]')).to_have_text(written)


def test_two_people_in_a_room_each_see_their_own(visit):
    host_table = visit("?mode=online&lang=fr", ready=False)
    host_table.action("create-room").click()
    invitation = host_table.find("[data-invitation]").input_value()
    assert "lang" not in invitation
    guest = visit(invitation, ready=False, locale="zh-CN")
    guest.action("take-seat").click()
    is_in(host_table, "fr").button(1).click()
    is_in(guest, "zh", seat=2).says(catalogue("zh")["story"]["tap"])
    is_in(choose(guest, "pt"), "pt", seat=2).flip(2)
    expect(host_table.find("[data-battles]")).to_have_text("1")
    assert sorted(host_table.cards()) == sorted(guest.cards())


def test_cards_show_their_own_letters_and_keep_their_codes(visit, host):
    outer = visit(host(("embed=1&level=hard&lang=ru&hands=QH,2|JS,3", "")), ready=False)
    table = is_in(embedded(outer), "ru").flip(1)
    assert sorted(table.cards()) == ["JS", "QH"]
    assert outer.until("heard.findLast(({ cards }) => cards?.length)")["cards"] == ["QH", "JS"]
    expect(table.find('[data-card="QH"]')).to_have_attribute("aria-label", re.compile("дама", re.I))
    english = visit("?hands=QH,2|JS,3").flip(1)
    drawn = [
        each.find('[data-card="QH"] .rank').first.get_attribute("d") for each in (table, english)
    ]
    assert drawn[0] != drawn[1]


def test_an_embed_can_carry_a_language_and_a_shared_deal_does_not(visit):
    table = visit("?lang=de&hands=K|2").flip(1)
    table.pause_tapping().action("share-deal").click()
    assert "lang" not in table.find("#copy-text").input_value()
    table.page.keyboard.press("Escape")
    table.find('[data-opens="menu"]').click()
    press(table, "embed")
    expect(table.find("#embed-text")).to_have_value(re.compile("&amp;lang=de&"))
    table.find("#embed-language").select_option("ar")
    expect(table.find("#embed-text")).to_have_value(re.compile("&amp;lang=ar&"))
    assert catalogue("ar")["boot"]["title"] in table.find("#embed-text").input_value()
    expect(table.frame.frame_locator("#embed iframe").locator("html")).to_have_attribute(
        "lang", "ar"
    )
    table.find("#embed-language").select_option("")
    assert "lang" not in table.find("#embed-text").input_value()
    expect(table.reload().find("html")).to_have_attribute("lang", "de")


def test_a_class_link_carries_the_language_that_the_teacher_sees(visit):
    table = visit(LEARN, locale="pt-BR")
    table.action("grown-ups").press("Enter")
    table.action("learn-share").click()
    pupil = visit(table.find("#set-up input").input_value(), ready=False, locale="en-GB")
    expect(pupil.find("#variant")).to_have_text(catalogue("pt")["games"]["titles"]["learn"])


def test_a_slots_choice_follows_the_player_to_the_other_pages(visit):
    table = is_in(choose(visit("?slot=one", ready=False), "fr"), "fr")
    table.find('[data-opens="menu"]').click()
    table.find('#menu a[href^="notices.html"]').click()
    expect(table.find("h1").first).to_have_text(catalogue("fr")["credits"]["title"])
    table.find("#back").click()
    is_in(table, "fr")


VOICES = [voice("Daniel", "en-GB"), voice("Carmit", "he-IL")]


def test_learn_speaks_the_language(visit):
    words = catalogue("he")["learn"]
    script = stand_in(VOICES, instant=True)
    table = visit("?learn=1&preset=subtraction&hands=9,4|6,3", locale="he", script=script)
    table.skip(1000).until(f"heard.includes({json.dumps(words['tapDeck'])})")
    asked = words["whatIs"].replace("{sum}", f"9 {words['signsAloud']['−']} 4")
    table.flip(1).until(f"heard.includes({json.dumps(asked)})")
    expect(table.skip(3000).find("#notices")).to_be_empty()


def test_with_no_voice_learn_is_silent_and_tells_the_grown_up_once(visit):
    script = stand_in(VOICES, instant=True)
    table = visit(LEARN, locale="pl", script=script, settings={"toldOfNoVoice": []}).skip(3000)
    table.notice(catalogue("pl")["learn"]["noVoice"])
    assert table.flip(1).skip(3000).frame.evaluate("heard") == []
    expect(table.skip(8000).say(1).find("#notices")).to_be_empty()
    expect(table.reload().skip(3000).find("#notices")).to_be_empty()
    table.action("grown-ups").press("Enter")
    expect(
        table.find("#grown-ups").get_by_text(catalogue("pl")["learn"]["noVoice"])
    ).to_be_visible()
