"""Which of a room's events are news to the bot: all that it missed, and none from before it was invited."""

import logging
from collections.abc import AsyncIterator
from functools import partial

from adapters.matrix.connection import Connection
from adapters.matrix.events import Event, Events, Page
from adapters.matrix.notes import Way
from adapters.table.contract.platform import Rejected

log = logging.getLogger(__name__)

_PAGE = 200


class History:
    def __init__(self, connection: Connection, room: str) -> None:
        self._server = connection.server
        self._notes = connection.notes
        self._own_id = connection.own_id
        self._room = room

    async def news(self, timeline: Events, since: str | None, until: str) -> list[Event]:
        """The events between two sync tokens, given the timeline of that sync. Oldest first."""
        if since is None:
            return await self._first_stay(until)
        if any(self._move(event) == "join" for event in timeline.events):
            # The timeline of a room just joined takes no notice of `since`.
            events = await self._between(since, until)
        elif timeline.limited and timeline.prev_batch:
            events = await self._between(since, timeline.prev_batch) + timeline.events
        else:
            events = timeline.events
        first_move = next(filter(self._move, events), None)
        if first_move and self._move(first_move) == "join":
            events = await self._back_to_invitation(since) + events
        return await self._while_welcome(list({event.event_id: event for event in events}.values()))

    async def _first_stay(self, until: str) -> list[Event]:
        """With no cursor the past is skipped, unless the bot joined and then stopped before it saved its first."""
        return await self._while_welcome(await self._back_to_invitation(until))

    async def _back_to_invitation(self, start: str) -> list[Event]:
        entry = await self._notes.entry(self._room)
        if entry is None:
            return []
        events = []
        async for event in self._backwards(start, entry.after):
            events.append(event)
            if self._move(event) not in ("", "join"):
                break
        return events[::-1]

    async def _while_welcome(self, events: list[Event]) -> list[Event]:
        """Keep our own comings and goings, and what happened from an invitation that we took until we left."""
        entry = await self._notes.entry(self._room)
        first_move = next(filter(self._move, events), None)
        present = first_move is None or first_move.old_membership == "join"
        # Where the bot followed an upgrade and needed no invitation, the upgrade stands for one.
        uninvited = first_move and self._move(first_move) == "join" and not first_move.old_membership
        upgraded = uninvited and entry and entry.way is Way.UPGRADED
        kept: list[Event] = []
        awaiting_join: list[Event] | None = [] if upgraded else None
        for event in events:
            move = self._move(event)
            if move == "join":
                kept += [event, *(awaiting_join or [])]
                present, awaiting_join = True, None
            elif move == "invite":
                awaiting_join = []
            elif move:
                kept += [event] if present else []
                present, awaiting_join = False, None
            elif present:
                kept.append(event)
            elif awaiting_join is not None:
                awaiting_join.append(event)
        return kept

    async def _between(self, older: str, newer: str) -> list[Event]:
        return [event async for event in self._backwards(newer, older)][::-1]

    async def _backwards(self, start: str, stop: str | None) -> AsyncIterator[Event]:
        while True:
            query: dict[str, str | int | None] = {"dir": "b", "from": start, "to": stop, "limit": _PAGE}
            try:
                page = await self._server.patiently(
                    partial(self._server.get, Page, "rooms", self._room, "messages", **query)
                )
            except Rejected as error:
                log.warning("Matrix: earlier messages of %s are out of reach: %s", self._room, error)
                return
            for event in page.chunk:
                yield event
            if page.end is None or page.end == start:
                return
            start = page.end

    def _move(self, event: Event) -> str:
        return event.new_membership(self._own_id)
