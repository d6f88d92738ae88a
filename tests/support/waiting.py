import threading
import time

PATIENCE_SECONDS = 60


def wait_for(condition, what="the condition"):
    """Poll until `condition` gives something true, and give that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    tick = threading.Event()
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        tick.wait(0.02)
    return found
