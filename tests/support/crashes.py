"""Servers are killed under load while two browsers play. Nothing acknowledged may be lost."""

from playwright.sync_api import expect

from tests.support.load import Load
from tests.support.online import seat_two
from tests.support.servers import UNTHROTTLED, WarServe

ROOMS = 6
ENDLESS = "?mode=online&pickup=seat-order&ties=suits"


def tap(table, seat):
    """While a connection comes and goes, a tap is refused, so tap until one is taken."""
    table.until(
        f"""($('[data-seat="{seat}"] .flip').click(), $('[data-seat="{seat}"][data-committed]'))"""
    )


def play_through(crash, times, host, guest, load):
    """Each crash comes with the host's card committed, and the guest's flip then completes it."""
    for table in (host, guest):
        table.frame.evaluate("window.neverReloaded = true")
    for battle in range(1, times + 1):
        load.wait_for_more_moves()
        tap(host, 1)
        expect(guest.seat(1)).to_contain_text("Flipped")
        crash()
        for table in (
            host,
            guest,
        ):  # As after a real outage, and it saves waiting out the back-off.
            table.frame.evaluate("dispatchEvent(new Event('online'))" if battle > 1 else "0")
        expect(guest.seat(1)).to_contain_text("Flipped")
        tap(guest, 2)
        for table in (host, guest):
            expect(table.find("[data-battles]")).to_have_text(str(battle))
    load.wait_for_more_moves()
    assert load.lost == []
    assert all(table.frame.evaluate("window.neverReloaded") for table in (host, guest))


def restart(server):
    def crash():
        server.kill()
        server.start()

    return crash


def kill_the_server(visit, folder, kills):
    with WarServe(folder / "rooms.sqlite3", **UNTHROTTLED) as server, Load([server], ROOMS) as load:
        play_through(restart(server), kills, *seat_two(visit, server.url + ENDLESS), load)


def kill_a_node_and_then_postgresql(visit, cluster, kills):
    def restart_database():
        cluster.stop()
        cluster.start()

    database = cluster.new_database()
    with (
        WarServe(database, **UNTHROTTLED) as one,
        WarServe(database, **UNTHROTTLED) as two,
        Load([one, two], ROOMS) as load,
    ):
        play_through(restart(two), kills, *seat_two(visit, one.url + ENDLESS, two.url), load)
        play_through(restart_database, 3, *seat_two(visit, one.url + ENDLESS, two.url), load)
