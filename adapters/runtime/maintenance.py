"""What happens to campaigns that no message asks for: the sweep, and following a chat to its new id."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from adapters.campaign import terms, tips
from adapters.campaign.changes import Changes, commit_changes
from adapters.campaign.model import Campaign
from adapters.campaign.records import SeatSaved
from adapters.ids import CampaignId, RoomId, chat_of
from adapters.runtime.deletion import erase_pending
from adapters.runtime.indexing import Indexer
from adapters.runtime.reminders import may_disturb, remind
from adapters.table.environment import Services

log = logging.getLogger(__name__)


class Maintenance:
    def __init__(self, services: Services) -> None:
        self._repository, self._dispatcher = services.repository, services.dispatcher
        self._clock = services.environment.clock
        self._indexer = Indexer(services.repository)

    async def sweep(self) -> None:
        """Send all that is waiting, whatever hints were lost, remind those who are awaited, and erase the deleted."""
        rooms = await self._dispatcher.rooms()
        self._dispatcher.forget_all_but(rooms)
        self._indexer.begin_sweep()
        for room in rooms:
            try:
                loaded = await self._dispatcher.wake_if_behind(room)
                if loaded and terms.has_month_term(loaded.campaign):
                    await self._update(loaded.campaign.id, partial(terms.lift_default_term, self._repository))
                if loaded:
                    await self._nudge(loaded.campaign)
                    await self._indexer.catch_up(loaded)
            except Exception:
                log.exception("the sweep passes over %r", room)
        await erase_pending(self._repository, int(self._clock()))

    async def follow(self, chat: RoomId, successor: RoomId) -> None:
        """Every step can be made again, so a crash halfway is mended by the next report of the move."""
        for old in await self._dispatcher.rooms():
            seated = await self._repository.seated(old) if chat_of(old) == chat_of(chat) else None
            if seated is None:
                continue
            campaign, new = seated[0].campaign.id, RoomId(chat_of(successor) + old.removeprefix(chat_of(old)))
            if await self._repository.playing_in(new):
                log.warning("%r cannot move to %r, which has a campaign", old, new)
                continue
            await self._dispatcher.serve(new, campaign)
            await self._update(campaign, partial(_reseat, old=old, new=new))
            await self._dispatcher.hand_over(old, campaign, new)

    async def _nudge(self, campaign: Campaign) -> None:
        now = int(self._clock())
        if campaign.is_deleted or not may_disturb(campaign, now):
            return
        if tips.trust_would_help(campaign, now):
            await self._update(campaign.id, tips.offer_trust)
        if campaign.options.reminders.minutes:
            await self._update(campaign.id, partial(remind, self._repository))

    async def _update(self, campaign: CampaignId, change: Callable[[Changes], Awaitable[None] | None]) -> None:
        changes = await commit_changes(self._repository, campaign, change, self._clock)
        if changes and changes.records:
            self._dispatcher.publish(changes.campaign)


def _reseat(changes: Changes, old: RoomId, new: RoomId) -> None:
    if seat := changes.campaign.seat(old):
        changes.add(SeatSaved(replace(seat, room=new, former_rooms=(*seat.former_rooms, old))))
