"""A slow link in front of a server. It slows the bytes, so that every request shares it: a
browser's own throttle gives a worker a link to itself."""

import asyncio
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

BYTES_A_SECOND = 1_600_000 / 8
ROUND_TRIP_SECONDS = 0.15
PACKET_BYTES = 2920


@contextmanager
def slow_link(url):
    """Gives the address at which `url` can be reached through it."""
    loop = asyncio.new_event_loop()
    free_at = 0

    async def take_turn(size):
        nonlocal free_at
        # A late wake-up must not cost bandwidth.
        free_at = max(free_at, loop.time() - 0.005) + size / BYTES_A_SECOND
        await asyncio.sleep(free_at - loop.time())

    async def carry(reader, writer, shared):
        with suppress(ConnectionError):
            while not writer.is_closing() and (packet := await reader.read(PACKET_BYTES)):
                if shared:
                    await take_turn(len(packet))
                loop.call_later(ROUND_TRIP_SECONDS / 2, deliver, writer, packet)
        loop.call_later(ROUND_TRIP_SECONDS, writer.close)

    def deliver(writer, packet):
        if not writer.is_closing():
            writer.write(packet)

    async def connect(from_browser, to_browser):
        await asyncio.sleep(ROUND_TRIP_SECONDS)  # TCP's handshake.
        from_server, to_server = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
        await asyncio.gather(
            carry(from_browser, to_server, shared=False),
            carry(from_server, to_browser, shared=True),
        )

    threading.Thread(target=loop.run_forever, daemon=True).start()
    listening = asyncio.start_server(connect, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(listening, loop).result()
    yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
    loop.call_soon_threadsafe(server.close)
