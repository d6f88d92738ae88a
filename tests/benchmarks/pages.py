"""What the browser benchmarks share."""

import socket
import threading
from contextlib import contextmanager

import psutil
import uvicorn
from playwright.sync_api import sync_playwright
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from tests.support.chromium import launch_options
from tests.support.waiting import wait_for
from war.site.files import SiteFiles


@contextmanager
def serving(folder, withheld=None):
    """The file server of `war serve`. Gives its address, and the bytes sent so far by path.

    A path that matches `withheld` gets no answer. Playwright's routes would turn the cache off.
    """
    files, sent = SiteFiles(folder), {}

    async def respond(request):
        if withheld and withheld.search(request.url.path):
            while (await request.receive())["type"] != "http.disconnect":
                pass
            return Response(status_code=503)
        response = await files.respond(request)
        sent[request.url.path] = sent.get(request.url.path, 0) + len(response.body)
        return response

    app = Starlette(routes=[Route("/{path:path}", respond)])
    server = uvicorn.Server(uvicorn.Config(app, log_level="error", timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        wait_for(lambda: server.started)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/", sent
        server.should_exit = True
        thread.join()


@contextmanager
def chromium():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options(playwright)) as browser,
    ):
        print(f"Chromium {browser.version}")
        yield browser


def quiet_page(context):
    """A blank tab, once the browser has finished opening its window and closing the last one."""
    page = context.new_page()
    wait_for(lambda: psutil.cpu_percent(0.3) < 12, "an idle machine")
    return page
