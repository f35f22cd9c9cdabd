"""Small durable facts about chats and people, which most messages read and few change."""

import logging

from cachetools import LRUCache, TTLCache

from adapters.platform.protocol import Memory
from adapters.store.base import StoreError

log = logging.getLogger(__name__)

DAY = 24 * 3600
_MOST_CACHED = 20_000


class TelegramNotes:
    """A store that refuses one of these stops no game: the note then lasts as long as the process."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._known: LRUCache[str, str] = LRUCache(_MOST_CACHED)
        self._written: TTLCache[str, str] = TTLCache(_MOST_CACHED, DAY)

    async def read(self, key: str) -> str:
        if (value := self._known.get(key)) is None:
            try:
                stored = await self._memory.recall(f"v1/{key}")
            except StoreError as failure:
                log.warning("Could not read the note %s: %s", key, failure)
                return ""
            value = self._known.setdefault(key, stored or "")
        return value

    async def write(self, key: str, value: str, seconds: float | None = None) -> None:
        """The same value is written again once a day at most, which renews its term."""
        self._known[key] = value
        if self._written.get(key) != value:
            try:
                await self._memory.remember(f"v1/{key}", value, seconds)
                self._written[key] = value
            except StoreError as failure:
                log.warning("Could not keep the note %s: %s", key, failure)
