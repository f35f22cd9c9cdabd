"""The senders of one bot account's rooms, and what wakes them."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterator

from adapters.ids import CampaignId, MessageId, RoomId, chat_of
from adapters.table.contract.platform import Platform
from adapters.table.delivery import partings
from adapters.table.delivery.parcels import Parcel
from adapters.table.delivery.sender import OnMoved, RoomSender
from adapters.table.patience import patiently
from adapters.table.state.archive import Archive, Loaded
from adapters.table.state.campaign import Campaign
from adapters.table.state.cards import Card


class Courier:
    def __init__(self, archive: Archive, platform: Platform, on_moved: OnMoved, status_pause: float) -> None:
        self._archive, self._platform = archive, platform
        self._on_moved, self._status_pause = on_moved, status_pause
        self._senders: defaultdict[RoomId, dict[RoomId, RoomSender]] = defaultdict(dict)
        """By chat, and then by room."""
        self._served: defaultdict[CampaignId, set[RoomId]] = defaultdict(set)
        self._hints: set[asyncio.Task[None]] = set()

    def _sender(self, room: RoomId) -> RoomSender:
        senders = self._senders[chat_of(room)]
        if room not in senders:
            senders[room] = RoomSender(self._archive, self._platform, room, self._on_moved, self._status_pause)
        return senders[room]

    def _every_sender(self) -> Iterator[RoomSender]:
        return (sender for senders in self._senders.values() for sender in senders.values())

    async def rooms(self) -> list[RoomId]:
        return await patiently(self._archive.store.rooms_of, self._platform.bot)

    def forget_all_but(self, rooms: Collection[RoomId]) -> None:
        """Drop the senders of other rooms once they have done, or each stranger's `/help` would be kept for good."""
        spent = {sender.room for sender in self._every_sender() if sender.is_blank}.difference(rooms)
        for room in spent:
            del self._senders[chat_of(room)][room]
        for served in self._served.values():
            served -= spent
        self._senders = defaultdict(dict, {chat: senders for chat, senders in self._senders.items() if senders})
        self._served = defaultdict(set, {campaign: served for campaign, served in self._served.items() if served})

    async def serve(self, room: RoomId, campaign: CampaignId) -> None:
        """Bind a room that has no seat elsewhere. It is registered first, so a crash between the two is harmless."""
        store = self._archive.store
        await patiently(store.register, self._platform.bot, room)
        await self._archive.bind(room, campaign)
        await patiently(store.register, self._platform.bot, room)  # a deleted campaign's sweep may have come between
        self.note_served(room, campaign)

    def note_served(self, room: RoomId, campaign: CampaignId) -> None:
        self._served[campaign].add(room)

    async def give_up(self, room: RoomId, campaign: CampaignId, successor: RoomId) -> None:
        self._sender(room).hand_over(self._sender(successor))
        await patiently(self._archive.store.unbind, room, campaign)
        await patiently(self._archive.store.unregister, self._platform.bot, room)
        self._served[campaign].discard(room)

    def nudge(self, campaign: CampaignId) -> None:
        """Another process has brought news."""
        for room in self._served.get(campaign, ()):
            self._sender(room).nudge(from_afar=True)

    def spread(self, campaign: Campaign) -> None:
        """A commit has brought news: wake our own senders, and hint to those of any other bot account."""
        for room in self._served[campaign.id]:
            # Only the store knows where another room's story lines fall among our results.
            self._sender(room).nudge(from_afar=len(campaign.seats) > 1)
        if any(seat.room not in self._served[campaign.id] for seat in campaign.seats):
            hint = asyncio.create_task(self._archive.store.wake(campaign.id))
            self._hints.add(hint)
            hint.add_done_callback(self._hints.discard)

    def answer(self, parcel: Parcel) -> None:
        self._sender(parcel.envelope.room).nudge(parcel)

    async def card_of(self, campaign: CampaignId, room: RoomId, message: MessageId) -> Card | None:
        return await self._sender(room).mailer.card_of(campaign, message)

    def set_parked(self, room: RoomId, *, parked: bool) -> None:
        """A parked room keeps its cursor, and gets all that it missed once it is heard from again."""
        for each, sender in self._senders.get(chat_of(room), {}).items():
            if room not in (each, chat_of(each)):
                continue
            if parked:
                sender.parked = True
            else:
                sender.resume()

    async def look_after(self, room: RoomId) -> Loaded | None:
        """Wake a room's sender if it is behind, and give the room's campaign."""
        seated = await self._archive.seated(room)
        # A room that waits to be linked, or has been unlinked, is bound but has no seat.
        if campaign := seated[0].campaign.id if seated else await self._archive.campaign_of(room):
            self.note_served(room, campaign)
        is_owed = not self._sender(room).has_sent(seated[0]) if seated else await partings.find(self._archive, room)
        if is_owed:
            self._sender(room).nudge(from_afar=True)
        return seated[0] if seated else None

    async def drain(self) -> None:
        """Wait until nothing is being sent."""
        while running := [task for each in self._every_sender() for task in each.tasks if not task.done()]:
            await asyncio.wait(running)

    async def stop(self) -> None:
        for sender in self._every_sender():
            sender.stop()
        await self.drain()
        await asyncio.gather(*self._hints)
