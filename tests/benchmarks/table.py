"""How the table answers on a slow processor, and whether its memory stays flat."""

from statistics import median

import psutil

from tests.benchmarks.pages import chromium, quiet_page, serving
from tests.benchmarks.report import report
from tests.support.table import PHONE, Table, storing
from war.engine import Rules
from war.odds import simulate
from war.site.build import built_site

FLIPS = 40

OBSERVERS = """window.taps = []; window.tasks = [];
new PerformanceObserver((list) => taps.push(...list.getEntries()
  .filter(({ name }) => name === "pointerup").map(({ duration }) => duration)))
  .observe({ type: "event", durationThreshold: 16 });
new PerformanceObserver((list) => tasks.push(...list.getEntries()
  .map(({ duration }) => duration))).observe({ type: "longtask" });"""


def slowed_down(browser, url):
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        context.add_init_script(OBSERVERS)
        table = Table(quiet_page(context))
        context.new_cdp_session(table.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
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
        taps, tasks, wars = table.frame.evaluate(
            "[taps, tasks, +document.querySelector('[data-wars]').textContent]"
        )
    print(f"CPU slowed four times: {FLIPS} flips, {wars} of them wars, the first while loading")
    for label, (each_tap, each_task) in (("Loading", opening), ("Playing", (taps, tasks))):
        # The browser reports no tap quicker than 16 ms.
        report(f"{label}: middle tap, from finger to paint", median(each_tap or [16]), "ms")
        report(f"{label}: slowest tap", max(each_tap, default=16), "ms", at_most=100)
        report(f"{label}: tasks over 50 ms", len(each_task), at_most=0)
        if each_task:
            report(f"{label}: longest task", max(each_task), "ms")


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
        ended = table.until("$('[data-result]') && performance.now()")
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
        for measure in (slowed_down, finishing, memory):
            measure(browser, url)
