"""Events that no commit has marked as seen: they were turned away, failed, or came before the room had a campaign.

None of them may take effect if the platform delivers it again.
"""

from hashlib import sha256

from cachetools import LRUCache

from adapters.campaign.repository import Repository
from adapters.ids import RoomId
from adapters.platform.events import Inbound, seen_id
from adapters.store.base import SEEN_SECONDS

_IDS_KEPT = 200
_KEY = "lobby:{room}"  # as format 1 stores it


class SkippedEvents:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._by_room: LRUCache[RoomId, list[str]] = LRUCache(10_000)

    async def has(self, event: Inbound) -> bool:
        return _short_id(event) in await self._ids_in(event.room.id)

    async def add(self, event: Inbound) -> None:
        room = event.room.id
        ids = self._by_room[room] = [*await self._ids_in(room), _short_id(event)][-_IDS_KEPT:]
        await self._repository.remember(_KEY.format(room=room), " ".join(ids), SEEN_SECONDS)

    async def _ids_in(self, room: RoomId) -> list[str]:
        if (ids := self._by_room.get(room)) is None:
            ids = self._by_room[room] = (await self._repository.recall(_KEY.format(room=room)) or "").split()
        return ids


def _short_id(event: Inbound) -> str:
    return sha256(seen_id(event).encode()).hexdigest()[:12]
