"""Making a replay's file, off the event loop and a few at a time."""

import asyncio
from dataclasses import dataclass
from weakref import WeakValueDictionary

from adapters import workers
from adapters.campaign.model import Campaign
from adapters.history.replay import document, writing
from adapters.history.replay.pictures import pictures_of
from adapters.history.timeline import Timeline
from adapters.ids import CampaignId
from adapters.platform.views import File
from adapters.render.voice import Voice

_MOST_AT_ONCE = 2
"""Each replay that is being made has a whole campaign in memory."""
MOST_IN_PROCESS = 4_000
"""In records and lines of talk. Fewer are written sooner than another process starts."""
_slots: WeakValueDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakValueDictionary()
_locks: WeakValueDictionary[CampaignId, asyncio.Lock] = WeakValueDictionary()


def is_being_made(campaign: CampaignId) -> bool:
    lock = _locks.get(campaign)
    return lock is not None and lock.locked()


@dataclass(frozen=True, slots=True)
class ReplayJob:
    timeline: Timeline
    campaign: Campaign
    voice: Voice
    now: int
    as_markdown: bool = False
    in_character_only: bool = False

    async def make(self) -> File:
        lock = _locks.setdefault(self.campaign.id, asyncio.Lock())
        async with lock, _slots.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(_MOST_AT_ONCE)):
            data = await self._write()
        name = f"replay{'-gm' if self.timeline.audience.gm else ''}-{document.day(self.campaign, self.now)}"
        return (
            File(f"{name}.md", "text/markdown", data) if self.as_markdown else File(f"{name}.html", "text/html", data)
        )

    async def _write(self) -> bytes:
        timeline = self.timeline
        has_expired_talk, notes = await timeline.has_expired_talk(), await timeline.notes()
        pictures = {} if self.as_markdown else await pictures_of(timeline, notes)
        source = document.ReplaySource(self.campaign, timeline.audience, [], has_expired_talk, notes, pictures)
        order = writing.Order(source, self.voice, self.now, self.as_markdown, self.in_character_only)
        if sum(timeline.end) > MOST_IN_PROCESS:
            return await writing.write_in_subprocess(order, timeline.unfiltered_pages())
        moments = [moment async for page in timeline.unfiltered_pages() for moment in page]
        return await workers.run(self.campaign.id, writing.write, order, moments)
