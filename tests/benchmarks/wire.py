"""The least that can speak WebSocket, so that the server is measured and not its client."""

import asyncio

HANDSHAKE = (
    b"GET /rooms HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Wire(asyncio.Protocol):
    def __init__(self, on_text):
        self.on_text = on_text
        self.opened = asyncio.get_running_loop().create_future()
        self._unread = b""

    @classmethod
    async def connect(cls, port, on_text):
        loop = asyncio.get_running_loop()
        _, wire = await loop.create_connection(lambda: cls(on_text), "127.0.0.1", port)
        await wire.opened
        return wire

    def connection_made(self, transport):
        self.transport = transport
        transport.write(HANDSHAKE)

    def data_received(self, data):
        data = self._unread + data
        if not self.opened.done() and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self.opened.set_result(None)
        while self.opened.done() and len(data) >= 4:
            start, length = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + length:
                break
            text, data = data[start : start + length], data[start + length :]
            self.on_text(self, text)
        self._unread = data

    def send(self, text):
        size = bytes([0x80 | len(text)]) if len(text) < 126 else b"\xfe" + len(text).to_bytes(2)
        self.transport.write(b"\x81" + size + bytes(4) + text)  # A mask of zeros changes nothing.
