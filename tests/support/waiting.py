"""Waiting for a condition, and finding a port to listen on."""

import asyncio
import inspect
import socket
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar, cast

T = TypeVar("T")


async def until(
    condition: Callable[[], Awaitable[T | None] | T | None],
    what: object = "the condition",
    seconds: float = 60,
    pause: float = 0.02,
) -> T:
    """Wait until `condition()`, which may be async, gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while True:
        found = condition()
        if inspect.isawaitable(found):
            found = await found
        if found:
            return cast("T", found)
        assert time.monotonic() < deadline, f"gave up waiting for {what() if callable(what) else what}"
        await asyncio.sleep(pause)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
