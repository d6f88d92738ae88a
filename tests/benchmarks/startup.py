"""Time to the first flip, beside stock Pyodide with the same wheel, in turns."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.pages import chromium, quiet_page, serving
from tests.benchmarks.report import report
from tests.support.table import PHONE, Table
from war.site import tools
from war.site.build import built_site
from war.site.python_bundle import python_bundle

ROUNDS = 7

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

# Both players tap as soon as the table listens. The clock stops when the next cards are on it.
EAGER_PLAYERS = """let before;
new MutationObserver(() => {
  const battles = document.querySelector("[data-battles]")?.textContent;
  if (before === undefined && document.querySelector("[data-mine]")) {
    before = battles;
    requestAnimationFrame(() => setTimeout(() => { window.shownAt = performance.now(); }));
    for (const button of document.querySelectorAll('[data-action="flip"]')) button.click();
  } else if (before !== undefined && battles !== before) window.flippedAt ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""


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
    return table, table.until("window.flippedAt")


def main():
    times = {name: [] for name in ("stock", "first", "shown", "return")}
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(write_stock(Path(folder))) as (stock_url, stock_sent),
        serving(built_site(None)) as (url, sent),
        chromium() as browser,
    ):
        url += "?mode=same-device&preset=suits"
        for _ in range(ROUNDS):
            stock_sent.clear()
            sent.clear()
            with browser.new_context(viewport=PHONE) as context:
                times["stock"].append(load(context, stock_url)[1])
            with browser.new_context(viewport=PHONE) as context:
                context.add_init_script(EAGER_PLAYERS)
                table, flipped_at = load(context, url)
                times["first"].append(flipped_at)
                table.until("document.documentElement.dataset.offline")
                shell = table.frame.evaluate(
                    "[...document.querySelectorAll('script, [rel=stylesheet], [rel$=preload]')]"
                    ".map((tag) => new URL(tag.src || tag.href).pathname)"
                )
                whole = dict(sent)
                table.page.close()
                table, flipped_at = load(context, url)
                times["return"].append(flipped_at)
                times["shown"].append(table.until("window.shownAt"))

    stock = median(times["stock"])
    report("Stock Pyodide and the wheel, to a first flip", stock, "ms")
    for name, label, target in (
        ("first", "First visit, to the first flip", 0.45),
        ("shown", "Return visit, to the saved table", 0.1),
        ("return", "Return visit, to the first flip", 0.45),
    ):
        report(label, median(times[name]), "ms")
        report(f"{label}, of stock", median(times[name]) / stock, "x", at_most=target)
    # The service worker fetches the page a second time, for its cache.
    before_tap = whole["/"] / 2 + sum(whole[path] for path in shell)
    report("HTML, CSS and JavaScript before a tap can show", before_tap / 1000, "KB", at_most=60)
    report("Everything, the offline copy included", sum(whole.values()) / 1e6, "MB", at_most=5.5)
    report("Stock download", sum(stock_sent.values()) / 1e6, "MB")
