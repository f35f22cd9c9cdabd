"""What the adapter remembers in the store. Each key starts with the version of its format."""

from enum import StrEnum

import msgspec
from cachetools import LRUCache

from adapters.platform.protocol import Memory

_MOST_CACHED = 10_000_000  # characters


class Way(StrEnum):
    INVITED = "invited"
    UPGRADED = "upgraded"
    OPENED = "opened"


class Admission(msgspec.Struct, frozen=True):
    """How the bot came into a room."""

    way: Way
    partner: str | None = None
    """The other person, if it is a direct chat."""
    after: str | None = None
    """For an upgraded room, a sync token from just before the upgrade: nothing older is part of the game."""


class MatrixNotes:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        # Sound, since only the holder of the lease writes.
        self._cache: LRUCache[str, str | None] = LRUCache(_MOST_CACHED, lambda value: 500 + len(value or ""))

    async def since(self) -> str | None:
        return await self._recall("since")

    async def keep_since(self, token: str) -> None:
        await self._remember("since", token)

    async def admission(self, room: str) -> Admission | None:
        return msgspec.json.decode(await self._recall(f"entry/{room}") or "null", type=Admission | None)

    async def keep_admission(self, room: str, admission: Admission) -> None:
        await self._remember(f"entry/{room}", msgspec.json.encode(admission).decode())

    async def whisper_room(self, user: str) -> str | None:
        return await self._recall(f"whisper/{user}")

    async def keep_whisper_room(self, user: str, room: str) -> None:
        await self._remember(f"whisper/{user}", room)

    async def unread(self, room: str, page: int) -> dict[str, str]:
        """The events that wait for a key, oldest first, each with the id of its Megolm session."""
        return msgspec.json.decode(await self._recall(_unread_key(room, page)) or "{}", type=dict[str, str])

    async def keep_unread(self, room: str, page: int, unread: dict[str, str]) -> None:
        await self._remember(_unread_key(room, page), msgspec.json.encode(unread).decode())

    async def last_unread_page(self, room: str) -> int:
        return int(await self._recall(f"last-unread-page/{room}") or 0)

    async def keep_last_unread_page(self, room: str, page: int) -> None:
        await self._remember(f"last-unread-page/{room}", str(page))

    async def first_unread(self, room: str, user: str) -> str | None:
        """The event that was reported as unreadable, if nothing of that user's has been readable since."""
        return await self._recall(f"first-unread/{room}/{user}") or None

    async def keep_first_unread(self, room: str, user: str, event_id: str | None) -> None:
        await self._remember(f"first-unread/{room}/{user}", event_id or "")

    async def _recall(self, key: str) -> str | None:
        if key in self._cache:
            return self._cache[key]
        return self._cache.setdefault(key, await self._memory.recall(f"v1/{key}"))

    async def _remember(self, key: str, value: str) -> None:
        if self._cache.get(key) != value:
            await self._memory.remember(f"v1/{key}", value)
            self._cache[key] = value


def _unread_key(room: str, page: int) -> str:
    return f"unread/{room}/{page}" if page else f"unread/{room}"
