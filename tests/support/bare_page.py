"""A page with the table's styles and no game, where a test imports the modules that it needs."""

import json
from contextlib import contextmanager
from functools import cache
from urllib.parse import quote

from tests.support.node import ROOT, run_node


@cache
def _english_cards():
    """The build's modules for the cards' letters and names. Neither needs its imports."""
    return run_node("""
      import { readLanguages } from "./build/catalogues.js";
      import { lettersOf } from "./build/letters.js";
      import { moduleOf } from "./build/messages.js";
      const [english] = readLanguages("languages");
      console.log(JSON.stringify({
        "#language": `export default ${JSON.stringify({ letters: lettersOf(english) })}`,
        "#words/cards": moduleOf(english, english, "cards").replace(/^import .*/gm, ""),
      }));""")


@contextmanager
def bare_page(browser, watch, files):
    """The sources are under ./js, and the built pictures under ./assets."""
    pictures = {
        path.name.split("-")[0]: f"assets/{path.name}" for path in files.folder.glob("assets/*.svg")
    }
    site = json.dumps({"courts": pictures, "faces": pictures})
    modules = _english_cards() | {"#site": f"export default {site}"}
    imports = {name: f"data:text/javascript,{quote(code)}" for name, code in modules.items()}
    style = next(files.folder.glob("assets/main-*.css")).name
    html = f"""<!doctype html><link rel="icon" href="data:,">
    <link rel="stylesheet" href="assets/{style}">
    <script type="importmap">{json.dumps({"imports": imports})}</script><body>"""

    def send_source(route):
        source = ROOT / route.request.url.removeprefix(files.url)
        route.fulfill(path=source, content_type="text/javascript")

    with watch(browser.new_context(), real_clock=True) as context:
        context.route(f"{files.url}js/**", send_source)
        context.route(files.url, lambda route: route.fulfill(body=html, content_type="text/html"))
        page = context.new_page()
        page.goto(files.url)
        yield page
