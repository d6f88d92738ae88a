"""Firefox and WebKitGTK, under Selenium. Their screenshots go to screenshots/, to be looked at."""

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.support.node import ROOT
from tests.support.other_browsers import until
from tests.support.servers import FileServer
from tests.support.table import STRAY_TAP_MS, WAR_GAME
from war.engine import Rules
from war.odds import simulate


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


def enter_sandbox(driver, host, game):
    frame = f'<iframe sandbox="allow-scripts" width=700 height=600 src="{game}"></iframe>'
    host.pages["index.html"] = f"<!doctype html>{frame}"
    driver.get(host.url)
    driver.switch_to.frame(0)


def test_a_bare_sandbox_plays(driver, served, tmp_path):
    with FileServer(tmp_path) as host:
        enter_sandbox(driver, host, f"{served.url}?embed=1&hands=KS|2H")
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


def test_a_bare_sandbox_changes_to_arabic_and_keeps_its_game(driver, served, tmp_path):
    with FileServer(tmp_path) as host:
        enter_sandbox(driver, host, f"{served.url}?embed=0&lang=ru&hands={WAR_GAME}")
        flip(driver, "KS")
        driver.execute_script(
            """const menu = document.querySelector("[data-setting=language]");
            menu.value = "ar";
            menu.dispatchEvent(new Event("change"));"""
        )
        until(driver, "$('[dir=rtl] [data-count]')?.textContent === '7'")
        flip(driver, "9S")
        photograph(driver, "arabic")
