"""Time to the first flip: on a slow link, and on loopback beside stock Pyodide."""

import re
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.benchmarks.pages import chromium, quiet_page, serving
from tests.benchmarks.report import report
from tests.benchmarks.slow_link import slow_link
from tests.support.built import LANGUAGES
from tests.support.table import PHONE, Table
from war.site import tools
from war.site.build import built_site
from war.site.python_bundle import python_bundle

ROUNDS = 7
SLOW_ROUNDS = 3
LANGUAGE_ROUNDS = 5
FLIP_EVERY_MS = 2000
PYTHON = re.compile("/runtime/|/assets/python-")

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
new Worker("worker.js", { type: "module" }).onmessage = () => { flippedAt = performance.now(); };
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("engine.zip").then((response) => response.arrayBuffer());
const python = await loadPyodide();
python.unpackArchive(await wheel, "wheel");
const { handle } = python.pyimport("war.engine.commands");
const ask = (request) => JSON.parse(handle(JSON.stringify(request)));
const { save } = ask({ op: "new", id: "g", entropy: "5a".repeat(64) });
postMessage(ask({ op: "play", save, command: { type: "flip-all", game: "g", step: 0 } }));"""

# Everyone taps as soon as the table listens. A flip ends when its cards have been painted face up.
# What it `took` ends with its first cards on the table, since a war's stakes are slow on purpose.
PLAYERS = """window.flips = [];
window.waited = 0;
let before, tappedAt, took, held, loadingSince;
const $ = (selector) => document.querySelector(selector);
const count = () => +$("[data-count]").textContent;
const painted = (act) => requestAnimationFrame(() => setTimeout(act));
window.tap = () => {
  [tappedAt, took, held] = [performance.now(), undefined, count()];
  for (const button of document.querySelectorAll("[data-mine] .flip")) button.click();
};
new MutationObserver(() => {
  if (document.documentElement.dataset.engine === "ready") window.readyAt ??= performance.now();
  if (!$("[data-mine]")) return;
  waited += performance.now() - loadingSince || 0;
  loadingSince = /%/.test($("#status").textContent) ? performance.now() : undefined;
  const now = $("[data-battles]").textContent + " " + $("[data-wars]").textContent;
  if (count() < held) painted(() => took ??= performance.now() - tappedAt);
  held &&= count() < held ? 0 : count();
  if (before === undefined) queueMicrotask(tap);
  else if (now !== before) painted(() => {
    window.flippedAt ??= performance.now();
    flips.push({ tappedAt, took });
  });
  before = now;
}).observe(document, { subtree: true, childList: true, attributes: true });"""

STEADY_PLAY = f"""async () => {{
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  for (let played = 1; ; played += 1) {{
    for (const since = Date.now(); flips.length < played; await pause(10))
      if (Date.now() - since > 60000) throw new Error(`tap ${{played}} turned no card`);
    const {{ tappedAt }} = flips.at(-1);
    if (tappedAt > window.readyAt) return flips.map(({{ took }}) => took);
    await pause(Math.max(400, tappedAt + {FLIP_EVERY_MS} - performance.now()));
    tap();
  }}
}}"""


def write_stock(folder):
    for file in (tools.node_tools() / "node_modules" / "pyodide").glob("py*"):
        if file.suffix in (".mjs", ".wasm", ".zip", ".json"):
            shutil.copy(file, folder)
    shutil.copy(next(python_bundle().parent.glob("*.whl")), folder / "engine.zip")
    for name, text in (("index.html", STOCK_PAGE), ("worker.js", STOCK_WORKER), ("_headers", "")):
        (folder / name).write_text(text)
    return folder


def load(context, url):
    table = Table(quiet_page(context))
    table.page.goto(url, wait_until="commit")
    return table


def with_players(browser, language="en"):
    context = browser.new_context(viewport=PHONE, locale=language)
    context.add_init_script(PLAYERS)
    return context


def slow_visit(browser, slow_url, language="en"):
    with with_players(browser, language) as context:
        table = load(context, slow_url)
        flips = table.frame.evaluate(STEADY_PLAY)
        return *table.frame.evaluate("[flippedAt, readyAt, waited]"), flips


def on_a_slow_link(browser, url):
    with slow_link(url) as slow_url:
        rounds = [slow_visit(browser, slow_url) for _ in range(SLOW_ROUNDS)]
    flipped, ready, waited, flips = zip(*rounds, strict=True)
    report("Slow link, to the first flip", median(flipped), "ms")
    report("Slow link, until Python is ready", median(ready), "ms")
    report("Slow link, first flip over that", median(flipped) / median(ready), "x", at_most=0.1)
    # The computer takes 450 ms of this on purpose.
    slowest = max(map(max, flips))
    report("Slow link, a flip every 2 s: slowest from tap to cards", slowest, "ms", at_most=1000)
    report("Slow link, a flip every 2 s: waiting, in the worst visit", max(waited), "ms", at_most=0)


def on_loopback(browser, url, sent):
    times = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(write_stock(Path(folder))) as (stock_url, stock_sent),
    ):
        for _ in range(ROUNDS):
            with browser.new_context(viewport=PHONE) as context:
                ready = "$('[data-engine=ready]') && performance.now()"
                times["untouched"].append(load(context, url).until(ready))
            stock_sent.clear()
            sent.clear()
            with browser.new_context(viewport=PHONE) as context:
                times["stock"].append(load(context, stock_url).until("window.flippedAt"))
            with with_players(browser) as context:
                for visit in ("First", "Return"):
                    table = load(context, f"{url}?mode=same-device")
                    times[visit, "flip"].append(table.until("window.flippedAt"))
                    times[visit, "ready"].append(table.until("window.readyAt"))
                    table.until("document.documentElement.dataset.offline")
                    table.page.close()

    stock = median(times["stock"])
    report("Stock Pyodide and the wheel, to a first flip", stock, "ms")
    for visit in ("First", "Return"):
        for moment, words, target in (
            ("flip", "to the first flip", 0.12),
            ("ready", "until Python is ready", 0.45),
        ):
            label, time = f"{visit} visit, {words}", median(times[visit, moment])
            report(label, time, "ms")
            report(f"{label}, of stock", time / stock, "x", at_most=target)
    untouched = median(times["untouched"]) / stock
    report("First visit with no tap, until Python is ready, of stock", untouched, "x", at_most=0.45)
    report("Everything, the offline copy included", sum(sent.values()) / 1e6, "MB", at_most=5.5)
    report("Stock download", sum(stock_sent.values()) / 1e6, "MB")


def kilobytes_for_a_flip(browser, language):
    with (
        serving(built_site(None), withheld=PYTHON) as (url, sent),
        with_players(browser, language) as context,
    ):
        load(context, url).until("window.flippedAt")
        needed = [size for path, size in sent.items() if not path.endswith((".woff2", ".svg"))]
    return sum(needed) / 1000


def in_each_language(browser, url, sent):
    times, everything = defaultdict(list), {}
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(write_stock(Path(folder))) as (stock_url, _),
    ):
        for _ in range(LANGUAGE_ROUNDS):
            for tag in LANGUAGES:
                with browser.new_context(viewport=PHONE) as context:
                    times[tag, "stock"].append(load(context, stock_url).until("window.flippedAt"))
                sent.clear()
                with with_players(browser, tag) as context:
                    table = load(context, f"{url}?mode=same-device")
                    times[tag, "flip"].append(table.until("window.flippedAt"))
                    times[tag, "ready"].append(table.until("window.readyAt"))
                    table.until("document.documentElement.dataset.offline")
                everything[tag] = sum(sent.values()) / 1e6

    for tag in LANGUAGES:
        first = kilobytes_for_a_flip(browser, tag)
        report(f"{tag}: sent for a first flip, fonts and card art aside", first, "KB", at_most=60)
        report(f"{tag}: everything", everything[tag], "MB", at_most=5.5)
        stock, flip, ready = (median(times[tag, each]) for each in ("stock", "flip", "ready"))
        report(f"{tag}: to the first flip, of stock", flip / stock, "x", at_most=0.12)
        report(f"{tag}: until Python is ready, of stock", ready / stock, "x", at_most=0.45)
        with slow_link(url) as slow_url:
            flip, ready, waited, _ = slow_visit(browser, slow_url, tag)
        report(f"{tag}: slow link, first flip over Python's start", flip / ready, "x", at_most=0.1)
        report(f"{tag}: slow link, waiting", waited, "ms", at_most=0)


def main():
    with serving(built_site(None)) as (url, sent), chromium() as browser:
        on_a_slow_link(browser, url)
        on_loopback(browser, url, sent)
        in_each_language(browser, url, sent)
