"""Twenty kills of each kind of server. A lost move, or a page that needs a reload, stops it."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.benchmarks.pages import chromium
from tests.benchmarks.report import report
from tests.support import crashes, postgres
from tests.support.table import PHONE, Table, storing
from tests.support.waiting import PATIENCE_SECONDS

KILLS = 20


def main():
    pg_ctl = next(filter(None, map(shutil.which, postgres.PLACES)), None)
    assert pg_ctl, "This needs PostgreSQL: `apt-get install postgresql` on Debian."
    expect.set_options(timeout=PATIENCE_SECONDS * 500)
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:

        def visit(address, **_):
            table = Table(browser.new_page(viewport=PHONE))
            table.page.add_init_script(storing({"war:settings": {"version": 1, "speed": 0}}))
            table.page.goto(address)
            return table

        crashes.kill_the_server(visit, Path(folder), KILLS)
        report("Kills of a server on SQLite, with nothing lost", KILLS)
        cluster = postgres.Cluster(pg_ctl)
        try:
            crashes.kill_a_node_and_then_postgresql(visit, cluster, KILLS)
        finally:
            cluster.remove()
        report("Kills of one node of two, with nothing lost", KILLS)
