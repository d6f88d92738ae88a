"""Rooms that keep playing through anything, and check that no acknowledged move is ever lost."""

import secrets
import threading

from websockets.exceptions import WebSocketException

from tests.support.guests import Guest
from tests.support.waiting import wait_for


def progress(view):
    return view["step"], sum(seat["committed"] for seat in view["seats"])


class Load:
    """Each room's two players go to the first and the last of `servers`."""

    def __init__(self, servers, rooms):
        self.lost = []
        self.moves = {}
        self._stopping = threading.Event()
        self._threads = []
        for _ in range(rooms):
            host = Guest(servers[0]).greet(
                "create", rules={"ties": "suits", "pickup": "seat-order"}
            )
            host.until()
            host.close()
            for server, token in ((servers[0], host.token), (servers[-1], secrets.token_hex(32))):
                self.moves[token] = 0
                self._threads.append(
                    threading.Thread(target=self._play, args=[server, host.room, token])
                )
        for thread in self._threads:
            thread.start()

    def wait_for_more_moves(self):
        before = dict(self.moves)
        wait_for(lambda: all(self.moves[each] > before[each] + 2 for each in before), "every room")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for thread in self._threads:
            thread.join()

    def _play(self, server, room, token):
        seen = {}
        while not self._stopping.wait(0.05):
            try:
                guest = Guest(server, room, token, open_timeout=5)
            except (OSError, WebSocketException):
                continue
            try:
                self._follow(guest.greet().send("sit"), seen)
            except (OSError, WebSocketException):
                continue
            finally:
                guest.close()

    def _follow(self, guest, seen):
        guest.patience = 2  # Then it starts again, as a page does when a move gets no answer.
        asked = None
        while not self._stopping.is_set():
            state = guest.hear(lambda message: message["type"] == "state")
            guest.frames.clear()
            view = state["view"]
            now, best = progress(view), seen.get(view["id"], (0, 0))
            if now < best:
                self.lost.append((best, now))
            self.moves[guest.token] += now > best
            seen[view["id"]] = max(now, best)
            moment = (view["id"], view["step"])
            if asked == moment or set(state["room"]["presence"]) != {"here"}:
                continue
            asked = moment
            if view["result"]:
                guest.send("again", game=view["id"], yes=True)
            else:
                guest.move()
