"""Firefox and WebKitGTK each have their own ways with a file that is late or cut."""

import pytest
from selenium.webdriver.common.by import By

from tests.support.built import first_files
from tests.support.other_browsers import until
from tests.support.servers import FileServer
from tests.support.waiting import wait_for


def test_a_first_game_is_played_ahead_of_python_once_a_cut_script_is_retried(driver, site):
    with FileServer(site, site_headers=True) as files:
        [script, *_] = first_files(site)
        files.faults[script] = lambda request: files.send_file(request, cut_short=True)
        arrive = files.hold(".wasm")
        driver.get(files.url)
        until(driver, "$('#not-loaded:not([hidden])') !== null")
        del files.faults[script]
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
