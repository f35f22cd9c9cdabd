"""Whether a campaign's rooms have been sent all of its log, as any process can see it."""

import asyncio
import time

from adapters.campaign.codec import UnreadableData, decode
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery.cursors import Cursor, cursor_key
from adapters.ids import RoomId, lease_key

_POLL_SECONDS = 0.1


def _is_behind(cursor: bytes | None, position: int) -> bool:
    try:
        return cursor is None or decode(cursor, Cursor).position < position
    except UnreadableData:  # its room's worker writes a new one
        return True


async def rooms_behind(repository: Repository, loaded: Loaded) -> list[RoomId]:
    """A room that has begun another campaign is owed nothing."""
    campaign = loaded.campaign
    cursors = await repository.notes(campaign.id, [cursor_key(seat) for seat in campaign.seats])
    return [
        seat.room
        for seat, cursor in zip(campaign.seats, cursors, strict=True)
        if _is_behind(cursor, loaded.position) and await repository.campaign_of(seat.room) == campaign.id
    ]


async def wait_until_delivered(repository: Repository, loaded: Loaded, seconds: float) -> list[RoomId]:
    """Wake the bots, and give the rooms that did not catch up in time. A bot that is not running is not waited for."""
    store, deadline = repository.store, time.monotonic() + seconds
    await store.wake(loaded.campaign.id)
    bots = await store.rooms_bound_to(loaded.campaign.id)
    while True:
        behind = await rooms_behind(repository, loaded)
        leases = [await store.get(lease_key(bot)) for room in behind for bot in bots.get(room, ())]
        if not any(leases) or time.monotonic() > deadline:
            return behind
        await asyncio.sleep(_POLL_SECONDS)
