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

    def add(self, job: Callable[[], Awaitable[None]], *room_queues: str) -> asyncio.Task[None]:
        """Run `job` after all earlier work in these lanes, and before all later work."""
        earlier = {self._last[lane] for lane in room_queues if lane in self._last}
        task = self._tasks.create_task(_run(job, earlier))
        self._last |= dict.fromkeys(room_queues, task)
        task.add_done_callback(partial(self._clear, room_queues))
        return task

    def _clear(self, room_queues: tuple[str, ...], task: asyncio.Task[None]) -> None:
        for lane in room_queues:
            if self._last.get(lane) is task:
                del self._last[lane]


async def _run(job: Callable[[], Awaitable[None]], earlier: set[asyncio.Task[None]]) -> None:
    if earlier:
        await asyncio.wait(earlier)
    try:
        await job()
    except Exception:
        log.exception("Matrix: a room's news could not be handled")
