"""Waiting for a condition, and finding a port to listen on."""

import asyncio
import inspect
import socket
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar, overload

T = TypeVar("T")


@overload
async def until(
    condition: Callable[[], Awaitable[T | None]], what: object = ..., seconds: float = ..., pause: float = ...
) -> T: ...
@overload
async def until(
    condition: Callable[[], T | None], what: object = ..., seconds: float = ..., pause: float = ...
) -> T: ...
async def until(
    condition: Callable[[], object],
    what: object = "the condition",
    seconds: float = 60,
    pause: float = 0.02,
) -> object:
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


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
