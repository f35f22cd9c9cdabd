"""The way of one update to the table, whether it was polled or posted."""

import asyncio
import logging
from contextlib import AsyncExitStack
from weakref import WeakValueDictionary

import msgspec

from adapters.ids import RoomId, chat_of
from adapters.table.contract.inbound import Inbound, Migration
from adapters.table.contract.platform import Inbox, PlatformError, Receipt
from adapters.telegram import wire
from adapters.telegram.client import Client
from adapters.telegram.events import event_of
from adapters.telegram.markup import as_alert

log = logging.getLogger(__name__)


def is_finished(task: asyncio.Task[None]) -> bool:
    return task.done() and not task.cancelled()


class Intake:
    def __init__(self, client: Client, bot_name: str, inbox: Inbox, tasks: asyncio.TaskGroup) -> None:
        self._client = client
        self._bot_name = bot_name
        self._inbox = inbox
        self._tasks = tasks
        self._queues: WeakValueDictionary[RoomId, asyncio.Lock] = WeakValueDictionary()

    @property
    def busy_chats(self) -> int:
        return len(self._queues)

    def take(self, undecoded: object) -> asyncio.Task[None]:
        """Start on an update. Once the task is finished, Telegram may be told to forget it."""
        return self._tasks.create_task(self._handle(undecoded))

    async def _handle(self, undecoded: object) -> None:
        try:
            update = msgspec.convert(undecoded, wire.Update, strict=False)
        except ValueError as failure:
            log.warning("Skipped an update that cannot be read: %s", failure)
            return
        event = event_of(update, self._bot_name)
        receipt = await self._deliver(event) if event else Receipt()
        if update.callback_query:
            self._tasks.create_task(self._answer(update.callback_query.id, receipt.aside))

    async def _deliver(self, event: Inbound) -> Receipt:
        """Each chat's events go in order, and the first words in a supergroup wait for the move to it."""
        rooms = [event.successor, event.room] if isinstance(event, Migration) else [event.room]
        async with AsyncExitStack() as turns:
            for chat in dict.fromkeys(chat_of(room.id) for room in rooms):
                await turns.enter_async_context(self._queues.setdefault(chat, asyncio.Lock()))
            return await self._inbox.receive(event)

    async def _answer(self, query: str, aside: str | None) -> None:
        """Even an empty answer is needed, to stop the button's spinner."""
        alert = as_alert(aside) if aside else None
        try:
            await self._client.call(self._client.bot.answer_callback_query(query, alert, show_alert=bool(alert)))
        except PlatformError as failure:
            log.info("Could not answer a press: %s", failure)
