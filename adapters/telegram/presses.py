"""Answering presses. Even an empty answer is needed, to stop the button's spinner."""

import asyncio
import logging
from weakref import WeakValueDictionary

from adapters.platform.events import Inbound
from adapters.platform.protocol import PlatformError
from adapters.retry import with_retry
from adapters.telegram import wire
from adapters.telegram.client import Client
from adapters.telegram.markup import as_alert
from adapters.telegram.notices import Notices

log = logging.getLogger(__name__)

# The app stops waiting for an answer after about this long.
_ANSWER_SECONDS = 15
_AT_ONCE_A_CHAT = 4


class Presses:
    def __init__(self, client: Client, notices: Notices) -> None:
        self._client = client
        self._notices = notices
        self._slots: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    async def answer(self, query: wire.CallbackQuery, press: Inbound | None, aside: str | None) -> None:
        """A chat's flood of presses takes only its own few connections."""
        slots = self._slots.setdefault(
            query.message.chat.id if query.message else 0, asyncio.Semaphore(_AT_ONCE_A_CHAT)
        )
        try:
            async with asyncio.timeout(_ANSWER_SECONDS), slots:
                if aside:
                    await with_retry(self._show, query.id, as_alert(aside))
                else:
                    await self._show(query.id, None)
        except (PlatformError, TimeoutError) as failure:
            log.info("Could not answer a press: %r", failure)
            if aside and press:
                self._notices.tell("telegram-press-unanswered", press.room.id)

    async def _show(self, query: str, alert: str | None) -> None:
        await self._client.call(self._client.bot.answer_callback_query(query, alert, show_alert=bool(alert)))
