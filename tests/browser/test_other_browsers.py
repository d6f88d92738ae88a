"""Firefox and WebKitGTK, under Selenium. Their screenshots go to screenshots/, to be looked at."""

import os
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.support.command import on_debian
from tests.support.node import ROOT
from tests.support.servers import FileServer
from tests.support.table import STRAY_TAP_MS, WAR_GAME
from tests.support.waiting import wait_for
from war.engine import Rules
from war.odds import simulate

MINI_BROWSERS = map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
MINI_BROWSER = ["MiniBrowser", *MINI_BROWSERS]


def firefox(needs, _):
    options = webdriver.FirefoxOptions()
    options.binary_location = needs("Firefox", on_debian("firefox-esr"), "firefox-esr", "firefox")
    options.add_argument("-headless")
    driver = needs("geckodriver", "`micromamba install -c conda-forge geckodriver`", "geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit(needs, stack):
    packages = on_debian("webkit2gtk-driver xvfb")
    driver = needs("WebKitGTK's driver", packages, "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = needs("WebKitGTK", packages, *MINI_BROWSER)
    options.add_argument("--automation")
    command = [needs("Xvfb", packages, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment))


@pytest.fixture(params=[firefox, webkit])
def driver(request, needs):
    with ExitStack() as stack:
        started = request.param(needs, stack)
        stack.callback(started.quit)
        started.set_window_size(1000, 760)
        started.product = request.param.__name__
        yield started


def until(driver, expression):
    script = f"const $ = (selector) => document.querySelector(selector); return {expression}"
    try:
        return wait_for(lambda: driver.execute_script(script), expression)
    except AssertionError as error:
        said = driver.execute_script("return document.body?.innerText")
        error.add_note(f"The page says: {said!r}")
        raise


def flip(driver, then_shown):
    until(driver, "document.documentElement.dataset.engine === 'ready'")
    until(
        driver,
        f"performance.now() > {driver.execute_script('return performance.now()')} + {STRAY_TAP_MS}",
    )
    driver.find_element(By.CSS_SELECTOR, '[data-seat="1"] [data-action="flip"]').click()
    until(driver, f"$('[data-card=\"{then_shown}\"]') !== null")


def photograph(driver, moment):
    (ROOT / "screenshots").mkdir(exist_ok=True)
    driver.save_screenshot(str(ROOT / "screenshots" / f"{driver.product}-{moment}.png"))


def test_a_game_with_a_war_a_reload_and_an_offline_reload(driver, site):
    with FileServer(site, site_headers=True) as files:
        driver.get(f"{files.url}?hands={WAR_GAME}")
        flip(driver, "KS")
        until(driver, "$('[data-count]').textContent === '7'")
        photograph(driver, "battle")
        flip(driver, "9S")
        driver.refresh()
        until(driver, "$('[data-action=flip]')?.textContent === 'Fight war'")
        until(driver, "document.documentElement.dataset.offline === 'ready'")
    driver.get(f"{files.url}?with=no-server")
    until(driver, "$('[data-action=flip]')?.textContent === 'Fight war'")
    # One card is held just before edge-on, to show its back, and one just after, for its face.
    driver.execute_script(
        """const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, timing) {
          const animation = animate.call(this, frames, timing);
          if (this.matches(".card")) {
            animation.pause();
            const part = this.closest('[data-seat="1"]') ? 0.35 : 0.65;
            animation.currentTime = timing.duration * part;
            animation.cancel = () => {};
          }
          return animation;
        };"""
    )
    flip(driver, "AS")
    assert "You win!" in until(driver, "$('[data-result]')?.textContent")
    photograph(driver, "end")
    driver.execute_script("document.querySelector('[data-result]').hidden = true")
    photograph(driver, "turning")


def test_a_first_game_is_played_ahead_of_python_once_a_cut_script_is_retried(driver, site):
    with FileServer(site, site_headers=True) as files:
        files.faults["assets/chunk-"] = lambda request: files.send_file(request, cut_short=True)
        arrive = files.hold(".wasm")
        driver.get(files.url)
        until(driver, "$('#not-loaded:not([hidden])') !== null")
        del files.faults["assets/chunk-"]
        driver.find_element(By.CSS_SELECTOR, "button").click()
        until(driver, "$('[data-mine]') !== null")
        driver.find_element(By.CSS_SELECTOR, '[data-seat="1"] [data-action="flip"]').click()
        card = until(driver, "$('[data-card]')?.dataset.card")
        arrive.set()
        until(driver, "JSON.parse(localStorage['war:game:computer']).save")
        assert until(driver, "$('[data-card]').dataset.card") == card


def test_a_page_waits_for_a_style_sheet_that_comes_after_its_scripts(driver, site):
    # The driver waits for a page to load, but not for a frame that is added to it.
    open_frame = """const frame = document.createElement("iframe");
    frame.src = arguments[0];
    document.body.replaceChildren(frame);"""
    scripts_came = """frames[0].document.querySelector("#not-loaded") && [
      ...frames[0].document.querySelectorAll("script[src], [rel=modulepreload]"),
    ].every((tag) => frames[0].performance.getEntriesByName(tag.src ?? tag.href).length)"""
    outcome = """((state) => state.engine === "failed" ? "failed" : "started" in state && "started")
      (frames[0].document.documentElement.dataset)"""
    for page in ("index.html", "odds.html"):
        with FileServer(site) as files:
            driver.get(f"{files.url}404.html")
            arrive = files.hold(".css")
            driver.execute_script(open_frame, page)
            until(driver, scripts_came)
            arrive.set()
            assert until(driver, outcome) == "started", page


def test_a_cut_style_sheet_is_explained_and_a_retry_mends_it_for_good(driver, site):
    with FileServer(site, site_headers=True) as files:
        files.faults[".css"] = lambda request: files.send_file(request, cut_short=True)
        driver.get(files.url)
        until(driver, "$('#not-loaded:not([hidden])') !== null")
        files.faults.clear()
        driver.find_element(By.CSS_SELECTOR, "button").click()
        until(driver, "$('[data-mine]') !== null")
        driver.get(f"{files.url}?learn=1")
        until(driver, "$('#variant')?.textContent === 'Learn'")


@pytest.mark.parametrize(
    ("page", "working"),
    [
        ("?hands=KS|2H", "$('#failure').hidden"),
        ("odds.html?question=wars&games=10&guess=9", "$('#answer').dataset.state === 'done'"),
    ],
    ids=["table", "odds"],
)
def test_python_still_comes_after_back_to_a_page_left_in_mid_download(driver, site, page, working):
    with FileServer(site, site_headers=True) as files:
        arrive = files.hold(".wasm")
        driver.get(files.url + page)
        wait_for(lambda: files.count(".wasm"), "the request for Python")
        driver.get(f"{files.url}notices.html")
        arrive.set()
        driver.back()
        until(driver, f"document.documentElement.dataset.engine === 'ready' && {working}")


def test_a_page_left_before_its_script_came_starts_on_forward(driver, site):
    # The driver cannot act on a page that is loading, so the page goes Back by itself.
    go_back = b"<script>document.onreadystatechange = () => sessionStorage.left ??= !history.back()"

    def leaving_once(html):
        return html.replace(b"<head>", b"<head>" + go_back + b"</script>")

    with FileServer(site) as files:
        files.pages["first.html"] = "<script>onpageshow = () => fetch('shown')</script>First"
        files.faults["odds.html"] = lambda request: files.send_file(request, edit=leaving_once)
        arrive = files.hold("assets/main-")
        driver.get(f"{files.url}first.html")
        wait_for(lambda: files.count("shown") == 1, "the first page")
        driver.execute_script("setTimeout(() => { location = 'odds.html'; })")
        wait_for(lambda: files.count("shown") == 2, "the way back")
        arrive.set()
        driver.forward()
        until(driver, "'started' in document.documentElement.dataset")


def test_a_download_of_python_that_is_cut_blames_the_connection(driver, site):
    with FileServer(site, site_headers=True) as files:
        files.faults[".wasm"] = lambda request: files.send_file(request, cut_short=True)
        driver.get(files.url)
        assert "Check your connection" in until(driver, "$('#failure-why').textContent")


def test_a_bare_sandbox_plays(driver, served, tmp_path):
    with FileServer(tmp_path) as host:
        game = f"{served.url}?embed=1&hands=KS|2H"
        frame = f'<iframe sandbox="allow-scripts" width=700 height=480 src="{game}"></iframe>'
        host.pages["index.html"] = f"<!doctype html>{frame}"
        driver.get(host.url)
        driver.switch_to.frame(0)
        until(driver, "$('#full-size:not([hidden])') !== null")
        driver.find_element(By.CSS_SELECTOR, '[data-seat="1"] [data-action="flip"]').click()
        assert "You win!" in until(driver, "$('[data-result]')?.textContent")


def test_a_pupil_gets_a_picture_and_gives_a_total(driver, site):
    def give(total):
        until(driver, "$('.key')?.getBoundingClientRect().height > 40")
        ActionChains(driver).send_keys(total, Keys.ENTER).perform()

    with FileServer(site, site_headers=True) as files:
        driver.get(f"{files.url}?learn=1&preset=multiplication&hands=6S,7S|5H,8H")
        flip(driver, "6S")
        give("36")
        until(driver, "$('.picture .paper')?.getBoundingClientRect().height > 80")
        photograph(driver, "learn")
        give("42")
        until(driver, "$('.working').textContent === '6 × 7 = 42' && $('.pick') !== null")


def test_fields_are_as_they_were_left_after_back(driver, site):
    fields = """[...document.querySelectorAll(":is(#modes, #levels, #menu) :is(input, select)")]
      .map((field) => field.checked ?? field.value)"""
    with FileServer(site, site_headers=True) as files:
        driver.get(f"{files.url}?level=easy")
        until(driver, "document.documentElement.dataset.engine === 'ready'")
        for control in ("[value=same-device]", "[data-action=sound]"):
            driver.find_element(By.CSS_SELECTOR, control).click()
        until(driver, "$('[data-seat=\"2\"][data-mine]') !== null")
        left = until(driver, fields)
        # WebKit resets fields in a task that it queues as the page comes out of its cache.
        driver.execute_script("onpageshow = () => setTimeout(() => { window.back = true; })")
        driver.get(f"{files.url}notices.html")
        driver.back()
        until(driver, "(window.back || !onpageshow) && $('[data-mine]') !== null")
        assert until(driver, fields) == left


def test_the_odds_page_draws_pythons_figures_and_back_shows_the_run_that_was_left(driver, site):
    ties = simulate(100, Rules(deck="half"), seed=7)["first_battle"][0]["games"]
    with FileServer(site, site_headers=True) as files:
        driver.get(f"{files.url}odds.html?question=wars&preset=half-deck&games=100&seed=7&guess=9")
        answered = f"$('#verdict')?.textContent.includes('{ties} of 100 deals began')"
        until(driver, answered)
        photograph(driver, "odds")
        # It has been moved in place, batch by batch, to two thirds of the way from 1 to 1,000.
        place = "$('#figure .dot').offsetLeft / $('#figure .field').clientWidth"
        until(driver, f"Math.abs({place} - 2 / 3) < 0.01")
        driver.get(f"{files.url}notices.html")
        driver.back()
        until(driver, f"{answered} && $('#seed').value + $('[name=preset]').value === '7half-deck'")
