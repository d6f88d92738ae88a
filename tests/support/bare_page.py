"""A page with the table's styles and no game, where a test imports the modules that it needs."""

import json
from contextlib import contextmanager
from urllib.parse import quote

from tests.support.node import ROOT


@contextmanager
def bare_page(browser, watch, files):
    """The sources are under ./js, and the built pictures under ./assets."""
    pictures = {
        path.name.split("-")[0]: f"assets/{path.name}" for path in files.folder.glob("assets/*.svg")
    }
    site = json.dumps({"courts": pictures, "faces": pictures})
    imports = {"#site": f"data:text/javascript,export default {quote(site)}"}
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
