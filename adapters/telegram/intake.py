"""The way of one update to the table, whether it was polled or posted."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

import msgspec

from adapters.platform.events import Arrival, Inbound, Message, Press
from adapters.platform.protocol import Inbox, Receipt
from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.telegram import wire
from adapters.telegram.access import AccessPolicy
from adapters.telegram.addresses import Address
from adapters.telegram.client import Client
from adapters.telegram.events import event_of
from adapters.telegram.forums import watch_topics
from adapters.telegram.notes import TelegramNotes
from adapters.telegram.notices import Notices, Send
from adapters.telegram.presses import Presses
from adapters.telegram.upgrades import Upgrades
from adapters.telegram.usernames import Usernames

log = logging.getLogger(__name__)


class Intake:
    def __init__(
        self,
        inbox: Inbox,
        tasks: asyncio.TaskGroup,
        *,
        client: Client,
        bot_name: str,
        allowed: frozenset[int],
        notes: TelegramNotes,
        send: Send,
    ) -> None:
        self._inbox = inbox
        self._tasks = tasks
        self._bot_name = bot_name
        self._notes = notes
        self._notices = Notices(send, tasks)
        self._access = AccessPolicy(allowed, client, notes)
        self._usernames = Usernames(client, notes)
        self._presses = Presses(client, self._notices)
        self._upgrades = Upgrades()
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def take(self, undecoded: object) -> asyncio.Task[None]:
        """Start on an update. Once the task is finished, Telegram may be told to forget it."""
        return self._tasks.create_task(self._handle(undecoded))

    async def _handle(self, undecoded: object) -> None:
        try:
            update = msgspec.convert(undecoded, wire.Update, strict=False)
        except ValueError as failure:
            log.warning("Skipped an update that cannot be read: %s", failure)
            return
        event, receipt = event_of(update, self._bot_name), Receipt()
        if event:
            receipt = await self._deliver_in_order(update, event)
        elif update.message:  # a sticker or a join still shows who has which username
            async with self._chat_locks(update.chats):
                if await self._access.is_open(update.message.chat.id):
                    await self._usernames.note(update.people)
        if update.callback_query:
            self._tasks.create_task(self._presses.answer(update.callback_query, event, receipt.aside))

    async def _deliver_in_order(self, update: wire.Update, event: Inbound) -> Receipt:
        self._upgrades.observe(event)
        joins = isinstance(event, Arrival) and update.my_chat_member and update.my_chat_member.chat.is_supergroup
        sequel = self._upgrades.expect(event.room.id) if joins else None
        async with self._chat_locks(update.chats):
            if sequel and (migration := await sequel):
                async with self._chat_locks({Address.of(migration.room.id).chat}.difference(update.chats)):
                    await self._deliver(update, migration)
            return await self._deliver(update, event)

    @asynccontextmanager
    async def _chat_locks(self, chats: Iterable[int]) -> AsyncIterator[None]:
        """Each chat's events go in order, and the first words in a supergroup wait for the move to it."""
        async with AsyncExitStack() as stack:
            for chat in chats:
                await stack.enter_async_context(self._queues.setdefault(chat, asyncio.Lock()))
            yield

    async def _deliver(self, update: wire.Update, event: Inbound) -> Receipt:
        if not await self._access.admits(event, update.actor.id if update.actor else None):
            return self._refuse(event)
        if isinstance(event, Message | Press):
            await self._usernames.note(update.people)
        if update.message and isinstance(event, Message):
            await watch_topics(update.message, self._notes, self._notices)
            event = await self._usernames.resolve(event)
        return await self._inbox.receive(event)

    def _refuse(self, event: Inbound) -> Receipt:
        if isinstance(event, Press):
            return Receipt(True, "\n".join(catalogue(each).text("telegram-private-press") for each in LANGUAGES))
        if isinstance(event, Message | Arrival):
            key = "telegram-private-person" if event.room.private else "telegram-private-group"
            self._notices.tell_once(key, event.room.id, id=str(Address.of(event.room.id).chat))
        return Receipt(refused=True)
