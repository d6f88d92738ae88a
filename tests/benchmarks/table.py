"""How the table answers on a slow processor, and whether its memory stays flat."""

from contextlib import contextmanager
from statistics import median
from urllib.parse import quote

import psutil

from tests.benchmarks.pages import chromium, quiet_page, serving
from tests.benchmarks.report import report
from tests.support.table import PHONE, Table, storing
from tests.support.waiting import wait_for
from war.engine import Rules
from war.odds import simulate
from war.site.build import built_site

FLIPS = 40
QUICKEST_TAP_MS = 16  # The browser reports none that is quicker.
FRAME_MS = 1000 / 60
DESKTOP = {"width": 1280, "height": 720}
DOUBLE_WAR = "9S,2S,3S,4S,QS,5S,6S,7S,AS,8S|9H,2H,3H,4H,QH,5H,6H,8H,KH,JH"

FLIP_AND_TIME_FRAMES = """async () => {
  for (const button of document.querySelectorAll(".flip")) button.click();
  const times = [];
  const isAtRest = () => /Tap/.test(document.querySelector("#status").textContent)
    && !document.getAnimations().some(({ effect }) => effect.target.closest(".laid, .stage"));
  do times.push(await new Promise(requestAnimationFrame));
  while (times.length < 20 || !isAtRest());
  return times.slice(1).map((time, frame) => time - times[frame]);
}"""

OBSERVERS = """window.taps = []; window.tasks = []; window.handlers = [];
new PerformanceObserver((list) => {
  for (const { name, duration, processingStart, processingEnd } of list.getEntries()) {
    if (name !== "pointerup") continue;
    taps.push(duration);
    handlers.push(processingEnd - processingStart);
  }
}).observe({ type: "event", durationThreshold: 16 });
new PerformanceObserver((list) => tasks.push(...list.getEntries()
  .map(({ duration }) => duration))).observe({ type: "longtask" });"""


ONE_BUTTON = """<button style="position: fixed; inset: 0" onpointerup="this.textContent += 'I'">"""


