"""Work that runs in order within a room, and side by side across rooms."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

log = logging.getLogger(__name__)


class RoomQueues:
    def __init__(self, tasks: asyncio.TaskGroup) -> None:
        self._tasks = tasks
        self._last: dict[str, asyncio.Task[None]] = {}

    def add(self, job: Callable[[], Awaitable[None]], *rooms: str) -> asyncio.Task[None]:
        """Run `job` after all earlier work in these rooms, and before all later work."""
        earlier = {self._last[room] for room in rooms if room in self._last}
        task = self._tasks.create_task(_run(job, earlier))
        self._last |= dict.fromkeys(rooms, task)
        task.add_done_callback(partial(self._clear, rooms))
        return task

    def _clear(self, rooms: tuple[str, ...], task: asyncio.Task[None]) -> None:
        for room in rooms:
            if self._last.get(room) is task:
                del self._last[room]


async def _run(job: Callable[[], Awaitable[None]], earlier: set[asyncio.Task[None]]) -> None:
    if earlier:
        await asyncio.wait(earlier)
    try:
        await job()
    except Exception:
        log.exception("Matrix: a room's news could not be handled")
