"""The work that syncs have brought and rooms have yet to do. It stays small however far a room falls behind."""

import asyncio
from dataclasses import dataclass

from adapters.matrix.events import Events

_MOST_EVENTS_HELD = 100


@dataclass(slots=True)
class RoomBacklog:
    """What happened in one room between two sync tokens."""

    since: str | None
    until: str
    timeline: Events | None
    """None once it is too long to hold: the homeserver is asked for it when its turn comes."""

    def extend(self, until: str, timeline: Events) -> None:
        held, self.timeline, self.until = self.timeline, None, until
        if held and not timeline.limited and len(held.events) + len(timeline.events) <= _MOST_EVENTS_HELD:
            self.timeline = Events(held.events + timeline.events, held.limited, held.prev_batch)


class Progress:
    """Which sync tokens have all their work done, and all the work before them."""

    def __init__(self) -> None:
        self._steps: list[tuple[str, list[asyncio.Task[None]]]] = []
        self._changed = asyncio.Event()

    def add(self, token: str, work: list[asyncio.Task[None]]) -> None:
        for task in work:
            task.add_done_callback(lambda _: self._changed.set())
        self._steps.append((token, work))
        self._changed.set()

    async def next_token(self) -> str:
        """Wait until the cursor can move, and say how far."""
        while True:
            await self._changed.wait()
            self._changed.clear()
            reached, steps, self._steps = None, self._steps, []
            for token, work in steps:
                if unfinished := [task for task in work if task.cancelled() or not task.done()]:
                    self._steps.append((token, unfinished))
                elif self._steps:  # it waits only for the step before it, so the two become one
                    self._steps[-1] = token, self._steps[-1][1]
                else:
                    reached = token
            if reached:
                return reached
