import html
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.built import LANGUAGES
from tests.support.chromium import TO_INSTALL, places, quick_options
from tests.support.embeds import LISTENER, SMALLEST
from tests.support.other_browsers import firefox, webkit
from tests.support.servers import UNTHROTTLED, FileServer, WarServe
from tests.support.table import NO_CHANCE_PAUSES, PHONE, WATCH_WORKERS, Table, lagging, storing
from tests.support.waiting import PATIENCE_SECONDS
from war.site.build import built_site

expect.set_options(timeout=PATIENCE_SECONDS * 500)


@pytest.fixture(scope="session")
def playwright(needs):
    with sync_playwright() as started:
        needs("Chromium", TO_INSTALL, *places(started))
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(**quick_options(playwright))
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """`war serve`, with its real headers."""
    database = tmp_path_factory.mktemp("served") / "rooms.sqlite3"
    with WarServe(database, WAR_ROOMS_PER_HOUR=UNTHROTTLED["WAR_ROOMS_PER_HOUR"]) as server:
        yield server


@pytest.fixture
def files(site):
    """The static build under a plain file server, at a sub-path, with no special headers."""
    with FileServer(site, "/games/war/") as server:
        yield server


@pytest.fixture
def game(site):
    with FileServer(site, site_headers=True) as server:
        yield server


@pytest.fixture
def host(game, tmp_path):
    """Gives the address of a page that holds these iframes."""
    with FileServer(tmp_path) as server:

        def page(*frames, server_url=game.url):
            tags = [
                f'<iframe src="{server_url}?{html.escape(query)}" {SMALLEST} {more}></iframe>'
                for query, more in frames
            ]
            server.pages["index.html"] = LISTENER + "".join(tags) + "<p style='height:300vh'>"
            return server.url.replace("127.0.0.1", "localhost")

        yield page


@pytest.fixture
def next_build():
    """Another build of the same sources: naming a room server changes the page's scripts."""
    return built_site("http://127.0.0.1:9/")


@pytest.fixture
def expected_errors():
    """Parts of the console errors that a test means to cause.

    Many tests stop their server while the page is open, and the browser logs what that cuts off.
    """
    causes = ("CONNECTION_", "EMPTY_RESPONSE", "CONTENT_LENGTH_MISMATCH", "SOCKET_NOT_CONNECTED")
    return [f"net::ERR_{cause}" for cause in causes]


@pytest.fixture
def watch(expected_errors, pytestconfig):
    """Readies a context. Any console error, or any request to another host, fails the test."""
    errors = []

    def check_host(request):
        if not request.url.startswith(("http://127.0.0.1:", "http://localhost:", "data:")):
            errors.append(f"a request to {request.url}")

    def prepare(context, stored=None, offline=False, real_clock=False, **settings):
        if not offline:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.set_default_timeout(PATIENCE_SECONDS * 500)
        if not real_clock:  # Playwright's also hides what the page has fetched.
            context.clock.install()  # It runs as usual, until a test skips ahead.
            context.add_init_script(NO_CHANCE_PAUSES)
        lag = pytestconfig.getoption("lag")
        context.add_init_script((lagging(lag) if lag else "") + WATCH_WORKERS)
        # This browser has no voices, and the notice of that would come at a moment of its own.
        usual = {"version": 1, "speed": 0, "level": "hard", "toldOfNoVoice": LANGUAGES}
        items = {"war:settings": usual | settings}
        context.add_init_script(storing(items if stored is None else stored))
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on(
            "weberror", lambda thrown: errors.append(f"{thrown.error}\n{thrown.error.stack}")
        )
        context.on("request", check_host)
        return context

    yield prepare
    assert [text for text in errors if not any(part in text for part in expected_errors)] == []


@pytest.fixture
def visit(browser, served, watch):
    """Opens the game in a fresh browser profile, by default with no animation and on Hard.

    `stored={}` makes it a true first visit. There is no service worker unless `offline` is set.
    """
    with ExitStack() as stack:

        def open_table(
            address="",
            *,
            ready=True,
            script=None,
            stored=None,
            settings=None,
            offline=False,
            real_clock=False,
            wait_until="load",
            **options,
        ):
            context = browser.new_context(**{"viewport": PHONE, "has_touch": True} | options)
            stack.callback(context.close)
            watch(context, stored, offline, real_clock, **settings or {})
            if script:
                context.add_init_script(script)
            table = Table(context.new_page())
            url = address if address.startswith("http") else served.url + address
            table.page.goto(url, wait_until=wait_until)
            return table.ready() if ready else table

        yield open_table


@pytest.fixture(params=[firefox, webkit])
def driver(request, needs):
    with ExitStack() as stack:
        started = request.param(needs, stack)
        stack.callback(started.quit)
        started.set_window_size(1000, 760)
        started.product = request.param.__name__
        yield started
