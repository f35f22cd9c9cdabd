"""The sync loop. It runs ahead of the rooms' work, and the saved cursor follows behind that work."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial

import nio

from adapters.matrix.connection import Connection
from adapters.matrix.doorway import answer_invitation
from adapters.matrix.events import Events, Sync
from adapters.matrix.history import History
from adapters.matrix.homeserver import SignedOut
from adapters.matrix.lanes import Lanes
from adapters.matrix.reading import RoomReader
from adapters.table.contract.platform import CannotConnect, Inbox, Rejected, TryLater
from adapters.table.patience import Backoff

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
_MOST_SYNCS_AHEAD = 1000
_KEYS_PER_SYNC = 100  # Synapse hands over no more to-device messages at once


@dataclass(frozen=True, slots=True)
class _Batch:
    since: str | None
    sync: Sync
    timelines: list[tuple[nio.MatrixRoom, Events]]
    unlocked: list[nio.MatrixRoom]
    """The rooms in which an unread message may have its key by now."""


class Listener:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._first: _Batch | None = None

    async def prepare(self) -> None:
        """Make the first sync, which tells of every room."""
        self._first = await self._sync(await self._connection.notes.since(), first=True)

    async def run(self, inbox: Inbox) -> None:
        pending: asyncio.Queue[tuple[str, list[asyncio.Task[None]]]] = asyncio.Queue(_MOST_SYNCS_AHEAD)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._move_cursor(pending))
                lanes = Lanes(tasks)
                held = []
                async for batch in self._batches():
                    held.append(batch)
                    # After downtime the keys to these messages may be still to come.
                    while held and len(batch.sync.to_device.events) < _KEYS_PER_SYNC:
                        ready = held.pop(0)
                        await pending.put((ready.sync.next_batch, self._dispatch(ready, lanes, inbox)))
        except* CannotConnect as errors:
            raise errors.exceptions[0] from None

    async def _move_cursor(self, pending: asyncio.Queue[tuple[str, list[asyncio.Task[None]]]]) -> None:
        while True:
            token, work = await pending.get()
            await asyncio.gather(*work)
            await self._connection.notes.keep_since(token)

    async def _batches(self) -> AsyncIterator[_Batch]:
        batch, self._first = self._first, None
        batch = batch or await self._sync_through_outages(await self._connection.notes.since(), first=True)
        while True:
            yield batch
            try:
                await self._connection.cipher.upkeep()
            except (TryLater, Rejected) as error:
                log.warning("Matrix: could not look after the encryption keys: %s", error)
            wait = len(batch.sync.to_device.events) < _KEYS_PER_SYNC
            batch = await self._sync_through_outages(batch.sync.next_batch, wait=wait)

    async def _sync_through_outages(self, since: str | None, *, first: bool = False, wait: bool = False) -> _Batch:
        backoff, signed_out = Backoff(), False
        while True:
            try:
                if signed_out:
                    await self._connection.renew()
                return await self._sync(since, first=first, wait=wait)
            except (TryLater, Rejected) as error:
                log.warning("Matrix: sync failed: %s", error)
                signed_out = signed_out or isinstance(error, SignedOut)
                await backoff.wait(error)

    async def _sync(self, since: str | None, *, first: bool, wait: bool = False) -> _Batch:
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
        return _Batch(since, sync, timelines, unlocked)

    def _dispatch(self, batch: _Batch, lanes: Lanes, inbox: Inbox) -> list[asyncio.Task[None]]:
        connection = self._connection
        work = [
            lanes.add(RoomReader(connection, state, inbox).deliver_unlocked, state.room_id) for state in batch.unlocked
        ]
        # An upgraded room goes first and holds its successor's lane, so that the table hears of the move in time.
        for state, timeline in sorted(batch.timelines, key=lambda each: not each[0].replacement_room):
            job = partial(self._catch_up, batch, state, timeline, inbox)
            work.append(lanes.add(job, state.room_id, state.replacement_room or state.room_id))
        for room, invitation in batch.sync.rooms.invite.items():
            work.append(lanes.add(partial(answer_invitation, connection, room, invitation), room))
        return work

    async def _catch_up(self, batch: _Batch, state: nio.MatrixRoom, timeline: Events, inbox: Inbox) -> None:
        reader = RoomReader(self._connection, state, inbox)
        for event in await History(self._connection, state.room_id).news(timeline, batch.since, batch.sync.next_batch):
            await reader.deliver(event)
