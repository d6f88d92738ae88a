import socket
from unittest.mock import Mock

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.command import war
from tests.support.guests import flip_together
from tests.support.servers import WarServe, sql
from war import serve


def test_a_clean_shutdown_keeps_the_room_and_logs_no_secret(database, guest, full_room):
    with WarServe(database) as server:
        one, two = full_room(server, server)
        flip_together(one, two)
        printed = server.stop()
        assert server.process.returncode == 0
        with pytest.raises(ConnectionClosed) as closed:
            one.refusal()
        assert closed.value.rcvd.code == 1012
        server.start()
        assert guest(server, one.room, one.token).greet().until()["view"] == one.view
        assert not any(
            secret in printed + server.log for secret in (one.room, one.token, "secret-word")
        )


def test_a_database_from_a_newer_version_is_left_alone(start, database):
    start(database)
    sql(
        database,
        "UPDATE war_schema SET version = 2" if "://" in database else "PRAGMA user_version = 2",
    )
    done = war("serve", "--port", "0", "--database", database)
    assert (done.returncode, "newer version" in done.stderr) == (2, True)


def test_a_host_on_every_address_prints_its_lan_address_and_a_qr_code(monkeypatch, capsys):
    # The listener is a stand-in, because tests listen on loopback alone.
    monkeypatch.setattr(serve, "_lan_address", lambda family: "192.168.1.20")
    serve._greet(*serve._addresses(Mock(getsockname=lambda: ("0.0.0.0", 8000))), private=False)
    own, lan, *qr_code = capsys.readouterr().out.splitlines()
    assert ("http://127.0.0.1:8000/" in own, "http://192.168.1.20:8000/" in lan) == (True, True)
    assert len(qr_code) > 12


@pytest.mark.parametrize(("proxies", "told"), [("", True), ("127.0.0.1", False)])
def test_a_host_on_loopback_is_told_how_to_let_others_in(tmp_path, proxies, told):
    with WarServe(tmp_path / "rooms", WAR_TRUSTED_PROXIES=proxies) as server:
        server.process.terminate()
        assert ("--host 0.0.0.0" in server.process.stdout.read()) == told


@pytest.mark.parametrize(
    ("flags", "environment", "saying"),
    [
        (["--database", "mysql://war:secret-word@127.0.0.1/x"], {}, "postgresql://"),
        (["--database", "."], {}, "Could not open the database"),
        (["--port", "70000"], {}, "--port"),
        ([], {"WAR_ALLOWED_ORIGINS": "*"}, "WAR_ALLOWED_ORIGINS"),
        ([], {"WAR_MAX_ROOMS": "lots"}, "WAR_MAX_ROOMS"),
        ([], {"WAR_TRUSTED_PROXIES": "localhost"}, "'localhost'. Write addresses such as 127."),
        ([], {"WAR_TRUSTED_PROXIES": "::1, 10.0.0.1/8"}, "'10.0.0.1/8'"),
        ([], {"WAR_TRUSTED_PROXIES": "127.0.0.1:80"}, "'127.0.0.1:80'"),
        ([], {"WAR_TRUSTED_PROXIES": "*,127.0.0.1"}, "* alone"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, flags, environment, saying):
    usual = ["--port", "0", "--database", "rooms.sqlite3"]
    done = war("serve", *usual, *flags, cwd=tmp_path, **environment)
    assert (done.returncode, saying in done.stderr) == (2, True), done.stderr
    assert "Traceback" not in done.stderr
    assert "secret-word" not in done.stderr


@pytest.mark.parametrize("proxies", ["*", "::1, 127.0.0.1", "fd00::/8 127.0.0.0/8"])
def test_addresses_networks_and_a_star_are_trusted_as_proxies(tmp_path, guest, proxies):
    settings = {"WAR_TRUSTED_PROXIES": proxies, "WAR_ROOMS_PER_HOUR": "1"}
    with WarServe(tmp_path / "rooms.sqlite3", **settings) as server:
        for address in ("192.0.2.1", "192.0.2.2"):
            creator = guest(server, additional_headers={"X-Forwarded-For": address})
            assert creator.greet("create").hear(lambda message: True)["type"] == "state"


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = war("serve", "--port", port, "--database", tmp_path / "rooms.sqlite3")
    assert (done.returncode, "Could not listen" in done.stderr) == (2, True)


def test_the_site_is_compressed_cached_and_confined(tmp_path):
    with (
        WarServe(tmp_path / "rooms.sqlite3") as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        assert server.url.startswith("http://127.0.0.1:")
        for accepted, used in (("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", None)):
            page = client.get("/?mode=computer", headers={"Accept-Encoding": accepted})
            assert (page.headers.get("content-encoding"), "</title>" in page.text) == (used, True)
        assert client.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
        for path in ("/_headers", "/%2e%2e/pyproject.toml", "/rooms.sqlite3"):
            assert client.get(path).status_code == 404
