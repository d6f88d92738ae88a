"""A program that plays in a room, over a real socket."""

import json
import secrets

from websockets.sync.client import connect

from tests.support.waiting import PATIENCE_SECONDS


def socket_url(server):
    return server.url.replace("http", "ws", 1) + "rooms"


class Guest:
    def __init__(self, server, room=None, token=None, **options):
        self.room = room or secrets.token_hex(16)
        self.token = token or secrets.token_hex(32)
        self.state = None
        self.frames = []
        self.patience = PATIENCE_SECONDS
        self.socket = connect(
            socket_url(server), proxy=None, close_timeout=1, **options
        ).__enter__()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self

    def greet(self, kind="hello", **fields):
        return self.send(kind, **{"v": 1, "room": self.room, "token": self.token} | fields)

    def hear(self, wanted):
        while True:
            self.frames.append(self.socket.recv(self.patience))
            message = json.loads(self.frames[-1])
            if message["type"] == "ping":
                continue
            if message["type"] == "state":
                self.state = message
            if wanted(message):
                return message

    def until(self, condition=lambda state: True):
        if not (self.state and condition(self.state)):
            self.hear(lambda message: message["type"] == "state" and condition(message))
        return self.state

    def sees(self, *presence):
        return self.until(lambda state: state["room"]["presence"] == list(presence))

    def visiting(self, condition=lambda visitor: True):
        return self.hear(lambda message: message["type"] == "visitor" and condition(message))

    def refusal(self):
        return self.hear(lambda message: message["type"] == "refused")["code"]

    def move(self, kind="flip", **fields):
        view = self.state["view"]
        stamp = {"game": view["id"], "step": view["step"], "seat": self.state["seat"]}
        return self.send(kind, **stamp | fields)

    @property
    def view(self):
        return self.state["view"]

    def close(self):
        self.socket.close()


def flip_together(*guests):
    """Everyone who can flips against the same view, and all see the cards open."""
    step = guests[0].view["step"]
    for guest in guests:
        if guest.view["seats"][guest.state["seat"] - 1]["can_flip"]:
            guest.move()
    for guest in guests:
        guest.until(lambda state: state["view"]["step"] > step)
