"""The one way in for every platform's events."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from adapters.campaign import terms
from adapters.campaign.errors import TableProblem
from adapters.campaign.home_campaigns import HomeCampaigns
from adapters.campaign.model import Seat
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery.dispatcher import Dispatcher
from adapters.delivery.replier import Replier
from adapters.delivery.replies import Replies
from adapters.ids import MessageId, RoomId, chat_of
from adapters.platform.events import (
    Arrival,
    Departure,
    Edit,
    Inbound,
    Message,
    Migration,
    Press,
    Retraction,
    Unreadable,
    seen_id,
)
from adapters.platform.protocol import Platform, Receipt
from adapters.retry import with_retry
from adapters.runtime import deletion
from adapters.runtime.reminders import remind
from adapters.runtime.room_moves import follow
from adapters.store.base import StoreError
from adapters.table import answers, conversation, private_chats, router
from adapters.table.commands import lessons
from adapters.table.committer import Committer, Conflict, Occasion, World
from adapters.table.failures import FailureNotices
from adapters.table.flood_control import Flood, FloodControl
from adapters.table.heard import Heard
from adapters.table.private_chats import MembershipUnknown, PrivateChats
from adapters.table.transaction import Transaction
from adapters.table.unbound_rooms import UnboundRooms, language_of
from engine.errors import Refused
from engine.pack import Pack

log = logging.getLogger(__name__)


def _ours_replied_to(message: Message) -> MessageId | None:
    """The message that this one answers, if it may be the bot's: the one quoted, else the head of its thread."""
    if message.reply_to is None:
        return message.thread
    return message.reply_to.id if message.reply_to.author is None else None


