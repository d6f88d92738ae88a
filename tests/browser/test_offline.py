import re
import shutil
from functools import partial

from playwright.sync_api import expect

from tests.support.built import language_of
from tests.support.chromium import quick_options
from tests.support.online import seat_two
from tests.support.servers import FileServer, WarServe
from tests.support.table import WAR_GAME, Table

WASM = "pyodide.asm.wasm"


def kept_offline(table):
    expect(table.find("html")).to_have_attribute("data-offline", "ready")
    return table


def build_of(table):
    return table.find('meta[name="build"]').get_attribute("content")


def look_for_update(table):
    table.frame.evaluate("navigator.serviceWorker.ready.then((own) => own.update())")


def test_after_one_visit_the_game_needs_no_server_even_after_a_restart(
    playwright, watch, site, tmp_path, expected_errors
):
    def start_browser():
        options = quick_options(playwright)
        return watch(
            playwright.chromium.launch_persistent_context(tmp_path, **options), offline=True
        )

    with FileServer(site, "/games/war/") as files, start_browser() as browser:
        table = Table(browser.new_page())
        table.page.goto(f"{files.url}?hands={WAR_GAME}")
        expect(table.find("#loading")).to_contain_text("Ready to play offline")
        kept_offline(table).flip(1)
        assert [files.count(part) for part in (WASM, "pyodide.asm.js", "assets/python-")] == [1] * 3
    shutil.rmtree(tmp_path / "Default" / "Cache", ignore_errors=True)

    with start_browser() as browser:
        table = Table(browser.new_page())
        table.page.goto(f"{files.url}?anything=else")
        table.ready().shows(7, 5).flip(1).flip(1).ends("You win!")
        table.page.goto(f"{files.url}?mode=same-device")
        assert table.ready().flip(1, 2).flips() == 1
        hashed = [path.relative_to(site).as_posix() for path in site.glob("assets/*")]
        needed = [
            path for path in hashed if language_of(path) in (None, "en") and path[-4:] != ".png"
        ]
        fetch_all = "paths => Promise.all(paths.map(async (path) => (await fetch(path)).ok))"
        assert table.frame.evaluate(fetch_all, needed) == [True] * len(needed)
        assert sum(bool(re.search(r"/[JQK][SHDC]-", path)) for path in needed) == 12
        for address, words in (
            ("index.html?learn=1", "Grown-ups"),
            ("notices.html", "Adrian Kennard"),
            ("odds.html", "battles on average"),
        ):
            table.page.goto(files.url + address)
            expect(table.find("body")).to_contain_text(words)


