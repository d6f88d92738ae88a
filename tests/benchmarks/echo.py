"""A bare Starlette WebSocket echo, on the same uvicorn settings as the rooms."""

import socket

from starlette.applications import Starlette
from starlette.routing import WebSocketRoute

from war.rooms.limits import Limits
from war.rooms.server import web_server


async def echo(websocket):
    await websocket.accept()
    async for text in websocket.iter_text():
        await websocket.send_text(text)


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    web_server(Starlette(routes=[WebSocketRoute("/rooms", echo)]), Limits()).run([listener])
