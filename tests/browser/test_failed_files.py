"""Whichever file fails, the page says so, and trying again works."""

import fnmatch
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.built import first_files
from tests.support.servers import FileServer
from tests.support.table import WAR_GAME

WASM = "pyodide.asm.wasm"


@pytest.fixture
def files(site, expected_errors):
    """With the site's own headers, so that the browser keeps even a bad copy for good."""
    expected_errors += ["Failed to load", "Failed to fetch", "Unexpected", "Invalid or unexpected"]
    with FileServer(site, site_headers=True) as server:
        yield server


def not_found(files, request):
    request.send_error(404)


def cut_short(files, request):
    files.send_file(request, cut_short=True)


def half_of_the_file(files, request):
    files.send_file(request, edit=lambda body: body[: len(body) // 2])


def one_byte_changed(files, request):
    files.send_file(request, edit=lambda body: body[:-9] + bytes([body[-9] ^ 1]) + body[-8:])


def home_page_instead(files, request):
    files.send_file(request, edit=lambda _: (files.folder / "index.html").read_bytes())


def try_again(table):
    table.page.get_by_role("button", name="Try again").click()


@pytest.mark.parametrize(
    ("part", "fault", "words"),
    [
        (WASM, cut_short, "did not download"),
        (WASM, home_page_instead, "wrong file"),
        (WASM, one_byte_changed, "wrong file"),
        ("assets/python-", not_found, "did not download"),
        ("assets/python-", one_byte_changed, "wrong file"),
        ("pyodide.asm.js", not_found, "did not download"),
        ("pyodide.asm.js", half_of_the_file, "wrong file"),
        ("assets/worker-", not_found, "did not download"),
        ("assets/worker-", half_of_the_file, "did not download"),
    ],
)
def test_a_file_of_pythons(visit, files, part, fault, words, expected_errors):
    if fault is one_byte_changed:
        expected_errors.append("")  # Python starts before the hash is made, and may say anything.
    arrive = files.hold(part)
    files.faults[part] = lambda request: arrive.wait() and fault(files, request)
    table = visit(f"{files.url}?hands={WAR_GAME}", ready=False, wait_until="commit")
    table.shows(6, 6).button(1).click()
    arrive.set()
    expect(table.find("html")).to_have_attribute("data-engine", "failed")
    expect(table.find("#failure")).to_contain_text(words)
    table.assert_accessible()
    assert table.kept_files() == []
    files.faults.clear()
    try_again(table)
    table.shows(7, 5)


@pytest.mark.parametrize("fault", [not_found, cut_short, half_of_the_file])
@pytest.mark.parametrize("pattern", ["main-*.js", "main-*.css"])
def test_a_file_of_the_pages_own(visit, files, site, pattern, fault, expected_errors):
    expected_errors += ["does not provide an export", "Missing", "missing", "Unterminated"]
    [name] = fnmatch.filter(first_files(site), f"assets/{pattern}")
    files.faults[name] = lambda request: fault(files, request)
    table = visit(files.url, ready=False, real_clock=True)
    expect(table.page.get_by_role("alert")).to_contain_text("did not download")
    expect(table.find("html")).to_have_attribute("data-engine", "failed")
    files.faults.clear()
    try_again(table)
    expect(table.seat(1)).to_have_attribute("data-mine", "")
    table.button(1).click()
    expect(table.find("[data-battles]")).to_have_text("1")


def test_the_script_of_a_mode(visit, files):
    files.faults["assets/learn-"] = lambda request: half_of_the_file(files, request)
    table = visit(f"{files.url}?learn=1", ready=False, real_clock=True)
    table.notice("did not download")
    files.faults.clear()
    table.page.get_by_role("button", name="Reload").click()
    expect(table.find("#variant")).to_have_text("Learn")


@pytest.mark.parametrize("comes", [True, False])
def test_no_race_starts_without_the_script_of_slaps_and_the_page_says_why(visit, files, comes):
    arrive = files.hold("assets/slaps-")
    if not comes:
        files.faults["assets/slaps-"] = lambda request: arrive.wait() and not_found(files, request)
    address = f"{files.url}?mode=same-device&preset=speed&hands=KS|9H"
    table = visit(address, settings={"slapTime": 10})
    table.notice("on its way")
    table.button(1).click()
    table.button(2).click()
    assert table.settled().cards() == []
    arrive.set()
    if not comes:
        expect(table.find(".notice")).to_have_text([re.compile("did not download")])
        files.faults.clear()
        with table.page.expect_navigation():
            table.page.get_by_role("button", name="Reload").click()
    expect(table.ready().find("#notices")).to_be_empty()
    table.flip(1, 2).seat(2).locator('[data-action="slap"][data-shows="KS"]').click()
    table.ends("Player 2 wins!")


@pytest.mark.parametrize("part", ["assets/main-", ".css"])
def test_a_file_that_never_ends_is_given_up_and_a_retry_with_no_server_says_so(visit, files, part):
    arrive = files.hold(part)
    table = visit(f"{files.url}odds.html", ready=False, wait_until="commit")
    table.until("$('#not-loaded')")
    table.page.clock.fast_forward(31_000)
    expect(table.page.get_by_role("alert")).to_contain_text("did not download")
    files.faults = {"/": lambda request: request.send_error(503)}
    arrive.set()
    try_again(table)
    expect(table.page.get_by_text("still does not answer")).to_be_visible()


def test_without_its_opening_a_first_game_waits_for_python(visit, files):
    files.faults["/book/"] = lambda request: half_of_the_file(files, request)
    arrive = files.hold(WASM)
    table = visit(files.url, ready=False)
    table.says("still loading")
    table.button(1).click()
    arrive.set()
    expect(table.find("[data-battles]")).to_have_text("1")


@pytest.fixture
def redeploy(files, site, tmp_path):
    """Puts up a build in which Python's worker has another name, and so has the build."""

    def deploy():
        files.folder = shutil.copytree(site, tmp_path / "next")
        worker = next(files.folder.glob("assets/worker-*"))
        build = (site / "index.html").read_text("utf-8").partition('"build" content="')[2][:12]
        for path in [*files.folder.glob("assets/*.js"), *files.folder.glob("*.*")]:
            text = path.read_text("utf-8")
            path.write_text(
                text.replace(worker.stem, "worker-NEXT").replace(build, "next"), "utf-8"
            )
        worker.rename(worker.with_stem("worker-NEXT"))

    return deploy


def test_an_embed_that_outlives_its_build_starts_on_a_retry(visit, files, redeploy):
    files.site_headers = False  # The stand-in for a new build has the old one's hashes.
    table = visit(f"{files.url}?embed=1", ready=False).shows(26, 26)
    table.until("$('[data-mine]')")
    redeploy()
    table.find(".counters").tap()
    try_again(table)
    expect(table.find('meta[name="build"]')).to_have_attribute("content", "next")
    table.find(".counters").tap()
    assert table.ready().flip(1).flips() == 1
