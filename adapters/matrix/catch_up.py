"""Which of a room's events are news to the bot: all that it missed, and none from before it was invited."""

import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from adapters.matrix.connection import Connection
from adapters.matrix.events import Event, EventPage, Events
from adapters.matrix.notes import Way
from adapters.platform.protocol import Rejected

log = logging.getLogger(__name__)

_PAGE = 100


@dataclass(frozen=True, slots=True)
class _Stretch:
    """Some events in a row, oldest first. A long backlog is not held in memory, but fetched again by its tokens."""

    moves: list[Event]
    """The bot's own comings and goings among them."""
    events: list[Event] | None
    newer: str = ""
    older: str | None = None


class CatchUp:
    def __init__(self, connection: Connection, room: str) -> None:
        self._server = connection.server
        self._notes = connection.notes
        self._own_id = connection.own_id
        self._room = room

    async def news(self, timeline: Events | None, since: str | None, until: str) -> AsyncIterator[Event]:
        """The events between two sync tokens, oldest first, given the timeline of that sync if it was kept."""
        async for event in self._while_welcome(await self._survey(timeline, since, until)):
            yield event

    async def _survey(self, timeline: Events | None, since: str | None, until: str) -> list[_Stretch]:
        if since is None:
            # With no cursor the past is skipped, unless the bot joined and then stopped before it saved its first.
            return await self._back_to_invitation(until)
        if timeline is None or any(self._move(event) == "join" for event in timeline.events):
            # The timeline of a room just joined takes no notice of `since`.
            stretches = await self._between(since, until)
        elif timeline.limited and timeline.prev_batch:
            stretches = [*await self._between(since, timeline.prev_batch), self._held(timeline.events)]
        else:
            stretches = [self._held(timeline.events)]
        moves = _moves(stretches)
        if moves and self._move(moves[0]) == "join":
            return await self._back_to_invitation(since) + stretches
        return stretches

    async def _back_to_invitation(self, start: str) -> list[_Stretch]:
        admission = await self._notes.admission(self._room)
        return await self._between(admission.after, start, to_invitation=True) if admission else []

    async def _between(self, older: str | None, newer: str, *, to_invitation: bool = False) -> list[_Stretch]:
        stretches: list[_Stretch] = []
        async for start, page in self._backwards(newer, older):
            ends = [index for index, event in enumerate(page.chunk) if self._move(event) not in ("", "join")]
            if to_invitation and ends:
                stretches.append(self._held(page.chunk[ends[0] :: -1]))
                break
            if page.chunk:
                held = self._held(page.chunk[::-1])
                stretches.append(_Stretch(held.moves, None, start, page.end or older) if stretches else held)
        return stretches[::-1]

    async def _while_welcome(self, stretches: list[_Stretch]) -> AsyncIterator[Event]:
        """Keep our own comings and goings, and what happened from an invitation that we took until we left."""
        admission, moves = await self._notes.admission(self._room), _moves(stretches)
        joins = {move.event_id: then for move, then in pairwise(moves) if self._move(then) == "join"}
        present = not moves or moves[0].old_membership == "join"
        # Where the bot followed an upgrade and needed no invitation, the upgrade stands for one.
        uninvited = moves and self._move(moves[0]) == "join" and not moves[0].old_membership
        if uninvited and admission and admission.way is Way.UPGRADED:
            present = True
            yield moves[0]
        async for event in self._each_once(stretches):
            move = self._move(event)
            if move == "invite":
                # The join goes ahead of what was said while the invitation stood.
                if present := event.event_id in joins:
                    yield joins[event.event_id]
            elif move == "join":
                if not present:
                    yield event
                present = True
            elif present:
                yield event
                present = not move

    async def _each_once(self, stretches: list[_Stretch]) -> AsyncIterator[Event]:
        seen = set()
        for stretch in stretches:
            events = stretch.events
            if events is None:
                pages = self._backwards(stretch.newer, stretch.older)
                events = [event async for _, page in pages for event in page.chunk][::-1]
            for event in events:
                if event.event_id not in seen:
                    seen.add(event.event_id)
                    yield event

    async def _backwards(self, start: str, stop: str | None) -> AsyncIterator[tuple[str, EventPage]]:
        while True:
            query: dict[str, str | int | None] = {"dir": "b", "from": start, "to": stop, "limit": _PAGE}
            try:
                page = await self._server.with_retry(
                    partial(self._server.get, EventPage, "rooms", self._room, "messages", **query)
                )
            except Rejected as error:
                log.warning("Matrix: earlier messages of %s are out of reach: %s", self._room, error)
                return
            yield start, page
            if page.end in (None, start, stop):
                return
            start = str(page.end)

    def _held(self, events: list[Event]) -> _Stretch:
        return _Stretch(list(filter(self._move, events)), events)

    def _move(self, event: Event) -> str:
        return event.new_membership(self._own_id)


def _moves(stretches: list[_Stretch]) -> list[Event]:
    return list({move.event_id: move for stretch in stretches for move in stretch.moves}.values())