class Table:
    def __init__(self, repository: Repository, platform: Platform, pack: Pack, world: World | None = None) -> None:
        """`pack` is the one that new campaigns are pinned to."""
        world = world or World()
        self.dispatcher = Dispatcher(repository, platform, self, world.status_pause)
        self._repository = repository
        self._fetch = platform.fetch
        self._replier = Replier(self.dispatcher, platform, pack)
        self._committer = Committer(repository, self._replier.voice, world, self.dispatcher.spread)
        self._unbound_rooms = UnboundRooms(repository, self._committer, self._replier, self.dispatcher.serve, pack)
        self._homes = HomeCampaigns(repository)
        self._private_chats = PrivateChats(repository, self._homes, platform, self._replier)
        self._flood_control = FloodControl(world)
        self._failures = FailureNotices(self._replier, pack, world.clock)
        self._queues: WeakValueDictionary[RoomId, asyncio.Lock] = WeakValueDictionary()

    async def receive(self, event: Inbound) -> Receipt:
        async with self._queues.setdefault(chat_of(event.room.id), asyncio.Lock()):
            try:
                return await self._admit(event)
            except Exception as error:
                log.exception("failed on %r", seen_id(event))
                with suppress(StoreError):
                    await self._unbound_rooms.mark_seen(event)
                return await self._failures.answer(event, error)

    async def sweep(self) -> None:
        """Send all that is waiting, whatever hints were lost, and remind those whom a table waits for."""
        rooms = await self.dispatcher.rooms()
        self.dispatcher.forget_all_but(rooms)
        for room in rooms:
            try:
                loaded = await self.dispatcher.look_after(room)
                if loaded and terms.has_month_term(loaded.campaign):
                    await self._committer.arrange(
                        loaded.campaign.id, partial(terms.lift_default_term, self._repository)
                    )
                if loaded and loaded.campaign.waits and loaded.campaign.options.reminders.minutes:
                    await self._committer.arrange(loaded.campaign.id, remind)
            except Exception:
                log.exception("the sweep passes over %r", room)
        await deletion.erase_pending(self._repository, self._committer.now())

    async def follow(self, chat: RoomId, successor: RoomId) -> None:
        await follow(self._repository, self._committer, self.dispatcher, chat, successor)

    async def _admit(self, event: Inbound) -> Receipt:
        self.dispatcher.set_parked(event.room.id, parked=isinstance(event, Departure))
        if await self._unbound_rooms.has_seen(event):
            return Receipt()
        if isinstance(event, Message):
            try:
                self._flood_control.admit(event)
            except (Refused, Flood) as reason:
                return await self._turn_away(event, reason)
        while True:
            with suppress(Conflict):
                return await with_retry(self._dispatch, event)

    async def _seated(self, room: RoomId, *, cached: bool = False) -> tuple[Loaded, Seat] | None:
        if seated := await self._repository.playing_in(room, cached=cached):
            self.dispatcher.note_served(room, seated[0].campaign.id)  # it may have been imported since the last sweep
        return seated

    async def _turn_away(self, message: Message, reason: Refused | Flood) -> Receipt:
        await self._unbound_rooms.mark_seen(message)
        if isinstance(reason, Refused) and (seated := await self._seated(message.room.id)):
            return self._replier.refuse(message, seated[1].language, reason)
        return Receipt(refused=True)

    async def _dispatch(self, event: Inbound) -> Receipt:
        match event:
            case Message() | Press():
                try:
                    return await (self._message(event) if isinstance(event, Message) else self._press(event))
                except MembershipUnknown:
                    await self._unbound_rooms.mark_seen(event)
                    return self._replier.fail(event, "membership-unknown")
            case Edit() | Retraction():
                await conversation.revise(self._repository, event)
            case Arrival() | Unreadable():
                await self._remark(event)
            case Migration():
                await self.follow(event.room.id, event.successor.id)
        return Receipt()

    async def _message(self, message: Message) -> Receipt:
        room, name = message.room, router.command_in(message)
        seated = await self._seated(room.id, cached=name is None)
        if result := private_chats.result_asked_for(message):
            secrets = await self._private_chats.secrets(message, result)
            await self._unbound_rooms.mark_seen(message)
            return self._replier.respond(message, secrets)
        choice = await self._private_chats.choose(message, name, seated[0].campaign.id if seated else None)
        if not (found := choice.place if choice else seated):
            receipt = await self._unbound_rooms.hear(message, name)
            if name == "start" and (founded := await self._repository.seated(room.id)):
                await self._homes.note(message.sender.account, founded[0].campaign, founded[1])
            return receipt
        loaded, seat = found
        replies = await self._hear(message, name, loaded, seat)
        if choice is None:
            await self._homes.note(message.sender.account, loaded.campaign, seat)
        elif replies:
            choice.announce(replies)
        return self._replier.respond(message, replies, loaded.campaign.id)

    async def _hear(self, message: Message, name: str | None, loaded: Loaded, seat: Seat) -> Replies | None:
        if name in (None, "as"):
            await lessons.study(loaded)
        campaign, ours = loaded.campaign.id, _ours_replied_to(message)
        replied = await self.dispatcher.card_of(campaign, message.room.id, ours) if ours else None
        act = partial(router.hear, heard=Heard(message, replied, self._fetch, self._committer.arrange))
        occasion = replace(Occasion.of(message, seat.language, name), home=seat)
        return await self._committer.take(loaded, occasion, act)

    async def _press(self, press: Press) -> Receipt:
        seated, choice = await self._seated(press.room.id), press.choice
        if seated is None:
            language = language_of("", press.sender.language)
            refusal = Refused(TableProblem.FOREIGN_BUTTON)
            return self._replier.refuse(press, language, refusal) if isinstance(choice, str) else Receipt()
        loaded, seat = seated
        if isinstance(choice, str):
            # Someone who has left still has the buttons of the messages that they were sent.
            if answers.shows_secret(choice) and not await self._private_chats.is_in(seat.room, press.sender.account):
                return self._replier.refuse(press, seat.language, Refused(TableProblem.NOT_YOUR_SECRET))
            act = partial(answers.press_button, token=choice)
        else:
            pressed = await self.dispatcher.card_of(loaded.campaign.id, seat.room, press.message)
            numbered = pressed.choice_numbered(choice) if pressed else None
            if numbered is None:
                return Receipt()  # a reaction like any other
            act = partial(answers.answer, prompt_id=numbered[0], choice=numbered[1])
        replies = await self._committer.take(
            loaded, Occasion(press.room, press.sender, seen_id(press), seat.language), act
        )
        await self._homes.note(press.sender.account, loaded.campaign, seat)
        return self._replier.respond(press, replies, loaded.campaign.id)

    async def _remark(self, event: Arrival | Unreadable) -> None:
        seated = await self._seated(event.room.id)
        if seated is None:
            await self._unbound_rooms.remark(event)
            return
        loaded, seat = seated

        async def act(tx: Transaction) -> None:
            tx.say("back" if isinstance(event, Arrival) else f"undecryptable-{event.cause}", name=tx.sender.name)
            tx.replies.checks_hearing = isinstance(event, Arrival)

        replies = await self._committer.take(loaded, Occasion.of(event, seat.language), act)
        self._replier.respond(event, replies, loaded.campaign.id)
