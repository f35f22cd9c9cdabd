"""What the adapter remembers in the store. Each key starts with the version of its format."""

from enum import StrEnum

import msgspec

from adapters.table.contract.platform import Memory

_MOST_UNREAD = 200


class Way(StrEnum):
    INVITED = "invited"
    UPGRADED = "upgraded"
    OPENED = "opened"


class Entry(msgspec.Struct, frozen=True):
    """How the bot came into a room."""

    way: Way
    partner: str | None = None
    """The other person, if it is a direct chat."""
    after: str | None = None
    """For an upgraded room, a sync token from just before the upgrade: nothing older is part of the game."""


class Notes:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._cache: dict[str, str | None] = {}  # sound, since only the holder of the lease writes

    async def since(self) -> str | None:
        return await self._recall("since")

    async def keep_since(self, token: str) -> None:
        await self._remember("since", token)

    async def entry(self, room: str) -> Entry | None:
        return msgspec.json.decode(await self._recall(f"entry/{room}") or "null", type=Entry | None)

    async def keep_entry(self, room: str, entry: Entry) -> None:
        await self._remember(f"entry/{room}", msgspec.json.encode(entry).decode())

    async def whisper_room(self, user: str) -> str | None:
        return await self._recall(f"whisper/{user}")

    async def keep_whisper_room(self, user: str, room: str) -> None:
        await self._remember(f"whisper/{user}", room)

    async def unread(self, room: str) -> dict[str, str]:
        """The events that wait for a key, oldest first, each with the id of its Megolm session."""
        return msgspec.json.decode(await self._recall(f"unread/{room}") or "{}", type=dict[str, str])

    async def keep_unread(self, room: str, unread: dict[str, str]) -> None:
        newest = dict(list(unread.items())[-_MOST_UNREAD:])
        await self._remember(f"unread/{room}", msgspec.json.encode(newest).decode())

    async def _recall(self, key: str) -> str | None:
        if key not in self._cache:
            self._cache.setdefault(key, await self._memory.recall(f"v1/{key}"))
        return self._cache[key]

    async def _remember(self, key: str, value: str) -> None:
        if self._cache.get(key) != value:
            await self._memory.remember(f"v1/{key}", value)
            self._cache[key] = value