def test_the_game_can_be_installed(playwright, watch, served, tmp_path):
    options = quick_options(playwright)
    with watch(
        playwright.chromium.launch_persistent_context(tmp_path, **options), offline=True
    ) as browser:
        table = Table(browser.new_page())
        table.page.goto(served.url)
        devtools = browser.new_cdp_session(kept_offline(table).page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_an_update_is_whole_and_waits_for_the_end_of_the_game(visit, files, next_build):
    table = kept_offline(visit(f"{files.url}?hands={WAR_GAME}", offline=True)).flip(1)
    old = build_of(table)
    table.frame.evaluate("window.untouched = true")
    files.folder = next_build
    look_for_update(table)
    table.notice("A new version")
    table.flip(1).shows(6, 4)
    assert table.frame.evaluate("window.untouched")
    # A reload in mid-game, and a part loaded late, are still of the old build.
    table.page.goto(f"{files.url}?learn=1")
    expect(table.ready().action("grown-ups")).to_be_visible()
    table.page.goto(f"{files.url}?mode=computer")
    assert build_of(table.ready().shows(6, 4)) == old
    table.notice("A new version")  # A page looks for one only once Python's files are kept.

    table.flip(1).ends("You win!")
    with table.page.expect_navigation():
        table.pause_tapping().action("again").click()
    assert build_of(table.ready().shows(26, 26, battles=0)) != old
    assert files.count(WASM) == 1
    table.until("caches.keys().then((names) => names.length === 2)")


def test_an_update_asked_for_keeps_the_save_and_waits_for_other_tabs(visit, files, next_build):
    table = kept_offline(visit(f"{files.url}?hands={WAR_GAME}", offline=True)).flip(1)
    old = build_of(table)
    other = Table(table.page.context.new_page())
    other.page.goto(files.url)
    other.ready()
    files.folder = next_build
    look_for_update(table)
    update = table.page.get_by_role("button", name="Update")
    update.click()
    table.notice("other tabs")
    other.page.goto("about:blank")
    with table.page.expect_navigation():
        update.click()
    assert build_of(table.ready().shows(7, 5)) != old


def test_learn_puts_the_offer_of_an_update_away_until_it_is_left(visit, files, next_build):
    table = kept_offline(visit(files.url, offline=True))
    files.folder = next_build
    look_for_update(table)
    table.notice("new version")
    table.action("kids").click()
    table.action("deal").click()
    update = table.shows(18, 18).page.get_by_role("button", name="Update")
    expect(update).to_be_hidden()
    table.reload().until("navigator.serviceWorker.ready.then((own) => Boolean(own.waiting))")
    expect(table.find("html")).to_have_attribute("data-offline", "ready")
    expect(update).to_be_hidden()
    table.action("grown-ups").press("Enter")
    table.action("learn-leave").click()
    expect(update).to_be_visible()


def test_an_interrupted_update_leaves_the_old_build_working(visit, files, next_build):
    table = kept_offline(visit(f"{files.url}?hands={WAR_GAME}", offline=True)).flip(1)
    old = build_of(table)
    files.folder = next_build
    files.faults["assets/main-"] = lambda request: files.send_file(request, cut_short=True)
    look_for_update(table)
    table.until("navigator.serviceWorker.ready.then((own) => !own.installing && !own.waiting)")
    assert files.count("assets/main-") > 2
    files.stop()
    assert build_of(table.reload().shows(7, 5).flip(1)) == old


def test_a_guest_keeps_the_page_and_is_sent_no_python_until_they_need_it(
    visit, tmp_path, expected_errors
):
    expected_errors.append("WebSocket")
    with WarServe(tmp_path / "rooms.sqlite3") as server:
        _, guest = seat_two(partial(visit, offline=True), f"{server.url}?mode=online")
        guest.until("navigator.serviceWorker.controller")
        assert not re.search("runtime/|python-|book/", str(guest.kept_files()))
        assert guest.find("html").get_attribute("data-offline") is None
        server.stop()
        room = guest.page.url.partition("#")[2]
        guest.page.goto(f"{server.url}%23{room}).")
        expect(guest.find(".online")).to_contain_text("War keeps trying")
        server.start()
        expect(guest.button(2)).to_be_visible()
        kept_offline(guest.choose("Computer").ready())
    assert guest.reload().flip(1).flips() == 1


def test_a_guest_whose_kept_page_has_been_replaced_can_still_get_python(
    visit, files, next_build, site, expected_errors
):
    expected_errors += ["404", "WebSocket"]  # Online wakes its server, and this build has none.
    files.folder = next_build
    table = visit(f"{files.url}?mode=online", offline=True)
    table.until("navigator.serviceWorker.controller")
    old = build_of(table)
    files.folder = site
    files.faults["assets/python-"] = lambda request: request.send_error(404)
    table.pick("Computer")
    expect(table.action("retry")).to_be_visible()
    with table.page.expect_navigation():
        table.action("retry").click()
    files.faults.clear()
    assert build_of(table) != old


def test_a_bad_copy_left_by_an_older_release_is_replaced(visit, files, next_build, site):
    table = kept_offline(visit(files.url, offline=True))
    wasm = next(url for url in table.kept_files() if url.endswith(WASM))
    size = next(site.glob(f"runtime/*/{WASM}")).stat().st_size
    spoil = """([site, url, size]) => caches.open(`war-files ${site}`)
      .then((cache) => cache.put(url, new Response(new Uint8Array(size))))"""
    table.frame.evaluate(spoil, [files.url, wasm, size])
    table.page.reload()
    expect(table.find("#failure")).to_contain_text("wrong file")
    table.action("retry").click()
    kept_offline(table)

    table.frame.evaluate(spoil, [files.url, wasm, size])
    files.folder = next_build
    look_for_update(table)
    table.notice("A new version")
    files.stop()
    table.reload().flip(1)


def test_a_host_that_serves_only_index_html(visit, files):
    files.refuses_folders = True
    table = kept_offline(visit(f"{files.url}index.html?hands=K|2", offline=True)).flip(1)
    table.action("share-deal").click()
    links = [table.find("#copy-text").input_value()]
    start = table.frame.evaluate("fetch('manifest.webmanifest').then((file) => file.json())")
    links.append(files.url + start["start_url"])
    for page in ("odds.html", "notices.html"):
        table.page.goto(files.url + page)
        links.append(table.find("#back").evaluate("link => link.href"))
    assert [link.partition("?")[0] for link in links] == [f"{files.url}index.html"] * 4


def test_where_the_host_allows_it_the_address_with_no_last_slash_works_offline(visit, files):
    allowed = {"Service-Worker-Allowed": files.prefix[:-1]}
    files.faults["slash.js"] = lambda request: files.send_file(request, **allowed)
    table = kept_offline(visit(files.url, offline=True))
    table.until(
        "navigator.serviceWorker.getRegistrations()"
        ".then((all) => all.filter(({ active }) => active).length === 2)"
    )
    files.stop()
    table.page.goto(f"{files.url[:-1]}?hands={WAR_GAME}")
    table.ready().flip(1).shows(7, 5)
