import re

import pytest
from playwright.sync_api import expect

from tests.support.table import WAR_GAME, released_game
from tests.support.waiting import wait_for

WASM = "pyodide.asm.wasm"


def test_the_table_shows_before_python_and_an_early_tap_is_played(visit, files):
    arrive = files.hold(WASM)
    table = visit(f"{files.url}?preset=half-deck", ready=False).shows(13, 13)
    for _ in range(2):
        table.seat(1).locator(".deck").click()
    expect(table.seat(1)).to_have_attribute("data-committed", "")
    expect(table.find("#status")).to_have_text(re.compile(r"still loading: [12]\d%"))
    expect(table.find("html")).to_have_attribute("data-engine", "loading")
    arrive.set()
    expect(table.find("[data-battles]")).to_have_text("1")
    assert table.settled().find("[data-committed]").count() == 0


def test_a_released_record_shows_its_table_and_waits_for_python(visit, files):
    stored = released_game()
    arrive = files.hold(WASM)
    table = visit(files.url, ready=False, stored=stored).shows(6, 4)
    assert table.cards() == ["9S", "9H"]
    table.button(1).click()
    table.skip(1000).shows(6, 4).says("still loading")
    arrive.set()
    table.ends("You win!")


def test_an_early_tap_is_dropped_if_the_game_shown_turns_out_damaged(visit, files):
    stored = released_game(lambda text: text.replace("AS", "AD"))
    arrive = files.hold(WASM)
    table = visit(files.url, ready=False, stored=stored).shows(6, 4)
    table.button(1).click()
    arrive.set()
    table.ready().shows(26, 26, battles=0)
    assert table.find("[data-committed]").count() == 0


def test_the_worker_and_an_opening_come_with_the_tables_files_and_python_after_them(visit, files):
    arrive = files.hold(".css")
    table = visit(files.url, ready=False, wait_until="commit")
    wait_for(lambda: files.count("assets/worker-") and files.count("/book/"), "both requests")
    assert files.count("runtime/") == 0
    arrive.set()
    table.ready().flip(1)
    assert [files.count(part) for part in ("/book/", WASM)] == [1, 1]


def test_a_page_too_busy_to_listen_still_starts(visit):
    stall = """const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      post.call(this, message);
      for (const end = Date.now() + 3000; message.module && Date.now() < end; );
    };"""
    assert visit(script=stall).flip(1).flips() == 1


def test_a_server_that_does_not_know_the_type_of_wasm_still_works(visit, files):
    plain = {"Content-Type": "application/octet-stream"}
    files.faults[WASM] = lambda request: files.send_file(request, **plain)
    assert visit(files.url).flip(1).flips() == 1


def test_a_policy_that_blocks_webassembly_is_named(visit, files, expected_errors):
    expected_errors.append("WebAssembly")
    policy = {"Content-Security-Policy": "script-src 'self'"}
    files.faults["assets/worker-"] = lambda request: files.send_file(request, **policy)
    expect(visit(files.url, ready=False).find("#failure")).to_contain_text("security policy")


def test_a_download_that_stalls_is_named(visit, files):
    arrive = files.hold(WASM)
    table = visit(files.url, ready=False)
    table.until("fromWorker.some(({ progress }) => progress > 0.2)")
    table.page.clock.fast_forward(61_000)
    expect(table.find("#failure")).to_contain_text("download has stopped")
    arrive.set()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"java_script_enabled": False}, "needs JavaScript"),
        ({"script": "delete window.WebAssembly"}, "WebAssembly, and it is switched off"),
        ({"script": "delete window.HTMLDialogElement"}, "too old"),
        ({"script": "window.Worker = class { terminate() {} }"}, "Safari 16.4"),
    ],
    ids=["no JavaScript", "no WebAssembly", "too old for the page", "no module workers"],
)
def test_a_browser_that_cannot_play_gets_a_plain_message(visit, options, words):
    message = visit(ready=False, **options).find(".unsupported:visible, #failure:visible")
    assert words in message.inner_text()


def test_the_worker_answers_no_other_address_with_one_of_its_downloads(visit, expected_errors):
    expected_errors.append("404")
    [worker] = visit().page.workers
    assert worker.evaluate("fetch('nothing.zip').then(({ status }) => status)") == 404


def test_a_request_that_crashes_python_is_refused_aloud_and_blocks_nothing(visit):
    poison = """const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      // Python's `handle` raises on anything but text.
      post.call(this, message.request?.includes('"type":"finish"') ? { request: 1 } : message);
    };"""
    table = visit(f"?hands={WAR_GAME}", script=poison)
    table.finish()
    expect(table.find("#failure")).to_contain_text("was not done")
    table.pause_tapping().action("retry").click()
    table.ready().flip(1).shows(7, 5)


def test_pyodides_two_wasm_gc_modules_are_kept_from_compiling(visit):
    table = visit()
    assert table.until("fromWorker.find(({ type }) => type === 'ready')")["refusedGcModules"] == 2
    assert table.flip(1).flips() == 1