@contextmanager
def slow_phone(browser):
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        context.add_init_script(OBSERVERS)
        table = Table(quiet_page(context))
        context.new_cdp_session(table.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        yield table


def bare_tap(browser):
    """What the browser and the machine take by themselves, on a page with one button."""
    with slow_phone(browser) as table:
        table.page.goto(f"data:text/html,{quote(ONE_BUTTON)}")
        for _ in range(FLIPS // 2):
            for x in (60, 240):
                table.page.touchscreen.tap(x, 600)
            table.page.wait_for_timeout(1000)
        return median(table.frame.evaluate("taps") or [QUICKEST_TAP_MS])


def slowed_down(browser, url):
    with slow_phone(browser) as table:
        table.page.goto(url)
        # By coordinates, and with no locators: Playwright's own scripts would count as our tasks.
        centres = table.until(
            "$('[data-mine]') && [...document.querySelectorAll('.flip')].map((button) => {"
            "const { x, y } = button.getBoundingClientRect(); return [x + 30, y + 20]; })"
        )
        for flips in range(FLIPS):
            for x, y in centres:
                table.page.touchscreen.tap(x, y)
            table.until(
                f"+$('[data-battles]').textContent + +$('[data-wars]').textContent > {flips}"
            )
            table.page.wait_for_timeout(1000)
            if flips == 0:
                table.until("document.documentElement.dataset.offline")
                opening = table.frame.evaluate("[taps.splice(0), tasks.splice(0)]")
        taps, tasks, handlers, wars = table.frame.evaluate(
            "[taps, tasks, handlers, +document.querySelector('[data-wars]').textContent]"
        )
    print(f"CPU slowed four times: {FLIPS} flips, {wars} of them wars, the first while loading")
    for label, (each_tap, each_task) in (("Loading", opening), ("Playing", (taps, tasks))):
        middle = median(each_tap or [QUICKEST_TAP_MS])
        report(f"{label}: middle tap, from finger to paint", middle, "ms", at_most=60)
        report(f"{label}: slowest tap", max(each_tap, default=QUICKEST_TAP_MS), "ms")
        report(f"{label}: tasks over 50 ms", len(each_task), at_most=0)
        if each_task:
            report(f"{label}: longest task", max(each_task), "ms")
    report("Playing: middle time in our own handlers", median(handlers or [0]), "ms")
    report("Middle tap on a page with one button", bare_tap(browser), "ms")


def frames_in_a_war(browser, url):
    """From the tap on Fight war until the pot is home, in a double war of 18 cards."""
    for label, viewport in (("phone", PHONE), ("desktop", DESKTOP)):
        with browser.new_context(viewport=viewport) as context:
            table = Table(quiet_page(context))
            table.page.goto(f"{url.partition('?')[0]}?mode=same-device&hands={DOUBLE_WAR}")
            table.until("document.documentElement.dataset.offline")
            wait_for(lambda: psutil.cpu_percent(0.3) < 12, "an idle machine")
            table.frame.evaluate(FLIP_AND_TIME_FRAMES)
            gaps = [gap for _ in range(2) for gap in table.frame.evaluate(FLIP_AND_TIME_FRAMES)]
        due = sum(max(1, round(gap / FRAME_MS)) for gap in gaps)
        report(f"A double war on a {label}: frames due", due)
        report("  dropped", due - len(gaps))
        report("  longest frame", max(gaps), "ms")


def finishing(browser, url):
    with browser.new_context(viewport=PHONE) as context:
        context.add_init_script(OBSERVERS)
        table = Table(quiet_page(context))
        table.page.goto(url)
        table.until("document.documentElement.dataset.offline")
        began = table.frame.evaluate(
            """document.querySelector('[data-action="finish"]').click();
            document.querySelector('[data-closes="yes"]').click();
            tasks.length = 0; performance.now()"""
        )
        ended = table.until("$('[data-ending]') && performance.now()")
        report("Finish the game, 10,000 battles", ended - began, "ms", at_most=1000)
        report("  tasks over 50 ms meanwhile", table.frame.evaluate("tasks.length"), at_most=0)


def memory(browser, url):
    with browser.new_context(viewport=PHONE) as context:
        context.add_init_script(storing({"war:settings": {"version": 1, "speed": 0}}))
        table = Table(quiet_page(context))
        table.page.goto(url)
        table.until("document.documentElement.dataset.offline")
        devtools = context.new_cdp_session(table.page)
        devtools.send("Performance.enable")
        toggle = "document.querySelector('[data-action=autoplay]').click()"
        samples = []
        for battles in range(500, 10_000, 250):
            table.frame.evaluate(toggle)
            table.until(f"+$('[data-battles]').textContent >= {battles + 240}")
            table.frame.evaluate(toggle)
            table.page.wait_for_timeout(100)
            for _ in range(
                2
            ):  # The first frees the scripts' hold on nodes, and the second the nodes.
                devtools.send("HeapProfiler.collectGarbage")
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            samples.append(
                {each["name"]: each["value"] for each in metrics} | {"rss": renderer_bytes()}
            )
    for name, label, scale, unit in (
        ("JSHeapUsedSize", "JavaScript heap", 1e6, "MB"),
        ("Nodes", "DOM nodes", 1, ""),
        ("rss", "The whole tab, Python included", 1e6, "MB"),
    ):
        early, late = samples[1][name], samples[-1][name]
        report(f"{label}, at 1,000 battles", early / scale, unit)
        report(f"{label}, at 10,000 over 1,000", late / early, "x", at_most=1.15)


def renderer_bytes():
    children = psutil.Process().children(recursive=True)
    return max(
        each.memory_info().rss for each in children if "--type=renderer" in " ".join(each.cmdline())
    )


def main():
    endless = simulate(20, Rules(pickup="seat-order"), seed=1)["deals"]["endless"]["deal"]
    with serving(built_site(None)) as (url, _), chromium() as browser:
        url += f"?mode=same-device&pickup=seat-order&deal={endless}"
        for measure in (slowed_down, frames_in_a_war, finishing, memory):
            measure(browser, url)
