"""The sync loop. It runs ahead of the rooms' work, and the saved cursor follows behind that work."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator, Awaitable

from adapters.matrix.backlog import Progress
from adapters.matrix.connection import Connection
from adapters.matrix.dispatch import SyncBatch, SyncDispatcher
from adapters.matrix.events import Sync
from adapters.matrix.homeserver import SignedOut
from adapters.matrix.room_queues import RoomQueues
from adapters.platform.protocol import CannotConnect, Inbox, Rejected, TryLater
from adapters.retry import retrying

log = logging.getLogger(__name__)

_NOTHING = {"not_types": ["*"]}
_FILTER = json.dumps(
    {
        "presence": _NOTHING,
        "account_data": _NOTHING,
        "room": {"timeline": {"limit": 50}, "ephemeral": _NOTHING, "account_data": _NOTHING},
    }
)
_LONG_POLL_MS = 30_000
_KEY_WAIT_AT_START = 10  # seconds
_KEY_WAIT = 0.5
_KEYS_PER_SYNC = 100  # Synapse hands over no more to-device messages at once


class Listener:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._first: SyncBatch | None = None
        self._synced = asyncio.Event()

    async def prepare(self) -> None:
        """Make the first sync, which tells of every room."""
        self._first = await self._sync(await self._connection.notes.since(), first=True)

    async def run(self, inbox: Inbox) -> None:
        progress = Progress()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._move_cursor(progress))
                tasks.create_task(self._mend_sessions())
                dispatcher = SyncDispatcher(self._connection, RoomQueues(tasks), inbox)
                async for batch in _after_their_keys(self._batches()):
                    progress.add(batch.sync.next_batch, dispatcher.dispatch(batch))
        except* CannotConnect as errors:
            raise errors.exceptions[0] from None

    async def _move_cursor(self, progress: Progress) -> None:
        while True:
            await self._connection.notes.keep_since(await progress.next_token())

    async def _mend_sessions(self) -> None:
        """Apart from the sync loop, since it may wait for someone else's homeserver."""
        while True:
            await self._synced.wait()
            self._synced.clear()
            await _look_after_keys(self._connection.cipher.upkeep())

    async def _batches(self) -> AsyncIterator[SyncBatch]:
        batch, self._first = self._first, None
        batch = batch or await self._sync_through_outages(await self._connection.notes.since(), first=True)
        while True:
            yield batch
            self._synced.set()
            await _look_after_keys(self._connection.cipher.replenish())
            wait = len(batch.sync.to_device.events) < _KEYS_PER_SYNC
            batch = await self._sync_through_outages(batch.sync.next_batch, wait=wait)

    async def _sync_through_outages(self, since: str | None, *, first: bool = False, wait: bool = False) -> SyncBatch:
        signed_out = False

        async def attempt() -> SyncBatch:
            nonlocal signed_out
            try:
                if signed_out:
                    await self._connection.renew()
                return await self._sync(since, first=first, wait=wait)
            except SignedOut:
                signed_out = True
                raise

        return await retrying((TryLater, Rejected), log, "Matrix: sync failed")(attempt)

    async def _sync(self, since: str | None, *, first: bool, wait: bool = False) -> SyncBatch:
        connection = self._connection
        sync = await connection.server.get(
            Sync,
            "sync",
            since=since,
            filter=_FILTER,
            full_state="true" if first else None,
            timeout=_LONG_POLL_MS if wait else 0,
        )
        with_new_keys = connection.cipher.absorb(sync)
        timelines = [
            (connection.rooms.update(room, news.state.events + news.timeline.events), news.timeline)
            for room, news in (sync.rooms.leave | sync.rooms.join).items()
        ]
        for room in sync.rooms.leave.keys() - sync.rooms.join.keys():
            connection.rooms.forget(room)
        unlocked = connection.rooms.known(sync.rooms.join if first else with_new_keys)
        return SyncBatch(since, sync, timelines, unlocked)


async def _look_after_keys(work: Awaitable[None]) -> None:
    try:
        await work
    except (TryLater, Rejected) as error:
        log.warning("Matrix: could not look after the encryption keys: %s", error)


async def _after_their_keys(batches: AsyncIterator[SyncBatch]) -> AsyncIterator[SyncBatch]:
    """After downtime the keys to a sync's messages may be still to come. A flood of them is not waited out."""
    held: list[SyncBatch] = []
    patience: float = _KEY_WAIT_AT_START
    deadline = 0.0
    async for batch in batches:
        if not held:
            deadline = time.monotonic() + patience
        held.append(batch)
        if len(batch.sync.to_device.events) < _KEYS_PER_SYNC or time.monotonic() >= deadline:
            patience = _KEY_WAIT
            while held:
                yield held.pop(0)
