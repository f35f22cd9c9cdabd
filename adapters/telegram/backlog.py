"""Updates that wait for their commit in the store, so that Telegram may forget them and show those behind.

Each chat that has fallen behind has a queue of pages there, which its later updates join. The process holds only the
page that it works on, however long the queue is.
"""

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec
from telegram.constants import PollingLimit

from adapters.platform.protocol import Memory
from adapters.telegram import wire
from adapters.telegram.intake import Intake

_INDEX = "v2/backlog"
_SINGLE_PAGE = "v1/backlog"
"""Format 1 keeps all chats' updates under this one key."""
# As long as Telegram would have kept them, and well short of when their seen ids expire.
_SECONDS = 24 * 3600


def chats_of(update: object) -> tuple[int, ...]:
    with suppress(ValueError):
        return msgspec.convert(update, wire.Update, strict=False).chats or (0,)
    return (0,)


@dataclass(eq=False, slots=True)
class _Queue:
    chats: list[int]
    """A chat, and then the supergroup that it becomes."""
    first: int = 0
    end: int = 0
    unsaved: dict[int, str] = field(default_factory=dict)
    """Each update as JSON, by its id."""

    def key(self, page: int) -> str:
        return f"{_INDEX}/{self.chats[0]}/{page}"


class Backlog:
    def __init__(self, memory: Memory, intake: Intake, tasks: asyncio.TaskGroup) -> None:
        self._memory = memory
        self._intake = intake
        self._tasks = tasks
        self._queues: dict[int, _Queue] = {}
        self._started: dict[int, asyncio.Task[None]] = {}
        self._writing = asyncio.Lock()
        self.latest: deque[int] = deque(maxlen=PollingLimit.MAX_LIMIT)
        """The ids last saved. A crash may come before Telegram is told to forget them."""

    async def resume(self) -> list[asyncio.Task[None]]:
        """Start on what the last process left, with a task for each chat."""
        if left := await self._memory.recall(_SINGLE_PAGE):
            await self._work_through(left)
            await self._erase(_SINGLE_PAGE)
        index = json.loads(await self._memory.recall(_INDEX) or "{}")
        self.latest.extend(index.get("latest", ()))
        queues = [_Queue(*each) for each in index.get("queues", ())]
        self._queues = {chat: queue for queue in queues for chat in queue.chats}
        return [self._tasks.create_task(self._drain(queue)) for queue in queues]

    def is_behind(self, update: object) -> bool:
        """Whether earlier updates of its chat wait here."""
        return bool(self._queues) and any(chat in self._queues for chat in chats_of(update))

    def put(self, update: dict[str, Any], started: asyncio.Task[None] | None = None) -> None:
        """It is safe only after the next `save`."""
        chats = chats_of(update)
        queue = next((self._queues[chat] for chat in reversed(chats) if chat in self._queues), None) or _Queue([])
        for chat in reversed(chats):
            if chat not in self._queues:
                self._queues[chat] = queue
                queue.chats.append(chat)
        queue.unsaved[update["update_id"]] = json.dumps(update)
        if started:
            self._started[update["update_id"]] = started

    async def save(self) -> None:
        if not (grown := [queue for queue in dict.fromkeys(self._queues.values()) if queue.unsaved]):
            return
        async with self._writing:
            idle = [queue for queue in grown if queue.first == queue.end]
            for queue in grown:
                await self._memory.remember(queue.key(queue.end), "\n".join(queue.unsaved.values()), _SECONDS)
                self.latest.extend(queue.unsaved)
                queue.end, queue.unsaved = queue.end + 1, {}
            await self._save_index()
        for queue in idle:
            self._tasks.create_task(self._drain(queue))

    async def _drain(self, queue: _Queue) -> None:
        while queue.first < queue.end:
            page = queue.key(queue.first)
            await self._work_through(await self._memory.recall(page) or "")
            async with self._writing:
                queue.first += 1
                if queue.first == queue.end and not queue.unsaved:
                    for chat in queue.chats:
                        del self._queues[chat]
                await self._save_index()
                await self._erase(page)

    async def _work_through(self, page: str) -> None:
        tasks = []
        for update in map(json.loads, page.splitlines()):
            started = self._started.pop(update["update_id"], None)
            tasks.append(started or self._intake.take(update))
        await asyncio.gather(*tasks)

    async def _save_index(self) -> None:
        queues = [
            [each.chats, each.first, each.end] for each in dict.fromkeys(self._queues.values()) if each.first < each.end
        ]
        index = json.dumps({"queues": queues, "latest": list(self.latest)})
        await self._memory.remember(_INDEX, index if queues else "", _SECONDS)

    async def _erase(self, key: str) -> None:
        await self._memory.remember(key, "", 1)
