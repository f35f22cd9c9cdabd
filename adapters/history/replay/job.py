"""Making a replay's file, off the event loop and a few at a time."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from weakref import WeakValueDictionary

from adapters import workers
from adapters.campaign.model import Campaign
from adapters.history.replay import document, markdown, web_page
from adapters.history.replay.pictures import pictures_of
from adapters.history.timeline import Timeline
from adapters.ids import CampaignId
from adapters.platform.views import File
from adapters.render.voice import Voice

_MOST_AT_ONCE = 2
"""Each replay that is being made has a whole campaign in memory."""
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
            moments, has_expired_talk = await self.timeline.corrected(), await self.timeline.has_expired_talk()
            audience, notes = self.timeline.audience, await self.timeline.notes()
            pictures = {} if self.as_markdown else await pictures_of(self.timeline, notes)
            source = document.ReplaySource(self.campaign, audience, moments, has_expired_talk, notes, pictures)
            return await workers.run(self.campaign.id, self._write, source)

    def _write(self, source: document.ReplaySource) -> File:
        replay = document.compose(self.voice, source, self.now, in_character_only=self.in_character_only)
        name = f"replay{'-gm' if source.audience.gm else ''}-{document.day(self.campaign, self.now)}"
        if self.as_markdown:
            return File(f"{name}.md", "text/markdown", _encoded(markdown.write(self.voice, replay)))
        return File(f"{name}.html", "text/html", _encoded(web_page.write(self.voice, replay)))


def _encoded(pieces: Iterable[str]) -> bytes:
    """A piece at a time, since a string with one emoji in it takes four bytes for every letter."""
    file = BytesIO()
    file.writelines(map(str.encode, pieces))
    return file.getvalue()
