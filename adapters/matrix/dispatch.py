"""Turning each sync into work for the rooms."""

import asyncio
from dataclasses import dataclass
from functools import partial

import nio

from adapters.matrix.backlog import RoomBacklog
from adapters.matrix.catch_up import CatchUp
from adapters.matrix.connection import Connection
from adapters.matrix.events import TOMBSTONE, Events, Sync
from adapters.matrix.invites import answer_invitation
from adapters.matrix.reading import RoomReader
from adapters.matrix.room_queues import RoomQueues
from adapters.platform.protocol import Inbox


@dataclass(frozen=True, slots=True)
class SyncBatch:
    since: str | None
    sync: Sync
    timelines: list[tuple[nio.MatrixRoom, Events]]
    unlocked: list[nio.MatrixRoom]
    """The rooms in which an unread message may have its key by now."""


class SyncDispatcher:
    """Gives each room its work. Work that a room has not begun takes in what later syncs bring for it."""

    def __init__(self, connection: Connection, room_queues: RoomQueues, inbox: Inbox) -> None:
        self._connection = connection
        self._room_queues = room_queues
        self._inbox = inbox
        self._backlogs: dict[nio.MatrixRoom, RoomBacklog] = {}
        self._to_unlock: set[nio.MatrixRoom] = set()

    def dispatch(self, batch: SyncBatch) -> list[asyncio.Task[None]]:
        work = []
        for state in batch.unlocked:
            if state not in self._to_unlock:
                self._to_unlock.add(state)
                work.append(self._room_queues.add(partial(self._unlock, state), state.room_id))
        # An upgraded room goes first and holds its successor's queue, so that the table hears of the move in time.
        for state, timeline in sorted(batch.timelines, key=lambda each: not each[0].replacement_room):
            if waiting := self._backlogs.get(state):
                waiting.extend(batch.sync.next_batch, timeline)
                if state.replacement_room and any(event.type == TOMBSTONE for event in timeline.events):
                    work.append(self._room_queues.add(partial(asyncio.sleep, 0), state.room_id, state.replacement_room))
                continue
            backlog = RoomBacklog(batch.since, batch.sync.next_batch, timeline)
            if batch.since is not None:
                self._backlogs[state] = backlog
            job = partial(self._catch_up, state, backlog)
            work.append(self._room_queues.add(job, state.room_id, state.replacement_room or state.room_id))
        for room, invitation in batch.sync.rooms.invite.items():
            work.append(self._room_queues.add(partial(answer_invitation, self._connection, room, invitation), room))
        return work

    async def _unlock(self, state: nio.MatrixRoom) -> None:
        self._to_unlock.remove(state)
        await RoomReader(self._connection, state, self._inbox).deliver_unlocked()

    async def _catch_up(self, state: nio.MatrixRoom, backlog: RoomBacklog) -> None:
        if self._backlogs.get(state) is backlog:
            del self._backlogs[state]
        reader, catch_up = RoomReader(self._connection, state, self._inbox), CatchUp(self._connection, state.room_id)
        async for event in catch_up.news(backlog.timeline, backlog.since, backlog.until):
            await reader.deliver(event)
