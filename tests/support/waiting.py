import asyncio
import inspect
import socket
import time


async def until(condition, what="the condition", seconds=60, pause=0.02):
    """Wait until `condition()`, which may be async, gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while True:
        found = condition()
        if inspect.isawaitable(found):
            found = await found
        if found:
            return found
        assert time.monotonic() < deadline, f"gave up waiting for {what() if callable(what) else what}"
        await asyncio.sleep(pause)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
