import json
import logging
from contextlib import ExitStack

import pytest

from tests.support.games import assert_typed
from tests.support.guests import Guest
from tests.support.servers import RoomServer
from war.rooms.contract import ServerMessage


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start(cleanup, caplog):
    """Starts a room server. An error that it logs fails the test."""

    def start_server(database, **settings):
        server = RoomServer(database, **{"message_burst": 10_000} | settings)
        cleanup.callback(server.stop)
        return server

    yield start_server
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


@pytest.fixture
def server(start, database):
    return start(database)


@pytest.fixture
def guest(cleanup):
    def connect(*arguments, **options):
        connected = Guest(*arguments, **options)
        cleanup.callback(connected.close)
        guests.append(connected)
        return connected

    guests = []
    yield connect
    for frame in [frame for each in guests for frame in each.frames[:8]]:
        assert_typed(json.loads(frame), ServerMessage)


@pytest.fixture
def full_room(guest):
    """Seats a player through each server given, and waits until they all see each other."""

    def fill(*servers, **rules):
        host = guest(servers[0]).greet("create", rules={"players": len(servers), **rules})
        host.until()
        players = [host]
        for server in servers[1:]:
            players.append(guest(server, host.room).greet().send("sit"))
            players[-1].until()
        for player in players:
            player.sees(*["here"] * len(servers))
        return players

    return fill
