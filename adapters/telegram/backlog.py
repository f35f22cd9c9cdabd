"""Updates that wait for their commit in the store, so that Telegram may forget them and show those behind."""

import asyncio
import json
from collections.abc import Mapping

from adapters.table.contract.platform import Memory
from adapters.telegram.intake import Intake, is_finished

_KEY = "v1/backlog"
_MOST_BYTES = 1_000_000
# As long as Telegram would have kept them, and well short of when their seen ids expire.
_SECONDS = 24 * 3600


class Backlog:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._lines: dict[asyncio.Task[None], str] = {}
        """Each update as JSON, by its task, in order."""

    def __contains__(self, task: asyncio.Task[None]) -> bool:
        return task in self._lines

    def __len__(self) -> int:
        return len(self._lines)

    async def replay(self, intake: Intake) -> None:
        """Finish what the last process left, before anything newer is heard."""
        if left := await self._memory.recall(_KEY):
            await asyncio.gather(*(intake.take(json.loads(line)) for line in left.splitlines()))
            await self._keep({})

    async def add(self, updates: Mapping[asyncio.Task[None], object]) -> None:
        """Take all of them, or none if they do not fit."""
        lines = self._unfinished() | {task: json.dumps(update) for task, update in updates.items()}
        if sum(map(len, lines.values())) <= _MOST_BYTES:
            await self._keep(lines)

    async def drop_finished(self) -> None:
        if len(lines := self._unfinished()) < len(self._lines):
            await self._keep(lines)

    def _unfinished(self) -> dict[asyncio.Task[None], str]:
        return {task: line for task, line in self._lines.items() if not is_finished(task)}

    async def _keep(self, lines: dict[asyncio.Task[None], str]) -> None:
        await self._memory.remember(_KEY, "\n".join(lines.values()), _SECONDS)
        self._lines = lines
