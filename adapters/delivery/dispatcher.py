"""The workers of one bot account's rooms, and what wakes them."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterator

from adapters.campaign.cards import Card
from adapters.campaign.model import Campaign
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery import unlinked_rooms
from adapters.delivery.replies import AddressedReplies
from adapters.delivery.room_worker import RoomMover, RoomWorker
from adapters.ids import CampaignId, MessageId, RoomId, chat_of
from adapters.platform.protocol import Platform
from adapters.retry import with_retry


class Dispatcher:
    def __init__(self, repository: Repository, platform: Platform, mover: RoomMover, status_pause: float) -> None:
        self._repository, self._platform = repository, platform
        self._mover, self._status_pause = mover, status_pause
        self._workers: defaultdict[RoomId, dict[RoomId, RoomWorker]] = defaultdict(dict)
        """By chat, and then by room."""
        self._served: defaultdict[CampaignId, set[RoomId]] = defaultdict(set)
        self._wakeups: set[asyncio.Task[None]] = set()

    def _worker(self, room: RoomId) -> RoomWorker:
        workers = self._workers[chat_of(room)]
        if room not in workers:
            workers[room] = RoomWorker(self._repository, self._platform, room, self._mover, self._status_pause)
        return workers[room]

    def _all_workers(self) -> Iterator[RoomWorker]:
        return (worker for workers in self._workers.values() for worker in workers.values())

    async def rooms(self) -> list[RoomId]:
        return await with_retry(self._repository.store.rooms_of, self._platform.bot)

    def forget_all_but(self, rooms: Collection[RoomId]) -> None:
        """Drop the workers of other rooms once they have done, or each stranger's `/help` would be kept for good."""
        idle = {worker.room for worker in self._all_workers() if worker.is_idle}.difference(rooms)
        for room in idle:
            del self._workers[chat_of(room)][room]
        for served in self._served.values():
            served -= idle
        self._workers = defaultdict(dict, {chat: workers for chat, workers in self._workers.items() if workers})
        self._served = defaultdict(set, {campaign: served for campaign, served in self._served.items() if served})

    async def serve(self, room: RoomId, campaign: CampaignId) -> None:
        """Bind a room that has no seat elsewhere. It is registered first, so a crash between the two is harmless."""
        store = self._repository.store
        await with_retry(store.register, self._platform.bot, room)
        await self._repository.bind(room, campaign)
        await with_retry(store.register, self._platform.bot, room)  # a deleted campaign's sweep may have come between
        self.note_served(room, campaign)

    def note_served(self, room: RoomId, campaign: CampaignId) -> None:
        self._served[campaign].add(room)

    async def hand_over(self, room: RoomId, campaign: CampaignId, successor: RoomId) -> None:
        self._worker(room).hand_over(self._worker(successor))
        await with_retry(self._repository.store.unbind, room, campaign)
        await with_retry(self._repository.store.unregister, self._platform.bot, room)
        self._served[campaign].discard(room)

    def wake(self, campaign: CampaignId) -> None:
        """Another process has brought news."""
        for room in self._served.get(campaign, ()):
            self._worker(room).wake(reread=True)

    def publish(self, campaign: Campaign) -> None:
        """A commit has brought news: wake our own workers, and signal to those of any other bot account."""
        for room in self._served[campaign.id]:
            # Only the store knows where another room's lines of talk fall among our results.
            self._worker(room).wake(reread=len(campaign.seats) > 1)
        if any(seat.room not in self._served[campaign.id] for seat in campaign.seats):
            wakeup = asyncio.create_task(self._repository.store.wake(campaign.id))
            self._wakeups.add(wakeup)
            wakeup.add_done_callback(self._wakeups.discard)

    def answer(self, addressed: AddressedReplies) -> None:
        self._worker(addressed.envelope.room).wake(addressed)

    async def card_of(self, campaign: CampaignId, room: RoomId, message: MessageId) -> Card | None:
        return await self._worker(room).writer.card_of(campaign, message)

    def set_parked(self, room: RoomId, *, parked: bool) -> None:
        """A parked room keeps its cursor, and gets all that it missed once it is heard from again."""
        for each, worker in self._workers.get(chat_of(room), {}).items():
            if room not in (each, chat_of(each)):
                continue
            if parked:
                worker.parked = True
            else:
                worker.resume()

    async def wake_if_behind(self, room: RoomId) -> Loaded | None:
        """Wake a room's worker if it is behind, and give the room's campaign."""
        seated = await self._repository.seated(room)
        # A room that waits to be linked, or has been unlinked, is bound but has no seat.
        if campaign := seated[0].campaign.id if seated else await self._repository.campaign_of(room):
            self.note_served(room, campaign)
        is_owed = (
            not self._worker(room).has_sent(seated[0]) if seated else await unlinked_rooms.find(self._repository, room)
        )
        if is_owed:
            self._worker(room).wake(reread=True)
        return seated[0] if seated else None

    async def drain(self) -> None:
        """Wait until nothing is being sent."""
        while running := [task for each in self._all_workers() for task in each.tasks if not task.done()]:
            await asyncio.wait(running)

    async def stop(self) -> None:
        for worker in self._all_workers():
            worker.stop()
        await self.drain()
        await asyncio.gather(*self._wakeups)
